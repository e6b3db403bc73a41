import { expect, test } from 'vitest';
import { invalidResource } from '../../src/rules/invalid-resource/index.ts';
import { checkChange, checkTree, findingsOf } from '../support/check.ts';
import { application, configMap, deployment, hpa } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const serverSide = { syncPolicy: { syncOptions: ['ServerSideApply=true'] } };
const told = ({ severity, message, help }) => `${severity}: ${message} ${help}`;

function workload(name, container = {}, pod = {}, spec = {}) {
  const containers = [{ name: 'app', image: 'app:1', ...container }];
  return deployment(name, { template: { metadata: { labels: { app: name } }, spec: { containers, ...pod } }, ...spec });
}

const secret = (name, fields) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, ...fields });

function check(resources, spec = {}, settings = {}) {
  const files = { 'app.yaml': application('web', spec), 'web/all.yaml': resources, '.argo-lookout.yaml': settings };
  return findingsOf(invalidResource, files);
}

test('each fault has its words', async () => {
  const findings = await check([
    workload('misspelt', { livenesProbe: {} }),
    workload('misplaced', { limits: { cpu: 1 } }),
    workload('too-deep', { nodeSelector: { disk: 'ssd' } }),
    workload('required', { image: undefined, Image: 'app:1' }),
    workload('type', { env: [{ name: 'PORT', value: 80 }] }),
    workload('quantity', { resources: { limits: { memory: '1GB' } } }),
    workload('enum', { imagePullPolicy: 'always' }),
    workload('Name'),
    workload('selector', {}, {}, { selector: { matchLabels: { app: 'other' } } }),
    workload('mount', { volumeMounts: [{ name: 'confg', mountPath: '/etc' }] }, { volumes: [{ name: 'config' }] }),
    workload('image', { image: undefined }),
    workload('probe', { readinessProbe: { httpGet: { port: 80 }, tcpSocket: { port: 80 } } }),
    workload('request', { resources: { requests: { memory: '2Gi' }, limits: { memory: '1Gi' } } }),
    configMap('label', {}, { labels: { chart: 'web-1.0+build' } }),
    hpa('bounds', { minReplicas: 10 }),
  ]);
  expect(findings.map(told)).toMatchInlineSnapshot(`
    [
      "error: spec.template.spec.containers[0].Image of Deployment shop/required is a misspelling of image, which is required. Kubernetes refuses that, so the sync fails. Rename it to image.",
      "error: spec.template.spec.containers[0].env[0].value of Deployment shop/type is a number, but must be a string. Kubernetes refuses that, so the sync fails. Put it in quotes.",
      "error: spec.template.spec.containers[0].resources.limits.memory of Deployment shop/quantity is the string "1GB", but must be a quantity. Kubernetes refuses that, so the sync fails. Write a number, alone or with one of m, k, M, G, T, Ki, Mi, Gi and Ti, such as 500m or 1Gi.",
      "error: spec.template.spec.containers[0].imagePullPolicy of Deployment shop/enum is the string "always", but must be one of Always, IfNotPresent, Never. Kubernetes refuses that, so the sync fails. Use Always.",
      "error: metadata.name of Deployment shop/Name is the string "Name", but must be at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end. Kubernetes refuses that, so the sync fails. Change it to fit.",
      "error: spec.selector.matchLabels.app of Deployment shop/selector asks for app=other, but the pod template has app=selector. Kubernetes refuses that, so the sync fails. Give the template the labels that the selector asks for.",
      "error: spec.template.spec.containers[0].volumeMounts[0].name of Deployment shop/mount mounts the volume confg, which the pod does not have. Kubernetes refuses that, so the sync fails. Did you mean config?",
      "error: spec.template.spec.containers[0].image of Deployment shop/image is required. Kubernetes refuses that, so the sync fails. Add image.",
      "error: spec.template.spec.containers[0].readinessProbe.tcpSocket of Deployment shop/probe cannot be set beside httpGet. Kubernetes refuses that, so the sync fails. Remove one of the two. In a patch, write "httpGet: null" or "tcpSocket: null".",
      "error: spec.template.spec.containers[0].resources.requests.memory of Deployment shop/request is the string "2Gi", but must not be above the limit, 1Gi. Kubernetes refuses that, so the sync fails. Lower the request, or raise the limit.",
      "error: metadata.labels.chart of ConfigMap shop/label is the string "web-1.0+build", but must be at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end. Kubernetes refuses that, so the sync fails. Change it to fit.",
      "error: spec.minReplicas of HorizontalPodAutoscaler shop/bounds is the number 10, but must not be above maxReplicas, 9. Kubernetes refuses that, so the sync fails. Lower it, or raise maxReplicas.",
      "warning: spec.template.spec.containers[0].livenesProbe of Deployment shop/misspelt is a misspelling of livenessProbe. Kubernetes drops the field, so it has no effect. Rename it to livenessProbe.",
      "warning: spec.template.spec.containers[0].limits of Deployment shop/misplaced is not a field there, though there is one in spec.template.spec.containers[0].resources. Kubernetes drops the field, so it has no effect. Check the indentation. Move it there, or remove it.",
      "warning: spec.template.spec.containers[0].nodeSelector of Deployment shop/too-deep is not a field there, though there is one in spec.template.spec. Kubernetes drops the field, so it has no effect. Check the indentation. Move it there, or remove it.",
    ]
  `);
});

