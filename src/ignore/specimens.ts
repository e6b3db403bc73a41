import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { knownKinds } from '../kube/kinds.ts';
import { identify } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import type { JsonObject } from '../yaml/value.ts';
import type { Target } from './apply.ts';
import { ruleMatches } from './match.ts';

function container(name: string, image: string): JsonObject {
  const env = [{ name: 'LOG_LEVEL', value: 'info' }];
  return { name, image, env, resources: { requests: { cpu: '100m' } } };
}

const labels = { app: 'example' };
const selector = { matchLabels: labels };
const pod = {
  initContainers: [container('setup', 'example/setup:1.0')],
  containers: [container('app', 'example/app:1.0'), container('sidecar', 'example/sidecar:1.0')],
  volumes: [{ name: 'config', configMap: { name: 'example' } }],
};
const template = { metadata: { labels, annotations: { 'checksum/config': '5d41402a' } }, spec: pod };
const replicated = { replicas: 2, selector, template };
const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const claims = [{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec: claim }];
const caBundle = 'Y2VydGlmaWNhdGU=';
const clientConfig = { caBundle, service: { name: 'example', namespace: 'example' } };
const webhooks = [
  {
    name: 'check.example.com',
    clientConfig,
    failurePolicy: 'Fail',
    namespaceSelector: { matchExpressions: [{ key: 'control-plane', operator: 'DoesNotExist' }] },
    rules: [{ apiGroups: ['apps'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['deployments'] }],
  },
];
const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get', 'list'] }];
const binding = {
  roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
  subjects: [{ kind: 'ServiceAccount', name: 'example', namespace: 'example' }],
};
const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object' } } } };
const definition = {
  group: 'example.com',
  names: { kind: 'Widget', plural: 'widgets' },
  scope: 'Namespaced',
  preserveUnknownFields: false,
  conversion: { strategy: 'Webhook', webhook: { clientConfig } },
  versions: [{ name: 'v1', served: true, storage: true, schema }],
};
const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'example' };
const backend = { service: { name: 'example', port: { number: 80 } } };
const routes = [{ host: 'example.com', http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }];

const examples: readonly (readonly [apiVersion: string, kind: string, body: JsonObject])[] = [
  ['apps/v1', 'Deployment', { spec: replicated }],
  ['apps/v1', 'StatefulSet', { spec: { ...replicated, volumeClaimTemplates: claims } }],
  ['apps/v1', 'DaemonSet', { spec: { selector, template } }],
  ['apps/v1', 'ReplicaSet', { spec: replicated }],
  ['argoproj.io/v1alpha1', 'Rollout', { spec: replicated }],
  ['apps.openshift.io/v1', 'DeploymentConfig', { spec: { ...replicated, selector: labels } }],
  ['batch/v1', 'Job', { spec: { template } }],
  ['batch/v1', 'CronJob', { spec: { schedule: '0 3 * * *', jobTemplate: { spec: { template } } } }],
  ['v1', 'Pod', { spec: pod }],
  ['v1', 'Secret', { type: 'Opaque', data: { 'first-key': 'b25l', 'second-key': 'dHdv' } }],
  ['v1', 'ConfigMap', { data: { 'first-key': 'one', 'second-key': 'two' } }],
  ['v1', 'Service', { spec: { clusterIP: '10.0.0.10', selector: labels, ports: [{ port: 80, nodePort: 30080 }] } }],
  ['v1', 'ServiceAccount', { imagePullSecrets: [{ name: 'registry' }], secrets: [{ name: 'token' }] }],
  ['v1', 'PersistentVolumeClaim', { spec: { ...claim, volumeName: 'example' } }],
  ['rbac.authorization.k8s.io/v1', 'Role', { rules }],
  ['rbac.authorization.k8s.io/v1', 'ClusterRole', { rules }],
  ['rbac.authorization.k8s.io/v1', 'RoleBinding', binding],
  ['rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', binding],
  ['admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', { webhooks }],
  ['admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', { webhooks }],
  ['apiextensions.k8s.io/v1', 'CustomResourceDefinition', { spec: definition }],
  ['apiregistration.k8s.io/v1', 'APIService', { spec: { group: 'example.com', version: 'v1', ...clientConfig } }],
  ['autoscaling/v2', 'HorizontalPodAutoscaler', { spec: { scaleTargetRef, minReplicas: 2, maxReplicas: 9 } }],
  ['networking.k8s.io/v1', 'Ingress', { spec: { rules: routes } }],
];

const specimensByScope = new Map<string, Target[]>();

/** Small examples of the kinds that a rule matches, for when its own resources cannot be rendered. */
export function specimensFor(rule: IgnoreRule): Target[] {
  const key = JSON.stringify([rule.group, rule.kind, rule.namespace, rule.name]);
  const metadata = { name: rule.name || 'example', labels, annotations: { 'example.com/owner': 'platform' } };
  return once(specimensByScope, key, () =>
    examples
      .map(([apiVersion, kind, body]) => ({ apiVersion, kind, metadata, ...body }))
      .map((value) => ({ ...identify(value, rule.namespace), value }))
      .filter((specimen) => ruleMatches(rule, specimen)),
  );
}

const bareSpec = { 'first-field': 'one', 'second-field': 'two' };

/** For a kind that has no specimen: an object with nothing but a `spec`. None when the rule seems to misname a kind. */
export function bareSpecimensFor(rule: IgnoreRule): Target[] {
  if (specimensFor(rule).length > 0 || hasUnknown([rule.group, rule.kind])) return [];
  const kind = rule.kind.replaceAll('*', 'Example');
  const namesakes = knownKinds.filter((known) => known.kind.toLowerCase() === kind.toLowerCase());
  const known = namesakes.find((namesake) => ruleMatches(rule, { ...rule, ...namesake }));
  const group = known?.group ?? rule.group.replaceAll('*', 'example.com');
  if (!known && (namesakes.length > 0 || !group.includes('.') || group.includes('/') || !/^[A-Z]/.test(kind)))
    return [];
  const metadata = { name: rule.name || 'example' };
  const value = { apiVersion: group ? `${group}/v1` : 'v1', kind, metadata, spec: bareSpec };
  return [{ ...identify(value, rule.namespace), value }].filter((specimen) => ruleMatches(rule, specimen));
}
