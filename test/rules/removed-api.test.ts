import { expect, test } from 'vitest';
import { removedApi } from '../../src/rules/removed-api.ts';
import { findingsOf } from '../support/check.ts';
import { application } from '../support/manifests.ts';

const object = (apiVersion, kind, metadata = {}) => ({ apiVersion, kind, metadata: { name: 'x', ...metadata } });

async function check(resources, kubernetesVersion = undefined) {
  const named = resources.map((each, index) => [
    `web/${index}.yaml`,
    { ...each, metadata: { ...each.metadata, name: `x${index}` } },
  ]);
  const findings = await findingsOf(removedApi, {
    'app.yaml': application('web'),
    '.argo-lookout.yaml': { kubernetesVersion },
    ...Object.fromEntries(named),
  });
  return named.map(([path]) => findings.find(({ file }) => file === path));
}

const told = (finding) => finding && `${finding.severity}: ${finding.message} ${finding.help}`;

test('built-in kinds, on the newest Kubernetes', async () => {
  const findings = await check([
    object('autoscaling/v2beta2', 'HorizontalPodAutoscaler'),
    object('extensions/v1beta1', 'Ingress'),
    object('policy/v1beta1', 'PodSecurityPolicy'),
    object('v1', 'Deployment'),
    object('rbac.authorization.k8s.io', 'ClusterRole'),
    object('v1', 'Configmap'),
  ]);
  expect(findings.map(told)).toMatchInlineSnapshot(`
    [
      "error: HorizontalPodAutoscaler shop/x0 uses autoscaling/v2beta2, which Kubernetes 1.26 dropped for that kind, so the sync fails on 1.37. Move to autoscaling/v2, whose fields may differ. If the clusters are older, set kubernetesVersion in the settings.",
      "error: Ingress shop/x1 uses extensions/v1beta1, which Kubernetes 1.22 dropped for that kind, so the sync fails on 1.37. Move to networking.k8s.io/v1, whose fields may differ. If the clusters are older, set kubernetesVersion in the settings.",
      "error: PodSecurityPolicy x2 uses policy/v1beta1, which Kubernetes 1.25 dropped for that kind, so the sync fails on 1.37. No stable version replaces it: remove the resource. If the clusters are older, set kubernetesVersion in the settings.",
      "error: Deployment shop/x3 uses v1, in which Kubernetes 1.37 has no Deployment, so the sync fails. Use apps/v1.",
      "error: ClusterRole shop/x4 uses rbac.authorization.k8s.io, in which Kubernetes 1.37 has no ClusterRole, so the sync fails. Use rbac.authorization.k8s.io/v1.",
      "error: Configmap shop/x5 uses v1, in which Kubernetes 1.37 has no Configmap, so the sync fails. Did you mean ConfigMap?",
    ]
  `);
  expect(findings.at(-1).source).toBe('kind: Configmap');
});

test('look-alikes', async () => {
  const findings = await check([
    object('autoscaling/v1', 'HorizontalPodAutoscaler'),
    object('admissionregistration.k8s.io/v1beta1', 'MutatingAdmissionPolicy'),
    object('admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicy'),
    object('serving.knative.dev/v1', 'Service'),
    object('config.openshift.io/v1', 'Ingress'),
    object('example.com/v1beta1', 'Widget'),
    object('batch/v1beta1', 'CronJob', { annotations: { 'argocd.argoproj.io/hook': 'Skip' } }),
    object('batch/v1beta1', 'CronJob', { annotations: { 'helm.sh/hook': 'test' } }),
    object('discovery.k8s.io/v1beta1', 'EndpointSlice'),
    object('${API_VERSION}', 'Deployment'),
  ]);
  expect(findings.filter(Boolean)).toEqual([]);
});

test.each([
  ['1.24', ['notice', 'notice', 'error']],
  ['1.29', ['error', 'notice', 'error']],
  ['1.31.4', ['error', 'notice', undefined]],
  ['1.36', ['error', 'error', undefined]],
])('on Kubernetes %s', async (version, severities) => {
  const resources = [
    object('batch/v1beta1', 'CronJob'),
    object('flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema'),
    object('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy'),
  ];
  expect((await check(resources, version)).map((finding) => finding?.severity)).toEqual(severities);
});

test('a CRD counts on its own cluster, and of several any may be in force', async () => {
  const crd = (kind, name) => ({
    ...object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', { name: kind.toLowerCase() }),
    spec: { group: 'example.com', names: { kind }, versions: [{ name, served: true }] },
  });
  const findings = await findingsOf(removedApi, {
    'apps.yaml': [
      ...['web', 'crds', 'older'].map((name) => application(name)),
      application('far', { destination: { name: 'far', namespace: 'shop' } }),
    ],
    'web/all.yaml': ['Widget', 'Gadget', 'Gizmo'].map((kind) => object('example.com/v1', kind)),
    'crds/all.yaml': [crd('Widget', 'v2'), crd('Gadget', 'v2')],
    'older/all.yaml': crd('Gadget', 'v1'),
    'far/all.yaml': crd('Gizmo', 'v2'),
  });
  expect(findings.map(told)).toEqual([
    'error: Widget shop/x uses example.com/v1, which its CRD does not serve, so the sync fails. Move to example.com/v2, whose fields may differ.',
  ]);
});

test.each([
  ['1.35', ['error', 'notice', 'notice']],
  ['1.37', [undefined, 'error', 'notice']],
  ['1.38', [undefined, 'error', 'error']],
])('recent additions and removals on Kubernetes %s', async (version, severities) => {
  const resources = [
    object('admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicy'),
    object('networking.k8s.io/v1beta1', 'ServiceCIDR'),
    object('resource.k8s.io/v1beta1', 'DeviceClass'),
  ];
  expect((await check(resources, version)).map((finding) => finding?.severity)).toEqual(severities);
});
