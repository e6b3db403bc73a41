import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFolder } from '../support/check.ts';
import { application, configMap, repoURL } from '../support/manifests.ts';
import { commit, git, scratch } from '../support/tree.ts';

test.each([
  [true, ['in-submodule']],
  [false, []],
])('with recurse %s, a submodule that is not checked out gives %j', async (recurse, codes) => {
  const folder = scratch();
  const head = commit(folder, {
    'app.yaml': application('web', { source: { repoURL, path: 'web', directory: { recurse } } }),
    'web/config.yaml': configMap('web'),
    '.gitmodules': '',
  });
  git(folder, 'update-index', '--add', '--cacheinfo', `160000,${head},web/vendor`);
  mkdirSync(join(folder, 'web/vendor'));
  const { unchecked, fleet } = await checkFolder(folder);
  expect(unchecked.map(({ code }) => code)).toEqual(codes);
  expect(fleet.applications[0].resources).toHaveLength(1);
});
