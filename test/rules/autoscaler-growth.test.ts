import { expect, test } from 'vitest';
import { deadIgnore } from '../../src/rules/dead-ignore/index.ts';
import { hpaReplicas } from '../../src/rules/hpa-replicas/index.ts';
import { hpaRequests } from '../../src/rules/hpa-requests.ts';
import { missingRespectIgnore } from '../../src/rules/missing-respect-ignore.ts';
import { checkFolder } from '../support/check.ts';
import { application, deployment, hpa } from '../support/manifests.ts';
import { writeTree } from '../support/tree.ts';

/** How often the rules read the name or kind of a resource or of an ignore rule, which any search has to. */
async function readsFor(size) {
  const names = Array.from({ length: size }, (_, index) => `web-${index}`);
  // A third have no ignore rule, a third a working one, and a third a dead one.
  const ignoreDifferences = names
    .map((name, index) => ({
      group: index % 3 === 1 ? 'apps' : '',
      kind: 'Deployment',
      name,
      jsonPointers: ['/spec/replicas'],
    }))
    .filter((_, index) => index % 3 > 0);
  const template = { spec: { containers: [{ name: 'app', image: 'web:1' }] } };
  const folder = writeTree({
    'app.yaml': application('web', { ignoreDifferences }),
    'web/all.yaml': names.flatMap((name) => [deployment(name, { replicas: 2, template }), hpa(name)]),
  });
  let reads = 0;
  const watch = (object, key, value = object[key]) =>
    Object.defineProperty(object, key, {
      get() {
        reads++;
        return value;
      },
    });
  const counter = {
    id: 'counter',
    severity: 'error',
    page: '',
    application({ resources, ignoreRules }) {
      for (const object of [...resources, ...ignoreRules]) for (const key of ['name', 'kind']) watch(object, key);
      return [];
    },
  };
  const { findings } = await checkFolder(folder, {}, [
    counter,
    hpaReplicas,
    hpaRequests,
    missingRespectIgnore,
    deadIgnore,
  ]);
  expect(findings.filter(({ rule, fix }) => rule === 'hpa-replicas' && fix)).toHaveLength((size * 2) / 3);
  return reads;
}

test('ten times the autoscalers in one Application take about ten times the work', async () => {
  expect((await readsFor(300)) / (await readsFor(30))).toBeLessThan(11);
});
