import { expect } from 'vitest';
import { immutableChange } from '../../src/rules/immutable-change/index.ts';
import { checkFolder } from '../support/check.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import changes from './recorded.json' with { type: 'json' };

// Each change was pushed to Argo CD 3.4.3 on Kubernetes 1.34, below its own root. `merged` has every object that had then
// come, gone, or got another spec, data or labels; `synced`, what else happened once the manual Applications had been synced with pruning.

const filesOf = (side) =>
  Object.fromEntries(
    changes
      .flatMap((change) => Object.entries(change[side]))
      .map(([path, value]) => [path, value && typeof value === 'object' ? JSON.stringify(value) : value]),
  );

/** Whether a deleted object is back yet depends on when one looks. */
const settled = (fates) =>
  Object.fromEntries(Object.entries(fates).map(([key, fate]) => [key, fate === 'recreated' ? 'deleted' : fate]));

/** What the diff says of every object that it names, each with whether that waits for a person. */
function* predictions(applications, refusals) {
  for (const { name, set, action, removal, sync, fields, resources } of applications) {
    const own = `Application/argocd/${name}`;
    if (removal?.action === 'delete') yield [own, 'deleted', removal.when !== 'merge'];
    else if (set && action !== 'delete' && (action === 'create' || fields.some(({ path }) => path.startsWith('spec.'))))
      yield [own, `${action}d`, false];
    for (const resource of resources.filter((each) => each.action !== 'leave')) {
      const keyOf = (objectName) => [resource.kind, resource.namespace, objectName].filter(Boolean).join('/');
      const [key, waits] = [
        keyOf(resource.name),
        resource.removal ? resource.removal.when !== 'merge' : sync === 'manual',
      ];
      const oldName = resource.fields.find(({ path }) => path === 'metadata.name')?.before;
      if (oldName)
        yield* [
          [keyOf(oldName), 'deleted', waits],
          [key, 'created', waits],
        ];
      else if (refusals.some((finding) => finding.applications.some((each) => each.name === name)))
        yield [key, 'refused', waits];
      else yield [key, resource.recreated ? 'deleted' : `${resource.action}d`, waits];
    }
  }
}

testWithTools('what is predicted is what a real Argo CD did', async () => {
  const folder = scratch();
  const base = commit(folder, filesOf('files'));
  const options = { base, repoUrls: ['git://127.0.0.1/changes.git'] };
  const result = await checkFolder(writeTree(filesOf('change'), folder), options, [immutableChange]);
  for (const { name, summary, merged, synced = {} } of changes) {
    const applications = result.changes.diff.applications.filter(({ root }) => root === `roots/${name}.json`);
    const all = [...predictions(applications, result.findings)];
    // What another Application only takes over is not made anew.
    const moved = applications.flatMap(({ resources }) => resources.filter(({ movedTo }) => movedTo));
    const isTakeover = ([key, fate]) =>
      fate === 'created' && moved.some((each) => key === `${each.kind}/${each.namespace}/${each.name}`);
    const fates = (some) =>
      Object.fromEntries(
        some
          .filter((each) => !isTakeover(each))
          .sort(([, a], [, b]) => Number(a === 'deleted') - Number(b === 'deleted')),
      );
    expect.soft(fates(all.filter(([, , waits]) => !waits)), summary).toEqual(settled(merged));
    expect.soft(fates(all), `${summary}, after a manual sync`).toEqual(settled({ ...merged, ...synced }));
  }
});