test('a block at the wrong depth is one finding', async () => {
  const findings = await check([
    workload('web', { runAsUser: 1, runAsGroup: 1, privileged: false, securityContext: {} }),
  ]);
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/runAsUser .* The same goes for runAsGroup and privileged beside it/),
  ]);
});

test('look-alikes', async () => {
  const claims = [
    { metadata: { name: 'data' }, spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: 1 } } } },
  ];
  const mounts = { volumeMounts: [{ name: 'data', mountPath: '/data' }] };
  const findings = await check([
    workload('nulls', { env: null, args: [], imagePullPolicy: '', unknown: null }),
    workload('header', { livenessProbe: { httpGet: { port: 'http', httpHeaders: [{ name: 'Accept' }] } } }),
    workload('repeats', {
      env: [
        { name: 'A', value: '1' },
        { name: 'A', value: '2' },
      ],
    }),
    workload('placeholder', { resources: { limits: { cpu: '${CPU}' } } }, {}, { replicas: '{{ replicas }}' }),
    { ...workload('claims', mounts, {}, { volumeClaimTemplates: claims }), kind: 'StatefulSet' },
    { ...workload('status'), status: { anything: 1 } },
    { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'system:Reader' } },
    { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'x' }, anything: 1 },
    {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: { name: 'resized' },
      spec: { resources: { requests: { storage: '9Gi' } } },
    },
    secret('vault', { data: { token: '<path:kv/data/web#token>' } }),
    secret('encrypted', { data: { token: 'ENC[AES256_GCM,data:AA==]' }, sops: {} }),
    configMap('test', { port: 80 }, { annotations: { 'helm.sh/hook': 'test' } }),
    configMap('replaced', { port: 80 }),
    configMap('replaced', { port: '80' }),
    application('child', { unknown: 1 }),
  ]);
  expect(findings).toEqual([]);
});

test('server-side apply refuses more, unless a resource opts out, and may patch an object that exists', async () => {
  const optsOut = { annotations: { 'argocd.argoproj.io/sync-options': 'ServerSideApply=false' } };
  const findings = await check(
    [
      workload('repeats', { ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'TCP' }] }),
      workload('protocols', { ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }] }),
      { ...configMap('opts-out', {}, optsOut), marker: 1 },
      workload('part', { image: undefined }, {}, { selector: undefined }),
    ],
    serverSide,
  );
  expect(findings.map(told)).toMatchInlineSnapshot(`
    [
      "error: spec.template.spec.containers[0].ports[1] of Deployment shop/repeats has the containerPort 53 and protocol TCP, as item 0 has. Server-side apply refuses that, so the sync fails. Remove one of the two.",
      "warning: marker of ConfigMap shop/opts-out is not a field in Kubernetes 1.37. Kubernetes drops the field, so it has no effect. Remove it, or set kubernetesVersion if the clusters are newer. The fields here are apiVersion, binaryData, data, immutable, kind, metadata.",
    ]
  `);
});

