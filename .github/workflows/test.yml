name: Test

on:
  push:
    branches: [main]
    # A hotel's saves change only these, and publish.yml checks them.
    paths-ignore: ['content/**', 'messages/**', 'public/**']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install the browsers and servers that they need.
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Keep the encoded photos
        uses: actions/cache@v5
        with:
          path: .cache/photos
          key: photos-${{ hashFiles('content/photos/**', 'scripts/photos/encode.ts') }}
          restore-keys: photos-
      - run: .ci/run
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
