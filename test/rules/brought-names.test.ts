import { expect, test } from 'vitest';
import { isSlip } from '../../src/nearest.ts';
import { brokenReference as rule } from '../../src/rules/broken-reference/index.ts';
import { checkChange } from '../support/check.ts';
import { application, argocdCm, configMap, deployment, object, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const using = (pod) =>
  deployment('new', { template: { spec: { containers: [{ name: 'app', image: 'web:1' }], ...pod } } });
const mounting = (secretName) => using({ volumes: [{ name: 'files', secret: { secretName } }] });
const [gateway, rbac, istio] = [
  'gateway.networking.k8s.io/v1',
  'rbac.authorization.k8s.io/v1',
  'networking.istio.io/v1',
];
const route = (spec) => object(gateway, 'HTTPRoute', 'new', { spec });
const certificate = (issuerRef) => object('cert-manager.io/v1', 'Certificate', 'new', { spec: { issuerRef } });
const binding = (name, subjects = []) =>
  object(rbac, 'RoleBinding', 'new', { roleRef: { kind: 'ClusterRole', name }, subjects });
const virtual = (spec) => object(istio, 'VirtualService', 'new', { spec });
const to = (host) => virtual({ http: [{ route: [{ destination: { host } }] }] });
const traefik = (fields) => object('traefik.io/v1alpha1', 'IngressRoute', 'new', { spec: { routes: [fields] } });
const middleware = (spec) => object('traefik.io/v1alpha1', 'Middleware', 'new', { spec });
const monitor = (matchLabels) =>
  object('monitoring.coreos.com/v1', 'ServiceMonitor', 'new', { spec: { selector: { matchLabels } } });

const running = (container, pod = {}) => using({ containers: [{ name: 'app', image: 'web:1', ...container }], ...pod });
const calling = (value) => running({ env: [{ name: 'URL', value }] });
const withFile = (subPath) =>
  running(
    { volumeMounts: [{ name: 'v', mountPath: '/a', subPath }] },
    { volumes: [{ name: 'v', configMap: { name: 'files' } }] },
  );
const custom = (spec) => object('example.com/v1', 'Queue', 'new', { spec });

const templated = (text, spec = {}) =>
  object('external-secrets.io/v1', 'ExternalSecret', 'new', {
    spec: { target: { template: { data: { url: text } } }, data: [{ secretKey: 'accessKey' }], ...spec },
  });

const listeners = [
  { name: 'https', hostname: '*.example.com', allowedRoutes: { namespaces: { from: 'All' } } },
  { name: 'admin', port: 8443 },
];
const attached = (parent, hostnames = undefined) =>
  route({ parentRefs: [{ name: 'public', namespace: 'edge', ...parent }], hostnames });
const annotated = (annotations, spec = {}) =>
  object('networking.k8s.io/v1', 'Ingress', 'new', { spec }, { annotations });
const filtered = (list) => annotated({ 'traefik.ingress.kubernetes.io/router.middlewares': list });
const scraping = (...ports) =>
  object('monitoring.coreos.com/v1', 'ServiceMonitor', 'new', {
    spec: { selector: { matchLabels: { tier: 'front' } }, endpoints: ports.map((port) => ({ port })) },
  });
const admin = (selector, labels = { app: 'admin' }) => [
  deployment('admin', { template: { metadata: { labels }, spec: { containers: [{ name: 'app', image: 'web:1' }] } } }),
  object('v1', 'Service', 'admin', { spec: { selector } }),
];

const balancer = (labels) => object('v1', 'Service', 'outside', { spec: { selector: { app: 'redis' } } }, { labels });

const scaling = (kind, name) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'new', {
    spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind, name } },
  });
const policy = (matchLabels) =>
  object('networking.k8s.io/v1', 'NetworkPolicy', 'new', { spec: { podSelector: { matchLabels } } });
const usingKey = (name, key) => running({ env: [{ name: 'A', valueFrom: { secretKeyRef: { name, key } } }] });
const usingSealed = (annotations) => [
  usingKey('sealed', 'password'),
  object(
    'bitnami.com/v1alpha1',
    'SealedSecret',
    'sealed',
    { spec: { encryptedData: { token: 'x' } } },
    { annotations },
  ),
];
const [url, user] = [
  { name: 'URL', value: 'pg://$(USER)@db' },
  { name: 'USER', value: 'shop' },
];
const fromAfar = [
  object('v1', 'Service', 'far', { spec: { ports: [{ port: 80 }] } }, { namespace: 'shop' }),
  object(
    gateway,
    'HTTPRoute',
    'far',
    { spec: { parentRefs: [{ name: 'public' }], rules: [{ backendRefs: [{ name: 'far', namespace: 'shop' }] }] } },
    { namespace: 'edge' },
  ),
];
const grant = object(gateway, 'ReferenceGrant', 'edge', {
  spec: { from: [{ kind: 'HTTPRoute', namespace: 'edge' }], to: [{ kind: 'Service' }] },
});

const sealedLogin = (key) => [
  using({ imagePullSecrets: [{ name: 'registry' }] }),
  object('bitnami.com/v1alpha1', 'SealedSecret', 'registry', { spec: { encryptedData: { [key]: 'x' } } }),
];

