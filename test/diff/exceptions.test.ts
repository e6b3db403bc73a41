import { expect, test } from 'vitest';
import { checkFolder } from '../support/check.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import stories from './exceptions.json' with { type: 'json' };

// Each change was merged on Argo CD 3.4.3 and Kubernetes 1.34. `observed` says what became of the claims, volumes,
// Namespaces, CRDs, workloads and Argo CD objects that were there before.

const filesOf = (name, side) =>
  Object.fromEntries(Object.entries(side).map(([path, objects]) => [`${name}/${path}.yaml`, objects]));

test.each(stories)('$name', async ({ name, files, change, observed }) => {
  const folder = scratch();
  const options = { base: commit(folder, filesOf(name, files)), repoUrls: ['git://127.0.0.1/stories.git'] };
  const { applications } = (await checkFolder(writeTree(filesOf(name, change), folder), options, [])).changes.diff;
  const removals = applications.flatMap((application) => [
    [`Application/argocd/${application.name}`, application.removal],
    ...application.resources.map((each) => [
      [each.kind, each.namespace, each.name].filter(Boolean).join('/'),
      each.removal,
    ]),
  ]);
  const isCertain = ([, removal]) => removal?.action === 'delete' && removal.when === 'merge' && !removal.uncertain;
  const forced = applications.flatMap(({ resources }) => resources.filter((each) => each.recreated && !each.removal));
  const deleted = [
    ...removals.filter(isCertain).map(([key]) => key),
    ...forced.map((each) => `${each.kind}/${each.name}`),
  ];
  expect(new Set(deleted.filter((key) => !/^(ConfigMap|Secret)\//.test(key)))).toEqual(
    new Set(Object.keys(observed).filter((key) => observed[key] === 'deleted')),
  );
});
