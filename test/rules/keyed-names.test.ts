import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, running } from '../support/manifests.ts';

const web = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const custom = (kind, name, spec, metadata) => object('example.com/v1', kind, name, { spec }, metadata);
const turning = (others, before, after) =>
  broughtBy({ ...web, 'web/others.yaml': others, 'web/user.yaml': before }, { 'web/user.yaml': after });

const router = (spec) => custom('Router', 'main', spec);
const model = custom('InferenceService', 'embedder', {}, { labels: { tier: 'fast' } });
const postgres = (name, database) =>
  object('postgresql.cnpg.io/v1', 'Cluster', name, { spec: { instances: 1, bootstrap: { initdb: { database } } } });
const setting = (name, value, host = 'db-rw') =>
  running('client', {
    env: [
      { name, value },
      { name: 'SERVER', value: `${host}.example` },
    ],
  });
const token = object('v1', 'Secret', 'backup-token');
const pipeline = (sinks, sink) => custom('Pipeline', 'logs', { sinks: sinks.map((name) => ({ name })), sink });
const typed = (name) => router({ secret: { apiVersion: 'v1', kind: 'secret', name } });

test.each([
  [
    'an object, by its kind',
    [model],
    router({ inferenceServiceRef: { name: 'embedder' } }),
    router({ inferenceServiceRef: { name: 'ranker' } }),
    'spec.inferenceServiceRef.name of Router shop/main named an InferenceService in Git',
  ],
  [
    'another object of that kind',
    [model, custom('InferenceService', 'ranker', {})],
    router({ inferenceServiceRef: { name: 'embedder' } }),
    router({ inferenceServiceRef: { name: 'ranker' } }),
    undefined,
  ],
  ['a key that tells of no such thing', [model], router({ title: 'embedder' }), router({ title: 'ranker' }), undefined],
  ['an object, with its apiVersion', [token], typed('backup-token'), typed('cloud-login'), 'named a Secret in Git'],
  [
    'a label',
    [model],
    router({ models: { matchLabels: { tier: 'fast' } } }),
    router({ models: { matchLabels: { tier: 'large' } } }),
    'named a label in Git',
  ],
  ['an entry of a list', [], pipeline(['loki'], 'loki'), pipeline(['loki'], 'archive'), 'named a sink in Git'],
  ['an entry that goes', [], pipeline(['loki'], 'loki'), pipeline(['archive'], 'loki'), 'takes away the sink'],
  ['an entry that is renamed on both sides', [], pipeline(['loki'], 'loki'), pipeline(['tempo'], 'tempo'), undefined],
  [
    'a database',
    [postgres('db', 'orders')],
    setting('DB_NAME', 'orders'),
    setting('DB_NAME', 'shop'),
    'named a database',
  ],
  [
    'a database of another server',
    [postgres('db', 'orders')],
    setting('DB_NAME', 'orders'),
    setting('DB_NAME', 'shop', 'rds'),
    undefined,
  ],
  [
    'the program itself',
    [object('v1', 'Service', 'client', { spec: { ports: [{ port: 80 }] } })],
    setting('OTEL_SERVICE_NAME', 'client'),
    setting('OTEL_SERVICE_NAME', 'shop'),
    undefined,
  ],
  [
    'the database that every cluster has',
    [postgres('db', 'orders')],
    setting('DB_NAME', 'orders'),
    setting('DB_NAME', 'postgres'),
    undefined,
  ],
])('a field that named %s', async (_, others, before, after, words) => {
  expectWarning(await turning(others, before, after), 'broken-reference', words);
});

test('the text of a field that we do not know is not quoted', async () => {
  const found = await turning([token], router({ apiSecret: 'backup-token' }), router({ apiSecret: 'hunter-two' }));
  expect(found).toHaveLength(1);
  expect(JSON.stringify(found.map(({ message, help }) => [message, help]))).not.toContain('hunter');
});

