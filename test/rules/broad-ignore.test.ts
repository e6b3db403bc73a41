import { describe, expect, test } from 'vitest';
import { broadIgnore } from '../../src/rules/broad-ignore.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, deployment } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const object = (apiVersion, kind, body, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'web', ...metadata },
  ...body,
});
const pod = '/spec/template/spec';
const each = '.spec.template.spec.containers[]';
const env = [{ name: 'CPU', valueFrom: { resourceFieldRef: { resource: 'limits.cpu', divisor: '1' } } }];
const app = { name: 'app', image: 'nginx:1.25', imagePullPolicy: 'Always', env, resources: { limits: { cpu: 1 } } };
const template = {
  metadata: { labels: { app: 'web' }, annotations: { 'checksum/config': 'abc' } },
  spec: { dnsPolicy: 'ClusterFirst', containers: [app, { name: 'sidecar', image: 'envoy:1.31' }] },
};
const metadata = { labels: { app: 'web' }, annotations: { note: 'x' }, finalizers: ['a/b'], generation: 1 };
const web = deployment('web', { replicas: 2, template }, metadata);
const solo = deployment('web', { template: { spec: { containers: [app] } } });
const claims = [{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', spec: {} }];
const database = object('apps/v1', 'StatefulSet', { spec: { template, volumeClaimTemplates: claims } });
const rollout = object('argoproj.io/v1alpha1', 'Rollout', { spec: { template } });
const cronJob = object('batch/v1', 'CronJob', { spec: { jobTemplate: { spec: { template } } } });
const webhook = object('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', {
  webhooks: [{ name: 'a', clientConfig: { caBundle: 'eA==' }, failurePolicy: 'Fail', namespaceSelector: {} }],
});
const secret = object('v1', 'Secret', { stringData: { password: 'hunter2' } });
const configMap = object('v1', 'ConfigMap', { data: { mode: 'on' } });
const schema = { openAPIV3Schema: { type: 'object' } };
const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', {
  spec: { conversion: { strategy: 'None' }, preserveUnknownFields: false, versions: [{ schema }] },
});
const role = object('rbac.authorization.k8s.io/v1', 'ClusterRole', { rules: [{ verbs: ['get'] }] });
const aggregated = { ...role, aggregationRule: { clusterRoleSelectors: [] } };
const external = object('external-secrets.io/v1', 'ExternalSecret', {
  spec: { data: [{ remoteRef: { key: 'a', decodingStrategy: 'None' } }] },
});
const route = object('gateway.networking.k8s.io/v1', 'HTTPRoute', {
  spec: { rules: [{ backendRefs: [{ weight: 1 }] }] },
});
const account = object('v1', 'ServiceAccount', { imagePullSecrets: [{ name: 'a' }] });
const service = object('v1', 'Service', { spec: { ports: [{ port: 80, nodePort: 30080 }] } });
const claim = object('v1', 'PersistentVolumeClaim', { spec: { volumeName: 'a' } });
const scalable = object('example.com/v1', 'Widget', { spec: { replicas: 1 } });
const remote = { source: { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.0.0' } };
const named = { name: 'web' };

function stepOf(text) {
  if (text.startsWith('manager ')) return { managedFieldsManagers: [text.slice(8)] };
  return text.startsWith('/') ? { jsonPointers: [text] } : { jqPathExpressions: [text] };
}

function judge(resource, text, scope = {}, spec = {}) {
  const group = resource.apiVersion.split('/').slice(0, -1).join('');
  const ignoreDifferences = [{ group, kind: resource.kind, ...scope, ...stepOf(text) }];
  return findingsOf(broadIgnore, {
    'apps/web.yaml': application('web', { ignoreDifferences, ...spec }),
    'web/all.yaml': resource,
  });
}

const globalRule = (target, text) =>
  argocdCm({ [`resource.customizations.ignoreDifferences.${target}`]: toYaml(stepOf(text)) });
const severitiesOf = (findings) => findings.map(({ severity }) => severity);

describe.each([
  ['rendered', {}],
  ['not rendered', remote],
])('when the resource is %s', (_, spec) => {
  test.each([
    ['/webhooks/0/clientConfig/caBundle', webhook],
    ['.webhooks[]?.clientConfig.caBundle', webhook],
    ['.webhooks[].failurePolicy', webhook],
    ['.webhooks[].namespaceSelector', webhook],
    ['/spec/replicas', web],
    ['/spec/replicas', scalable],
    ['.spec.replicas', scalable],
    ['/metadata/annotations', web],
    ['/metadata/labels', web],
    ['/metadata/annotations/note', web],
    ['.metadata.labels | select(. == {})', web],
    ['.metadata.finalizers, .metadata.generation', web],
    ['/status', web],
    ['manager kube-controller-manager', web, { group: '*', kind: '*' }],
    [`${each}.env[]?.valueFrom.resourceFieldRef.divisor`, web],
    ['/spec/template/metadata/annotations/checksum~1config', web],
    ['/spec/template/metadata/annotations', web],
    ['/spec/template/metadata/labels', web],
    [`${each}.resources`, web],
    [`${pod}/dnsPolicy`, web],
    [`${each}.imagePullPolicy`, web],
    [`${each} | select(.name == "sidecar") | .image`, web],
    [`${each} | select(.name == "sidecar")`, web],
    [`${each} | select(.name != "app")`, web],
    [`${each} | select(.name == "istio-proxy")`, solo],
    ['.spec.volumeClaimTemplates[] | .apiVersion, .kind', database],
    ['/spec/volumeClaimTemplates', database],
    ['/data', secret, named],
    ['/data/password', secret],
    ['/stringData', secret],
    ['select(.metadata.name == "web") | .data', secret],
    ['/data', configMap, named],
    ['/data/mode', configMap],
    ['/spec/conversion', crd],
    ['/spec/preserveUnknownFields', crd],
    ['.spec.data[].remoteRef.decodingStrategy', external],
    ['.spec.rules[].backendRefs[].weight', route],
    ['/imagePullSecrets', account],
    ['.spec.ports[].nodePort', service],
    ['/spec/volumeName', claim],
    ['/rules', aggregated, named],
    ['select(.aggregationRule) | .rules', aggregated],
    ['/spec/syncPolicy/automated', application('child', { ...remote, syncPolicy: { automated: {} } })],
    ['/spec', web, { group: '' }],
    ['/spec', web, { kind: 'deployment' }],
  ])('%s is quiet (%#)', async (text, resource, scope = {}) => {
    expect(await judge(resource, text, scope, spec)).toEqual([]);
  });

  test.each([
    ['/spec', web, 'error', 'the whole spec'],
    ['.spec[]', web, 'error', 'the whole spec'],
    ['.', web, 'error', 'the whole of'],
    ['/spec/template', rollout, 'error', 'the whole pod template'],
    ['/spec/jobTemplate', cronJob, 'error', 'the whole pod template'],
    [pod, web, 'error', 'the whole pod template'],
    [`${pod}/containers`, web, 'warning', 'whole containers'],
    [`${pod}/containers/0/image`, web, 'warning', 'container images'],
    [`${each}.image`, solo, 'warning', 'container images'],
    ['.. | .image? // empty', web, 'warning', 'container images'],
    [`${each} | select(.name != "other") | .image`, web, 'warning', 'container images'],
    ['/spec', external, 'warning', 'the whole spec'],
    ['/webhooks', webhook, 'warning', 'whole webhooks'],
    ['/data', secret, spec === remote ? 'notice' : 'warning', 'all the data of every Secret'],
    ['.data[]', configMap, 'warning', 'all the data of every ConfigMap'],
    ['/spec/versions', crd, 'warning', 'the schema'],
    ['/rules', role, 'warning', 'the RBAC rules'],
    ['manager argocd-controller', web, 'warning', 'Argo CD itself'],
  ])('%s is too broad (%#)', async (text, resource, severity, words) => {
    const findings = await judge(resource, text, {}, spec);
    expect(findings).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });
});

test('the only container, selected by name, is a notice', async () => {
  expect(severitiesOf(await judge(solo, `${each} | select(.name == "app") | .image`))).toEqual(['notice']);
});

test('a rule that matches nothing in a rendered Application is quiet', async () => {
  expect(await judge(service, '/spec', { group: 'apps', kind: 'Deployment' })).toEqual([]);
});

test('hooks are never compared', async () => {
  const hook = deployment('web', {}, { annotations: { 'argocd.argoproj.io/hook': 'PreSync' } });
  expect(await judge(hook, '/spec')).toEqual([]);
});

test('the preview of a specimen says that it is an example', async () => {
  const [{ preview }] = await judge(web, '/spec', {}, remote);
  expect(preview).toMatch(/^ {2}# Example: Deployment/);
});

test('in a folder of argocd-cm variants, only the one that ignores /spec fails', async () => {
  const findings = await findingsOf(broadIgnore, {
    'variants/replicas.yaml': globalRule('apps_Deployment', '/spec/replicas'),
    'variants/sidecar.yaml': globalRule('apps_Deployment', `${each} | select(.name == "sidecar") | .image`),
    'variants/wide.yaml': globalRule('apps_Deployment', '/spec'),
  });
  expect(findings).toMatchObject([{ file: 'variants/wide.yaml', source: '- /spec', severity: 'error' }]);
  expect(findings[0].preview).toMatch(/^! +image: example\/app:1\.0$/m);
  expect(findings[0].preview).toMatch(/^! +image: example\/sidecar:1\.0$/m);
});

test('images hidden from argocd-cm are one error that shows a real workload and lists its Applications', async () => {
  const findings = await findingsOf(broadIgnore, {
    'argocd/cm.yaml': globalRule('all', `${each}.image`),
    'apps/all.yaml': [application('web'), application('api'), application('mail')],
    'web/all.yaml': web,
    'api/all.yaml': deployment('api'),
    'mail/all.yaml': service,
  });
  expect(findings).toMatchObject([{ severity: 'error', applications: [{ name: 'api' }, { name: 'web' }] }]);
  expect(findings[0].preview).toContain('image: nginx:1.25');
});

test('ignoreResourceUpdates hides no difference', async () => {
  const cm = argocdCm({ 'resource.customizations.ignoreResourceUpdates.all': 'jsonPointers: [/spec]' });
  expect(await findingsOf(broadIgnore, { 'cm.yaml': cm })).toEqual([]);
});

describe("OpenShift's image triggers", () => {
  const config = (triggers) => object('apps.openshift.io/v1', 'DeploymentConfig', { spec: { template, triggers } });
  const annotated = deployment('web', {}, { annotations: { 'image.openshift.io/triggers': '[{}]' } });

  test.each([
    ['a DeploymentConfig with one', config([{ type: 'ImageChange' }]), '/0/image', {}, 'notice'],
    ['an annotated Deployment', annotated, '/0/image', {}, 'notice'],
    ['a DeploymentConfig that is not rendered', config([]), '/0/image', remote, 'notice'],
    ['a DeploymentConfig without one', config([{ type: 'ConfigChange' }]), '/0/image', {}, 'warning'],
    ['whole containers', annotated, '', {}, 'warning'],
  ])('%s', async (_, resource, rest, spec, severity) => {
    expect(await judge(resource, `${pod}/containers${rest}`, {}, spec)).toMatchObject([{ severity }]);
  });
});
