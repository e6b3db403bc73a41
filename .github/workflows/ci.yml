name: CI
on:
  pull_request:
  merge_group:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: azure/setup-helm@v5
        with:
          version: v4.2.0
      - run: echo "HELM4=$(command -v helm)" >>"$GITHUB_ENV"
      - uses: azure/setup-helm@v5
        with:
          version: v3.19.0
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      # kustomize comes with the image.
      - run: bash .ci/run

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - id: example
        uses: ./
        continue-on-error: true
        with:
          path: docs/example
          only-new: false
          comment: false
          review: false
      - name: The example fails with its two errors
        shell: bash
        env:
          OUTCOME: ${{ steps.example.outcome }}
          ERRORS: ${{ steps.example.outputs.errors }}
        run: test "$OUTCOME $ERRORS" = "failure 2"

  renderers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: azure/setup-helm@v5
        with:
          version: v3.19.0
      - if: runner.os == 'macOS'
        run: brew install kustomize
      - if: runner.os == 'Windows'
        run: choco install kustomize --no-progress
      - run: npm ci
      - run: npm test -- test/rules test/fleet