const secured = (host, tls, annotations = {}) => annotated(annotations, { rules: [{ host }], tls: [tls] });
const issued = (host, listed) => secured(host, { hosts: [listed] }, { 'cert-manager.io/cluster-issuer': 'acme' });
const certifying = (dnsNames, name = 'site') =>
  object('cert-manager.io/v1', 'Certificate', name, { spec: { secretName: `${name}-tls`, dnsNames } });
const hosting = (match, tls = undefined) =>
  object('traefik.io/v1alpha1', 'IngressRoute', 'new', { spec: { routes: [{ match }], tls } });
const listening = (hostname, reference = {}) =>
  object(gateway, 'Gateway', 'new', {
    spec: { listeners: [{ hostname, tls: { certificateRefs: [{ name: 'site-tls', ...reference }] } }] },
  });
const proxy = (port) =>
  object('projectcontour.io/v1', 'HTTPProxy', 'new', { spec: { routes: [{ services: [{ name: 'store', port }] }] } });
const fromVault = (vaultAuthRef) => [
  object('secrets.hashicorp.com/v1beta1', 'VaultStaticSecret', 'new', { spec: { vaultAuthRef } }),
  object(
    'secrets.hashicorp.com/v1beta1',
    'VaultAuth',
    'shared',
    { spec: { allowedNamespaces: ['*'] } },
    { namespace: 'vault' },
  ),
];
const siteTls = { secretName: 'site-tls' };

const base = {
  'apps.yaml': [application('web'), application('chart', { source: remoteChart })],
  'web/old.yaml': [
    deployment('store'),
    object(
      'v1',
      'Service',
      'store',
      { spec: { selector: { app: 'store' }, ports: [{ name: 'web', port: 80 }] } },
      { labels: { tier: 'front' } },
    ),
    object('v1', 'Secret', 'login', { stringData: { password: 'x' } }),
    object('v1', 'Secret', 'db1'),
    object('v1', 'Service', 'peers', { spec: { clusterIP: 'None', ports: [{ port: 80 }] } }),
    object('v1', 'Secret', 'astray', {}, { namespace: 'other' }),
    object('v1', 'ServiceAccount', 'agent'),
    object(rbac, 'ClusterRole', 'reader'),
    object('networking.k8s.io/v1', 'IngressClass', 'internal'),
    object('storage.k8s.io/v1', 'StorageClass', 'fast-disk'),
    object('scheduling.k8s.io/v1', 'PriorityClass', 'urgent'),
    object(gateway, 'GatewayClass', 'envoy'),
    object('v1', 'ConfigMap', 'files', { data: { 'app.conf': '' } }),
    object('postgresql.cnpg.io/v1', 'Cluster', 'orders'),
    object(gateway, 'Gateway', 'public', { spec: { listeners } }, { namespace: 'edge' }),
    object(istio, 'Gateway', 'ingress', {}, { namespace: 'edge' }),
    object('traefik.io/v1alpha1', 'Middleware', 'redirect'),
    object('cert-manager.io/v1', 'ClusterIssuer', 'acme'),
    object('external-secrets.io/v1', 'SecretStore', 'vault'),
    object('example.com/v1', 'Queue', 'jobs'),
  ],
};
const findingsFor = async (change, before = base) => (await checkChange(before, change, [rule])).findings;
const ingress = (ingressClassName) => object('networking.k8s.io/v1', 'Ingress', 'new', { spec: { ingressClassName } });

