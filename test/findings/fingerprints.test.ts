import { expect, test } from 'vitest';
import { setProblems } from '../../src/appset/problems.ts';
import { identityOfProblem } from '../../src/findings/problem-identity.ts';
import { renderProblems } from '../../src/render/problems.ts';
import { checkChange, checkTree } from '../support/check.ts';
import { application, configMap, deployment, hpa, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { testWithTools } from '../support/tools.ts';

const ofRender = (code, values) => identityOfProblem(renderProblems, { code, arguments: values });
const refusal = (name, reason) => ofRender('helm-fails', { subject: { type: 'chart', name }, reason });

test("a problem's identity leaves out numbers and folders, and the order of its arguments", () => {
  expect(refusal('v1/web', 'open /tmp/run-17/a.yaml: line 3')).toEqual(
    refusal('v2/web', 'open /var/x/a.yaml: line 41'),
  );
  expect(ofRender('invalid-yaml', { file: 'a', reason: 'b' })).toEqual(
    ofRender('invalid-yaml', { reason: 'b', file: 'a' }),
  );
  expect(refusal('web', 'host is required')).not.toEqual(refusal('web', 'port is required'));
  expect(ofRender('path-outside', { path: 'a' })).not.toEqual(ofRender('path-absolute', { path: 'a' }));
});

test('each version that a server lacks is a fault of its own, while a chart that is not fetched stays one', () => {
  const at = (code, version) => ofRender(code, { remote: { type: 'chart', url: 'a.example', chart: 'web', version } });
  expect(at('remote-missing', '1.0.0')).not.toEqual(at('remote-missing', '1.0.1'));
  expect(at('chart-not-fetched', '1.0.0')).toEqual(at('chart-not-fetched', '1.0.1'));
});

test.each([
  ['element-not-a-map', { element: 'hunter' }],
  ['element-not-a-string', { key: 'password', value: ['hunter'] }],
  ['matrix-clash', { key: 'password', first: 'hunter', second: 'hunter-too' }],
  ['merge-keys-repeat', { shared: [['password', 'hunter']] }],
  ['generator-repository-elsewhere', { repoURL: 'https://me:hunter@git.example.com' }],
])('the identity of %s holds no secret', (code, values) => {
  const identity = identityOfProblem(setProblems, { code, arguments: values });
  expect(identity[0]).toBe(code);
  expect(identity.join()).not.toContain('hunter');
});

const at = (path) => ({ 'apps/web.yaml': application('web', { source: { repoURL, path } }) });
const chart = (path, template, password = 'first-hunter') => ({
  [`${path}/Chart.yaml`]: { apiVersion: 'v2', name: 'web', version: '1.0.0' },
  [`${path}/values.yaml`]: { password },
  [`${path}/templates/a.yaml`]: template,
});
const failing = '{{ fail (printf "%s is too weak" .Values.password) }}';

testWithTools.each([
  ['its lines shift', chart('charts/web', `# A note.\n\n${failing}`), false],
  ['its folder moves', { ...at('moved/web'), ...chart('moved/web', failing) }, false],
  ['the secret that it quotes changes', chart('charts/web', failing, 'second-hunter'), false],
  ['it fails in another way', chart('charts/web', '{{ required "give a host" .Values.host }}'), true],
])('whether a render error is new when %s', async (_name, change, isNew) => {
  const { findings } = await checkChange({ ...at('charts/web'), ...chart('charts/web', failing) }, change);
  const errors = findings.filter(({ rule }) => rule === 'render-error');
  expect(errors).toMatchObject([{ new: isNew }]);
  expect(errors[0].identityParts.join()).not.toContain('hunter');
});

test('a file that does not parse is one fault, whether it lies loose or an Application deploys it', async () => {
  const torn = { 'web/a.yaml': 'apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: [\n' };
  const fingerprints = async (files) => (await checkTree(files)).findings.map(({ fingerprint }) => fingerprint);
  const loose = await fingerprints(torn);
  expect(loose).toHaveLength(1);
  expect(await fingerprints({ ...torn, ...at('web') })).toEqual(loose);
});

test('findings that are about no problem keep their released fingerprints', async () => {
  const files = {
    'apps/web.yaml': application('web', {
      syncPolicy: { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true', 'SelfHeal=true'] },
      ignoreDifferences: [{ kind: 'ConfigMap', jsonPointers: ['data'] }],
      projekt: 'shop',
    }),
    'apps/set.yaml': setOver(['a', 'a']),
    'web/web.yaml': [deployment('web', { replicas: 2 }), hpa('web'), configMap('web')],
    'web/twice.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: twice}\ndata: {k: a, k: b}\n',
  };
  const { findings } = await checkTree(files);
  expect(findings.map(({ rule, fingerprint }) => `${rule} ${fingerprint}`).sort()).toMatchInlineSnapshot(`
    [
      "dead-ignore 7b193240bd9b342d",
      "duplicate-key 56214e6df8a31e84",
      "duplicate-name ccc29339ff2c7fb6",
      "hpa-replicas b54315fee22e6a5f",
      "invalid-manifest f19587a873abfd1b",
      "invalid-sync-option 33ea2699fff877a7",
    ]
  `);
});
