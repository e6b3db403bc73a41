import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { contestedField as rule } from '../../src/rules/contested-field.ts';
import { outcomeOf } from '../affected/outcome.ts';
import { checkFolder, findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';

const object = (apiVersion, kind, fields, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'a', ...metadata },
  ...fields,
});
const treeOf = (resources, spec = {}) => ({ 'app.yaml': application('web', spec), 'web/all.yaml': resources });
const find = (resources, spec, more = {}) => findingsOf(rule, { ...treeOf(resources, spec), ...more });

const webhook = (fields, metadata) =>
  object(
    'admissionregistration.k8s.io/v1',
    'ValidatingWebhookConfiguration',
    { webhooks: [{ name: 'validation.istio.io', ...fields }] },
    metadata,
  );
const bundle = (caBundle, annotations) =>
  webhook({ clientConfig: { url: 'https://a.example.com', caBundle } }, { annotations });
const injected = { 'cert-manager.io/inject-ca-from': 'shop/a' };
const role = (rules) => object('rbac.authorization.k8s.io/v1', 'ClusterRole', { aggregationRule: {}, rules });
const secret = (stringData) => object('v1', 'Secret', { stringData });
const external = (creationPolicy) =>
  object('external-secrets.io/v1', 'ExternalSecret', {
    spec: { target: { creationPolicy }, data: [{ secretKey: 'password' }] },
  });
const certificate = object('cert-manager.io/v1', 'Certificate', { spec: { secretName: 'a' } });
const account = object('v1', 'ServiceAccount', { imagePullSecrets: [{ name: 'registry' }] });
const rollout = (trafficRouting) =>
  object('argoproj.io/v1alpha1', 'Rollout', {
    spec: { strategy: { canary: { stableService: 'a', canaryService: 'b', trafficRouting } } },
  });
const steering = (...routes) => rollout({ istio: { virtualServices: [{ name: 'a', routes }] } });
const virtualService = object('networking.istio.io/v1', 'VirtualService', {
  spec: { http: [{ name: 'main', route: [{ weight: 100 }, { weight: 0 }] }] },
});
const httpRoute = object('gateway.networking.k8s.io/v1', 'HTTPRoute', {
  spec: { rules: [{ backendRefs: [{ name: 'a', weight: 100 }] }] },
});

test.each([
  ['an injected CA', [bundle('YWJj', injected)]],
  ['an empty one', [bundle('', injected)]],
  ['the placeholder', [bundle('Cg==')]],
  ['aggregated rules', [role([])]],
  ["Istio's validator", [webhook({ failurePolicy: 'Ignore' }, { labels: { 'istio.io/rev': 'default' } })]],
  ['a named route', [steering('main'), virtualService]],
  ['the only route', [steering(), virtualService]],
  ['a route of the Gateway API', [rollout({ plugins: { 'argoproj-labs/gatewayAPI': { httpRoute: 'a' } } }), httpRoute]],
  ['pull secrets on OpenShift', [account, object('route.openshift.io/v1', 'Route', {})]],
])('%s is reported, and --fix ends it', async (_, resources) => {
  const { applied, result } = await fixTree(treeOf(resources), [rule]);
  expect(applied).toHaveLength(1);
  expect(result.findings).toEqual([]);
});

test.each([
  ['a CA that nothing injects', [bundle('YWJj')]],
  ['no CA', [bundle(undefined, injected)]],
  ['no rules', [role(undefined)]],
  ['a validator without a revision', [webhook({ failurePolicy: 'Ignore' })]],
  ['a route that is not named', [steering('other'), virtualService]],
  ['pull secrets elsewhere', [account]],
  ['a Secret without keys', [secret({}), external()]],
  ['a key that is not merged', [secret({ user: 'a' }), external('Merge')]],
  ['an ExternalSecret that writes nothing', [secret({ password: 'a' }), external('None')]],
  ['a key beside a certificate', [secret({ user: 'a' }), certificate]],
])('%s passes', async (_, resources) => {
  expect(await find(resources)).toEqual([]);
});

test('server-side apply does not send an empty CA', async () => {
  expect(await find([bundle('', injected)], { syncPolicy: { syncOptions: ['ServerSideApply=true'] } })).toEqual([]);
});

