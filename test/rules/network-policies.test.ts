import { test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, object, remoteChart, running } from '../support/manifests.ts';

const pods = (app) => ({ matchLabels: { app } });
const policy = (name, app, rules) =>
  object('networking.k8s.io/v1', 'NetworkPolicy', name, {
    spec: {
      podSelector: pods(app),
      policyTypes: Object.keys(rules).map((each) => (each === 'ingress' ? 'Ingress' : 'Egress')),
      ...rules,
    },
  });
const admitting = (app, port) =>
  policy('store', 'store', { ingress: [{ from: [{ podSelector: pods(app) }], ports: [{ port }] }] });
const reaching = (app, port) =>
  policy('client', 'client', { egress: [{ to: [{ podSelector: pods(app) }], ports: [{ port }] }] });
const cilium = (app, port) =>
  object('cilium.io/v2', 'CiliumNetworkPolicy', 'store', {
    spec: {
      endpointSelector: pods('store'),
      ingress: [{ fromEndpoints: [pods(app)], toPorts: [{ ports: [{ port: String(port) }] }] }],
    },
  });

const store = [
  running('store', { ports: [{ name: 'sql', containerPort: 5432 }] }),
  object('v1', 'Service', 'store', { spec: { selector: { app: 'store' }, ports: [{ port: 80, targetPort: 'sql' }] } }),
];
const caller = running('client', { env: [{ name: 'STORE', value: 'http://store.shop.svc:80' }] });

const turning = (others, before, after) =>
  broughtBy(
    { 'app.yaml': application('web'), 'web/all.yaml': [...store, ...others], 'web/policy.yaml': before },
    { 'web/policy.yaml': after },
  );

const cut = 'allows traffic within shop on the port 5432, which Deployment shop/client needs';

test.each([
  ['admits other pods', admitting('client', 5432), admitting('backup', 5432), cut],
  ['admits the port of the Service', admitting('client', 5432), admitting('client', 80), cut],
  ['admits the port by its name', admitting('client', 5432), admitting('client', 'sql'), undefined],
  ['lets out to another port', reaching('store', 5432), reaching('store', 6379), cut],
  ['of Cilium admits other pods', cilium('client', 5432), cilium('backup', 5432), cut],
  ['blocked it already', admitting('backup', 5432), admitting('report', 5432), undefined],
  ['is new, and leaves the caller out', policy('other', 'other', { ingress: [] }), admitting('backup', 5432), cut],
  ['is new, and admits the caller', policy('other', 'other', { ingress: [] }), admitting('client', 5432), undefined],
])('beside a caller, a policy %s', async (_, before, after, words) => {
  expectWarning(await turning([caller], before, after), 'broken-reference', words);
});

test.each([
  ['a policy at the other end', [reaching('store', 5432)], 'which NetworkPolicy shop/client allows at the other end'],
  ['nothing', [], undefined],
])('a policy stops admitting pods, and %s shows the need', async (_, others, words) => {
  const found = await turning([running('client'), ...others], admitting('client', 5432), admitting('backup', 5432));
  expectWarning(found, 'broken-reference', words);
});

test('a policy of a kind that we do not read may allow anything', async () => {
  const calico = object('projectcalico.org/v3', 'NetworkPolicy', 'open', { spec: {} });
  expectWarning(
    await turning([caller, calico], admitting('client', 5432), admitting('backup', 5432)),
    'broken-reference',
  );
});

const open = (app, port, rule = {}) => policy(app, app, { ingress: [{ ports: [{ port }], ...rule }] });

test('a monitor does not need the pods that an open policy was for', async () => {
  const monitor = object('monitoring.coreos.com/v1', 'ServiceMonitor', 'other', { spec: { selector: pods('other') } });
  const found = await broughtBy(
    {
      'app.yaml': application('web'),
      'prometheus.yaml': application('prometheus', {
        source: remoteChart,
        destination: { name: 'in-cluster', namespace: 'monitoring' },
      }),
      'web/all.yaml': [...store, monitor],
      'web/policy.yaml': open('store', 5432),
    },
    { 'web/policy.yaml': admitting('client', 5432) },
  );
  expectWarning(found, 'broken-reference');
});

test.each([
  [5432, undefined],
  [80, 'allows traffic to shop on the port 5432, which Ingress shop/store needs'],
])('a policy is narrowed to the addresses of a load balancer, on the port %d', async (port, words) => {
  const ingress = object('networking.k8s.io/v1', 'Ingress', 'store', {
    spec: { defaultBackend: { service: { name: 'store', port: { number: 80 } } } },
  });
  const narrowed = open('store', port, { from: [{ ipBlock: { cidr: '130.211.0.0/22' } }] });
  expectWarning(await turning([ingress], open('store', 5432), narrowed), 'broken-reference', words);
});

test('a first policy need not admit all that another lets out', async () => {
  const unrelated = policy('other', 'other', { ingress: [] });
  expectWarning(await turning([reaching('store', 5432)], unrelated, admitting('backup', 5432)), 'broken-reference');
});