test.each([
  ['a Secret', mounting('loggin'), 'Did you mean login?'],
  ['a Secret of another namespace', mounting('astray'), 'in the namespace other'],
  ['a priority class', using({ priorityClassName: 'urgnet' }), 'Did you mean urgent?'],
  ['an ingress class', ingress('internl'), 'Did you mean internal?'],
  [
    'a storage class',
    object('v1', 'PersistentVolumeClaim', 'new', { spec: { storageClassName: 'fastdisk' } }),
    'fast-disk?',
  ],
  ['a gateway class', object(gateway, 'Gateway', 'new', { spec: { gatewayClassName: 'envoi' } }), 'envoy?'],
  ['a parent with no namespace', route({ parentRefs: [{ name: 'public' }] }), 'in the namespace edge'],
  ['a backend', route({ rules: [{ backendRefs: [{ name: 'stor', port: 80 }] }] }), 'store?'],
  ["Istio's gateway", virtual({ gateways: ['edge/ingres'] }), 'ingress?'],
  ["Istio's host", to('stroe.shop.svc.cluster.local'), 'store?'],
  ["Traefik's middleware", traefik({ middlewares: [{ name: 'redirects' }] }), 'redirect?'],
  ['a role', binding('raeder'), 'reader?'],
  [
    'a subject',
    binding('view', [{ kind: 'ServiceAccount', name: 'agent', namespace: 'tools' }]),
    'in the namespace shop',
  ],
  ['an issuer with no kind', certificate({ name: 'acme' }), 'Git has ClusterIssuer acme'],
  [
    'a store',
    object('external-secrets.io/v1', 'ExternalSecret', 'new', { spec: { secretStoreRef: { name: 'valut' } } }),
    'vault?',
  ],
  [
    "a Rollout's Service",
    object('argoproj.io/v1alpha1', 'Rollout', 'new', { spec: { strategy: { canary: { stableService: 'stores' } } } }),
    'store?',
  ],
  ['a selector', object('v1', 'Service', 'new', { spec: { selector: { app: 'stoer' } } }), 'app: store?'],
  ["a ServiceMonitor's label", monitor({ tier: 'fron' }), 'tier: front?'],
  ["a ServiceMonitor with the pods' labels", monitor({ app: 'store' }), 'Give the Service itself'],
  ["a custom resource's Secret", custom({ auth: { secretKeyRef: { name: 'loggin', key: 'password' } } }), 'login?'],
  ["a custom resource's key", custom({ tokenSecretRef: { name: 'login', key: 'pasword' } }), 'password?'],
  ['a file of a ConfigMap', withFile('app.cnf'), 'app.conf?'],
  ['a host name', calling('http://stroe.shop.svc.cluster.local:80/'), 'store?'],
  ['a listener', route({ parentRefs: [{ name: 'public', namespace: 'edge', sectionName: 'http' }] }), 'https?'],
  ['a port that the Service lacks', route({ rules: [{ backendRefs: [{ name: 'store', port: 3000 }] }] }), 'Correct'],
  [
    "an Ingress's issuer",
    object('networking.k8s.io/v1', 'Ingress', 'new', {}, { annotations: { 'cert-manager.io/cluster-issuer': 'amce' } }),
    'acme?',
  ],
  [
    "a backup's database",
    object('postgresql.cnpg.io/v1', 'ScheduledBackup', 'new', { spec: { cluster: { name: 'order' } } }),
    'orders?',
  ],
  ['a resource with no apiVersion', { apiversion: 'v1', kind: 'Secret', metadata: { name: 'new' } }, 'apiVersion?'],
  ["a key in an ExternalSecret's template", templated('s3://{{ .accesskey }}'), 'accessKey?'],
  ['an issuer with a suffix', certificate({ name: 'acme-prod', kind: 'ClusterIssuer' }), 'acme?'],
  ['a pull secret', using({ imagePullSecrets: [{ name: 'astray' }] }), 'in the namespace other'],
  ["an Ingress's certificate", annotated({}, { tls: [{ secretName: 'loggin' }] }), 'login?'],
  ['a port in a host name', calling('store.shop.svc.cluster.local:8080'), 'Correct'],
  ["a custom resource's address", custom({ auth: [{ address: 'http://store.shop.svc:8080' }] }), 'Correct'],
  ["an Ingress's URL", annotated({ 'example.com/auth-url': 'http://stroe.shop.svc/check' }), 'store?'],
  ['a link of a chain', middleware({ chain: { middlewares: [{ name: 'redirects' }] } }), 'redirect?'],
  ['the Service of an error page', middleware({ errors: { service: { name: 'stor', port: 80 } } }), 'store?'],
  ['a port in a short URL', calling('redis://user:$(PASSWORD)@store:6379/0'), 'Correct'],
  ['a listener that is closed to the namespace', attached({ sectionName: 'admin' }), 'allowedRoutes'],
  ['a host that the listener lacks', attached({ sectionName: 'https' }, ['example.com']), 'host name'],
  ['a middleware with no namespace', filtered('auth@file,redirect@kubernetescrd'), 'shop-redirect@kubernetescrd?'],
  ['a middleware with no provider', filtered('shop-redirect'), 'shop-redirect@kubernetescrd?'],
  ["a ServiceMonitor's port", scraping('metrics'), 'are named web'],
  ['the selector of a copied Service', admin({ app: 'store' }), 'Is Deployment shop/admin meant?'],
  [
    "a trigger's key",
    object('keda.sh/v1alpha1', 'TriggerAuthentication', 'new', {
      spec: { secretTargetRef: [{ name: 'login', key: 'pasword' }] },
    }),
    'password?',
  ],
  ["an Ingress's issuer of the other kind", annotated({ 'cert-manager.io/issuer': 'acme' }), 'Git has ClusterIssuer'],
  ["an autoscaler's kind", scaling('StatefulSet', 'store'), 'Git has Deployment shop/store'],
  ["a policy's selector", policy({ app: 'stoer' }), 'app: store?'],
  ['a key that a SealedSecret lacks', usingSealed({}), 'It has token.'],
  ['a variable that is defined later', running({ env: [url, user] }), 'Move USER above URL'],
  ['a kustomization among manifests', object('kustomize.config.k8s.io/v1beta1', 'Kustomization', 'new'), 'Rename it'],
  ['a pull secret of another type', sealedLogin('password'), 'It has password.'],
  ['a TLS host that no rule has', issued('a.example.com', 'b.example.com'), 'same host name'],
  ['a host too deep for a wildcard', [secured('a.b.example.com', siteTls), certifying(['*.example.com'])], 'one label'],
  ["an IngressRoute's host", [hosting('Host(`a.example.com`)', siteTls), certifying(['example.com'])], 'same host'],
  ["a listener's host", [listening('a.example.com'), certifying(['example.org'])], 'same host'],

  ["Contour's port", proxy(8080), 'Correct'],
  ['a VaultAuth of another namespace', fromVault('shared'), 'in the namespace vault'],
  ['a custom kind', object('example.com/v1', 'Qeue', 'new'), 'Queue?'],
  ['a custom group', object('exampel.com/v1', 'Queue', 'new'), 'the group example.com?'],
  [
    'a kind in a built-in group',
    object('networking.k8s.io/v1', 'HTTPRoute', 'new'),
    'the group gateway.networking.k8s.io?',
  ],
])(
  '%s that leads nowhere is reported beside what it seems to mean, although a chart is not fetched',
  async (_, added, help) => {
    expect(await findingsFor({ 'web/new.yaml': added })).toMatchObject([
      { severity: 'warning', file: 'web/new.yaml', help: expect.stringContaining(help) },
    ]);
  },
);