test('no value of a Secret is quoted, nor one that is named like a secret', async () => {
  const findings = await check([
    secret('plain', { data: { first: 'hunter2!' }, stringData: { second: 20_240_229 } }),
    secret('flat', { stringData: 'first=hunter2' }),
    workload('env', { env: [{ name: 'DB_PASSWORD', value: 20_240_229 }] }),
  ]);
  expect(findings).toHaveLength(4);
  expect(findings.map(told).join()).not.toMatch(/hunter2|20240229/);
});

test.each([
  ['1.31', ['error', 'error', 'error']],
  ['1.34', ['error', 'error']],
  ['1.37', ['error', 'error']],
  ['1.38', ['warning', 'notice']],
])(
  'on Kubernetes %s: a field of 1.32, a misspelt one, and one that may be newer',
  async (kubernetesVersion, severities) => {
    const pod = { resources: { limits: { cpu: 1 } }, hostNetwrok: true, placementHint: { name: 'x' } };
    const findings = await check([workload('web', {}, pod)], serverSide, { kubernetesVersion });
    expect(findings.map(({ severity }) => severity)).toEqual(severities);
  },
);

test.each([
  ['1.33', 'warning', 'no pod can be created'],
  ['1.34', 'error', 'the sync fails'],
])('on Kubernetes %s a StatefulSet without an image is a %s', async (kubernetesVersion, severity, words) => {
  const findings = await check(
    [{ ...workload('db', { image: undefined }), kind: 'StatefulSet' }],
    {},
    { kubernetesVersion },
  );
  expect(findings).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test('resources with no namespace at all make one finding, on the destination', async () => {
  const findings = await check(
    [
      configMap('first'),
      configMap('second'),
      configMap('own', {}, { namespace: 'shop' }),
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } },
      { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'of-unknown-scope' } },
    ],
    { destination: { name: 'in-cluster' } },
  );
  expect(findings).toMatchObject([
    { source: 'destination:', message: expect.stringContaining('ConfigMap first and 1 more have') },
  ]);
});

testWithTools('the finding stands on the patch, the template or the value that set the field', async () => {
  const patch = { ...deployment('web'), spec: { minReadySeconds: '5' } };
  const { findings } = await checkTree({
    'apps.yaml': [application('overlay'), application('chart')],
    'base/kustomization.yaml': { resources: ['web.yaml'] },
    'base/web.yaml': deployment('web', { minReadySeconds: 1 }),
    'overlay/kustomization.yaml': { resources: ['../base'], patches: [{ path: 'patch.yaml' }] },
    'overlay/patch.yaml': patch,
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version: '1.0.0' },
    'chart/values.yaml': { data: { port: 80, host: 'db' } },
    'chart/templates/config.yaml':
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: web\nimutable: true\ndata:\n  {{- toYaml .Values.data | nindent 2 }}\n',
  });
  expect(
    findings.filter(({ rule }) => rule === 'invalid-resource').map(({ file, source }) => `${file} ${source}`),
  ).toEqual([
    'chart/values.yaml port: 80',
    'overlay/patch.yaml minReadySeconds: "5"',
    'chart/templates/config.yaml imutable: true',
  ]);
});

testWithTools('a chart is rendered for kubernetesVersion, and one outside the table gets a note', async () => {
  const { findings, notes } = await checkTree({
    '.argo-lookout.yaml': { kubernetesVersion: '1.27' },
    'app.yaml': application('chart'),
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version: '1.0.0' },
    'chart/templates/config.yaml': `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Capabilities.KubeVersion.Version }}_{{ .Capabilities.APIVersions.Has "v1/PersistentVolume" }}
`,
  });
  expect(findings[0].message).toContain('"v1.27.0_true"');
  expect(notes).toEqual([expect.stringContaining('against the fields of 1.29')]);
});

