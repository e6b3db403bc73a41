import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, repoURL, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const rule = 'broken-reference';
const into = (namespace) => ({ destination: { name: 'in-cluster', namespace } });
const base = {
  'apps.yaml': [application('web'), application('blog', into('blog'))],
  'web/old.yaml': configMap('old'),
  'blog/old.yaml': configMap('old'),
};
const gateway = 'gateway.networking.k8s.io/v1';
const host = 'shop.example.com';

const ingress = (name, { path = '/', ingressClassName = 'nginx', annotations } = {}) => {
  const backend = { service: { name: 'outside', port: { number: 80 } } };
  const rules = [{ host: name, http: { paths: [{ path, pathType: 'Prefix', backend }] } }];
  return object('networking.k8s.io/v1', 'Ingress', 'site', { spec: { ingressClassName, rules } }, { annotations });
};
const route = (parent, matches) =>
  object(gateway, 'HTTPRoute', 'site', {
    spec: { parentRefs: [{ name: parent, namespace: 'edge' }], hostnames: [host], rules: [{ matches }] },
  });
const traefik = (match) =>
  object('traefik.io/v1alpha1', 'IngressRoute', 'site', {
    spec: { routes: [{ match, services: [{ name: 'outside', port: 80 }] }] },
  });
const virtual = (name) =>
  object('networking.istio.io/v1', 'VirtualService', 'site', {
    spec: { hosts: [name], gateways: ['edge/public'], http: [{}] },
  });
const balancer = (annotations, loadBalancerIP = '10.0.0.9') =>
  object(
    'v1',
    'Service',
    'site',
    { spec: { type: 'LoadBalancer', loadBalancerIP, ports: [{ port: 80 }] } },
    { annotations },
  );
const taken = 'takes the same requests';

test.each([
  ['an Ingress with the same host', ingress(host), ingress(host), taken],
  ['an Ingress with another host', ingress(host), ingress('blog.example.com'), undefined],
  ['an Ingress with another path', ingress(host), ingress(host, { path: '/blog' }), undefined],
  ['an Ingress of another class', ingress(host), ingress(host, { ingressClassName: 'internal' }), undefined],
  [
    'a canary',
    ingress(host),
    ingress(host, { annotations: { 'nginx.ingress.kubernetes.io/canary': 'true' } }),
    undefined,
  ],
  ['an HTTPRoute that spells out the default', route('public'), route('public', [{ path: { value: '/' } }]), taken],
  ['an HTTPRoute of another Gateway', route('public'), route('private'), undefined],
  ['an IngressRoute', traefik(`Host(\`${host}\`)`), traefik(`Host(\`${host}\`)`), taken],
  ['a VirtualService', virtual(host), virtual(host), taken],
  ['a Service with the same address', balancer(), balancer(), 'its own address'],
  ['a Service that asks DHCP too', balancer({}, '0.0.0.0'), balancer({}, '0.0.0.0'), undefined],
  ['a Service that shares it', balancer(), balancer({ 'metallb.io/allow-shared-ip': 'a' }), undefined],
])('another namespace gets %s', async (_, first, second, words) => {
  expectWarning(await broughtBy({ ...base, 'web/site.yaml': first }, { 'blog/site.yaml': second }), rule, words);
});

const namespace = (labels) => ({ 'web/ns.yaml': object('v1', 'Namespace', 'shop', {}, { labels }) });
const selecting = (matchLabels) =>
  object(
    gateway,
    'Gateway',
    'public',
    {
      spec: {
        listeners: [{ name: 'http', allowedRoutes: { namespaces: { from: 'Selector', selector: { matchLabels } } } }],
      },
    },
    { namespace: 'edge' },
  );

test.each([
  ['loses the label that a Gateway selects', { open: 'yes' }, 'admits only namespaces with open=yes'],
  ['loses another label than the Gateway selects', { 'kubernetes.io/metadata.name': 'shop' }, undefined],
])('a Namespace %s', async (_, selector, words) => {
  const before = {
    ...base,
    ...namespace({ open: 'yes' }),
    'web/site.yaml': route('public'),
    'blog/edge.yaml': selecting(selector),
  };
  expectWarning(await broughtBy(before, namespace({})), rule, words);
});

test("the labels that the route's own Application manages count", async () => {
  const syncPolicy = { syncOptions: ['CreateNamespace=true'], managedNamespaceMetadata: { labels: { open: 'yes' } } };
  const before = {
    ...base,
    'apps.yaml': [application('web', { syncPolicy }), application('blog', into('blog'))],
    'blog/edge.yaml': [selecting({ open: 'yes' }), object('v1', 'Namespace', 'shop')],
  };
  expect(await broughtBy(before, { 'web/site.yaml': route('public') })).toEqual([]);
});

