import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, deployment, hpa, object, remoteChart, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const base = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const withValues = (valuesObject) => ({
  'app.yaml': application('web', { source: { ...remoteChart, helm: { valuesObject } } }),
});

const annotated = (annotations) => configMap('new', {}, { annotations });
const custom = (apiVersion, kind, spec) => object(apiVersion, kind, 'new', { spec });
const certificate = (spec) => custom('cert-manager.io/v1', 'Certificate', spec);
const prefixed = (prefix) =>
  custom('networking.istio.io/v1', 'VirtualService', { http: [{ match: [{ uri: { prefix } }] }] });
const role = (resources) =>
  object('rbac.authorization.k8s.io/v1', 'Role', 'new', { rules: [{ apiGroups: [''], resources, verbs: ['get'] }] });
const postgres = (spec) => custom('postgresql.cnpg.io/v1', 'Cluster', spec);
const fetching = (...keys) =>
  custom('external-secrets.io/v1', 'ExternalSecret', { data: keys.map((secretKey) => ({ secretKey })) });
const project = (spec) => object('argoproj.io/v1alpha1', 'AppProject', 'new', { spec }, { namespace: 'argocd' });
const secret = (text) => object('v1', 'Secret', 'new', { data: { password: Buffer.from(text).toString('base64') } });
const mounting = (mount) =>
  running('new', { volumeMounts: [{ name: 'a', ...mount }] }, { volumes: [{ name: 'a', configMap: { name: 'old' } }] });
const onHost = (pod) =>
  running('new', { env: [{ name: 'A', value: 'http://hub.other.svc:80' }] }, { hostNetwork: true, ...pod });
const asRoot = (own) =>
  running('new', { securityContext: { runAsUser: 0, ...own } }, { securityContext: { runAsNonRoot: true } });
const alerts = (receiver) =>
  configMap('new', { 'alertmanager.yml': `route:\n  receiver: ${receiver}\nreceivers:\n  - name: mail\n` });
const collector = (processors) =>
  custom('opentelemetry.io/v1beta1', 'OpenTelemetryCollector', {
    config: {
      processors: { batch: {} },
      exporters: { debug: {} },
      service: { pipelines: { logs: { processors, exporters: ['debug'] } } },
    },
  });
const ingress = (metadata) =>
  object('networking.k8s.io/v1', 'Ingress', 'new', { spec: { rules: [{ host: 'a.example.com' }] } }, metadata);
const allowing = (text) => annotated({ 'nginx.ingress.kubernetes.io/whitelist-source-range': text });
const rewriting = (path) => {
  const paths = [
    { path, pathType: 'ImplementationSpecific', backend: { service: { name: 'a', port: { number: 80 } } } },
  ];
  const annotations = { 'nginx.ingress.kubernetes.io/rewrite-target': '/$2' };
  return { ...ingress({ annotations }), spec: { rules: [{ http: { paths } }] } };
};
const scheduled = (schedule) => custom('postgresql.cnpg.io/v1', 'ScheduledBackup', { schedule });
const secretStore = (namespace) =>
  custom('external-secrets.io/v1', 'SecretStore', {
    provider: { vault: { auth: { tokenSecretRef: { name: 'a', key: 'b', namespace } } } },
  });
const alerting = (expr) =>
  custom('monitoring.coreos.com/v1', 'PrometheusRule', { groups: [{ name: 'a', rules: [{ alert: 'A', expr }] }] });