testWithTools('a field that the chart leaves out on some clusters is not checked', async () => {
  const guarded = '{{ if not (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}fsGroup: 1{{ end }}';
  const { findings, unchecked } = await checkTree({
    'app.yaml': application('web', serverSide),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/templates/web.yaml': toYaml(workload('web', { securityContext: { fsGroup: 1, fsGrupp: 1 } })).replace(
      'fsGroup: 1',
      guarded,
    ),
  });
  expect(findings.filter(({ rule }) => rule === 'invalid-resource')).toMatchObject([
    { message: expect.stringContaining('fsGrupp') },
  ]);
  expect(unchecked).toMatchObject([{ code: 'cluster-apis', reason: expect.stringContaining('fsGroup') }]);
});

test.each([
  [
    '1.35',
    {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'CSIDriver',
      metadata: { name: 'a' },
      spec: { serviceAccountTokenInSecrets: true },
    },
  ],
  ['1.35', workload('a', {}, { tolerations: [{ key: 'a', operator: 'Gt', value: '1' }] })],
  ['1.36', { apiVersion: 'v1', kind: 'Service', metadata: { name: '2fa' }, spec: { ports: [{ port: 80 }] } }],
  ['1.37', workload('a', {}, { volumes: [{ name: 'a', emptyDir: { mode: 448 } }] })],
  ['1.37', workload('a', { livenessProbe: { httpGet: { port: 80, protocol: 'HTTP2' } } })],
])('what Kubernetes %s brought is valid from then on, and by default (%#)', async (version, resource) => {
  const previous = `1.${version.slice(2) - 1}`;
  const counts = [previous, version, undefined].map(
    async (kubernetesVersion) => (await check([resource], serverSide, { kubernetesVersion })).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 0, 0]);
});

test.each([
  ['1.36', 'error'],
  [undefined, 'warning'],
  ['1.37', 'warning'],
])(
  "on Kubernetes %s a StatefulSet's strategy Recreate, which needs a feature gate, is a %s",
  async (kubernetesVersion, severity) => {
    const store = { ...workload('store', {}, {}, { updateStrategy: { type: 'Recreate' } }), kind: 'StatefulSet' };
    expect(await check([store], {}, { kubernetesVersion })).toMatchObject([{ severity, source: 'type: Recreate' }]);
  },
);
const service = (name, spec) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name },
  spec: { selector: { app: name }, ports: [{ port: 80 }], ...spec },
});
const severityByName = (findings) =>
  findings.map(({ severity, identityParts }) => `${identityParts[0]}: ${severity}`).sort();

test('fields that need or exclude each other, and sizes', async () => {
  const mebibyte = 'x'.repeat(2 ** 20);
  const refused = [
    workload('no-handler', { livenessProbe: { periodSeconds: 5 } }),
    workload('misspelt-handler', { livenessProbe: { httpget: { port: 80 } } }),
    workload('no-action', { lifecycle: { preStop: {} } }),
    workload('threshold', { startupProbe: { tcpSocket: { port: 80 }, successThreshold: 2 } }),
    deployment('slipped', { template: { metadata: { labels: { app: 'slipped' }, spec: { containers: [] } } } }),
    service('node-port', { ports: [{ port: 80, nodePort: 30080 }] }),
    service('policy', { externalTrafficPolicy: 'Local' }),
    service('ranges', { loadBalancerSourceRanges: ['10.0.0.0/8'] }),
    service('headless', { type: 'NodePort', clusterIP: 'None' }),
    service('no-ports', { ports: undefined }),
    secret('tls', { type: 'kubernetes.io/tls', stringData: { 'tls.crt': '' } }),
    configMap('large', { one: mebibyte, two: 'x' }),
  ];
  const accepted = [
    service('zero', { ports: [{ port: 80, nodePort: 0 }], loadBalancerSourceRanges: [] }),
    service('external', { externalTrafficPolicy: 'Local', externalIPs: ['192.0.2.1'] }),
    service('portless', { ports: undefined, clusterIP: 'None' }),
    secret('user', { type: 'kubernetes.io/basic-auth', stringData: { username: 'web' } }),
    secret('full', { data: { one: btoa(mebibyte) } }),
  ];
  expect(severityByName(await check([...refused, ...accepted]))).toEqual(
    refused.map(({ kind, metadata }) => `${kind} ${metadata.name}: error`).sort(),
  );
});

