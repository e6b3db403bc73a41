import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { useBundle } from '../support/bundle.ts';
import { bystander, databases, harmless, pruningApp } from '../support/claims.ts';
import { repoURL } from '../support/manifests.ts';
import { commit, git, scratch, writeTree } from '../support/tree.ts';

const cli = useBundle('cli.js');
const { files, loss } = databases.directory;
const shop = {
  ...bystander,
  ...files,
  'apps/db.yaml': pruningApp('db'),
  '.argo-lookout.yaml': { repoUrls: [repoURL] },
};
const [, ...hook] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'))[0].entry.split(' ');

test('the pre-commit hook lets old findings through, and stops a deleted claim', async () => {
  const cwd = scratch();
  commit(cwd, { ...shop, 'apps/old.yaml': pruningApp('old') });
  expect((await cli(hook, { cwd: writeTree(harmless, cwd) })).code).toBe(0);
  expect(await cli(hook, { cwd: writeTree(loss, cwd) })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('data-loss'),
  });
});

test('the hook checks all of a first commit', async () => {
  const cwd = writeTree({ ...shop, 'apps/old.yaml': pruningApp('old') });
  git(cwd, 'init', '--quiet');
  expect(await cli(hook, { cwd })).toMatchObject({ code: 1, stdout: expect.stringContaining('render-error') });
});

test.skipIf(process.platform === 'win32').each(['apps', 'db'])(
  'the unreadable folder %s is never passed over',
  (name) => {
    const [cwd, dist] = [scratch(), scratch()];
    commit(cwd, shop);
    cpSync(dirname(cli.path()), dist, { recursive: true });
    const node = join(dist, 'node');
    cpSync(process.execPath, node, { dereference: true });
    for (const folder of [cwd, dist]) chmodSync(folder, 0o755);
    chmodSync(join(cwd, name), 0);
    // Root reads any folder.
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const args = [join(dist, 'cli.js'), '--base=HEAD', '--no-cache', '--format=json'];
    const { status, stdout, stderr } = spawnSync(node, args, {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, HOME: dist },
      ...user,
    });
    chmodSync(join(cwd, name), 0o755);
    expect(status, stderr).toBe(1);
    const errors = JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([
      { rule: 'unchecked-source', message: expect.stringContaining(`${name} cannot be read`) },
    ]);
  },
);
