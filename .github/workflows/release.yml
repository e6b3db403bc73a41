name: Release
on:
  release:
    types: [released]
permissions:
  contents: write
jobs:
  major-tag:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag names this version, and dist is built from this source
        run: |
          test "$TAG" = "v$(node dist/cli.js --version)"
          npm ci
          npm run bundle
          test -z "$(git status --porcelain -- dist)"
      - name: Move the major tag, unless a later release already has it
        run: |
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep -v -e - | head -n 1)"
          [ "$TAG" != "$newest" ] || git push --force origin "HEAD:refs/tags/$major"
