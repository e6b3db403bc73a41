import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { loadSettings } from '../../src/config/load.ts';
import { settingsSchema } from '../../src/config/settings.ts';
import { rules } from '../../src/rules/index.ts';
import { parseValue } from '../../src/yaml/parse.ts';
import { checkTree } from '../support/check.ts';
import { deployment, hpa } from '../support/manifests.ts';

const ids = rules.map(({ id }) => id);
const load = (text) => loadSettings({ path: 'settings.yaml', text }, ids).settings;

/** Every key of the first release. Later releases must open this text as it is. */
const firstRelease = `
repoUrls: [https://git.example.com/platform/gitops]
roots: [bootstrap/prod, {path: environments, valueFiles: [values-prod.yaml]}]
exclude: [scaffolds/**]
argocdVersion: "3.4"
clusters: [{name: prod-1, server: "https://prod-1.example.com", project: shop, labels: {tier: workload}, annotations: {region: eu}}]
rules: {floating-revision: warning, missing-create-namespace: "off"}
require: {syncOptions: [PruneLast=true], clusterLabels: [tier]}
suppress: [{rule: broad-ignore, application: "legacy-*", path: "apps/**", reason: an operator owns the image}]
expect: [{application: "web-*", resource: Deployment/web, hidden: [.spec.replicas], visible: [.spec.template]}]
`;

test('a settings file of the first release opens whole', () => {
  expect(load(firstRelease)).toEqual({ ...parseValue(firstRelease), protect: [], policies: [], schemas: [] });
});

test('the shipped JSON Schema is generated from the definition, and agrees with it', async () => {
  const schema = settingsSchema(ids).toJSONSchema({ io: 'input' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/settings.schema.json');
  const validate = new Ajv2020().compile(schema);
  expect([validate(parseValue(firstRelease)), validate({ rule: {} })]).toEqual([true, false]);
});

test('an empty file, an empty key and an unquoted off mean what they seem to', () => {
  expect(load('# nothing yet\n')).toEqual(load('{}'));
  expect(load('suppress:\nrules:\n  policy: off\n')).toMatchObject({ suppress: [], rules: { policy: 'off' } });
});

test.each([
  ['exclude: []\nrepoUrl: [x]', 'settings.yaml:2: unknown key "repoUrl". Did you mean "repoUrls"?'],
  ['rules:\n  hpa-replica: error', 'settings.yaml:2: unknown key "hpa-replica". Did you mean "hpa-replicas"?'],
  ['rules:\n  policy: warn', /settings.yaml:2: rules.policy cannot be "warn".*warning/],
  ['suppress:\n  - rule: policy\n    reasons: x', 'settings.yaml:3: unknown key "reasons". Did you mean "reason"?'],
  [
    'roots:\n  - path: a\n    valuesFiles: [b]',
    'settings.yaml:3: unknown key "valuesFiles". Did you mean "valueFiles"?',
  ],
  ['clusters:\n  - name: a', 'settings.yaml:2: clusters[0].server is required'],
  ['argocdVersion: 3.10', 'settings.yaml:1: argocdVersion: must be text in quotes'],
  ['exclude: [a]\nexclude: [b]', 'settings.yaml:2: exclude is written twice'],
  ['exclude: [a', 'settings.yaml:1:'],
  ['- a', 'settings.yaml:1: the settings:'],
])('%j is refused with its line', (text, message) => {
  expect(() => load(text)).toThrow(message);
});

test("a severity replaces the rule's own, and off or exclude removes the finding", async () => {
  const pair = [deployment('web', { replicas: 2 }), hpa('web')];
  const severities = async (settings) =>
    (await checkTree({ 'a/web.yaml': pair, 'b/web.yaml': pair, '.argo-lookout.yaml': settings })).findings.map(
      ({ severity }) => severity,
    );
  expect(await severities({ rules: { 'hpa-replicas': 'error' } })).toEqual(['error', 'error']);
  expect(await severities({ rules: { 'hpa-replicas': 'off' } })).toEqual([]);
  for (const pattern of ['a', './a/', 'a/**', '**/a/*.yaml'])
    expect(await severities({ exclude: [pattern] })).toEqual(['warning']);
});
