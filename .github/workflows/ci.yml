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
      - if: runner.os == 'macOS'
        run: brew install helm kustomize
      - if: runner.os == 'Windows'
        run: choco install kustomize --no-progress
      - run: npm ci
      - run: npm test -- test/rules test/fleet