test('kubectl takes neither Force with server-side apply, nor generateName for what it applies', async () => {
  const annotations = (key, value) => ({ annotations: { [`argocd.argoproj.io/${key}`]: value } });
  const generated = (generateName, metadata) => ({ ...configMap(''), metadata: { generateName, ...metadata } });
  const findings = await check(
    [
      configMap('forced', {}, annotations('sync-options', 'Force=true')),
      configMap('replaced', {}, annotations('sync-options', 'Force=true,Replace=true')),
      generated('applied-'),
      generated('hook-', annotations('hook', 'PreSync')),
      generated('created-', annotations('sync-options', 'Replace=true')),
    ],
    serverSide,
  );
  expect(findings.map(({ severity, source }) => `${severity} ${source}`)).toEqual([
    'error argocd.argoproj.io/sync-options: Force=true',
    'error generateName: applied-',
  ]);
});

test('a partial manifest gets a notice, unless it is replaced or Git had the whole object', async () => {
  const storageClass = { apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass', metadata: { name: 'gp2' } };
  const scaled = { ...deployment('dns'), spec: { replicas: 3 } };
  const parts = [storageClass, scaled];
  expect(severityByName(await check([...parts, workload('whole', {}, {}, { selector: undefined })]))).toEqual([
    'Deployment dns: notice',
    'Deployment whole: error',
    'StorageClass gp2: notice',
  ]);
  expect(await check([storageClass], { syncPolicy: { syncOptions: ['Replace=true'] } })).toMatchObject([
    { severity: 'error' },
  ]);
  const before = {
    'app.yaml': application('web'),
    'web/all.yaml': { ...storageClass, provisioner: 'example.com/disk' },
  };
  const { findings } = await checkChange(before, { 'web/all.yaml': storageClass }, [invalidResource]);
  expect(findings).toMatchObject([{ severity: 'error' }]);
});

const gadget = (name, spec) => ({ apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name }, spec });
const gadgets = (properties) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'gadgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Gadget', plural: 'gadgets' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } },
      },
    ],
  },
});

test('a null in a custom resource is refused in a list, and anywhere under server-side apply', async () => {
  const text = { type: 'string' };
  const resources = [
    gadgets({
      plain: text,
      list: { type: 'array', items: text },
      nullable: { ...text, nullable: true },
      defaulted: { ...text, default: 'a' },
    }),
    gadget('field', { plain: null }),
    gadget('item', { list: [null] }),
    gadget('allowed', { nullable: null, defaulted: null }),
  ];
  expect(severityByName(await check(resources))).toEqual(['Gadget item: error']);
  expect(severityByName(await check(resources, serverSide))).toEqual(['Gadget field: error', 'Gadget item: error']);
});

test('a tightened CRD lets an update keep what the object has', async () => {
  const crd = (most, required) =>
    gadgets({
      size: { type: 'integer', maximum: most },
      sizes: { type: 'array', items: { type: 'integer', maximum: most } },
      disk: { type: 'object', required, properties: { name: { type: 'string' }, zone: { type: 'string' } } },
    });
  const specs = {
    same: [{ size: 20 }, { size: 20, sizes: [1] }],
    edited: [{ size: 20 }, { size: 21 }],
    'longer-list': [{ sizes: [20] }, { sizes: [20, 1] }],
    'same-map': [{ disk: { name: 'a' } }, { disk: { name: 'a' } }],
    'edited-map': [{ disk: { name: 'a' } }, { disk: { name: 'b' } }],
  };
  const side = (index) => Object.entries(specs).map(([name, sides]) => gadget(name, sides[index]));
  const { findings } = await checkChange(
    { 'app.yaml': application('web'), 'web/all.yaml': [crd(), ...side(0)] },
    { 'web/all.yaml': [crd(10, ['zone']), ...side(1), gadget('new', { size: 20 })] },
    [invalidResource],
  );
  expect(severityByName(findings)).toEqual([
    'Gadget edited-map: error',
    'Gadget edited: error',
    'Gadget longer-list: error',
    'Gadget new: error',
    'Gadget same-map: warning',
    'Gadget same: warning',
  ]);
});