const sealed = object('bitnami.com/v1alpha1', 'SealedSecret', 's3', { spec: { encryptedData: { ACCESS: 'AgA=' } } });
const backup = (key) => custom('Backup', 'daily', { accessKeyId: { name: 's3', key } });
const reading = (name) => running('client', { envFrom: [{ secretRef: { name } }] });
const mounting = (file) =>
  running(
    'client',
    { args: [`--config=/etc/web/${file}`], volumeMounts: [{ name: 'files', mountPath: '/etc/web' }] },
    { volumes: [{ name: 'files', configMap: { name: 'files' } }] },
  );
const files = configMap('files', { 'a.toml': '', 'b.toml': '' });
const guarded = (name) =>
  object(
    'networking.k8s.io/v1',
    'Ingress',
    'web',
    { spec: { rules: [{ host: 'shop.example.com' }] } },
    { annotations: { 'nginx.ingress.kubernetes.io/auth-secret': name } },
  );
const store = object('v1', 'Service', 'store', { spec: { ports: [{ port: 5432 }] } });
const listing = (key, port) => configMap('list', { 'a.yaml': `${key}:\n  - store:${port}\n` });
const waiting = (port) => running('client', { command: ['sh', '-c', `until nc -z store ${port}; do sleep 1; done`] });

test.each([
  ['a key beside a name, in any field', [sealed], backup('ACCESS'), backup('LOGIN'), 'the key LOGIN of Secret shop/s3'],
  ['a file in a mounted folder', [files], mounting('a.toml'), mounting('main.ini'), 'the key main.ini of ConfigMap'],
  ['another file in that folder', [files], mounting('a.toml'), mounting('b.toml'), undefined],
  ['a Secret in an annotation', [token], guarded('backup-token'), guarded('users'), 'name Secret shop/users'],
  ['a port in a list of hosts', [store], listing('targets', 5432), listing('targets', 3306), 'the port 3306'],
  ['nothing, in another list', [store], listing('users', 5432), listing('users', 3306), undefined],
  ['a port that a script waits for', [store], waiting(5432), waiting(3306), 'the port 3306 of Service shop/store'],
])('a reference to %s', async (_, others, before, after, words) => {
  expectWarning(await turning(others, before, after), 'broken-reference', words);
});

test.each([
  ['to none', {}, 'in place of Secret shop/backup-token'],
  ['to another such', { 'by-hand/b.yaml': object('v1', 'Secret', 'cloud-login') }, undefined],
])('a reference turns from a manifest that is applied by hand %s', async (_, more, words) => {
  const before = { ...web, ...more, 'by-hand/a.yaml': token, 'web/user.yaml': reading('backup-token') };
  expectWarning(await broughtBy(before, { 'web/user.yaml': reading('cloud-login') }), 'broken-reference', words);
});

test('an operator’s resource is renamed, and the Secret that it made is still named', async () => {
  const before = {
    ...web,
    'web/user.yaml': reading('orders-credentials'),
    'web/db.yaml': custom('Store', 'orders', {}),
  };
  const found = await broughtBy(before, { 'web/db.yaml': custom('Store', 'ledger', {}) });
  expectWarning(found, 'broken-reference', 'whose operator seems to make Secret shop/orders-credentials');
});

const release = (valuesObject) => application('web', { source: { ...remoteChart, helm: { valuesObject } } });

test.each([
  ['Prometheus', undefined],
  ['Lokki', 'named a datasource in Git'],
])('values turn from an entry of their own to %s, which the chart may have', async (name, words) => {
  const values = (datasource) => ({ 'app.yaml': release({ datasources: [{ name: 'Loki' }], board: { datasource } }) });
  expectWarning(await broughtBy(values('Loki'), values(name)), 'broken-reference', words);
});

test('a manifest in the values of an unfetched chart is renamed, and the values still name it', async () => {
  const values = (name) => release({ existingSecret: 'login', extraObjects: [object('v1', 'Secret', name)] });
  const found = await broughtBy({ 'app.yaml': values('login') }, { 'app.yaml': values('account') });
  expectWarning(found, 'broken-reference', 'takes away Secret shop/login');
});