test.each([
  ['a name that resolves', mounting('login')],
  ['a name like none in Git', mounting('from-terraform')],
  ['the next of a series', mounting('db2')],
  ['the opposite class', ingress('external')],
  ["one of Kubernetes's own roles", binding('view')],
  [
    'an account with no namespace, which is for invalid-resource,',
    { ...binding('view', [{ kind: 'ServiceAccount', name: 'agent' }]), kind: 'ClusterRoleBinding' },
  ],
  ['a user', binding('reader', [{ kind: 'User', name: 'agents' }])],
  ['an issuer of another controller', certificate({ name: 'acme', kind: 'Issuer', group: 'awspca.cert-manager.io' })],
  ['a parent in its namespace', route({ parentRefs: [{ name: 'public', namespace: 'edge' }] })],
  [
    'the mesh, and a host outside',
    [virtual({ gateways: ['mesh'] }), { ...to('stor.example.com'), metadata: { name: 'out' } }],
  ],
  ['a middleware of another provider', traefik({ middlewares: [{ name: 'redirect@file' }] })],
  ["a selector for the chart's pods", monitor({ app: 'redis' })],
  ['a file that is there', withFile('app.conf')],
  ['a host name like none in Git', calling('redis.shop.svc:6379')],
  ['a host name that is not dialled', custom({ dnsNames: ['stroe.shop.svc'], commonName: 'stroe.shop.svc' })],
  ["a short URL, which is looked up in the controller's namespace", custom({ url: 'http://store:8080' })],
  ["a host name in a chart's values", custom({ values: { url: 'http://stroe.shop.svc' } })],
  ['a host name that is put together', calling('$(SHARD)-stor.shop.svc')],
  ['a Secret that the operator generates', custom({ secretKeyRef: { name: 'loggin', key: 'a', generate: true } })],
  ["a Secret in a chart's values", custom({ values: { secretKeyRef: { name: 'loggin', key: 'a' } } })],
  ['a key that is fetched', templated('{{ .accessKey | b64enc }}')],
  ['a key that may be among those extracted', templated('{{ .user }}', { dataFrom: [{ extract: { key: 'all' } }] })],
  ['a field within a loop', templated('{{ range .accessKey | fromJson }}{{ .host }}{{ end }}')],
  ['an issuer like none in Git', certificate({ name: 'corporate', kind: 'ClusterIssuer' })],
  ['a pull secret like none in Git', using({ imagePullSecrets: [{ name: 'registry' }] })],
  [
    'a certificate that cert-manager makes',
    annotated({ 'cert-manager.io/cluster-issuer': 'acme' }, { tls: [{ secretName: 'loggin' }] }),
  ],
  ["a port of the Service's", calling('http://store:80')],
  ['any port of a headless Service', calling('peers.shop.svc:7000')],
  ['a port that is put together', calling('http://store:8$(SHARD)')],
  ["an image's tag", calling('docker://store:16')],
  ['a host below the wildcard', attached({ sectionName: 'https' }, ['other.org', 'a.b.example.com'])],
  ['a host that another listener admits', attached({}, ['a.example.com'])],
  ['a middleware as Traefik knows it', filtered('shop-redirect@kubernetescrd, redirect@file')],
  ['a middleware whose name only ends like another', filtered('shop-outpost-redirect@kubernetescrd')],
  ['a middleware like none in Git', filtered('shop-limit@kubernetescrd')],
  ['a ServiceMonitor with a spare port', scraping('metrics', 'web')],
  ["a selector for the chart's pods beside a namesake", admin({ app: 'redis' })],
  [
    'an issuer with its kind in another annotation',
    annotated({ 'cert-manager.io/issuer': 'acme', 'cert-manager.io/issuer-kind': 'ClusterIssuer' }),
  ],
  ['a policy for all pods', policy({})],
  ['a key of a Secret that a SealedSecret only adds to', usingSealed({ 'sealedsecrets.bitnami.com/patch': 'true' })],
  ['a key that may be added to a plain Secret', usingKey('login', 'host')],
  ['a variable that is defined earlier', running({ env: [user, url] })],
  ['a variable that envFrom may define', running({ env: [url, user], envFrom: [{ secretRef: { name: 'login' } }] })],
  ['an encrypted kind', object('ENC[AES256_GCM,data:a]', 'ENC[AES256_GCM,data:b]', 'new')],
  ['a pull secret of the older type', sealedLogin('.dockercfg')],
  ['a host below a TLS wildcard', issued('a.example.com', '*.example.com')],
  ['a TLS host that a controller completes', issued('a.tailnet.example', 'a')],
  ['a TLS host that is filled in later', issued('a.example.com', 'a.$DOMAIN')],
  ['a certificate that Git does not show', secured('a.example.com', { ...siteTls, hosts: ['example.com'] })],
  [
    'a host that another Certificate is for',
    [secured('a.example.com', siteTls), certifying(['example.org']), certifying(['*.example.com'], 'all')],
  ],
  ['a wildcard listener with a narrower certificate', [listening('*.example.com'), certifying(['a.example.com'])]],
  [
    "a listener's certificate of another namespace",
    [
      listening('a.b.c', { namespace: 'edge' }),
      certifying(['d.e']),
      { ...certifying([]), metadata: { name: 'site', namespace: 'edge' } },
    ],
  ],
  ['several hosts in one matcher', hosting('Host(`a.example.com`, `b.example.com`)')],
  ['a host that a plugin fills in', hosting('Host(`<path:kv/data/site#host>`)')],

  ["Contour's port that is there", proxy(80)],
  ['a VaultAuth with its namespace', fromVault('vault/shared')],
  ['a host name with a prefix, which the chart may serve,', calling('http://old-store.shop.svc:80')],
  ['a new custom kind', object('example.com/v1', 'Topic', 'new')],
])('%s is not', async (_, added) => {
  expect(await findingsFor({ 'web/new.yaml': added })).toEqual([]);
});

