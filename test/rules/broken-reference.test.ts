import { expect, test } from 'vitest';
import { brokenReference } from '../../src/rules/broken-reference/index.ts';
import { checkChange } from '../support/check.ts';
import { application, configMap, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const object = (apiVersion, kind, name, fields = {}) => ({ apiVersion, kind, metadata: { name }, ...fields });
const secret = (name) => object('v1', 'Secret', name, { stringData: { token: 'hunter2' } });
const service = (name, spec = {}) =>
  object('v1', 'Service', name, { spec: { ports: [{ name: 'http', port: 80 }], ...spec } });
const external = (name, spec) => object('external-secrets.io/v1', 'ExternalSecret', name, { spec });
const pods = (spec = {}, container = {}, labels = { app: 'web' }) =>
  deployment('web', {
    template: { metadata: { labels }, spec: { containers: [{ name: 'app', image: 'web:1', ...container }], ...spec } },
  });
const usesSecret = (name, more = {}) => pods({}, { envFrom: [{ secretRef: { name, ...more } }] });
const usesKey = (key) => pods({}, { env: [{ name: 'A', valueFrom: { secretKeyRef: { name: 'keys', key } } }] });
const ingress = (name, port) =>
  object('networking.k8s.io/v1', 'Ingress', 'web', {
    spec: { rules: [{ http: { paths: [{ backend: { service: { name, port } } }] } }] },
  });
const route = (port) =>
  object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'web', {
    spec: { rules: [{ backendRefs: [{ name: 'web', port }] }] },
  });
const budget = (app) =>
  object('policy/v1', 'PodDisruptionBudget', 'web', { spec: { selector: { matchLabels: { app } } } });
const into = (namespace, cluster = 'in-cluster') => ({ destination: { name: cluster, namespace } });

/** Each story is `[what stays, what was there, what is there now]`, in a namespace of its own. */
async function findings(stories, before = {}, after = {}) {
  const entries = Object.entries(stories);
  const edited = (side) =>
    entries.map(([name, story]) => [`${name}/edited.yaml`, [configMap('other'), story[side]].flat()]);
  const apps = entries.map(([name]) => application(name, into(name)));
  const kept = entries.map(([name, [stays]]) => [`${name}/kept.yaml`, stays]);
  const base = { 'apps.yaml': apps, ...Object.fromEntries([...kept, ...edited(1)]), ...before };
  const result = await checkChange(base, { ...Object.fromEntries(edited(2)), ...after }, [brokenReference]);
  return result.findings;
}

const byApplication = (found, field) =>
  Object.fromEntries(found.map((each) => [each.applications[0].name, each[field]]));

test('reports each form on the edited line', async () => {
  const claim = (name) => object('v1', 'PersistentVolumeClaim', name);
  const projected = { projected: { sources: [{ configMap: { name: 'c', items: [{ key: 'a', path: 'a' }] } }] } };
  const cron = object('batch/v1', 'CronJob', 'web', { spec: { jobTemplate: { spec: usesSecret('keys').spec } } });
  const found = await findings({
    renamed: [usesSecret('keys'), secret('keys'), secret('tokens')],
    mistyped: [secret('keys'), usesSecret('keys'), usesSecret('kyes')],
    key: [secret('keys'), usesKey('token'), usesKey('tokne')],
    item: [pods({ volumes: [{ name: 'v', ...projected }] }), configMap('c', { a: '1' }), configMap('c', { b: '1' })],
    fetched: [
      usesKey('a'),
      external('keys', { data: [{ secretKey: 'a' }] }),
      external('keys', { data: [{ secretKey: 'b' }] }),
    ],
    made: [cron, external('x', { target: { name: 'keys' } }), external('x', { target: { name: 'tokens' } })],
    claim: [
      pods({ volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'data' } }] }),
      claim('data'),
      claim('disk'),
    ],
    account: [
      object('v1', 'ServiceAccount', 'web'),
      pods({ serviceAccountName: 'web' }),
      pods({ serviceAccountName: 'site' }),
    ],
    backend: [service('web'), ingress('web', { number: 80 }), ingress('site', { number: 80 })],
    named: [ingress('web', { name: 'http' }), service('web'), service('web', { ports: [{ name: 'web', port: 80 }] })],
    port: [service('web'), route(80), route(8080)],
    scaled: [hpa('web'), deployment('web'), deployment('site')],
    budget: [pods(), budget('web'), budget('site')],
    labels: [service('web', { selector: { app: 'web' } }), pods(), pods({}, {}, { app: 'site' })],
  });
  expect(byApplication(found, 'source')).toEqual({
    renamed: 'name: tokens',
    mistyped: 'name: kyes',
    key: 'key: tokne',
    item: 'b: "1"',
    fetched: '- secretKey: b',
    made: 'name: tokens',
    claim: 'name: disk',
    account: 'serviceAccountName: site',
    backend: 'name: site',
    named: '- name: web',
    port: 'port: 8080',
    scaled: 'name: site',
    budget: 'app: site',
    labels: 'app: site',
  });
  expect(found).toHaveLength(14);
  expect(byApplication(found, 'message')).toMatchObject({
    made: 'This change takes away Secret made/keys (from ExternalSecret x), which CronJob made/web still names. New pods will not start once it is gone.',
    port: 'This change makes HTTPRoute port/web name the port 8080 of Service port/web, which nothing in Git provides, in place of the port 80 of Service port/web. Requests to it will fail without it.',
    labels:
      'This change relabels the pods of Deployment labels/web, so no pod in Git has the labels that Service labels/web selects (app=web). It will have no endpoints.',
  });
});

