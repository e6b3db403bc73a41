// What scenarios are drawn from. Numbers are weights, and an edit is what `set` takes.
import { claim, crd, gitHost, repoURL, server, word } from './resources.js';

export const kinds = {
  Deployment: 7,
  Service: 6,
  ConfigMap: 6,
  [claim]: 8,
  StatefulSet: 4,
  Secret: 3,
  Job: 3,
  RoleBinding: 2,
  Widget: 0.3,
};

export const syncOptions = {
  'ServerSideApply=true': 10,
  'ApplyOutOfSyncOnly=true': 4,
  'PruneLast=true': 4,
  'Replace=true': 2,
  'Validate=false': 1,
  'FailOnSharedResource=true': 1,
  'PrunePropagationPolicy=background': 1,
  'Prune=false': 1,
  'Delete=false': 1,
  'Force=true': 0.5,
};

export const annotations = {
  'argocd.argoproj.io/sync-options: Prune=false': 5,
  'argocd.argoproj.io/sync-options: Delete=false': 3,
  'argocd.argoproj.io/sync-options: Prune=false,Delete=false': 2,
  'argocd.argoproj.io/sync-options: Replace=true': 2,
  'argocd.argoproj.io/sync-options: Force=true,Replace=true': 3,
  'argocd.argoproj.io/sync-options: Force=true': 1,
  'argocd.argoproj.io/sync-options: ServerSideApply=true': 2,
  'argocd.argoproj.io/sync-options: PruneLast=true': 1,
  'argocd.argoproj.io/sync-wave: 1': 4,
  'argocd.argoproj.io/sync-wave: -1': 2,
  'argocd.argoproj.io/hook: PreSync': 1,
  'argocd.argoproj.io/compare-options: IgnoreExtraneous': 1,
  'helm.sh/resource-policy: keep': 2,
};

export const ignorable = {
  Deployment: '/spec/replicas',
  StatefulSet: '/spec/volumeClaimTemplates',
  ConfigMap: '/data/mode',
  Secret: '/data',
  [claim]: '/spec/volumeName',
  Service: '/spec/clusterIP',
  Widget: '/spec/size',
};

const pod = 'spec/template/spec';
const main = `${pod}/containers/0`;
const size = 'spec/resources/requests/storage';
const template = 'spec/volumeClaimTemplates/0';
const fields = 'spec/versions/0/schema/openAPIV3Schema/properties/spec';
const relabel = { 'spec/selector/matchLabels/tier': 'back', 'spec/template/metadata/labels/tier': 'back' };

export const mutable = {
  Deployment: [
    { [`${main}/image`]: 'app:2' },
    { 'spec/replicas': 3 },
    { [`${main}/env/0/value`]: 'debug' },
    { [`${main}/env`]: null },
    { [`${main}/name`]: 'server' },
    { 'spec/template/metadata/labels/tier': 'back' },
    { 'spec/strategy': { type: 'Recreate' } },
    { [`${main}/ports/0/containerPort`]: 9090 },
    { [`${main}/readinessProbe`]: { tcpSocket: { port: 8080 } } },
    { [`${main}/resources/limits`]: { memory: '1Gi' } },
  ],
  StatefulSet: [
    { [`${main}/image`]: 'app:2' },
    { 'spec/replicas': 3 },
    { 'spec/updateStrategy': { type: 'OnDelete' } },
    { 'spec/minReadySeconds': 5 },
  ],
  Service: [
    { 'spec/ports/0/port': 8080 },
    { 'spec/ports/0/targetPort': 'http' },
    { 'spec/type': 'NodePort' },
    { 'spec/selector/tier': 'back' },
  ],
  ConfigMap: [{ 'data/mode': 'fast' }, { 'data/extra': 'on' }, { 'data/mode': null }, { immutable: true }],
  Secret: [{ 'stringData/password': 'second' }, { 'stringData/token': 'third' }],
  [claim]: [{ [size]: '20Gi' }, { [size]: '10240Mi' }, { 'metadata/labels/backup': 'daily' }],
  Job: [{ 'spec/backoffLimit': 1 }, { 'metadata/labels/team': 'shop' }],
  RoleBinding: [{ 'subjects/0/name': 'support' }],
  Widget: [{ 'spec/size': 5 }, { 'spec/colour': 'blue' }],
  [crd]: [
    { [`${fields}/properties/note`]: { type: 'string' } },
    { [`${fields}/properties/size/maximum`]: 2 },
    { [`${fields}/required`]: ['colour'] },
  ],
  Namespace: [{ 'metadata/labels/team': 'shop' }],
};

export const immutable = {
  Deployment: [relabel],
  StatefulSet: [
    { [`${template}/${size}`]: '20Gi' },
    { [`${template}/spec/storageClassName`]: 'fast' },
    { 'spec/serviceName': 'db-headless' },
    { 'spec/podManagementPolicy': 'Parallel' },
    relabel,
  ],
  Service: [{ 'spec/clusterIP': 'None' }, { 'spec/clusterIP': null }],
  Secret: [{ type: 'kubernetes.io/basic-auth' }],
  [claim]: [
    { [size]: '5Gi' },
    { 'spec/storageClassName': 'fast' },
    { 'spec/accessModes': ['ReadWriteMany'] },
    { 'spec/storageClassName': null },
  ],
  Job: [{ [`${main}/image`]: 'app:2' }, { [`${main}/args`]: ['--all'] }, { 'spec/completions': 2 }],
  RoleBinding: [{ 'roleRef/name': 'edit' }],
  [crd]: [{ 'spec/scope': 'Cluster' }, { 'spec/versions/0/name': 'v2' }],
};

