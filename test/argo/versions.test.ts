import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, argocdCm, configMap, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const syncPolicy = { syncOptions: ['CreateNamespace=true'] };
const under = (argocdVersion, files) => checkTree({ ...files, '.argo-lookout.yaml': { argocdVersion } });
const namesIn = ({ fleet }) => fleet.applications.flatMap(({ resources }) => resources.map(({ name }) => name));
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);

test('from 3.6, disableExtensionFilter leaves the choice of files to include', async () => {
  const directory = { disableExtensionFilter: true, include: '{*.yaml,*.sealed}' };
  const files = {
    'app.yaml': application('web', { syncPolicy, source: { repoURL, path: 'web', directory } }),
    ...Object.fromEntries(['yaml', 'sealed', 'old'].map((end) => [`web/a.${end}`, JSON.stringify(configMap(end))])),
  };
  const [now, before] = [await under(undefined, files), await under('3.5', files)];
  expect([namesIn(now), rulesIn(now)]).toEqual([['sealed', 'yaml'], []]);
  expect([namesIn(before), rulesIn(before)]).toEqual([['yaml'], ['invalid-manifest']]);
});

test('from 3.6, resource.additionalExclusions adds to the exclusions', async () => {
  const files = {
    'apps/web.yaml': application('web', { syncPolicy }),
    'apps/cm.yaml': argocdCm({
      'resource.exclusions': '- kinds: [Widget]',
      'resource.additionalExclusions': '- kinds: [Gadget]',
    }),
    'web/all.yaml': ['Widget', 'Gadget'].map((kind) => ({
      apiVersion: 'example.com/v1',
      kind,
      metadata: { name: 'a' },
    })),
  };
  const excluded = async (version) => (await under(version, files)).findings.map(({ source }) => source);
  expect(await excluded('3.6')).toEqual(['kind: Widget', 'kind: Gadget']);
  expect(await excluded('3.5')).toEqual(['kind: Widget']);
});

testWithTools('from 3.5, the only source may lend files to itself', async () => {
  const source = { repoURL, path: 'web', ref: 'own', helm: { valueFiles: ['$own/prod.yaml'] } };
  const files = {
    'app.yaml': application('web', { syncPolicy, sources: [source] }),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/templates/a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Values.name }}}',
    'prod.yaml': { name: 'prod' },
  };
  expect(namesIn(await under('3.5', files))).toEqual(['prod']);
  expect(rulesIn(await under('3.4', files))).toEqual(['render-error']);
});

const overArtifact = (name, oci = { directories: [{ path: 'apps/*' }] }) => ({
  'set.yaml': setOf(
    { name: 'shop', namespace: 'argocd' },
    {
      goTemplate: true,
      goTemplateOptions: ['missingkey=error'],
      generators: [{ oci: { repoURL: 'oci://registry.example.com/shop', revision: 'v1', ...oci } }],
      template: {
        metadata: { name },
        spec: application('a', {
          syncPolicy,
          source: { repoURL: 'oci://registry.example.com/shop', path: '{{.path.path}}' },
        }).spec,
      },
    },
  ),
});

test('from 3.6, the oci generator has the fields and parameters of the git generator', async () => {
  const valid = await under('3.6', overArtifact('{{.path.basename}}'));
  expect([valid.fleet.applications.length, rulesIn(valid)]).toEqual([1, []]);
  expect(rulesIn(await under('3.6', overArtifact('{{.path.basenmae}}')))).toEqual(['generator-error']);
  expect(rulesIn(await under('3.6', overArtifact('a', {})))).toEqual(['generator-error']);
  expect((await under('3.4', overArtifact('{{.path.basename}}'))).findings).toMatchObject([
    { rule: 'invalid-manifest', severity: 'error', message: expect.stringContaining('no Application') },
  ]);
});