/** Another repository may hold an object of any name. */
const partial = {
  ...base,
  'apps.yaml': [
    application('web'),
    application('other', { source: { repoURL: 'https://git.example.com/other.git', path: 'a' } }),
  ],
};
const whole = { ...base, 'apps.yaml': application('web') };

test.each([
  [
    'a spare object with a suffix',
    [mounting('token'), object('bitnami.com/v1alpha1', 'SealedSecret', 'token-secret')],
    'token-secret, which',
  ],
  [
    'a spare claim with the same stem',
    [
      using({ volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'blog-data' } }] }),
      object('v1', 'PersistentVolumeClaim', 'blog-pvc'),
    ],
    'blog-pvc, which',
  ],
  ['a Secret named as a ConfigMap', running({ envFrom: [{ configMapRef: { name: 'login' } }] }), 'Git has Secret'],
  [
    "a monitor's namesake without its label",
    { ...monitor({ team: 'shop' }), metadata: { name: 'store-monitor' } },
    'It has tier=front',
  ],
  [
    'a middleware of another namespace',
    [filtered('shop-limit@kubernetescrd'), { ...middleware({}), metadata: { name: 'limit', namespace: 'edge' } }],
    'edge-limit@',
  ],
  [
    'a Gateway with a suffix',
    [route({ parentRefs: [{ name: 'main' }] }), object(gateway, 'Gateway', 'main-internal')],
    'main-internal?',
  ],
  [
    'a Service for unseen pods, without the label',
    [monitor({ app: 'redis' }), balancer({})],
    'Give the Service itself',
  ],
  [
    'a Service for unseen pods, without the port',
    [
      { ...scraping(), spec: { selector: { matchLabels: { app: 'redis' } }, endpoints: [{ port: 'metrics' }] } },
      balancer({ app: 'redis' }),
    ],
    'Give the port',
  ],
  ['a backend of another namespace with no grant', fromAfar, 'Add a ReferenceGrant to shop'],
  ["a Service's namesake with other labels", admin({ name: 'admin' }), 'Its pods have app=admin'],
])('%s is evidence only where all is rendered', async (_, added, help) => {
  expect(await findingsFor({ 'web/new.yaml': added }, whole)).toMatchObject([{ help: expect.stringContaining(help) }]);
  expect(await findingsFor({ 'web/new.yaml': added }, partial)).toEqual([]);
});

test.each([
  [
    'an object with a suffix that is in use',
    [mounting('login-key'), { ...mounting('login'), metadata: { name: 'user' } }],
  ],
  ['a backend with a grant', [...fromAfar, grant]],
  ['a plain Secret that nothing names', [mounting('blog-env'), object('v1', 'Secret', 'blog')]],
  ["a selector for an operator's pods", [...admin({ app: 'orders' })]],
  ['a numbered object', [mounting('token'), object('v1', 'Secret', 'token-2')]],
  ['a label that the pods may get later', admin({ app: 'admin', role: 'leader' })],
])('%s is no evidence', async (_, added) => {
  expect(await findingsFor({ 'web/new.yaml': added }, whole)).toEqual([]);
});

test('an issuer in Git that the change gives up for one that is not', async () => {
  const issued = (name) => ({ 'web/new.yaml': certificate({ name, kind: 'ClusterIssuer' }) });
  expect(await findingsFor(issued('corporate'), { ...base, ...issued('acme') })).toMatchObject([
    { source: 'name: corporate' },
  ]);
  expect(await findingsFor(issued('corporate'), { ...base, ...issued('outside') })).toEqual([]);
});

test('an account in Git that a binding gives up for one that is not', async () => {
  const bound = (name) => ({ 'web/new.yaml': binding('reader', [{ kind: 'ServiceAccount', name }]) });
  expect(await findingsFor(bound('collector'), { ...whole, ...bound('agent') })).toHaveLength(1);
  expect(await findingsFor(bound('collector'), whole)).toEqual([]);
});

test('an object that is added beside the reference that lacks it', async () => {
  const before = { ...base, 'web/new.yaml': mounting('token') };
  const added = (namespace, ...more) => ({
    'web/token.yaml': [object('v1', 'Secret', 'token', {}, { namespace }), ...more],
  });
  expect(await findingsFor(added('default'), before)).toMatchObject([
    { file: 'web/token.yaml', source: 'namespace: default' },
  ]);
  expect(await findingsFor(added('shop'), before)).toEqual([]);
  const user = { ...mounting('token'), metadata: { name: 'user', namespace: 'default' } };
  expect(await findingsFor(added('default', user), before)).toEqual([]);
});