test.each([
  [{ port: 80, targetPrt: 80 }, 'which the values hand to a chart, is a misspelling of targetPort'],
  [{ port: '{{ .Values.port }}' }, undefined],
])('a manifest in the values of an unfetched chart has the port %j', async (port, words) => {
  const values = (each) => release({ extraObjects: [object('v1', 'Service', 'web', { spec: { ports: [each] } })] });
  const found = await broughtBy({ 'app.yaml': values({ port: 80 }) }, { 'app.yaml': values(port) });
  expectWarning(found, 'invalid-resource', words);
});

const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name: 'login', port: { number: 80 } } } }];
const ingress = (host) =>
  object('networking.k8s.io/v1', 'Ingress', 'login', { spec: { rules: [{ host, http: { paths } }] } });
const issuer = (host) => setting('OIDC_ISSUER', `https://${host}/realm`);

test.each([
  [
    'the setting alone',
    { 'web/user.yaml': issuer('sso.example.com') },
    'sso.example.com, which no route in Git serves',
  ],
  ['the route alone', { 'web/route.yaml': ingress('sso.example.com') }, 'which no route in Git serves any more'],
  ['both', { 'web/user.yaml': issuer('sso.example.com'), 'web/route.yaml': ingress('sso.example.com') }, undefined],
  [
    'the setting, to one that another file has',
    { 'web/user.yaml': issuer('sso.example.com'), 'web/dns.yaml': custom('Record', 'sso.example.com', {}) },
    undefined,
  ],
  ['the setting, to another domain', { 'web/user.yaml': issuer('accounts.example.org') }, undefined],
])('a host name changes in %s', async (_, after, words) => {
  const before = {
    ...web,
    'web/route.yaml': ingress('login.example.com'),
    'web/user.yaml': issuer('login.example.com'),
  };
  expectWarning(await broughtBy(before, after), 'broken-reference', words);
});

test.each([
  ['a value', { mode: 'cluster' }, { mode: 'clustr' }, 'turns cluster into clustr'],
  ['a part of a key', { clusterRefs: 1 }, { clustrRefs: 1 }, 'turns cluster into clustr'],
  ['a name in a series', { size: 't3.large' }, { size: 't3.xlarge' }, undefined],
  ['what was a password', { password: 'cluster' }, { mode: 'clustr' }, undefined],
  ['a plural', { mode: 'cluster' }, { mode: 'clusters' }, undefined],
  ['a word that Git has no more', { mode: 'singel' }, { mode: 'single' }, undefined],
])('a change respells %s', async (_, before, after, words) => {
  const found = await turning(
    [custom('Cache', 'other', { mode: 'cluster', size: 't3.large' })],
    router(before),
    router(after),
  );
  expectWarning(found, 'broken-reference', words);
});

const monitor = (app, namespace = 'shop') =>
  object(
    'monitoring.coreos.com/v1',
    'ServiceMonitor',
    'scraper',
    { spec: { selector: { matchLabels: { app } }, namespaceSelector: { matchNames: [namespace] } } },
    { namespace: 'default' },
  );
const labelled = (labels) => ({ ...store, metadata: { name: 'store', labels } });

test.each([
  ['the Service loses its label', { 'web/service.yaml': labelled({}) }, 'picked Service shop/store'],
  ['the monitor looks elsewhere', { 'web/monitor.yaml': monitor('db', 'default') }, 'picked Service shop/store'],
  ['both change', { 'web/service.yaml': labelled({ app: 'sql' }), 'web/monitor.yaml': monitor('sql') }, undefined],
])('a monitor in another namespace: %s', async (_, after, words) => {
  const before = { ...web, 'web/service.yaml': labelled({ app: 'db' }), 'web/monitor.yaml': monitor('db') };
  expectWarning(await broughtBy(before, after), 'broken-reference', words);
});

const middleware = (name, group) => object(`${group}/v1alpha1`, 'Middleware', name, { spec: { compress: {} } });

