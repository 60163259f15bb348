# Builds the files of a release and attaches them to the run. It publishes nothing.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag names the version
        run: |
          for manifest in package.json apps/*/package.json packages/core/package.json; do
            version=$(jq --raw-output .version "$manifest")
            if [[ "v$version" != "$GITHUB_REF_NAME" ]]; then
              echo "::error file=$manifest::The version is $version, but the tag is $GITHUB_REF_NAME."
              exit 1
            fi
          done
      - run: npm test
      - run: npm run test:install
      - run: npm pack ./apps/cli ./packages/core
      - run: npm run build:vsix && mv apps/vscode/*.vsix .
      - uses: actions/upload-artifact@v4
        with:
          name: sudoku-kit-${{ github.ref_name }}
          path: |
            *.tgz
            *.vsix
          if-no-files-found: error