const auth = (allowedNamespaces) =>
  object('secrets.hashicorp.com/v1beta1', 'VaultAuth', 'shared', { spec: { allowedNamespaces } });
const fromVault = object('secrets.hashicorp.com/v1beta1', 'VaultStaticSecret', 'a', {
  spec: { vaultAuthRef: 'blog/shared' },
});
const store = (condition) =>
  object('external-secrets.io/v1', 'ClusterSecretStore', 'vault', { spec: { conditions: [condition] } });
const fromStore = object('external-secrets.io/v1', 'ExternalSecret', 'a', {
  spec: { secretStoreRef: { kind: 'ClusterSecretStore', name: 'vault' } },
});

test.each([
  ['a VaultAuth that lacks', auth(['other']), fromVault, 'allowedNamespaces lack shop'],
  ['a VaultAuth that lists', auth(['shop']), fromVault, undefined],
  ['a store that lacks', store({ namespaces: ['other'] }), fromStore, 'do not list the namespace shop'],
  ['a store that may select', store({ namespaceRegexes: ['s.*'] }), fromStore, undefined],
])('a new user of %s its namespace', async (_, shared, user, words) => {
  expectWarning(await broughtBy({ ...base, 'blog/shared.yaml': shared }, { 'web/user.yaml': user }), rule, words);
});

const issuer = (name) =>
  object('cert-manager.io/v1', 'ClusterIssuer', 'acme', {
    spec: { acme: { solvers: [{ apiTokenSecretRef: { name, key: 'a' } }] } },
  });

test.each([
  ['cert-manager', 'Did you mean token?'],
  ['security', undefined],
])('a ClusterIssuer mistypes its Secret, with cert-manager in the namespace %s', async (home, words) => {
  const before = { 'app.yaml': application('web', into(home)), 'web/token.yaml': object('v1', 'Secret', 'token') };
  expectWarning(await broughtBy(before, { 'web/issuer.yaml': issuer('tokne') }), rule, words);
});

const monitor = (name) => ({
  'web/monitor.yaml': object('monitoring.coreos.com/v1', 'PodMonitor', 'a', {
    spec: { namespaceSelector: { matchNames: [name] } },
  }),
});

test.each([
  ['blog', 'myproject', 'in place of blog'],
  ['blog', 'shop', undefined],
  ['outside', 'myproject', undefined],
])('a selector turns from the namespace %s to %s', async (old, now, words) => {
  expectWarning(await broughtBy({ ...base, ...monitor(old) }, monitor(now)), rule, words);
});