test.each([
  ['a rewrite to a group that no path has', rewriting('/api'), 'the group $2, which none of its paths has'],
  ['a rewrite to one that a path has', rewriting('/api(/|$)(.*)'), undefined],
  [
    'a redirect with a variable',
    annotated({ 'nginx.ingress.kubernetes.io/permanent-redirect': 'https://a.example.com$request_uri' }),
    'holds a variable',
  ],
  ['a backup with five fields', scheduled('30 2 * * *'), 'it starts with the seconds'],
  ['a backup with six', scheduled('0 30 2 * * *'), undefined],
  [
    'another backup with six',
    custom('k8up.io/v1', 'Schedule', { backup: { schedule: '0 0 0 * * *' } }),
    'has six fields',
  ],
  ['a store that reads another namespace', secretStore('vault'), 'only a ClusterSecretStore may'],
  ['a store that reads its own', secretStore('shop'), undefined],
  ['a port too high', custom('example.com/v1', 'Proxy', { port: 80000 }), 'is no port'],
  ['an unknown escape in PromQL', alerting('up{host=~"a\\.b"}'), 'unknown escape'],
  ['a doubled one', alerting('up{host=~"a\\\\.b"}'), undefined],
  [
    'a pattern as a name',
    custom('cilium.io/v2', 'CiliumNetworkPolicy', {
      egress: [
        { toFQDNs: [{ matchName: '*.example.com' }] },
        { toPorts: [{ rules: { dns: [{ matchPattern: '*' }] } }] },
      ],
    }),
    'matchPattern',
  ],
  [
    'a glob as a regex',
    custom('example.com/v1', 'Filter', { relabelings: [{ regex: '*.log' }] }),
    'is no regular expression',
  ],
  ['a tilde in a mount', mounting({ mountPath: '~/.config' }), 'starts with a tilde'],
  [
    'a reserved name',
    object('scheduling.k8s.io/v1', 'PriorityClass', 'system-high', { value: 1 }),
    'starts with system-',
  ],
  ['memory without a unit', running('new', { resources: { limits: { memory: 512 } } }), 'that many bytes'],
  ['an image with a plus', custom('example.com/v1', 'Plan', { image: 'k3s:v1.33+k3s1' }), 'is no image'],
  ['a broken ARN', annotated({ 'eks.amazonaws.com/role-arn': 'arn:aws:iam::123456789012/role/a' }), 'no ARN of a role'],
  ['a whole ARN', annotated({ 'eks.amazonaws.com/role-arn': 'arn:aws:iam::123456789012:role/a' }), undefined],
  [
    'values that do not parse',
    custom('helm.cattle.io/v1', 'HelmChartConfig', { valuesContent: 'a: 1\n  b: 2' }),
    'not valid YAML',
  ],
  ['a range that is none', allowing('10.0.0.0/8, office'), 'no range of IP addresses'],
  ['two ranges', allowing('10.0.0.0/8, 2001:db8::/32'), undefined],
  ['a duration in days', certificate({ duration: '90d' }), 'is no duration'],
  ['a duration in hours', certificate({ duration: '2160h' }), undefined],
  ['a host name with two dots', certificate({ dnsNames: ['a..example.com'] }), 'is no host name'],
  ['a prefix without a slash', prefixed('api'), 'no request matches it'],
  ['a prefix with one', prefixed('/api'), undefined],
  [
    'a URL with a stray quotation mark',
    custom('example.com/v1', 'Image', { url: 'https://example.com/a"' }),
    'is no URL',
  ],
  ['a resourceVersion', configMap('new', {}, { resourceVersion: '2018262' }), 'fails with a conflict'],
  ['a name that no issuer can have', certificate({ issuerRef: { name: 'my_issuer' } }), 'no Issuer can have'],
  [
    'a misspelt annotation',
    annotated({ 'cert-manager.io/cluster_issuer': 'a' }),
    'Did you mean cert-manager.io/cluster-issuer?',
  ],
  [
    'a misspelt domain',
    running('new', {}, { nodeSelector: { 'kubernetes.ui/hostname': 'a' } }),
    'Did you mean kubernetes.io/hostname?',
  ],
  ['a key like no known one', annotated({ 'nginx.ingress.kubernetes.io/proxy-send-timeout': '1' }), undefined],
  [
    'an option that Traefik lacks',
    annotated({ 'traefik.ingress.kubernetes.io/router.resolver': 'a' }),
    'Traefik does not know',
  ],
  [
    'a label among the annotations',
    annotated({ 'pod-security.kubernetes.io/enforce': 'baseline' }),
    'Move it to the labels',
  ],
  [
    "a pod's annotation on its Deployment",
    deployment('new', {}, { annotations: { 'linkerd.io/inject': 'enabled' } }),
    'pod template',
  ],
  [
    'a medium in lower case',
    running('new', {}, { volumes: [{ name: 'a', emptyDir: { medium: 'memory' } }] }),
    'Did you mean Memory?',
  ],
  ['a resource in the singular', role(['secret']), 'Write secrets.'],
  ['the same beside its plural', role(['secret', 'secrets']), undefined],
  ['root under runAsNonRoot', asRoot({}), 'The kubelet will not start it'],
  ['root with its own runAsNonRoot', asRoot({ runAsNonRoot: false }), undefined],
  [
    'a command line as one word',
    running('new', { livenessProbe: { exec: { command: ['pg_isready -U a'] } } }),
    'No program has that name',
  ],
  ['a command line for a shell', running('new', { command: ['sh', '-c', 'pg_isready -U a'] }), undefined],
  ["a Service from the node's network", onHost({}), 'ClusterFirstWithHostNet'],
  ["the same with the cluster's resolver", onHost({ dnsPolicy: 'ClusterFirstWithHostNet' }), undefined],
  ['a folder mounted as a file', mounting({ mountPath: '/etc/haproxy.cfg' }), 'no subPath'],
  [
    'a host on the local network',
    onHost({ containers: [{ name: 'a', image: 'a', env: [{ name: 'DB_HOST', value: 'nas' }] }] }),
    undefined,
  ],
  ['a space in the path of a program', running('new', { command: ['/opt/My App/run'] }), undefined],
  ['flags that fold into one', running('new', { args: ['--a=true - --b=false'] }), 'Indent all items alike'],
  [
    "RKE's label for the control plane",
    running('new', {}, { nodeSelector: { 'node-role.kubernetes.io/controlplane': 'true' } }),
    undefined,
  ],
  [
    'an Ingress for a certificate alone',
    {
      ...ingress({ annotations: { 'cert-manager.io/cluster-issuer': 'acme' } }),
      spec: { rules: [{ host: 'a.example.com' }], tls: [{ hosts: ['a.example.com'], secretName: 'a' }] },
    },
    undefined,
  ],
  [
    'a misspelt operator',
    custom('example.com/v1', 'Plan', { tolerations: [{ operator: 'Exist' }] }),
    'Did you mean Exists?',
  ],
  ['a receiver in a Secret', object('v1', 'Secret', 'new', { stringData: alerts('hunter2').data }), undefined],
  ['a folder with a dot in its name', mounting({ mountPath: '/etc/conf.d' }), undefined],
  ['a password with a line break', secret('hunter2\n'), 'echo -n'],
  ['a password without', secret('hunter2'), undefined],
  ['an Ingress without paths', ingress({}), 'sends requests nowhere'],
  [
    'one that only redirects',
    ingress({ annotations: { 'nginx.ingress.kubernetes.io/permanent-redirect': 'https://a.example' } }),
    undefined,
  ],
  [
    'Host in a TCP route',
    custom('traefik.io/v1alpha1', 'IngressRouteTCP', {
      routes: [{ match: 'Host(`a`)', services: [{ name: 'a', port: 1 }] }],
    }),
    'HostSNI',
  ],
  ['two bootstrap methods', postgres({ bootstrap: { initdb: {}, recovery: {} } }), 'initdb and recovery'],
  ['one of them removed', postgres({ bootstrap: { initdb: null, recovery: {} } }), undefined],
  [
    'a fixed parameter',
    postgres({ postgresql: { parameters: { shared_preload_libraries: 'a' } } }),
    'among its parameters',
  ],
  ['a key that is fetched twice', fetching('user', 'user'), 'two values under the key user'],
  ['a destination without a cluster', project({ destinations: [{ namespace: 'shop' }] }), 'It allows nothing'],
  [
    "a policy for another project's role",
    project({ roles: [{ name: 'a', policies: ['p, proj:old:a, applications, get, new/*, allow'] }] }),
    'Write proj:new:a',
  ],
  ['a receiver that is not defined', alerts('slack'), 'names the receiver slack'],
  ['one that is', alerts('mail'), undefined],
  ['a processor that is not defined', collector(['memory_limiter']), 'names the component memory_limiter'],
  ['one that is defined', collector(['batch']), undefined],
])('a new resource with %s', async (_, added, words) => {
  const found = await broughtBy(base, { 'web/new.yaml': added });
  expectWarning(found, 'invalid-resource', words);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

const serving = (controller) => ({ controllers: { web: {} }, service: { app: { controller } } });

test.each([
  ['a slip in a part of a pod', {}, { resources: { limit: { cpu: 1 } } }, 'Did you mean limits?'],
  ['a slip in an item of one', {}, { tolerations: [{ key: 'a', efect: 'NoSchedule' }] }, 'Did you mean effect?'],
  ['a field of the chart in one', {}, { livenessProbe: { enabled: true, path: '/' } }, undefined],
  [
    'a timeout above the interval',
    {},
    { serviceMonitor: { interval: '30s', scrapeTimeout: '1m' } },
    'above the interval',
  ],
  ['a timeout below it', {}, { serviceMonitor: { interval: '1m', scrapeTimeout: '30s' } }, undefined],
  ['a host with a stray quotation mark', {}, { ingress: { hosts: ['a.example.com"'] } }, 'ends in a quotation mark'],
  ['an address with a comma', {}, { service: { loadBalancerIP: '192.168.86,201' } }, 'is no IP address'],
  ['the same, switched off', {}, { service: { enabled: false, loadBalancerIP: '192.168.86,201' } }, undefined],
  ['a node port out of range', {}, { service: { nodePort: 32853 } }, 'from 30000 to 32767'],
  ['a name with capitals', {}, { fullnameOverride: 'myWeb' }, 'cannot be part of the name'],
  ['a key with a quotation mark', {}, { podAnnotations: { 'a.io/b"': 'c' } }, 'which Kubernetes refuses'],
  ['a tag with a plus', {}, { image: { tag: '11.6.0+security-01' } }, 'is no image tag'],
  [
    'a stray field in an affinity',
    {},
    { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: {}, tolerations: [] } } },
    'no field of that part of a pod',
  ],
  ["a chart's own form of one", {}, { affinity: { nodeAffinity: { type: 'hard' } } }, undefined],
  ['a dotted key', {}, { 'image.tag': 'a' }, 'does not split at its dots'],
  ['the name of a file', {}, { 'grafana.ini': {} }, undefined],
  [
    'keys that lose their indentation',
    { service: { type: 'NodePort' } },
    { service: null, type: 'NodePort' },
    'nothing left in service',
  ],
  ['keys that move up, with their map gone', { service: { type: 'NodePort' } }, { type: 'NodePort' }, undefined],
  [
    'a secretKeyRef without its key',
    {},
    { env: { A: { valueFrom: { secretKeyRef: { name: 'a' }, key: 'b' } } } },
    'has no key in',
  ],
  ['a controller that is not defined', {}, serving('api'), 'names the controller api'],
  ["one of the chart's defaults", {}, serving('main'), undefined],
  ['a file that does not parse', {}, { files: { 'a.yaml': 'apiVersion 1\nb: 1\n' } }, 'is not valid YAML'],
])('values with %s', async (_, before, after, words) => {
  expectWarning(await broughtBy(withValues(before), withValues(after)), 'invalid-resource', words);
});

