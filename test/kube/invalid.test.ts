import { expect, test } from 'vitest';
import { checkChange } from '../support/check.ts';
import { application } from '../support/manifests.ts';
import recordings from './invalid.json' with { type: 'json' };

/** The recording cluster had the CRD of `installed.example.com`, and none of the groups `crd-missing*`. */
function installedCrd() {
  const [crd] = recordings.find(({ name }) => name === 'crd-same-wave-apply').after;
  const group = 'installed.example.com';
  return { ...crd, metadata: { name: `widgets.${group}` }, spec: { ...crd.spec, group } };
}

function filesOf(side) {
  const files = recordings.flatMap(({ name, options, ...sides }) => {
    const syncPolicy = { automated: {}, syncOptions: options };
    const resources = sides[side];
    return resources
      ? [
          [
            `apps/${name}.yaml`,
            application(name, { syncPolicy, destination: { name: 'in-cluster', namespace: name } }),
          ],
          [`${name}/all.yaml`, resources],
        ]
      : [];
  });
  return { ...Object.fromEntries(files), 'apps/crds.yaml': application('crds'), 'crds/crd.yaml': installedCrd() };
}

function expected({ name, sync }) {
  if (name.startsWith('crd-missing')) return [];
  if (sync === 'Succeeded') return /unknown|wrong-case/.test(name) ? ['warning invalid-resource'] : [];
  return [`error ${/^removed|unserved/.test(name) ? 'removed-api' : 'invalid-resource'}`];
}

test('each recorded sync that fails has one error, and each dropped field one warning', async () => {
  const { findings } = await checkChange(filesOf('before'), filesOf('after'));
  const found = ({ name }) =>
    findings
      .filter(({ file, rule }) => file === `${name}/all.yaml` && rule !== 'permanent-diff')
      .map(({ severity, rule }) => `${severity} ${rule}`);
  const byName = (answer) => Object.fromEntries(recordings.map((each) => [each.name, answer(each)]));
  expect(byName(found)).toEqual(byName(expected));
});