const env = [
  { name: 'USER', value: 'shop' },
  { name: 'TOKEN', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
];
const probing = (word) => ({ readinessProbe: { exec: { command: ['check', word] } } });

test.each([
  ['braces and no shell', { command: ['curl', '-u${USER}'] }, 'Write $(USER)'],
  ['braces and a shell', { command: ['/bin/sh', '-c'], args: ['curl -u${USER}'] }, undefined],
  ["braces and the image's entry point", { args: ['-u${USER}'] }, undefined],
  ['braces and a program that expands them', { command: ['java', '--user=${USER}'] }, undefined],
  ['valueFrom in a probe', probing('$(TOKEN)'), 'has no plain value'],
  ['a plain value in a probe', probing('$(USER)'), undefined],
])('a variable with %s', async (_, container, words) => {
  expectWarning(await broughtBy(base, { 'web/new.yaml': running('new', { env, ...container }) }), rule, words);
});

const forcing = (name) => ({ 'web/kustomization.yaml': { namespace: name, resources: ['old.yaml'] } });

testWithTools.each([
  ['only the kustomization', forcing('default'), 'Before this change the two agreed'],
  [
    'both',
    { ...forcing('default'), 'apps.yaml': [application('web', into('default')), application('blog', into('blog'))] },
    undefined,
  ],
])('a change edits the namespace in %s', async (_, change, words) => {
  expectWarning(await broughtBy({ ...base, ...forcing('shop') }, change), rule, words);
});

test('a source turns to a slip of the URL that the others keep', async () => {
  const source = { repoURL: repoURL.replace('gitops', 'gitosp'), path: 'web' };
  const change = { 'apps.yaml': [application('web', { source }), application('blog', into('blog'))] };
  expectWarning(await broughtBy(base, change), rule, 'Did you mean git.example.com/platform/gitops?');
});

test('most sources follow a repository that was renamed', async () => {
  const sources = (url) => ['web', 'web'].map((path) => ({ repoURL: url, path }));
  const apps = (url) => ({
    'apps.yaml': [application('web', { sources: sources(url) }), application('blog', into('blog'))],
  });
  const found = await broughtBy({ ...base, ...apps(repoURL) }, apps(repoURL.replace('gitops', 'gitosp')));
  expectWarning(found, rule, undefined);
});

test.each([
  ['helmvalues:blog/old.yaml', 'Write helmvalues:/blog/old.yaml'],
  ['helmvalues:/blog/old.yaml', undefined],
  ['helmvalues:values.yaml', undefined],
])('the write-back target %s', async (target, words) => {
  const annotations = { 'argocd-image-updater.argoproj.io/write-back-target': target };
  const change = { 'apps.yaml': [application('web', {}, { annotations }), application('blog', into('blog'))] };
  expectWarning(await broughtBy(base, change), rule, words);
});

testWithTools('a plugin that the base had too does not explain a Service that the change removes', async () => {
  const files = (...resources) => ({ 'web/kustomization.yaml': { resources: ['site.yaml', ...resources] } });
  const before = {
    'app.yaml': application('web', { source: { repoURL, path: 'web', plugin: {} } }),
    'web/site.yaml': ingress(host),
    'web/service.yaml': object('v1', 'Service', 'outside', { spec: { ports: [{ port: 80 }] } }),
    ...files('service.yaml'),
  };
  const renamed = object('v1', 'Service', 'outside', { spec: { ports: [{ port: 80 }] } }, { namespace: 'default' });
  expectWarning(await broughtBy(before, { 'web/service.yaml': renamed }), rule, 'Service shop/outside');
});

const parent = {
  'root.yaml': application('apps', into('argocd')),
  'apps/web.yaml': application('web'),
  'web/c.yaml': configMap('c'),
};
const blog = { 'blog/c.yaml': configMap('blog') };
const moving = (path) => ({ 'apps/blog.yaml': null, [path]: application('blog') });
const deployed = { ...blog, 'apps/blog.yaml': application('blog') };

test.each([
  ['adds an Application below its parent', blog, { 'apps/more/blog.yaml': application('blog') }, 'reads no subfolder'],
  ['moves an Application there', deployed, moving('apps/more/blog.yaml'), 'reads no subfolder'],
  ['switches an Application off by a move', deployed, moving('apps/disabled/blog.yaml'), undefined],
  [
    'adds an Application where another is applied by hand',
    { ...blog, 'apps/hand/a.yaml': application('a'), 'a/c.yaml': configMap('a') },
    { 'apps/more/blog.yaml': application('blog') },
    undefined,
  ],
  [
    'adds a manifest without an ending',
    {},
    { 'web/settings': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n' },
    'Rename it',
  ],
  ['adds another file without an ending', {}, { 'web/notes': 'kind words\n' }, undefined],
])('a change %s', async (_, before, change, words) => {
  const found = await broughtBy({ ...parent, ...before }, change);
  expectWarning(
    found.filter((each) => each.rule === 'orphan-file'),
    'orphan-file',
    words,
  );
});

const including = (directory) => ({
  'app.yaml': application('web', {
    sources: [
      { repoURL, path: 'web' },
      { repoURL, path: 'blog', directory },
    ],
  }),
});

test.each([
  [{ include: 'new.yaml' }, 'inert-application', 'matches no manifest in blog'],
  [{ exclude: 'a.yaml, b.yaml' }, 'shadowed-setting', 'Write {a.yaml,b.yaml}'],
  [{ exclude: './a.yaml' }, 'shadowed-setting', 'starts with / or ./'],
  [{ exclude: '{a.yaml,b.yaml}' }, 'shadowed-setting', undefined],
])('a source gets the patterns %j', async (directory, id, words) => {
  const before = { ...including({ include: '*.yaml' }), 'web/c.yaml': configMap('c'), ...blog };
  expectWarning(await broughtBy(before, including(directory)), id, words);
});

test.each(['default', 'argo-cd'])('an Application moves from argocd to the namespace %s', async (name) => {
  const files = (metadata) => ({ 'web.yaml': application('web', {}, metadata) });
  const before = {
    ...files({}),
    'blog.yaml': application('blog', {}, { namespace: 'team' }),
    'web/c.yaml': configMap('c'),
    ...blog,
  };
  expectWarning(await broughtBy(before, files({ namespace: name })), 'inert-application', 'but it was in argocd');
});

test('a Service moves to another namespace than its pods', async () => {
  const files = (name) => ({
    'web/service.yaml': object(
      'v1',
      'Service',
      'a',
      { spec: { selector: { app: 'a' }, ports: [{ port: 80 }] } },
      { namespace: name },
    ),
  });
  const found = await broughtBy({ ...base, 'web/a.yaml': running('a'), ...files('shop') }, files('blog'));
  expectWarning(found, rule, 'Its pods are in the namespace shop');
});