test.each([
  ['JSON with braces in its strings', 'a.json', '{"a": "{{b}}"}', '{"a": "{{b}}",}', 'is not valid JSON'],
  ['JSON under any key', 'config', '{"a": 1}', '{"a": 1', 'is not valid JSON'],
  ['JSON that gives way to other text', 'config', '{"a": 1}', 'a = 1', undefined],
  ['JSON that becomes lines of it', 'seed', '{"a": 1}', '{"a": 1}\n{"a": 2}\n', undefined],
  ['a template of another kind', 'text', '{{a}}', '{{#if a}}b{{/if}}', undefined],
  ['a long line of quotation marks', 'a.json', '{}', `{${'\\"'.repeat(60_000)}`, 'is not valid JSON'],
  ['a long line of YAML', 'a.yaml', 'a: 1', `a: ${'b'.repeat(200_000)}`, undefined],
  ['JSON that gains a placeholder', 'a.json', '{"a": 1}', '{"a": $PORT}', undefined],
  ['YAML with a variable', 'a.yaml', 'a: {{B}}\nc: 1\n', 'a: {{B}}\n c: 1\n', 'is not valid YAML'],
  ['YAML that becomes a template', 'a.yaml', 'a: 1\n', '{{ if .a }}\na: 1\n{{ end }}\n', undefined],
  [
    'a template with an end too many',
    'a.tmpl',
    '{{ if .a }}b{{ end }}',
    '{{ if .a }}b{{ end }}{{ end }}',
    'as a Go template',
  ],
])('an edit to %s', async (_, key, before, after, words) => {
  const files = (text) => ({ ...base, 'web/old.yaml': configMap('old', { [key]: text }) });
  expectWarning(await broughtBy(files(before), files(after)), 'invalid-resource', words);
});

