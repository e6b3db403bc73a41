import { expect, test } from 'vitest';
import { syncDeadlock } from '../../src/rules/sync-deadlock/index.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, configMap } from '../support/manifests.ts';

const [hook, wave] = ['argocd.argoproj.io/hook', 'argocd.argoproj.io/sync-wave'];
const annotated = (object, annotations) => ({ ...object, metadata: { ...object.metadata, annotations } });
const inWave = (number, object) => annotated(object, { [wave]: String(number) });
const preSync = (object) => annotated(object, { [hook]: 'PreSync' });
const object = (apiVersion, kind, name, fields = {}) => ({ apiVersion, kind, metadata: { name }, ...fields });
const template = (pod) => ({ spec: { containers: [{ name: 'app', image: 'app:1' }], ...pod } });
const job = (pod) => object('batch/v1', 'Job', 'migrate', { spec: { template: template(pod) } });
const workload = (kind, pod, spec = {}) =>
  object('apps/v1', kind, 'web', { spec: { template: template(pod), ...spec } });
const account = object('v1', 'ServiceAccount', 'db');
const runsAs = { serviceAccountName: 'db' };
const mounts = (volume) => ({ volumes: [{ name: 'v', ...volume }] });
const secretUser = job(mounts({ secret: { secretName: 'db' } }));
const claim = (spec) => object('v1', 'PersistentVolumeClaim', 'data', { spec });
const mountsClaim = mounts({ persistentVolumeClaim: { claimName: 'data' } });
const claimUser = workload('Deployment', mountsClaim);
const storageClass = (name, volumeBindingMode) =>
  object('storage.k8s.io/v1', 'StorageClass', name, { volumeBindingMode });
const local = claim({ storageClassName: 'local-path' });

/** Each example is an Application with a namespace of its own. */
function treeOf(examples) {
  const applications = Object.keys(examples).map((name) =>
    application(name, { destination: { name: 'in-cluster', namespace: name } }),
  );
  const folders = Object.entries(examples).map(([name, objects]) => [`${name}/all.yaml`, objects]);
  return { 'apps/all.yaml': applications, ...Object.fromEntries(folders) };
}

async function reported(examples, more = {}) {
  const findings = await findingsOf(syncDeadlock, { ...treeOf(examples), ...more });
  return findings.map(({ applications }) => applications[0].name).sort();
}

test('a hook whose account comes later, once for all that need it', async () => {
  const second = { ...job(runsAs), metadata: { name: 'seed' } };
  const examples = { shop: [annotated(second, { [hook]: 'PreSync', [wave]: '1' }), preSync(job(runsAs)), account] };
  expect(await findingsOf(syncDeadlock, treeOf(examples))).toMatchObject([
    {
      severity: 'warning',
      source: 'name: db',
      message: expect.stringContaining(
        'Job shop/migrate runs in the PreSync phase and needs ServiceAccount shop/db, which is not applied until the Sync phase.',
      ),
      help: expect.stringContaining(`${hook}: PreSync and ${wave}: "-1"`),
      related: [{ label: 'Job shop/migrate needs it' }],
    },
  ]);
});

test('every way to wait for something later', async () => {
  const external = object('external-secrets.io/v1', 'ExternalSecret', 'other', { spec: { target: { name: 'db' } } });
  const examples = {
    'claim-later': [inWave(-1, job(mountsClaim)), claim({})],
    'external-secret': [preSync(secretUser), external],
    'helm-hook': [annotated(job(runsAs), { 'helm.sh/hook': 'pre-upgrade' }), account],
    'helm-weight': [annotated(job(runsAs), { 'helm.sh/hook-weight': '-1' }), account],
    'phase-beats-wave': [annotated(job(runsAs), { [hook]: 'PreSync', [wave]: '5' }), inWave(-5, account)],
    'post-sync': [workload('StatefulSet', runsAs), annotated(account, { [hook]: 'PostSync' })],
    'sealed-secret': [secretUser, inWave(1, object('bitnami.com/v1alpha1', 'SealedSecret', 'db'))],
    wave: [inWave(9, workload('Deployment', mounts({ configMap: { name: 'db' } }))), inWave(10, configMap('db'))],
  };
  expect(await reported(examples)).toEqual(Object.keys(examples));
});