test('is quiet for look-alikes', async () => {
  const sealed = object('bitnami.com/v1alpha1', 'SealedSecret', 'keys', { spec: { encryptedData: { token: 'x' } } });
  const database = object('postgresql.cnpg.io/v1', 'Cluster', 'pg', { spec: {} });
  const maker = object('batch/v1', 'Job', 'make', {
    spec: pods({}, { args: ['kubectl create secret generic keys'] }).spec,
  });
  const annotations = { 'reflector.v1.k8s.emberstack.com/reflection-allowed': 'true' };
  const selecting = (selector) => service('web', { selector });
  const both = pods({}, { envFrom: [{ secretRef: { name: 'vault' } }, { secretRef: { name: 'keys' } }] });
  expect(
    await findings({
      never: [[], usesSecret('vault'), usesSecret('other-vault')],
      added: [secret('keys'), usesSecret('keys'), both],
      together: [[], [secret('keys'), usesSecret('keys')], [secret('tokens'), usesSecret('tokens')]],
      optional: [usesSecret('keys', { optional: true }), secret('keys'), []],
      sealed: [usesKey('token'), secret('keys'), sealed],
      external: [usesKey('token'), secret('keys'), external('keys', { dataFrom: [{ extract: {} }] })],
      issued: [
        usesSecret('keys'),
        secret('keys'),
        object('cert-manager.io/v1', 'Certificate', 'web', { spec: { secretName: 'keys' } }),
      ],
      operator: [[secret('keys'), database], usesSecret('keys'), usesSecret('pg-app')],
      job: [usesSecret('keys'), secret('keys'), maker],
      copied: [
        usesSecret('shared'),
        secret('shared'),
        { ...secret('shared'), metadata: { name: 'shared', namespace: 'hub', annotations } },
      ],
      default: [
        object('v1', 'ServiceAccount', 'web'),
        pods({ serviceAccountName: 'web' }),
        pods({ serviceAccountName: 'default' }),
      ],
      alias: [route(80), service('web'), service('web', { type: 'ExternalName', ports: [] })],
      pod: [
        pods(),
        selecting({ app: 'web' }),
        selecting({ app: 'web', 'statefulset.kubernetes.io/pod-name': 'web-0' }),
      ],
      operated: [[], [pods(), selecting({ app: 'web' })], [database, selecting({ 'cnpg.io/cluster': 'pg' })]],
      rollout: [selecting({ app: 'web' }), pods(), { ...pods(), apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' }],
    }),
  ).toEqual([]);
});

test('looks at the other Applications of the cluster, and at no others', async () => {
  const gone = [usesSecret('keys'), secret('keys'), []];
  const others = [
    application('heir', into('moved')),
    application('far', into('elsewhere', 'far')),
    application('keys', { ...into('partial'), source: remoteChart }),
    application('giver', into('taker')),
  ];
  const found = await findings(
    { moved: gone, elsewhere: gone, partial: gone, taker: [usesSecret('keys'), [], []] },
    {
      'others.yaml': others,
      'heir/a.yaml': configMap('a'),
      'far/a.yaml': secret('keys'),
      'giver/a.yaml': secret('keys'),
    },
    { 'heir/a.yaml': secret('keys'), 'giver/a.yaml': secret('tokens') },
  );
  expect(byApplication(found, 'file')).toEqual({ elsewhere: 'elsewhere/edited.yaml', taker: 'giver/a.yaml' });
});

testWithTools('an images entry that stops matching, unless it has nothing left to do', async () => {
  const overlay = (name) => ({ resources: ['web.yaml', 'other.yaml'], images: [{ name, newTag: '7' }] });
  const image = (text) => pods({}, { image: text });
  const names = ['mistyped', 'source', 'followed', 'removed'];
  const source = { repoURL, path: 'source', kustomize: { images: ['web=registry.example.com/web:8'] } };
  const before = {
    'apps.yaml': names.map((name) => application(name, { ...into(name), ...(name === 'source' && { source }) })),
    ...Object.fromEntries(
      names.flatMap((name) => [
        [`${name}/kustomization.yaml`, overlay(name === 'source' ? 'unrelated' : 'web')],
        [`${name}/web.yaml`, pods()],
        [`${name}/other.yaml`, configMap('other')],
      ]),
    ),
  };
  const after = {
    'mistyped/kustomization.yaml': overlay('wbe'),
    'source/web.yaml': image('site'),
    'followed/web.yaml': image('site'),
    'followed/kustomization.yaml': overlay('site'),
    'removed/web.yaml': configMap('web'),
  };
  const { findings: found } = await checkChange(before, after, [brokenReference]);
  expect(byApplication(found, 'source')).toEqual({ mistyped: '- name: wbe', source: 'image: site' });
  expect(found[0].message).toBe(
    'After this change the images entry for wbe matches no image, so container app of Deployment mistyped/web will run web:1 (it ran web:7).',
  );
});

test('a targetPort that no selected pod names any more', async () => {
  const listening = (...names) =>
    pods({}, { ports: names.map((name, index) => ({ name, containerPort: 80 + index })) });
  const targeting = (targetPort) => service('web', { selector: { app: 'web' }, ports: [{ port: 80, targetPort }] });
  const sibling = { ...listening('http'), metadata: { name: 'canary' } };
  const found = await findings({
    container: [targeting('http'), listening('http'), listening('www')],
    service: [listening('http'), targeting('http'), targeting('htpp')],
    both: [configMap('stay'), [listening('http'), targeting('http')], [listening('www'), targeting('www')]],
    number: [listening('http'), targeting('http'), targeting(80)],
    unused: [targeting('http'), listening('http', 'metrics'), listening('http')],
    sibling: [[targeting('http'), sibling], listening('http'), listening('www')],
    injected: [listening('http'), targeting('proxy'), targeting('envoy')],
  });
  expect(byApplication(found, 'source')).toEqual({ container: '- name: www', service: 'targetPort: htpp' });
});
