import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, running } from '../support/manifests.ts';

const rule = 'broken-reference';
const web = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const installed = (chart, valuesObject = {}) => ({
  'controller.yaml': application('controller', {
    source: { ...remoteChart, chart, helm: { valuesObject } },
    destination: { name: 'in-cluster', namespace: 'edge' },
  }),
});

const ingress = (annotations, service = 'outside', spec = {}) => {
  const backend = { service: { name: service, port: { number: 80 } } };
  const rules = [{ host: 'a.example.com', http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }];
  return object('networking.k8s.io/v1', 'Ingress', 'site', { spec: { rules, ...spec } }, { annotations });
};
const route = (spec, service = {}) =>
  object('traefik.io/v1alpha1', 'IngressRoute', 'site', {
    spec: { routes: [{ match: 'Host(`a.example.com`)', services: [{ name: 'a', port: 80, ...service }] }], ...spec },
  });
const gateway = object(
  'gateway.networking.k8s.io/v1',
  'Gateway',
  'site',
  { spec: { gatewayClassName: 'a', listeners: [{ name: 'a', port: 80, protocol: 'HTTP' }] } },
  { annotations: { 'cert-manager.io/cluster-issuer': 'acme' } },
);
const snippet = ingress({ 'nginx.ingress.kubernetes.io/server-snippet': 'return 204;' });

const features = [
  ['traefik', route({ tls: { certResolver: 'le' } }), { certificatesResolvers: { le: { acme: {} } } }, 'resolver le'],
  [
    'traefik',
    route({}, { namespace: 'other' }),
    { providers: { kubernetesCRD: { allowCrossNamespace: true } } },
    'allowCrossNamespace',
  ],
  ['ingress-nginx', snippet, { controller: { allowSnippetAnnotations: true } }, 'allow-snippet-annotations'],
  ['cert-manager', gateway, { config: { enableGatewayAPI: true } }, 'support for the Gateway API'],
  ['argo-cd', ingress({}, 'argocd-server'), { configs: { params: { 'server.insecure': true } } }, 'server.insecure'],
  [
    'cilium',
    ingress({}, 'a', { ingressClassName: 'cilium' }),
    { ingressController: { enabled: true } },
    'ingress controller',
  ],
  [
    'gateway-helm',
    object('gateway.envoyproxy.io/v1alpha1', 'Backend', 'site', { spec: { endpoints: [] } }),
    { config: { envoyGateway: { extensionApis: { enableBackend: true } } } },
    'Envoy Gateway',
  ],
];

test.each(features)('a resource asks %s for what its values leave off (%#)', async (chart, user, values, words) => {
  const added = { 'web/site.yaml': user };
  expectWarning(await broughtBy({ ...web, ...installed(chart) }, added), rule, words);
  expect(await broughtBy({ ...web, ...installed(chart, values) }, added)).toEqual([]);
  // Git does not install the controller, so it does not show its settings.
  expect(await broughtBy(web, added)).toEqual([]);
});

test.each(features)('the values of %s lose what a resource asks for (%#)', async (chart, user, values, words) => {
  const before = { ...web, 'web/site.yaml': user, ...installed(chart, values) };
  expectWarning(await broughtBy(before, installed(chart)), rule, words);
});

test.each([
  ['a flag', { additionalArguments: ['--certificatesresolvers.le.acme.email=a@example.com'] }, undefined],
  ['a variable', { env: [{ name: 'TRAEFIK_CERTIFICATESRESOLVERS_LE_ACME_EMAIL', value: 'a' }] }, undefined],
  ['the address of another', { certResolvers: { dns: { caServer: 'https://acme.le.org/' } } }, 'resolver le'],
])('a resolver is named in %s', async (_, values, words) => {
  const added = { 'web/site.yaml': route({ tls: { certResolver: 'le' } }) };
  expectWarning(await broughtBy({ ...web, ...installed('traefik', values) }, added), rule, words);
});

test('a setting in a comment is none, and a controller is known by its image too', async () => {
  const controller = running('controller', { image: 'registry.k8s.io/ingress-nginx/controller:v1.12.0' });
  const before = { ...web, 'web/controller.yaml': controller, 'notes.yaml': '# allowSnippetAnnotations: true\n' };
  expectWarning(await broughtBy(before, { 'web/site.yaml': snippet }), rule, 'has a snippet');
});

test('a feature that the base asks for already is taken to be on', async () => {
  const older = {
    ...snippet,
    metadata: { ...snippet.metadata, name: 'older' },
    spec: { defaultBackend: { service: { name: 'a', port: { number: 1 } } } },
  };
  const before = { ...web, ...installed('ingress-nginx'), 'web/older.yaml': older };
  expect(await broughtBy(before, { 'web/site.yaml': snippet })).toEqual([]);
});

test("a route speaks TLS to port 80 of Argo CD's server", async () => {
  const added = ingress({ 'nginx.ingress.kubernetes.io/backend-protocol': 'HTTPS' }, 'argocd-server');
  expect(await broughtBy({ ...web, ...installed('argo-cd') }, { 'web/site.yaml': added })).toEqual([]);
});

test.each([
  [[], 'a rule for DNS'],
  [[{ toPorts: [{ rules: { dns: [{ matchPattern: '*' }] } }] }], undefined],
])('a policy allows hosts by name, beside %j', async (others, words) => {
  const egress = [{ toFQDNs: [{ matchName: 'example.com' }] }, ...others];
  const policy = object('cilium.io/v2', 'CiliumNetworkPolicy', 'site', { spec: { endpointSelector: {}, egress } });
  expectWarning(await broughtBy(web, { 'web/site.yaml': policy }), rule, words);
});

test.each([
  ['true', undefined],
  ['false', 'server.insecure'],
])('a parameter sets server.insecure to %s', async (value, words) => {
  const helm = { parameters: [{ name: 'configs.params.server\\.insecure', value }] };
  const before = { ...web, 'argo.yaml': application('argo', { source: { ...remoteChart, chart: 'argo-cd', helm } }) };
  expectWarning(await broughtBy(before, { 'web/site.yaml': ingress({}, 'argocd-server') }), rule, words);
});

test.each([
  ['name', [], 'gives it that label'],
  ['name', [object('v1', 'Namespace', 'kube-system', {}, { labels: { name: 'kube-system' } })], undefined],
  ['kubernetes.io/metadata.name', [], undefined],
])('a policy selects kube-system by %s, beside %j', async (label, others, words) => {
  const egress = [{ to: [{ namespaceSelector: { matchLabels: { [label]: 'kube-system' } } }] }];
  const policy = object('networking.k8s.io/v1', 'NetworkPolicy', 'site', { spec: { podSelector: {}, egress } });
  const before = { ...web, 'web/old.yaml': [configMap('old'), ...others] };
  expectWarning(await broughtBy(before, { 'web/site.yaml': policy }), rule, words);
});

test('many comments below a key dns take no time', async () => {
  const values = (last) => ({ 'values.yaml': `dns:\n${'  # ------\n  # A note.\n'.repeat(40)}  port: ${last}\n` });
  expect(await broughtBy({ ...web, ...values(1) }, values(2))).toEqual([]);
});