test('a manifest is not partial with an unknown field beside the missing one, or a whole container', async () => {
  const containers = [{ name: 'app', image: 'app:1' }];
  const only = (name, spec) => ({ ...deployment(name), spec });
  const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' } };
  const image = only('image', { template: { spec: { containers } } });
  const errorsOf = async (...given) =>
    [...new Set(severityByName(await check(...given)))].filter((each) => /error/.test(each));
  const resources = [
    image,
    only('flat', { containers }),
    only('deep-typo', { strategy: { typ: 'Recreate' } }),
    only('limits', { template: { spec: { containers: [{ name: 'app', resources: { limits: { cpu: 1 } } }] } } }),
    { ...claim, spec: { rights: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } } },
  ];
  expect(await errorsOf(resources)).toEqual([
    'Deployment flat: error',
    'Deployment image: error',
    'PersistentVolumeClaim data: error',
  ]);
  expect(await errorsOf([image], serverSide)).toEqual([]);
  expect(await errorsOf([only('new', { surge: 1 })], {}, { kubernetesVersion: '1.39' })).toEqual([]);
});

test.each([[{}], [{ matchLabels: {} }], [{ app: 'web' }], [{ matchlabels: { app: 'web' } }]])(
  'the selector %j is empty, however it is applied',
  async (selector) => {
    for (const spec of [{}, serverSide])
      expect(severityByName(await check([workload('web', {}, {}, { selector })], spec))).toContain(
        'Deployment web: error',
      );
  },
);

test('past the newest known Kubernetes, an unknown field may be the handler that a probe lacks', async () => {
  const resources = [
    workload('new', { livenessProbe: { quic: {} } }),
    workload('none', { livenessProbe: { periodSeconds: 1 } }),
  ];
  expect(severityByName(await check(resources, {}, { kubernetesVersion: '1.39' }))).toEqual([
    'Deployment new: notice',
    'Deployment none: error',
  ]);
  expect(severityByName(await check(resources))).toContain('Deployment new: error');
});

test('a custom resource of a few optional fields may be partial under server-side apply', async () => {
  const text = { type: 'string' };
  const items = { type: 'object', required: ['name', 'zone'], properties: { name: text, zone: text, note: text } };
  const keyed = { type: 'array', items, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };
  const crd = gadgets({
    size: text,
    color: text,
    a: text,
    b: text,
    c: text,
    d: text,
    list: { type: 'array', items },
    keyed,
  });
  crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.required = ['size', 'color'];
  const patch = gadget('patch', { a: 'a' });
  const resources = [
    crd,
    patch,
    gadget('keyed', { keyed: [{ name: 'a', note: 'a' }] }),
    gadget('required', { size: 'a' }),
    gadget('many', { a: 'a', b: 'b', c: 'c', d: 'd' }),
    gadget('item', { list: [{ note: 'a' }] }),
  ];
  expect([...new Set(severityByName(await check(resources, serverSide)))]).toEqual([
    'Gadget item: error',
    'Gadget keyed: warning',
    'Gadget many: error',
    'Gadget patch: warning',
    'Gadget required: error',
  ]);
  expect(severityByName(await check([crd, patch]))).toContain('Gadget patch: error');
  const over = async (spec) => {
    const before = { 'app.yaml': application('web', serverSide), 'web/all.yaml': [crd, gadget('patch', spec)] };
    return severityByName((await checkChange(before, { 'web/all.yaml': [crd, patch] }, [invalidResource])).findings);
  };
  expect(await over({ size: 'a', color: 'b' })).toContain('Gadget patch: error');
  expect(await over({ b: 'b' })).not.toContain('Gadget patch: error');
});

const queue = { type: 'External', external: { metric: { name: 'queue' }, target: { type: 'Value', value: '1' } } };

