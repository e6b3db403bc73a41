// The objects that scenarios start from. The recorder gives each run its own word in place of `demo`.
export const word = 'demo';
export const gitHost = 'https://git.example.com';
export const repoURL = `${gitHost}/platform/${word}.git`;
export const server = 'https://kubernetes.default.svc';
export const [argo, claim, crd] = ['argoproj.io/v1alpha1', 'PersistentVolumeClaim', 'CustomResourceDefinition'];

export const manifest = (apiVersion, kind, name, body = {}) =>
  structuredClone({ apiVersion, kind, metadata: { name }, ...body });

/** Sets the fields that paths such as `spec/ports/0/port` name; null removes one. */
export function set(target, fields) {
  for (const [path, value] of Object.entries(fields)) {
    const steps = path.split('/');
    const last = steps.pop();
    const parent = steps.reduce((node, step, at) => {
      node[step] ??= steps[at + 1] === '0' ? [] : {};
      return node[step];
    }, target);
    if (value === null) delete parent[last];
    else parent[last] = structuredClone(value);
  }
  return target;
}

const container = {
  name: 'app',
  image: 'app:1',
  ports: [{ name: 'http', containerPort: 8080 }],
  env: [{ name: 'LOG', value: 'info' }],
  resources: { requests: { memory: '128Mi' } },
};
const pods = (app, more) => ({ metadata: { labels: { app } }, spec: { containers: [container], ...more } });
const workload = (app) => ({ replicas: 1, selector: { matchLabels: { app } }, template: pods(app) });
const disk = {
  accessModes: ['ReadWriteOnce'],
  storageClassName: 'standard',
  resources: { requests: { storage: '10Gi' } },
};
const rbac = 'rbac.authorization.k8s.io';
const group = `${word}.example.com`;
const properties = { size: { type: 'integer', maximum: 10 }, colour: { type: 'string', enum: ['red', 'blue'] } };
const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } };

const resources = [
  manifest('apps/v1', 'Deployment', 'web', { spec: workload('web') }),
  manifest('apps/v1', 'StatefulSet', 'db', {
    spec: {
      ...workload('db'),
      serviceName: 'db',
      volumeClaimTemplates: [manifest('v1', claim, 'data', { spec: disk })],
    },
  }),
  manifest('v1', 'Service', 'web', {
    spec: { selector: { app: 'web' }, ports: [{ name: 'http', port: 80, targetPort: 8080 }] },
  }),
  manifest('v1', 'ConfigMap', 'settings', { data: { mode: 'safe', region: 'north' } }),
  manifest('v1', 'Secret', 'login', { type: 'Opaque', stringData: { password: 'first' } }),
  manifest('v1', claim, 'uploads', { spec: disk }),
  manifest('batch/v1', 'Job', 'migrate', { spec: { template: pods('migrate', { restartPolicy: 'Never' }) } }),
  manifest(`${rbac}/v1`, 'RoleBinding', 'readers', {
    roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: 'view' },
    subjects: [{ apiGroup: rbac, kind: 'Group', name: 'developers' }],
  }),
  manifest('v1', 'Namespace', word),
  manifest(`${group}/v1`, 'Widget', 'main', { spec: { size: 3 } }),
  manifest('apiextensions.k8s.io/v1', crd, `widgets.${group}`, {
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  }),
];

export const resourceOf = (kind) => structuredClone(resources.find((each) => each.kind === kind));
export const isClusterScoped = ({ kind }) => kind === 'Namespace' || kind === crd;
export const keyOf = ({ kind, metadata }) => [kind, metadata.namespace, metadata.name].filter(Boolean).join('/');
