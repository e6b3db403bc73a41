import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { syncLoop } from '../../src/rules/sync-loop/index.ts';
import { checkTree, findingsOf } from '../support/check.ts';
import { application, deployment } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const chart = (name, template) => ({
  [`${name}/Chart.yaml`]: { apiVersion: 'v2', name, version: '1.0.0' },
  [`${name}/templates/all.yaml`]: template,
});
const healing = { syncPolicy: { automated: { selfHeal: true } } };

const random = chart(
  'web',
  `apiVersion: v1
kind: Secret
metadata: {name: keys}
data:
  user: YWRtaW4=
  tls.key: {{ randAlpha 16 | b64enc }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
        example.com/roll: {{ randAlpha 16 }}
    spec:
      containers:
        - name: app
          image: web:1
          env:
            - name: SALT
              value: {{ randAlpha 16 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hook
  annotations: {helm.sh/hook: pre-install, example.com/run: {{ randAlpha 16 }}}
`,
);

testWithTools('one finding for a chart, whose remedy silences it and upsets no other rule', async () => {
  const [finding, ...others] = await findingsOf(syncLoop, { 'app.yaml': application('web', healing), ...random });
  expect(others).toEqual([]);
  expect(finding).toMatchObject({
    source: 'tls.key: {{ randAlpha 16 | b64enc }}',
    message:
      'data.tls.key of Secret shop/keys comes out differently at each render. The same goes for 2 more fields. Every commit to the repository, and every hard refresh, rewrites it.',
    related: [{ line: 17 }],
  });
  const ignoreDifferences = parse(`[${finding.help.slice(finding.help.indexOf('{'))}]`);
  expect(ignoreDifferences[0]).toEqual({ kind: 'Secret', name: 'keys', jsonPointers: ['/data/tls.key'] });
  const syncPolicy = { ...healing.syncPolicy, syncOptions: ['RespectIgnoreDifferences=true', 'CreateNamespace=true'] };
  const cured = await checkTree({ 'app.yaml': application('web', { ignoreDifferences, syncPolicy }), ...random });
  expect(cured.findings).toEqual([]);

  const partly = application('web', { ignoreDifferences: ignoreDifferences.slice(0, 1) });
  const [left] = await findingsOf(syncLoop, { 'app.yaml': partly, ...random });
  expect(left.message).toMatch(/ of Deployment shop\/web .* makes the Application OutOfSync\.$/);
});

const signed = (secret) =>
  chart(
    'web',
    `{{- $ca := randAlpha 16 }}
apiVersion: v1
kind: Secret
${secret}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: checker}
webhooks:
  - name: check.example.com
    clientConfig: {caBundle: {{ $ca | b64enc }}}
`,
  );
const bundle = {
  group: 'admissionregistration.k8s.io',
  kind: 'ValidatingWebhookConfiguration',
  jqPathExpressions: ['.webhooks[].clientConfig.caBundle'],
};
const ignoring = (syncOptions) =>
  application('web', {
    ignoreDifferences: [bundle, { kind: 'Secret', name: 'tls', jsonPointers: ['/data/ca'] }],
    syncPolicy: { syncOptions },
  });

for (const [what, secret] of Object.entries({
  'a hook': 'metadata: {name: tls, annotations: {helm.sh/hook: pre-install}}\ndata: {ca: {{ $ca | b64enc }}}',
  stringData: 'metadata: {name: tls}\nstringData: {ca: {{ $ca }}}',
})) {
  testWithTools(`a CA that is also in ${what} may not be ignored`, async () => {
    const find = (app) => findingsOf(syncLoop, { 'app.yaml': app, ...signed(secret) });
    expect(await find(application('web'))).toMatchObject([
      { message: expect.stringContaining('Secret shop/tls'), help: expect.stringContaining('Do not ignore it') },
    ]);
    expect(await find(ignoring(['RespectIgnoreDifferences=true']))).toMatchObject([
      { file: 'app.yaml', message: expect.stringContaining('no longer matches its CA') },
    ]);
    expect(await find(ignoring([]))).toEqual([]);
  });
}

const hook = (name, data) => `metadata: {name: ${name}, annotations: {helm.sh/hook: pre-install}}\ndata: {${data}}`;

testWithTools.each([
  ['a password', 'password: {{ randAlpha 16 | b64enc }}', false],
  ['a password and a certificate', 'password: {{ randAlpha 16 | b64enc }}, tls.crt: {{ randAlpha 9 | b64enc }}', true],
  ['PEM', 'server: {{ printf "-----BEGIN CERTIFICATE-----%s" (randAlpha 9) | b64enc }}', true],
])('whether a hook with %s bears on a CA', async (_, data, bears) => {
  const find = (app) => findingsOf(syncLoop, { 'app.yaml': app, ...signed(hook('job', data)) });
  const [{ help, message }] = await find(application('web'));
  expect([help.includes('Do not ignore it'), message.includes('shop/job')]).toEqual([bears, bears]);
  expect(await find(ignoring(['RespectIgnoreDifferences=true']))).toHaveLength(Number(bears));
});

testWithTools('a CA may be ignored together with the data of its Secret', async () => {
  const files = signed('metadata: {name: tls}\ndata: {ca: {{ $ca | b64enc }}}');
  expect(await findingsOf(syncLoop, { 'app.yaml': ignoring(['RespectIgnoreDifferences=true']), ...files })).toEqual([]);
});

testWithTools('offers no ignore rule that would freeze a list', async () => {
  const template =
    'apiVersion: example.com/v1\nkind: Pool\nmetadata: {name: a}\nspec: {users: [{salt: {{ randAlpha 16 }}}]}';
  expect(await findingsOf(syncLoop, { 'app.yaml': application('web'), ...chart('web', template) })).toMatchObject([
    { help: expect.stringContaining('no change to spec.users of Pool shop/a would deploy') },
  ]);
});

testWithTools('offers no ignore rule for a random name', async () => {
  const template = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: run-{{ randAlpha 16 | lower }}\n';
  expect(await findingsOf(syncLoop, { 'app.yaml': application('web'), ...chart('web', template) })).toMatchObject([
    { message: expect.stringMatching(/^The name of a ConfigMap comes/), help: expect.stringContaining('fixed name') },
  ]);
});

test('a Job that expires comes back only under self-heal, and only if it is no hook', async () => {
  const job = (name, spec, annotations = {}) => ({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name, annotations },
    spec: { template: deployment(name).spec.template, ...spec },
  });
  const expiring = { ttlSecondsAfterFinished: 0 };
  const found = await findingsOf(syncLoop, {
    'apps.yaml': [application('healed', healing), application('plain', { syncPolicy: { automated: {} } })],
    'healed/jobs.yaml': [
      job('loop', expiring),
      job('once', {}),
      job('hook', expiring, { 'argocd.argoproj.io/hook': 'Sync' }),
    ],
    'plain/jobs.yaml': job('gone', expiring),
  });
  expect(found).toMatchObject([
    { source: 'ttlSecondsAfterFinished: 0', message: expect.stringContaining('Job shop/loop') },
  ]);
});
