# Publishes the site and its editor. It does nothing until DEPLOY_TARGET is set: see node_modules/karcam-site/docs/hotel/publishing.md.
name: Publish

on:
  push:
    branches: [main]
  schedule:
    # Once a day, at any hour: each build contains what is public on its day and on the next.
    - cron: '17 0 * * *'
  workflow_dispatch:

permissions:
  contents: read
  statuses: write

jobs:
  publish:
    if: vars.DEPLOY_TARGET != '' && github.ref_name == 'main'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # One at a time. Of those that wait, only the newest runs.
    concurrency:
      group: publish
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
      - name: Keep the encoded photos
        uses: actions/cache@v5
        with:
          path: .cache/photos
          key: photos-${{ hashFiles('content/photos/**', 'package-lock.json') }}
          restore-keys: photos-
      - name: Keep the last weather forecast
        if: hashFiles('content/mountain.json') != ''
        uses: actions/cache@v5
        with:
          path: .cache/forecast
          key: forecast-${{ github.run_id }}
          restore-keys: forecast-
      - name: Check, build and deploy
        run: |
          npm ci --no-audit --no-fund
          npm run publish:site
        env:
          EDITOR_BACKEND: github
          EDITOR_SERVER: ${{ github.server_url }}
          EDITOR_REPOSITORY: ${{ github.repository }}
          EDITOR_BRANCH: ${{ github.ref_name }}
          PUBLISH_COMMIT: ${{ github.sha }}
          PUBLISH_TOKEN: ${{ github.token }}
          PUBLISH_LOG_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          DEPLOY_TARGET: ${{ vars.DEPLOY_TARGET }}
          DEPLOY_SITE: ${{ vars.DEPLOY_SITE }}
          DEPLOY_EDITOR: ${{ vars.DEPLOY_EDITOR }}
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          EDITOR_APP_ID: ${{ vars.EDITOR_APP_ID }}
          SITE_URL: ${{ vars.SITE_URL }}
          SITE_NOINDEX: ${{ vars.SITE_NOINDEX }}
          BOOKING_URL: ${{ vars.BOOKING_URL }}
          NEXT_PUBLIC_EMAILJS_SERVICE_ID: ${{ vars.NEXT_PUBLIC_EMAILJS_SERVICE_ID }}
          NEXT_PUBLIC_EMAILJS_TEMPLATE_ID: ${{ vars.NEXT_PUBLIC_EMAILJS_TEMPLATE_ID }}
          NEXT_PUBLIC_EMAILJS_PUBLIC_KEY: ${{ vars.NEXT_PUBLIC_EMAILJS_PUBLIC_KEY }}
