import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pinned, shop, under } from '../github/shop.ts';
import { useBundle } from '../support/bundle.ts';
import { commit, git, scratch, writeTree } from '../support/tree.ts';

const cli = useBundle('cli.js');

/** Runs a shell script in which `argo-lookout` is the bundle. */
function shell(script, cwd, env = {}) {
  const command = `argo-lookout() { '${process.execPath}' '${cli.path()}' "$@"; }`;
  const options = { cwd, encoding: 'utf8', env: { PATH: process.env.PATH, XDG_CACHE_HOME: scratch(), ...env } };
  return spawnSync('bash', ['--norc', '-e', '-o', 'pipefail', '-c', `${command}\n${script}`], options);
}

test.skipIf(process.platform === 'win32')("the manual's GitLab job gates a merge request on its new findings", () => {
  const [, yaml] = /## GitLab\n.*?```yaml\n(.*?)```/s.exec(readFileSync('docs/adopt.md', 'utf8'));
  const { script, artifacts } = parse(yaml)['argo-lookout'];
  const [origin, clone] = [scratch(), scratch()];
  commit(origin, under('deploy', shop));
  git(origin, 'switch', '--quiet', '--create', 'feature');
  commit(origin, under('deploy', pinned('web')));
  git(clone, 'clone', '--quiet', '--single-branch', '--branch=feature', origin, '.');
  const cwd = join(clone, 'deploy');
  const job = (env) => shell(script.join('\n').replaceAll(' --remote', ''), cwd, env);

  const { status, stdout } = job({ CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' });
  expect([status, stdout]).toEqual([1, expect.stringContaining('failed with 1 new error')]);
  const issues = JSON.parse(readFileSync(join(cwd, artifacts.reports.codequality), 'utf8'));
  expect(issues.map(({ location }) => location.path)).toEqual([
    'deploy/legacy/deployment.yaml',
    'deploy/web/deployment.yaml',
  ]);
  expect(readFileSync(join(cwd, artifacts.reports.junit), 'utf8')).toContain('tests="3" failures="1"');
  expect(job({}).status).toBe(0);
});

test.skipIf(!existsSync('/dev/full')).each([
  ['argo-lookout explain > /dev/full', 2, /^error: Cannot write to standard output: ENOSPC/],
  ['argo-lookout --version > /dev/full', 2, /ENOSPC/],
  ["trap '' XFSZ; ulimit -f 1; argo-lookout explain > cut-short.txt", 2, /EFBIG/],
  ['argo-lookout explain | true', 0, /^$/],
])('output that cannot be written fails, unless its reader has left: %s', (script, code, message) => {
  const { status, stderr } = shell(script, writeTree({}));
  expect([status, stderr]).toEqual([code, expect.stringMatching(message)]);
});

test('the pre-commit hook runs whatever was committed, since deleting or editing any file can break a render', () => {
  const [hook] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  expect(hook).toMatchObject({ id: 'argo-lookout', always_run: true, pass_filenames: false });
});