test('ignoreAggregatedRoles hides the rules', async () => {
  const cm = argocdCm({ 'resource.compareoptions': 'ignoreAggregatedRoles: true' });
  expect(await find([role([])], {}, { 'cm.yaml': cm })).toEqual([]);
});

test('the weights are ignored and not respected, which would freeze the list', async () => {
  const resources = [steering('main'), virtualService];
  const { spec } = (await fixTree(treeOf(resources), [rule])).value('app.yaml');
  expect(spec.syncPolicy.syncOptions).toEqual(['ApplyOutOfSyncOnly=true']);
  expect(spec.ignoreDifferences[0].jqPathExpressions).toEqual([
    '.spec.http[]? | select(.name == "main") | .route[]?.weight',
  ]);
  const [respected] = await find(resources, { syncPolicy: { syncOptions: ['RespectIgnoreDifferences=true'] } });
  expect(respected).toMatchObject({ fix: undefined, help: expect.stringContaining('spec.http from deploying') });
});

describe('a Secret', () => {
  const own = secret({ password: 'hunter2-hunter2' });

  test('is never quoted, and never removed by --fix', async () => {
    const [finding] = await find([own, external('Merge')]);
    expect(finding).toMatchObject({ fix: undefined, related: [{ label: 'ExternalSecret shop/a' }] });
    expect(finding.message + finding.help + finding.preview).not.toContain('hunter2');
  });

  test('is hidden by a rule for its data', async () => {
    expect(await find([own, external()], { ignoreDifferences: [{ kind: 'Secret', jsonPointers: ['/data'] }] })).toEqual(
      [],
    );
  });

  test('is reported when another Application comes to write it, under --affected too', async () => {
    const folder = scratch();
    const apps = [application('web'), application('vault')];
    const base = commit(folder, { 'apps.yaml': apps, 'web/a.yaml': own, 'vault/a.yaml': external('None') });
    writeTree({ 'vault/a.yaml': external() }, folder);
    const [full, affected] = [await checkFolder(folder, { base }), await checkFolder(folder, { base, affected: true })];
    expect(full.findings.filter((each) => each.new)).toMatchObject([{ rule: rule.id, file: 'web/a.yaml' }]);
    expect(outcomeOf(affected)).toEqual(outcomeOf(full));
  });
});

testWithTools('--fix leaves the value of a base, unless the base itself brings in the controller', async () => {
  const fixed = (base, overlay) =>
    fixTree(
      {
        'app.yaml': application('web'),
        'base/kustomization.yaml': { resources: ['it.yaml'] },
        'base/it.yaml': base,
        'web/kustomization.yaml': { resources: ['../base'], namePrefix: 'prod-', ...overlay },
      },
      [rule],
    );
  const { applied, result } = await fixed(bundle('QUJD'), { commonAnnotations: injected });
  expect([applied, result.findings]).toMatchObject([[], [{ help: expect.stringContaining('this Application only') }]]);
  expect((await fixed(bundle('QUJD', injected), {})).result.findings).toEqual([]);
});

describe('a Secret in a chart whose lines cannot be edited', () => {
  const findIn = (keys, spec) =>
    findingsOf(rule, {
      'app.yaml': application('web', spec),
      'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
      'web/templates/all.yaml': '{{ tpl (.Files.Get "all.txt") . }}\n',
      'web/all.txt': [secret(keys), external()].map((each) => JSON.stringify(each)).join('\n---\n'),
    });

  testWithTools('gets a rule for its data, which ends the finding, and no fix that a sync would undo', async () => {
    const [{ help, fix }] = await findIn({ password: 'a' });
    expect([help.includes('Respect'), fix]).toEqual([false, undefined]);
    const ignoreDifferences = [parse(help.slice(help.indexOf('{')))];
    expect(await findIn({ password: 'a' }, { ignoreDifferences })).toEqual([]);
  });

  testWithTools('gets no rule that would show a key with a credential', async () => {
    const [{ help, message }] = await findIn({ 'https://me:hunter2@example.com': 'a' });
    expect(help + message).not.toContain('hunter2');
  });
});