test('an edit to a Gateway or a Service counts against what fitted it before, and only that', async () => {
  const edited = (from, to) => ({ 'web/old.yaml': JSON.parse(JSON.stringify(base['web/old.yaml']).replace(from, to)) });
  const before = { ...base, 'web/new.yaml': [attached({ sectionName: 'https' }), scraping('web')] };
  expect(await findingsFor(edited('"All"', '"Same"'), before)).toMatchObject([{ source: 'from: Same' }]);
  expect(await findingsFor(edited('"name":"web"', '"name":"http"'), before)).toMatchObject([
    { source: '- name: http' },
  ]);
  const refused = { ...base, 'web/new.yaml': attached({ sectionName: 'admin' }) };
  expect(await findingsFor(edited('8443', '9443'), refused)).toEqual([]);
});

test.each([
  [{ repoURL: 'https://github.com/example/charts', chart: 'blog', targetRevision: '1.0.0' }, 'chart: blog'],
  [{ repoURL: 'https://example.github.io/charts', chart: 'blog', targetRevision: '1.x' }, undefined],
  [{ repoURL: 'https://example.github.io/charts', chart: 'blog', targetRevision: 'main' }, 'targetRevision: main'],
  [{ repoURL: 'registry.example.com/charts', chart: 'blog', targetRevision: 'latest' }, undefined],
  [{ repoURL: 'https://git.example.com/other.git', path: 'sites/blog' }, 'repoURL: https://git.example.com/other.git'],
  [{ repoURL: 'https://git.example.com/other.git', path: 'sites/shop' }, undefined],
])('a new source %o', async (source, line) => {
  const change = { 'blog.yaml': application('blog', { source }), 'sites/blog/a.yaml': configMap('a') };
  const before = {
    ...base,
    'more.yaml': application('more', { source: { repoURL, path: 'more' } }),
    'more/a.yaml': configMap('b'),
  };
  expect((await findingsFor(change, before)).map((each) => each.source)).toEqual(line ? [line] : []);
});

test('a namesake that its own namespace uses is no evidence', async () => {
  const elsewhere = { destination: { name: 'in-cluster', namespace: 'blog' } };
  const before = {
    ...base,
    'blog.yaml': application('blog', elsewhere),
    'blog/all.yaml': [object('v1', 'Secret', 'database'), mounting('database')],
  };
  expect(await findingsFor({ 'web/new.yaml': mounting('database') }, before)).toEqual([]);
});

test('a destination namespace is reported while its lookalike stays in use', async () => {
  const inNamespace = (name, namespace) => ({
    [`${name}.yaml`]: application(name, { source: remoteChart, destination: { name: 'in-cluster', namespace } }),
  });
  const before = inNamespace('metrics', 'monitoring');
  expect(await findingsFor(inNamespace('logs', 'monitring'), before)).toMatchObject([
    { source: 'namespace: monitring' },
  ]);
  expect(await findingsFor(before, inNamespace('metrics', 'monitring'))).toEqual([]);
});

test('a rename counts although a source nearby is not fetched, and a plain removal does not', async () => {
  const files = (...secrets) => ({
    'web/new.yaml': [mounting('token'), ...secrets.map((name) => object('v1', 'Secret', name))],
  });
  const before = { ...partial, ...files('token') };
  expect(await findingsFor(files('credentials'), before)).toMatchObject([
    { help: expect.stringContaining('renamed to credentials') },
  ]);
  expect(await findingsFor(files(), before)).toEqual([]);
});

const served = ({ declared = 80, target = 80, probed = undefined, env = undefined }) => ({
  'web/new.yaml': [
    deployment('new', {
      template: {
        metadata: { labels: { app: 'new' } },
        spec: {
          containers: [
            {
              name: 'app',
              image: 'web:1',
              env,
              ports: [{ name: 'http', containerPort: declared }],
              readinessProbe: probed && { tcpSocket: { port: probed } },
            },
          ],
        },
      },
    }),
    object('v1', 'Service', 'new', { spec: { selector: { app: 'new' }, ports: [{ port: 80, targetPort: target }] } }),
  ],
});

test.each([
  ['a new Service for a port that is not declared', undefined, { target: 8080 }, 1],
  ['a new Service for the declared port', undefined, {}, 0],
  [
    'a new Service for a port that a variable sets',
    undefined,
    { target: 8080, env: [{ name: 'PORT', value: '8080' }] },
    0,
  ],
  ['an edited target', {}, { target: 8080 }, 1],
  ['a renumbered container port', {}, { declared: 8080 }, 1],
  ['both ends renumbered', {}, { declared: 8080, target: 8080 }, 0],
  ['a new probe of an unknown name', undefined, { probed: 'web' }, 1],
  ['a new probe of a further number', undefined, { probed: 8081 }, 0],
  ['a probe that leaves the declared port', { probed: 80 }, { probed: 8081 }, 1],
])('%s', async (_, old, now, count) => {
  const before = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old'), ...(old && served(old)) };
  expect(await findingsFor(served(now), before)).toHaveLength(count);
});

