# Publishes the site and its editor. It does nothing until DEPLOY_TARGET is set: see node_modules/karcam-site/docs/hotel/publishing.md.
# The nightly run is a pipeline schedule, which GitLab keeps in the project's settings.
workflow:
  rules:
    - if: $DEPLOY_TARGET && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

publish:
  image: node:22-bookworm
  timeout: 1h
  # One at a time. A job whose commit is no longer the newest ends without deploying.
  resource_group: publish
  cache:
    key: photos
    paths: [.cache/photos, .cache/forecast]
    when: always
  variables:
    EDITOR_BACKEND: gitlab
    EDITOR_SERVER: $CI_SERVER_URL
    EDITOR_REPOSITORY: $CI_PROJECT_PATH
    EDITOR_BRANCH: $CI_DEFAULT_BRANCH
    PUBLISH_COMMIT: $CI_COMMIT_SHA
    PUBLISH_LOG_URL: $CI_JOB_URL
  script:
    - npm ci --no-audit --no-fund
    - npm run publish:site