const badPod = [
  { [`${main}/env/0/value`]: 8080 },
  { [`${main}/resources/requests/memory`]: '512MB' },
  { [`${main}/imagePullPolicy`]: 'always' },
  { [`${main}/resource`]: { cpu: 1 } },
  { [`${main}/resources/limits`]: { memory: '64Mi' } },
  { [`${main}/ports/0/name`]: 'prometheus-metrics' },
  { [`${pod}/nodeSelectors`]: { disk: 'ssd' } },
  { [`${main}/volumeMounts`]: [{ name: 'cache', mountPath: '/cache' }] },
  { [`${main}/livenessProbe`]: { periodSeconds: 5 } },
  { [`${main}/env`]: ['info', 'debug'].map((value) => ({ name: 'LOG', value })) },
];

export const invalid = {
  Deployment: [
    ...badPod,
    { 'spec/replicas': '3' },
    { 'spec/template/metadata/labels/app': 'other' },
    { 'metadata/labels/version': 2 },
  ],
  StatefulSet: [...badPod, { 'spec/strategy': { type: 'RollingUpdate' } }],
  Service: [
    { 'spec/ports/0/protocol': 'HTTP' },
    { 'spec/ports/0/targetPort': '8080' },
    { 'spec/ports/0/nodePort': 8080 },
    { 'spec/type': 'Nodeport' },
    { 'spec/ports': [{ port: 80 }, { port: 443 }] },
    { 'spec/selector': { matchLabels: { app: 'web' } } },
    { 'spec/ports/0/targetport': 80 },
  ],
  ConfigMap: [
    { 'data/port': 8080 },
    { 'data/debug': true },
    { 'data/log level': 'info' },
    { 'metadata/labels/owner': 'shop team' },
    { spec: { mode: 'x' } },
  ],
  Secret: [{ data: { token: 'not base64!' } }, { type: 'kubernetes.io/tls' }, { 'stringData/pin': 1234 }],
  [claim]: [{ [size]: '20GB' }, { 'spec/accessMode': 'ReadWriteOnce' }],
  Job: [{ [`${pod}/restartPolicy`]: null }, { 'spec/backofflimit': 1 }],
  RoleBinding: [{ 'subjects/0/kind': 'group' }, { 'roleRef/kind': 'Clusterrole' }],
  Widget: [{ 'spec/size': 'large' }, { 'spec/size': 50 }, { 'spec/color': 'blue' }, { 'spec/colour': 'green' }],
};

const image = { [`${main}/image`]: 'app:{{ .Values.tag }}' };
const version = '{{ .Chart.Version }}';

/** The fields that a chart takes from its values. */
export const templated = {
  Deployment: image,
  Job: image,
  StatefulSet: { ...image, [`${template}/${size}`]: '{{ .Values.size }}' },
  [claim]: { [size]: '{{ .Values.size }}', 'spec/storageClassName': '{{ .Values.class }}' },
};

/** The places where a chart may write its version. */
export const versioned = {
  Deployment: [
    { 'spec/template/metadata/labels/chart': version },
    { 'spec/template/metadata/labels/chart': version, 'spec/selector/matchLabels/chart': version },
  ],
  Job: [{ 'spec/template/metadata/labels/chart': version }],
  StatefulSet: [{ [`${template}/metadata/labels/chart`]: version }],
  [claim]: [{ 'metadata/labels/chart': version }],
};

export const chartValues = { tag: 'v1', size: '10Gi', class: 'standard' };
export const valueEdits = [{ tag: 'v2' }, { size: '20Gi' }, { size: '5Gi' }, { class: 'fast' }];

const to = (...namespaces) => ({ destinations: namespaces.map((namespace) => ({ server, namespace })) });
const core = (...names) => names.map((kind) => ({ group: '', kind }));
const anyKind = [{ group: '*', kind: '*' }];

/** One of each list makes a project that permits the base. */
export const projectParts = [
  [{ sourceRepos: [repoURL] }, { sourceRepos: ['*'] }, { sourceRepos: [`${gitHost}/platform/*`] }],
  [to(word), to(`${word}*`), to('*'), { destinations: [{ name: 'in-cluster', namespace: `${word}*` }] }],
  [
    { clusterResourceWhitelist: anyKind },
    { clusterResourceWhitelist: [...core('Namespace'), { group: 'apiextensions.k8s.io', kind: '*' }] },
  ],
];

export const projectEdits = [
  { sourceRepos: [`${gitHost}/*`] },
  { sourceRepos: [`${gitHost}/**`] },
  { sourceRepos: [repoURL.replace(/\.git$/, '')] },
  { sourceRepos: ['*', `!${repoURL}`] },
  to(`${word}-*`),
  to(word),
  to('*', '!kube-system'),
  to('*', `!${word}`),
  { clusterResourceWhitelist: null },
  { clusterResourceBlacklist: core('Namespace') },
  { namespaceResourceBlacklist: core('Secret', 'ConfigMap') },
  { namespaceResourceBlacklist: core(claim) },
  { namespaceResourceBlacklist: [{ group: 'batch', kind: '*' }] },
  { namespaceResourceBlacklist: core('Deployment') },
  { namespaceResourceWhitelist: [...core('*'), { group: 'apps', kind: '*' }] },
  { namespaceResourceWhitelist: anyKind },
];