test.each([
  ['project', { project: 'default apps/' }],
  ['server', { destination: { server: 'in-cluster', namespace: 'shop' } }],
  ['repoURL', { source: { ...remoteChart, repoURL: '"https://charts.example.com"' } }],
  ['targetRevision', { source: { ...remoteChart, targetRevision: 'https://charts.example.com' } }],
])('a %s that cannot exist is reported by the change that brings it', async (field, spec) => {
  const files = (info) => ({ 'new.yaml': application('new', { source: remoteChart, ...spec, info }) });
  expect(await findingsFor(files([]))).toMatchObject([{ message: expect.stringContaining(`The ${field} of`) }]);
  expect(await findingsFor(files([{ name: 'team', value: 'a' }]), { ...base, ...files([]) })).toEqual([]);
});

test("only ingress-nginx takes a Service's targetPort for its port", async () => {
  const files = (ingressClassName) => ({
    'web/new.yaml': [
      object('v1', 'Service', 'new', { spec: { ports: [{ port: 80, targetPort: 3000 }] } }),
      object('networking.k8s.io/v1', 'Ingress', 'new', {
        spec: { ingressClassName, defaultBackend: { service: { name: 'new', port: { number: 3000 } } } },
      }),
    ],
  });
  expect(await findingsFor(files('nginx'))).toEqual([]);
  expect(await findingsFor(files('traefik'))).toHaveLength(1);
});

const patching = (target, patch = '- {op: add, path: /immutable, value: true}') => ({
  'web/kustomization.yaml': { namePrefix: 'eu-', resources: ['c.yaml'], patches: [{ target, patch }] },
});
const overlay = {
  'app.yaml': application('web'),
  'web/c.yaml': [configMap('settings'), configMap('flags')],
  ...patching({ kind: 'ConfigMap', name: 'flags' }),
};

testWithTools.each([
  ['a mistyped name', patching({ kind: 'ConfigMap', name: 'setings' }), 1],
  ['a wrong version', patching({ kind: 'ConfigMap', version: 'v2', name: 'settings' }), 1],
  ['a name from before the prefix', patching({ kind: 'ConfigMap', name: 'settings' }), 0],
  ['a resource that is gone for good', { 'web/c.yaml': configMap('settings') }, 0],
  [
    'a resource that it deletes',
    patching({ kind: 'ConfigMap', name: 'flags' }, '$patch: delete\nkind: ConfigMap\nmetadata: {name: any}'),
    0,
  ],
])('a patch for %s', async (_, change, count) => {
  expect((await findingsFor(change, overlay)).map(({ file }) => file)).toEqual(
    Array(count).fill('web/kustomization.yaml'),
  );
});

test('a slip is one letter, a separator or a case, and never a series', () => {
  const slips = ['prod-eu prod-ue', 'web webb', 'my-app myapp', 'Login login', 'db-secret db-secrets'];
  const others = ['db1 db2', 'team-a team-b', 'internal external', 'web-api web-app', 'nginx nginx2', 'sonarr radarr'];
  expect([...slips, ...others].filter((pair) => isSlip(...pair.split(' ')))).toEqual(slips);
});

const partOf = { labels: { 'app.kubernetes.io/part-of': 'argocd' } };
const inArgoCd = { namespace: 'argocd' };
const sealed = (metadata) =>
  object('bitnami.com/v1alpha1', 'SealedSecret', 'sso', { spec: { template: { metadata } } }, inArgoCd);
const merging = { spec: { target: { creationPolicy: 'Merge' } } };

test.each([
  ['a Secret without the label', object('v1', 'Secret', 'sso', {}, inArgoCd), 1],
  ['a SealedSecret without it', sealed({}), 1],
  ['a SealedSecret with it', sealed(partOf), 0],
  ['an ExternalSecret that merges', object('external-secrets.io/v1', 'ExternalSecret', 'sso', merging, inArgoCd), 0],
  ['a namesake in another namespace', object('v1', 'Secret', 'sso'), 0],
  ['a Secret that only a comment names', object('v1', 'Secret', 'old', {}, inArgoCd), 0],
])('argocd-cm and %s', async (_, secret, count) => {
  const cm = argocdCm({ 'oidc.config': 'clientSecret: $sso:secret # was $old:secret\n' });
  expect(await findingsFor({ 'web/new.yaml': secret }, { ...base, 'web/cm.yaml': cm })).toHaveLength(count);
});

testWithTools("a Secret lacks Argo CD's label although the installation beside it is not fetched", async () => {
  const files = (metadata) => ({ 'web/new.yaml': sealed(metadata) });
  const installed = {
    ...base,
    'web/kustomization.yaml': { resources: ['https://example.com/install.yaml', 'cm.yaml', 'new.yaml'] },
    'web/cm.yaml': argocdCm({ 'oidc.config': 'clientSecret: $sso:secret\n' }),
  };
  expect(await findingsFor(files({}), { ...installed, ...files(partOf) })).toMatchObject([{ severity: 'warning' }]);
});

testWithTools.each([
  ['web', 'Did you mean registry.example.com/web?'],
  ['registry.example.com/web', undefined],
  ['worker', undefined],
])('a new images entry for %s', async (name, help) => {
  const kustomization = (images) => ({ 'web/kustomization.yaml': { resources: ['new.yaml'], images } });
  const before = { ...whole, 'web/new.yaml': running({ image: 'registry.example.com/web:1' }), ...kustomization([]) };
  expect(await findingsFor(kustomization([{ name, newTag: '2' }]), before)).toMatchObject(help ? [{ help }] : []);
});