test.each([
  ['1.34', [queue], [{ severity: 'warning', message: expect.stringContaining('HPAScaleToZero') }]],
  ['1.37', [queue], []],
  ['1.34', undefined, [{ severity: 'error', message: expect.stringContaining('Object or External') }]],
  ['1.37', undefined, [{ severity: 'error' }]],
])('on Kubernetes %s, an HPA that scales to zero with the metrics %j', async (kubernetesVersion, metrics, found) => {
  expect(await check([hpa('web', { minReplicas: 0, metrics })], {}, { kubernetesVersion })).toMatchObject(found);
});

const object = (apiVersion, kind, fields) => ({ apiVersion, kind, metadata: { name: 'web' }, ...fields });
const ingress = ({ host = '*.example.com', path = '/', name = 'web', port = { number: 80 }, hosts = [host] }) =>
  object('networking.k8s.io/v1', 'Ingress', {
    spec: {
      tls: [{ hosts }],
      rules: [{ host, http: { paths: [{ path, pathType: 'Prefix', backend: { service: { name, port } } }] } }],
    },
  });
const serving = (...ports) => object('v1', 'Service', { spec: { ports } });
const cronJob = (schedule) => {
  const template = { spec: { restartPolicy: 'Never', containers: [{ name: 'job', image: 'job:1' }] } };
  return object('batch/v1', 'CronJob', { spec: { schedule, jobTemplate: { spec: { template } } } });
};
const binding = (roleRef) =>
  object('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', {
    roleRef: { kind: 'ClusterRole', name: 'view', ...roleRef },
  });

const external = (externalName) => object('v1', 'Service', { spec: { type: 'ExternalName', externalName } });
const admitting = (peer) =>
  object('networking.k8s.io/v1', 'NetworkPolicy', { spec: { podSelector: {}, ingress: [{ from: [peer] }] } });
const routing = (spec) => object('networking.k8s.io/v1', 'Ingress', { spec });

// Kubernetes 1.34 refused each of these.
test.each([
  ['externalName', external('https://example.com')],
  ['cidr', admitting({ ipBlock: { cidr: '10.0.0.1' } })],
  ['from[0]', admitting({})],
  ['spec', routing({ ingressClassName: 'nginx' })],
  ['http.paths', routing({ rules: [{ host: 'example.com', http: {} }] })],
  ['valueFrom', workload('web', { env: [{ name: 'A', valueFrom: {} }] })],
  ['envFrom[0]', workload('web', { envFrom: [{}] })],
  ['nfs.path', workload('web', {}, { volumes: [{ name: 'v', nfs: { server: 'nas', path: 'data' } }] })],
  [
    'topologyKey',
    workload(
      'web',
      {},
      { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector: {} }] } } },
    ),
  ],
  [
    'nodeAffinity',
    object('v1', 'PersistentVolume', {
      spec: { accessModes: ['ReadWriteOnce'], capacity: { storage: '1Gi' }, local: { path: '/a' } },
    }),
  ],
  ['ports[1].name', serving({ name: 'dns', port: 53 }, { name: 'dns', port: 54 })],
  ['ports[1].name', workload('web', { ports: [53, 54].map((containerPort) => ({ name: 'dns', containerPort })) })],
  ['targetPort', serving({ port: 80, targetPort: 70000 })],
  ['rules[0].host', ingress({ host: 'https://example.com', hosts: [] })],
  ['tls[0].hosts[0]', ingress({ hosts: ['A_b'] })],
  ['paths[0].path', ingress({ path: 'api' })],
  ['service.name', ingress({ name: 'ServiceName' })],
  ['port.name', ingress({ port: { name: '80' } })],
  ['schedule', cronJob('0 0 * * * *')],
  ['roleRef.kind', binding({ kind: 'Role' })],
  ['roleRef.apiGroup', binding({ apiGroup: 'rbac.authorization.k8s.io/v1' })],
  [
    'subPath',
    workload('web', { volumeMounts: [{ name: 'v', mountPath: '/a', subPath: '/a' }] }, { volumes: [{ name: 'v' }] }),
  ],
  [
    'capacity',
    object('v1', 'PersistentVolume', { spec: { accessModes: ['ReadWriteOnce'], hostPath: { path: '/a' } } }),
  ],
])('a bad %s is an error', async (field, resource) => {
  expect(await check([resource])).toMatchObject([
    { severity: 'error', message: expect.stringContaining(`${field} of`) },
  ]);
});

