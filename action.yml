name: Argo Lookout
description: Lints an Argo CD GitOps repository as Argo CD will see it, and reviews pull requests. Needs no cluster.
branding:
  icon: eye
  color: orange
inputs:
  path:
    description: The folder to check, relative to the workspace.
    default: .
  github-token:
    description: The token for the comment, the review and fetching the base.
    default: ${{ github.token }}
  config:
    description: The settings file, relative to the workspace, when it is not `.argo-lookout.yaml` in the repository root.
  fail-on:
    description: The least severity that fails the step, one of `error`, `warning`, `notice` and `never`.
    default: error
  only-new:
    description: On a pull request or in a merge queue, count only the findings that the change brings.
    default: 'true'
  affected:
    description: On a pull request or in a merge queue, render only what the change can reach, and leave out old findings elsewhere. Refused with sarif-file and with only-new false.
    default: 'false'
  comment:
    description: Keep one comment on the pull request up to date.
    default: 'true'
  diff:
    description: Put *What this merge does* in the comment, and comment on every change that alters what is deployed.
    default: 'true'
  review:
    description: Comment on the changed lines, with suggested fixes.
    default: 'true'
  remote:
    description: Fetch remote charts, bases and repositories, so that they are checked too.
    default: 'false'
  cache-dir:
    description: Where renders and downloads are kept, when not in the user's cache folder.
  sarif-file:
    description: Also write the findings to this file as SARIF.
outputs:
  errors:
    description: How many errors count.
  warnings:
    description: How many warnings count.
  notices:
    description: How many notices count.
  report-file:
    description: The path of the JSON report, which holds every finding.
runs:
  using: node24
  main: dist/action.js