test.each([
  [{ finalizers: ['resources-finalizer.argoproj.io'] }, 'a deletion will hang'],
  [{ finalizers: ['resources-finalizer.argocd.argoproj.io/background'] }, undefined],
  [{ annotations: { 'argocd-image-updater.argoproj.io/web.allow-tags': '^1' } }, 'Put regexp: before it'],
  [{ annotations: { 'argocd-image-updater.argoproj.io/web.allow-tags': 'regexp:^1$' } }, undefined],
])('an Application that is applied by hand gets %j', async (metadata, words) => {
  expectWarning(await broughtBy(base, { 'app.yaml': application('web', {}, metadata) }), 'invalid-resource', words);
});

test('a file of values that nothing in sight reads is judged by itself', async () => {
  const values = (memory) => ({ 'other/values.yaml': { resources: { limits: { memory } } } });
  expectWarning(
    await broughtBy({ ...base, ...values('100Mi') }, values('100m')),
    'invalid-resource',
    'thousandths of a byte',
  );
});

testWithTools('so is a patch for a base that is not fetched', async () => {
  const files = (time) => ({
    'web/kustomization.yaml': { resources: ['https://example.com/install.yaml'], patches: [{ path: 'old.yaml' }] },
    'web/old.yaml': configMap('settings', { 'timeout.reconciliation': time }),
  });
  expectWarning(await broughtBy({ ...base, ...files('4m') }, files('5min')), 'invalid-resource', 'is no duration');
});