test.each([
  external('example.com.'),
  external('10.0.0.1'),
  admitting({ podSelector: {} }),
  admitting({ ipBlock: { cidr: '::/0' } }),
])('%j is valid', async (resource) => {
  expect(await check([resource])).toEqual([]);
});

test('a Service that loses its externalName is an error', async () => {
  const before = { 'app.yaml': application('web'), 'web/all.yaml': external('example.com') };
  const { findings } = await checkChange(before, { 'web/all.yaml': external(undefined) }, [invalidResource]);
  expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('spec.externalName of') }]);
});

test('a wildcard host, a named schedule and a role with no group are valid', async () => {
  expect(await check([ingress({}), cronJob('@every 1h'), binding({})])).toEqual([]);
});

testWithTools('a new fault within one resource is a warning although Kustomize left out a generator', async () => {
  const before = {
    'app.yaml': application('web'),
    'web/kustomization.yaml': { resources: ['all.yaml'], generators: ['secrets.yaml'] },
    'web/secrets.yaml': { apiVersion: 'viaduct.ai/v1', kind: 'ksops', metadata: { name: 'secrets' } },
    'web/all.yaml': workload('web'),
  };
  const change = { 'web/all.yaml': workload('web', { volumeMounts: [{ name: 'gone', mountPath: '/a' }] }) };
  const { findings } = await checkChange(before, change, [invalidResource]);
  expect(findings).toMatchObject([{ rule: 'invalid-resource', severity: 'warning' }]);
});

test.each([
  ['app.yaml', 'a: 1', 'a: "${TOKEN}\nb: 2', true],
  ['app.yml', undefined, 'host: *.example.com', true],
  ['app.json', '{"a": 1}', '{"a": 1 "b": 2}', true],
  ['app.yaml', 'a: [', 'b: [', false],
  ['app.yaml', 'a: 1', 'a: !include a.yaml\nb: [${HOST}]\n---\nc: !!python/name:os.path', false],
  ['app.yaml', 'a: 1', '{% if a %}\na: 1\n{% endif %}', false],
  ['app.json', '{"a": 1}', '{"a": ${PORT}}', false],
  ['app.json', '{"a": 1}', '{"a": 1} // one', false],
  ['app.json', undefined, '{a: 1}', false],
  ['app.conf', 'a: 1', 'a: [', false],
  ['app.yaml', undefined, '%YAML 1.1\n---\na: 1', false],
  ['app.yaml', undefined, 'a: @project.version@\nb: %env(HOST)%\nc: [${A:-${B}}]', false],
  ['app.yaml', undefined, 'a: 1\n${MORE}\nb: 2', false],
  ['app.yaml', undefined, 'host: *.<path:kv#domain>', true],
  ['app.json', '{"a": 1}', '{"a": __PORT__}', false],
])('the file %s of a ConfigMap, from %j to %j', async (key, old, text, isFault) => {
  const file = (value) => ({ 'web/all.yaml': configMap('files', { other: '', [key]: value }) });
  const { findings } = await checkChange({ 'app.yaml': application('web'), ...file(old) }, file(text), [
    invalidResource,
  ]);
  expect(findings.map(({ severity }) => severity)).toEqual(isFault ? ['warning'] : []);
});

test.each([
  ['ClusterRoleBinding', 'ServiceAccount', 1],
  ['ClusterRoleBinding', 'Group', 0],
  ['RoleBinding', 'ServiceAccount', 0],
])('a %s with a %s that has no namespace', async (kind, subject, count) => {
  const fields = { roleRef: { kind: 'ClusterRole', name: 'view' }, subjects: [{ kind: subject, name: 'agent' }] };
  const binding = { apiVersion: 'rbac.authorization.k8s.io/v1', kind, metadata: { name: 'agent' }, ...fields };
  expect(await check([binding])).toHaveLength(count);
});