test('look-alikes of a late need', async () => {
  const cronJob = object('batch/v1', 'CronJob', 'c', { spec: { jobTemplate: { spec: job(runsAs).spec } } });
  const examples = {
    'cron-job': [inWave(-1, cronJob), account],
    'default-account': [preSync(job({ serviceAccountName: 'default' })), object('v1', 'ServiceAccount', 'default')],
    'early-copy': [preSync(job(runsAs)), account, preSync(account)],
    'helm-test': [annotated(job(runsAs), { 'helm.sh/hook': 'test', [wave]: '-1' }), account],
    'no-replicas': [inWave(-1, workload('Deployment', runsAs, { replicas: 0 })), account],
    'not-a-wave': [annotated(job(runsAs), { [wave]: '-1.5' }), account],
    'not-in-git': [preSync(job(runsAs)), configMap('db')],
    optional: [preSync(job(mounts({ configMap: { name: 'db', optional: true } }))), configMap('db')],
    'other-namespace': [preSync(job(runsAs)), { ...account, metadata: { name: 'db', namespace: 'x' } }],
    'own-hook-wins': [annotated(job(runsAs), { [hook]: 'PostSync', 'helm.sh/hook': 'pre-install' }), account],
    'pull-secret': [preSync(job({ imagePullSecrets: [{ name: 'db' }] })), object('v1', 'Secret', 'db')],
    'same-wave': [annotated(job(runsAs), { [hook]: 'Sync' }), account, inWave(1, configMap('db'))],
    supplied: [preSync(job(runsAs)), account],
    supplier: [{ ...account, metadata: { name: 'db', namespace: 'supplied' } }],
  };
  expect(await reported(examples)).toEqual([]);
});

test('a claim that binds only with a later pod, and its look-alikes', async () => {
  const late = storageClass('late', 'WaitForFirstConsumer');
  const volume = object('v1', 'PersistentVolume', 'v', { spec: { claimRef: { name: 'data', namespace: 'reserved' } } });
  const restore = object('example.com/v1', 'Restore', 'r', { spec: { into: 'data' } });
  const examples = {
    classes: [annotated(late, { 'storageclass.kubernetes.io/is-default-class': 'true' }), storageClass('now')],
    'default-class': [inWave(-1, claim({})), claimUser],
    'local-path': [local, inWave(1, claimUser)],
    'named-class': [preSync(claim({ storageClassName: 'late' })), claimUser],
    immediate: [inWave(-1, claim({ storageClassName: 'now' })), claimUser],
    'no-class': [inWave(-1, claim({ storageClassName: '' })), claimUser],
    'unseen-class': [inWave(-1, claim({ storageClassName: 'fast' })), claimUser],
    'named-volume': [inWave(-1, claim({ storageClassName: 'late', volumeName: 'v' })), claimUser],
    reserved: [inWave(-1, local), inWave(-1, volume), claimUser],
    'early-user': [inWave(-1, local), inWave(-1, job(mountsClaim)), claimUser],
    operator: [inWave(-1, local), inWave(-1, restore), claimUser],
  };
  expect(await reported(examples)).toEqual(['default-class', 'local-path', 'named-class']);
});

test.each([
  [{ 'resource.customizations.health.PersistentVolumeClaim': 'return {status = "Healthy"}' }, ['job']],
  [{ 'resource.customizations': 'batch/*:\n  health.lua: return {status = "Healthy"}\n' }, ['claim']],
])('a health check of its own changes what the sync waits for', async (data, left) => {
  const examples = { claim: [inWave(-1, local), claimUser], job: [preSync(job(runsAs)), account] };
  expect(await reported(examples, { 'apps/cm.yaml': argocdCm(data) })).toEqual(left);
});

test.each([
  [{ 'resource.customizations.health.argoproj.io_Application': 'return {status = "Progressing"}' }, ['late']],
  [{}, []],
])('a child Application needs its project, if the sync waits for it', async (data, left) => {
  const project = (name) => ({
    ...object('argoproj.io/v1alpha1', 'AppProject', name),
    metadata: { name, namespace: 'argocd' },
  });
  const child = (name) => application(`${name}-child`, { project: name });
  const examples = {
    late: [child('late'), inWave(1, project('late'))],
    early: [inWave(1, child('early')), project('early')],
  };
  expect(await reported(examples, { 'apps/cm.yaml': argocdCm(data) })).toEqual(left);
});