test.each([
  ['beside its successor', ['traefik.io'], 'which Traefik 3 and later do not serve'],
  ['where Git has only that', ['traefik.containo.us'], undefined],
  ['where Git has both', ['traefik.containo.us', 'traefik.io'], undefined],
])('a retired API is added %s', async (_, groups, words) => {
  const before = { ...web, 'web/others.yaml': groups.map((group, index) => middleware(`m${index}`, group)) };
  const found = await broughtBy(before, { 'web/new.yaml': middleware('zip', 'traefik.containo.us') });
  expectWarning(found, 'broken-reference', words);
});

test('a known kind turns to a group that nothing knows', async () => {
  const route = (group) => object(`${group}/v1`, 'HTTPRoute', 'web', { spec: {} });
  const found = await turning([], route('gateway.networking.k8s.io'), route('gateway.mesh.example.com'));
  expectWarning(found, 'broken-reference', 'Did you mean the group gateway.networking.k8s.io?');
});

const env = [{ name: 'USER_NAME', value: 'a' }];

test.each([
  [{ env, args: ['--user=${USER_NAME}'] }, 'Write $(USER_NAME)'],
  [{ env, command: ['sh', '-c', 'run "$@"'], args: ['--user=${USER_NAME}'] }, undefined],
  [{ env, args: ['--spring.user=${USER_NAME}'] }, undefined],
  [{ env: [...env, { name: 'URL', value: 'amqp://${USER_NAME}@mq.example.com' }] }, 'the variable URL uses'],
])('a container has %j', async (container, words) => {
  expectWarning(await turning([], running('a', { env }), running('a', container)), 'broken-reference', words);
});

test('the keys inside a file are not quoted', async () => {
  const file = (pool) => configMap('a', { 'a.yaml': `pools: [{name: small}]\ntokens:\n  hunter2: {pool: ${pool}}\n` });
  const found = await turning([], file('small'), file('large'));
  expectWarning(found, 'broken-reference', 'a field in data.a.yaml of ConfigMap shop/a named a pool');
});

test('a variable that is no map gets the error for that alone', async () => {
  const found = await turning([], running('a'), running('a', { env: ['A=1'] }));
  expect(found.map(({ rule }) => rule)).toEqual(['invalid-resource']);
});

test('a probe uses a variable of envFrom', async () => {
  const probing = (word) =>
    running('a', {
      envFrom: [{ configMapRef: { name: 'old' } }],
      livenessProbe: { exec: { command: ['ready', word] } },
    });
  expectWarning(await turning([], probing('a'), probing('$(DB_USER)')), 'broken-reference', 'has no plain value');
});

test('the template of an ExternalSecret loses a key, whatever it fetches', async () => {
  const external = (data) =>
    object('external-secrets.io/v1', 'ExternalSecret', 'db', {
      spec: { dataFrom: [{ extract: { key: 'a' } }], target: { template: { data } } },
    });
  const user = running('a', { env: [{ name: 'A', valueFrom: { secretKeyRef: { name: 'db', key: 'user' } } }] });
  const found = await turning([user], external({ user: 'a', uri: 'b' }), external({ uri: 'b' }));
  expectWarning(found, 'broken-reference', 'takes away the key user');
});

const alias = (name) =>
  object('v1', 'Service', 'alias', { spec: { type: 'ExternalName', externalName: `${name}.shop.svc` } });
const core = { ...store, metadata: { name: 'store-core' } };
const database = (name) => running('a', { env: [{ name: 'DB', value: `${name}.shop.svc:5432` }] });

test.each([
  ['an ExternalName', [core], alias('store-core'), alias('store')],
  [
    'a URL with no port',
    [core],
    running('a', { args: ['--to=http://store-core'] }),
    running('a', { args: ['--to=http://store'] }),
  ],
  [
    'a name that only ends like that of a database',
    [postgres('db', 'orders')],
    database('db-rw'),
    database('shop-db-rw'),
  ],
])('an address turns to no Service in %s', async (_, others, before, after) => {
  expectWarning(await turning(others, before, after), 'broken-reference', 'in place of Service shop/');
});