test.each([
  ['a store of that namespace', 'copy', { kubernetes: { remoteNamespace: 'shop' } }, 0],
  ['a store of that namespace, in the same Application', 'web', { kubernetes: { remoteNamespace: 'shop' } }, 0],
  ['a store that is not in Git', 'copy', undefined, 0],
  ['a store that is not in Git, in the same Application', 'web', undefined, 1],
  ['a store of another namespace', 'copy', { kubernetes: { remoteNamespace: 'vault' } }, 1],
  ['a vault', 'copy', { vault: {} }, 1],
])('a Secret outside Git, whose namesake elsewhere comes from %s', async (_, folder, provider, count) => {
  const spec = {
    secretStoreRef: { kind: 'ClusterSecretStore', name: 'all' },
    dataFrom: [{ extract: { key: 'token' } }],
  };
  const before = {
    ...whole,
    'copy.yaml': application('copy'),
    'copy/all.yaml': provider
      ? object('external-secrets.io/v1', 'ClusterSecretStore', 'all', { spec: { provider } })
      : configMap('copy'),
    [`${folder}/token.yaml`]: object(
      'external-secrets.io/v1',
      'ExternalSecret',
      'token',
      { spec },
      { namespace: 'other' },
    ),
  };
  expect(await findingsFor({ 'web/new.yaml': mounting('token') }, before)).toHaveLength(count);
});

test('neither a value that became a key nor a number too long for a port is quoted', async () => {
  const secret = object('v1', 'Secret', 'env', { stringData: { user: 'a', x7Kq2Zp9Lm4W: '' } });
  const before = { ...base, 'web/env.yaml': secret, 'web/new.yaml': usingKey('env', 'user') };
  expect(await findingsFor({ 'web/new.yaml': usingKey('env', 'host') }, before)).toMatchObject([
    { help: 'Correct the key, or add it. It has user, ********.' },
  ]);
  expect(await findingsFor({ 'web/new.yaml': calling('pg://store:48151623/x@db') })).toEqual([]);
});

test.each([
  ['deletes', configMap('other'), 1],
  ['narrows', { ...grant, spec: { ...grant.spec, to: [{ kind: 'Service', name: 'store' }] } }, 1],
  ['renames', { ...grant, metadata: { name: 'routes' } }, 0],
])('a change that %s the ReferenceGrant of a route', async (_, after, count) => {
  const before = { ...whole, 'web/route.yaml': fromAfar, 'web/grant.yaml': grant };
  expect(await findingsFor({ 'web/grant.yaml': after }, before)).toMatchObject(
    Array(count).fill({ severity: 'warning', file: 'web/grant.yaml' }),
  );
});

test('a route that leaves its Gateway for one with a suffix is reported although a chart is not fetched', async () => {
  const to = (name) => ({ 'web/new.yaml': route({ parentRefs: [{ name }] }) });
  const before = { ...base, 'web/gateway.yaml': object(gateway, 'Gateway', 'main'), ...to('main') };
  expect(await findingsFor(to('lab-main'), before)).toMatchObject([{ severity: 'warning' }]);
});

test.each([
  ['with a prefix', [], 'old-store', 1],
  ['like none in Git', [], 'cache', 0],
  ['with a prefix, beside an operator', [object('example.com/v1', 'Broker', 'events')], 'old-store', 0],
])('a new host name %s, where all of the namespace is rendered', async (_, others, host, count) => {
  const old = whole['web/old.yaml'].filter(({ kind }) => kind === 'Service');
  const before = { ...whole, 'web/old.yaml': [...old, ...others] };
  expect(await findingsFor({ 'web/new.yaml': calling(`${host}.shop.svc:80`) }, before)).toHaveLength(count);
  const edited = { ...before, 'web/new.yaml': calling('store.shop.svc:80') };
  expect(await findingsFor({ 'web/new.yaml': calling('cache.shop.svc:80') }, edited)).toHaveLength(1 - others.length);
});

test.each([
  ['stays behind unused', [certifying(['a.example.com'])], 1],
  ['goes too', [configMap('other')], 0],
  ['is still mounted', [certifying(['a.example.com']), mounting('site-tls')], 0],
])('a route turns to a certificate that is not in Git, and the former one %s', async (_, kept, count) => {
  const side = (secretName, others) => ({
    'web/new.yaml': hosting('Host(`a.example.com`)', { secretName }),
    'web/kept.yaml': others,
  });
  const before = { ...base, ...side('site-tls', [certifying(['a.example.com'])]) };
  expect(await findingsFor(side('wildcard', kept), before)).toHaveLength(count);
});

test('a Certificate that loses the host of an unedited Ingress is reported, and an old mismatch is not', async () => {
  const issuing = (host) => ({ 'web/certificate.yaml': certifying([host]) });
  const before = (host) => ({ ...base, 'web/new.yaml': secured('a.example.com', siteTls), ...issuing(host) });
  expect(await findingsFor(issuing('b.example.com'), before('a.example.com'))).toMatchObject([
    { severity: 'warning', file: 'web/certificate.yaml' },
  ]);
  expect(await findingsFor(issuing('b.example.com'), before('c.example.com'))).toEqual([]);
});
