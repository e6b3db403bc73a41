version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # Its newer releases have pre-release numbers, so "latest" is an older, slower one with another API.
      - dependency-name: jq-wasm
      # Their next major versions drop Node 20.
      - dependency-name: vitest
        update-types: [version-update:semver-major]
      - dependency-name: "@types/node"
        update-types: [version-update:semver-major]