test.each([
  ['https://deploy:token@git.example.com/team/charts.git', false],
  ['https://git.example.com:8443/team/charts.git', false],
  ['https://git.example.com:team/charts.git', true],
])('a colon after the first name in the repoURL %s', async (repoURL, isWrong) => {
  const found = await broughtBy(base, { 'new.yaml': application('new', { source: { ...remoteChart, repoURL } }) });
  expect(found.some(({ message }) => message.includes('it is no URL'))).toBe(isWrong);
});

// The verdicts are those of the API server of Kubernetes 1.34.
test.each([
  [{ securityContext: { privileged: true, allowPrivilegeEscalation: false } }, true],
  [{ securityContext: { capabilities: { add: ['CAP_SYS_ADMIN'] }, allowPrivilegeEscalation: false } }, true],
  [{ securityContext: { capabilities: { add: ['SYS_ADMIN'] }, allowPrivilegeEscalation: false } }, false],
  [{ resources: { requests: { 'example.com/gpu': 1 } } }, true],
  [{ resources: { requests: { 'example.com/gpu': 1 }, limits: { 'example.com/gpu': 2 } } }, true],
  [{ resources: { limits: { 'example.com/gpu': 2 } } }, false],
  [{ resources: { requests: { 'kubernetes.io/x': 2 } } }, false],
  [{ resources: { requests: { 'hugepages-2Mi': '2Mi', cpu: 1 } } }, true],
])('a container with %j is refused: %s', async (container, isRefused) => {
  const found = await broughtBy(base, { 'web/new.yaml': running('new', container) });
  expect(found.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(isRefused ? ['error invalid-resource'] : []);
});

test('a repoURL on localhost', async () => {
  const added = application('new', { source: { ...remoteChart, repoURL: 'http://localhost:8080/charts' } });
  expectWarning(await broughtBy(base, { 'new.yaml': added }), 'broken-reference', 'that address is its own pod');
});

test("a policy of an autoscaler's behavior lacks its period", async () => {
  const added = hpa('new', { behavior: { scaleDown: { policies: [{ type: 'Pods', value: 1 }] } } });
  const found = await broughtBy(base, { 'web/new.yaml': added });
  expect(found).toMatchObject([{ severity: 'error', message: expect.stringContaining('periodSeconds') }]);
});

test.each([[['--in=$(POD_NAMESPACE)']], [{ in: '$(POD_NAMESPACE)' }]])(
  '%j in place of a text is refused, despite its placeholder',
  async (item) => {
    const found = await broughtBy(base, { 'web/new.yaml': running('new', { args: [item] }) });
    expect(found).toMatchObject([{ severity: 'error', message: expect.stringContaining('but must be a string') }]);
  },
);
