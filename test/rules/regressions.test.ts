import { expect, test } from 'vitest';
import { broughtBy, checkFolder, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, git, scratch, writeTree } from '../support/tree.ts';

const web = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const destination = (namespace) => ({ server: 'https://kubernetes.default.svc', namespace });
const custom = (apiVersion, kind, name, spec) => object(apiVersion, kind, name, { spec });
const service = (name, port, metadata) => object('v1', 'Service', name, { spec: { ports: [{ port }] } }, metadata);
const setting = (name, value) => running('client', { env: [{ name, value }] });

/** What a change brings that turns one file from the first form to the second, beside these objects. */
const turning = (others, before, after) =>
  broughtBy({ ...web, 'web/others.yaml': others, 'web/user.yaml': before }, { 'web/user.yaml': after });

const claim = object('v1', 'PersistentVolumeClaim', 'data', {
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
});
const claiming = (name) =>
  running(
    'client',
    { volumeMounts: [{ name, mountPath: '/a' }] },
    { volumes: [{ name, persistentVolumeClaim: { claimName: name } }] },
  );
const reading = (name, ...maps) => running(name, { envFrom: maps.map((each) => ({ configMapRef: { name: each } })) });
const token = object('v1', 'Secret', 'github-token');
const runner = (githubSecret) => custom('example.com/v1', 'Runner', 'ci', { githubSecret });
const storageClass = object('storage.k8s.io/v1', 'StorageClass', 'fast', { provisioner: 'example.com/disk' });
const postgres = (storageClass) => custom('postgresql.cnpg.io/v1', 'Cluster', 'db', { storage: { storageClass } });

test.each([
  [
    'a claim, with its volume',
    [claim],
    claiming('data'),
    claiming('media'),
    'in place of PersistentVolumeClaim shop/data',
  ],
  ['a ConfigMap, with its workload', [], reading('a', 'old'), reading('b', 'other'), 'in place of ConfigMap shop/old'],
  ['one more ConfigMap', [], reading('a', 'old'), reading('a', 'other', 'old'), undefined],
  [
    'a host in a variable',
    [service('store', 80)],
    setting('DB_HOST', 'store'),
    setting('DB_HOST', 'shop-cache'),
    'in place of Service shop/store',
  ],
  [
    'a host outside the cluster',
    [service('store', 80)],
    setting('DB_HOST', 'store'),
    setting('DB_HOST', 'db.example.com'),
    undefined,
  ],
  [
    'a host in the same pod',
    [service('store', 80)],
    setting('DB_HOST', 'store'),
    setting('DB_HOST', 'localhost'),
    undefined,
  ],
  [
    'a URL that loses its port',
    [service('store', 8000)],
    setting('A', 'http://store.shop.svc:8000'),
    setting('A', 'http://store.shop.svc/'),
    'the port 80',
  ],
  [
    "an operator's Service",
    [postgres('fast')],
    setting('DB_HOST', 'db-rw'),
    setting('DB_HOST', 'db'),
    'in place of Service shop/db-rw',
  ],
  ['another of its Services', [postgres('fast')], setting('DB_HOST', 'db-rw'), setting('DB_HOST', 'db-ro'), undefined],
  [
    'a Secret in an unknown kind',
    [token],
    runner('github-token'),
    runner('api-token'),
    'spec.githubSecret of Runner shop/ci named a Secret in Git',
  ],
  ['a field that named no Secret', [token], runner('hunter'), runner('github-tokn'), undefined],
  [
    'a host on the local network',
    [service('store', 80)],
    setting('DB_HOST', 'store'),
    setting('DB_HOST', 'nas'),
    undefined,
  ],
  [
    'a masked variable',
    [service('store', 80)],
    setting('SECRET_SERVER', 'store'),
    setting('SECRET_SERVER', 'correct-horse'),
    undefined,
  ],
  ['a storage class', [storageClass], postgres('fast'), postgres('enterprise'), 'in place of StorageClass fast'],
  ['one that a cloud brings', [storageClass], postgres('fast'), postgres('gp3'), undefined],
])('a reference turns: %s', async (_, others, before, after, words) => {
  expectWarning(await turning([configMap('a'), ...others], before, after), 'broken-reference', words);
});

const namespace = (level) =>
  object('v1', 'Namespace', 'shop', {}, { labels: { 'pod-security.kubernetes.io/enforce': level } });
const hardened = running(
  'a',
  { securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } } },
  { securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } } },
);
const adding = (...add) => running('a', { securityContext: { capabilities: { add } } });
const pool = (...addresses) => custom('metallb.io/v1beta1', 'IPAddressPool', 'lan', { addresses });
const asking = (loadBalancerIP) =>
  custom('v1', 'Service', 'a', { type: 'LoadBalancer', ports: [{ port: 80 }], loadBalancerIP });
const issuer = (solver) =>
  custom('cert-manager.io/v1', 'Issuer', 'acme', {
    acme: { server: 'https://acme-v02.api.letsencrypt.org/directory', solvers: [solver] },
  });
const certified = (host) =>
  custom('cert-manager.io/v1', 'Certificate', 'a', { issuerRef: { name: 'acme' }, dnsNames: [host] });
const inZone = issuer({ dns01: {}, selector: { dnsZones: ['example.com'] } });

test.each([
  ['a capability beyond baseline', namespace('baseline'), adding('NET_RAW'), 'adds the capability NET_RAW'],
  ['one within it', namespace('baseline'), adding('CHOWN'), undefined],
  [
    'a host path',
    namespace('baseline'),
    running('a', {}, { volumes: [{ name: 'a', hostPath: { path: '/' } }] }),
    'has volumes[0].hostPath',
  ],
  ['a plain pod under restricted', namespace('restricted'), running('a'), 'lacks allowPrivilegeEscalation: false'],
  ['a hardened one', namespace('restricted'), hardened, undefined],
  ['any pod under privileged', namespace('privileged'), adding('NET_RAW'), undefined],
  [
    'an address outside the pool',
    pool('10.0.0.10-10.0.0.20', '2001:db8::/64'),
    asking('10.0.0.5'),
    'no address pool in Git has',
  ],
  ['one in its subnet', pool('10.0.0.0/28'), asking('10.0.0.5'), undefined],
  ['a pool that is filled in later', pool('<path:pools#lan>'), asking('10.0.0.5'), undefined],
  ['a name outside the zones', inZone, certified('example.org'), 'none of its solvers is for example.org'],
  ['a wildcard within them', inZone, certified('*.example.com'), undefined],
  ['a wildcard over HTTP', issuer({ http01: {} }), certified('*.example.com'), 'needs a dns01 solver'],
  ['a name that is not public', issuer({ http01: {} }), certified('a.local'), 'no public name'],
])('a new resource with %s', async (_, other, added, words) => {
  expectWarning(
    await broughtBy({ ...web, 'web/other.yaml': other }, { 'web/new.yaml': added }),
    'broken-reference',
    words,
  );
});

test('a Namespace is tightened over its workload', async () => {
  expectWarning(
    await turning(running('a'), namespace('baseline'), namespace('restricted')),
    'broken-reference',
    'restricted level',
  );
});

const admitting = (...peers) =>
  custom('networking.k8s.io/v1', 'NetworkPolicy', 'a', {
    podSelector: {},
    ingress: peers.map((peer) => ({ from: [peer] })),
  });
const named = (name) => ({ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } } });
const monitor = custom('monitoring.coreos.com/v1', 'PodMonitor', 'a', {});
const calling = setting('A', 'http://store.shop.svc:80');

test.each([
  [
    'a caller',
    'jobs',
    calling,
    admitting(named('kube-system')),
    'from jobs to shop, which Deployment jobs/client needs',
  ],
  ['a scraper', 'prometheus', configMap('a'), admitting(), 'which PodMonitor shop/a needs'],
  ['a scraper that another replaces', 'prometheus', configMap('a'), admitting(named('kube-system')), undefined],
  ['a caller that a range may admit', 'jobs', calling, admitting({ ipBlock: { cidr: '0.0.0.0/0' } }), undefined],
  ['nobody that Git shows', 'jobs', configMap('a'), admitting(), undefined],
  [
    'a caller that labels may still admit',
    'jobs',
    calling,
    admitting({ namespaceSelector: { matchLabels: { team: 'a' } } }),
    undefined,
  ],
  ['a caller, with all isolation gone', 'jobs', calling, configMap('b'), undefined],
])('a NetworkPolicy stops naming the namespace of %s', async (_, name, caller, after, words) => {
  const before = {
    ...web,
    'caller.yaml': application(name, { destination: destination(name) }),
    [`${name}/a.yaml`]: caller,
    'web/others.yaml': [service('store', 80), monitor],
    'web/policy.yaml': admitting(named(name)),
  };
  expectWarning(await broughtBy(before, { 'web/policy.yaml': after }), 'broken-reference', words);
});

const chart = (fields) => ({ source: { ...remoteChart, ...fields } });

test.each([
  [{ source: { repoURL: 'git@git.example.com/platform/gitops.git', path: 'web' } }, 'lacks the colon'],
  [{ source: { repoURL: 'https://github.com/gitops', path: 'web' } }, 'no repository on GitHub'],
  [{ source: { repoURL: 'ghcr.io/shop/web', path: '.' } }, 'names a registry'],
  [{ destination: destination('MetalLB') }, 'no namespace can have that name'],
  [chart({ helm: { releaseName: 'web/values.yaml' } }), 'refuses that release name'],
  [chart({ helm: { releaseName: 'web' }, kustomize: { namePrefix: 'a' } }), 'both helm and kustomize'],
  [chart({ helm: { releaseName: 'web' }, kustomize: {} }), undefined],
  [chart({ helm: { valueFiles: ['$values/web/values.yaml'] } }), 'is looked for in the remote chart'],
  [
    chart({ helm: { valueFiles: ['/web/old.yaml'], ignoreMissingValueFiles: true } }),
    'will render Application web without it',
  ],
])('an Application gets %j', async (spec, words) => {
  const found = await broughtBy(
    { ...web, 'app.yaml': application('web', chart({})) },
    { 'app.yaml': application('web', spec) },
  );
  expectWarning(
    found.filter(({ rule }) => rule === 'broken-reference'),
    'broken-reference',
    words,
  );
});

test('a source turns from main to master', async () => {
  const following = (targetRevision) => ({
    'app.yaml': application('web', { source: { repoURL, path: 'web', targetRevision } }),
  });
  const folder = scratch();
  const base = commit(folder, { ...web, ...following('main') });
  git(folder, 'remote', 'add', 'origin', repoURL);
  git(folder, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main');
  const { findings } = await checkFolder(writeTree(following('master'), folder), { base });
  expectWarning(
    findings.filter(({ rule }) => rule === 'broken-reference'),
    'broken-reference',
    'Did you mean main?',
  );
});

test.each([
  ['apps', 'the name of another'],
  ['envs', undefined],
])('an Application is renamed to one in the next folder of %s', async (folder, words) => {
  const files = (name) => ({ [`${folder}/a/app.yaml`]: application(name, chart({ chart: 'a' })) });
  const before = { ...files('a'), [`${folder}/b/app.yaml`]: application('b', chart({ chart: 'b' })) };
  expectWarning(await broughtBy(before, files('b')), 'duplicate-name', words);
});

test('an Application that is applied by hand loses its apiVersion', async () => {
  const other = { 'apps/other.yaml': application('other', chart({})) };
  const { apiVersion: _, ...rest } = application('web', chart({}));
  const found = await broughtBy(
    { ...other, 'apps/web.yaml': application('web', chart({})) },
    { 'apps/web.yaml': rest },
  );
  expectWarning(found, 'broken-reference', 'has no apiVersion');
});

test('the only project of its name stops allowing a repository, far from the Application', async () => {
  const project = (...sourceRepos) => ({
    'argocd/projects/shop.yaml': object(
      'argoproj.io/v1alpha1',
      'AppProject',
      'shop',
      { spec: { sourceRepos, destinations: [destination('*')] } },
      { namespace: 'argocd' },
    ),
  });
  const before = {
    ...project(repoURL, remoteChart.repoURL),
    'site/apps/web.yaml': application('web', { project: 'shop', ...chart({}) }),
  };
  expectWarning(await broughtBy(before, project(repoURL)), 'project-violation', 'does not allow the repository');
});

test('the Application that creates a namespace for others is deleted', async () => {
  const creator = application('home', { ...chart({}), syncPolicy: { syncOptions: ['CreateNamespace=true'] } });
  const before = { ...web, 'api.yaml': application('api'), 'api/a.yaml': configMap('api'), 'home.yaml': creator };
  expectWarning(
    await broughtBy(before, { 'home.yaml': null }),
    'missing-create-namespace',
    'creates the namespace shop',
  );
});

test('one resource leaves the others for a namespace that is new to Git', async () => {
  const found = await turning(configMap('a'), configMap('b'), configMap('b', {}, { namespace: 'example' }));
  expectWarning(found, 'missing-create-namespace', 'in the namespace example');
});

test("a generator's pattern stops matching", async () => {
  const set = (path) => ({
    'set.yaml': setOf(
      { name: 'all', namespace: 'argocd' },
      {
        generators: [{ git: { repoURL, revision: 'HEAD', directories: [{ path }] } }],
        syncPolicy: { preserveResourcesOnDeletion: true },
        template: { metadata: { name: '{{path.basename}}' }, spec: application('{{path}}').spec },
      },
    ),
  });
  const found = await broughtBy({ ...set('k8s/*'), 'k8s/a/a.yaml': configMap('a') }, set('k3s/*'));
  expectWarning(
    found.filter(({ rule }) => rule === 'generator-error'),
    'generator-error',
    'generates no Application',
  );
});

test('a change repeats a key in a manifest', async () => {
  const text = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: old}\ndata:\n  a: b\n  a: c\n';
  expectWarning(await broughtBy(web, { 'web/old.yaml': text }), 'duplicate-key', 'written twice');
});

test('a source stops recursing over manifests that stay', async () => {
  const reaching = (recurse) => ({
    'app.yaml': application('web', { source: { repoURL, path: 'web', directory: { recurse } } }),
  });
  const found = await broughtBy({ ...web, ...reaching(true), 'web/jobs/a.yaml': configMap('a') }, reaching(false));
  expectWarning(found, 'orphan-file', 'whose source reads no subfolder');
});

testWithTools.each([
  ['left in place', { 'web/kustomization.yaml': { resources: ['old.yaml'] } }, 'Nothing lists web/a.yaml'],
  ['named in a comment', { 'web/kustomization.yaml': 'resources:\n  - old.yaml\n  # - a.yaml\n' }, undefined],
  ['deleted', { 'web/kustomization.yaml': { resources: ['old.yaml'] }, 'web/a.yaml': null }, undefined],
])('a file is taken off a list, and %s', async (_, change, words) => {
  const before = {
    ...web,
    'web/a.yaml': configMap('a'),
    'web/kustomization.yaml': { resources: ['old.yaml', 'a.yaml'] },
  };
  expectWarning(await broughtBy(before, change), 'orphan-file', words);
});

testWithTools("a patch's target turns from a resource to none", async () => {
  const patching = (name) => ({
    'web/kustomization.yaml': {
      resources: ['old.yaml'],
      patches: [{ target: { kind: 'ConfigMap', name }, patch: '- {op: add, path: /data/a, value: b}' }],
    },
  });
  const before = { ...web, 'web/old.yaml': configMap('old', { c: 'd' }), ...patching('old') };
  expectWarning(await broughtBy(before, patching('mqtt')), 'broken-reference', 'matches no resource');
});

testWithTools('a kustomization that nothing deploys gets an entry that is not there', async () => {
  const listing = (entry) => ({ 'other/kustomization.yaml': { resources: [entry] } });
  const found = await broughtBy({ ...web, 'other/a.yaml': configMap('a'), ...listing('a.yaml') }, listing('b.yaml'));
  expectWarning(found, 'render-error', 'other/b.yaml does not exist');
});

const metadata = { apiVersion: 'v2', name: 'web', version: '1.0.0' };
const template = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: "${value}"\n`;

testWithTools('a template stops parsing, in a chart that fails earlier for lack of values', async () => {
  const before = {
    ...web,
    'other/Chart.yaml': metadata,
    'other/values.schema.json': '{"required": ["name"]}',
    'other/templates/a.yaml': template('{{ if .Values.a }}b{{ end }}'),
  };
  const found = await broughtBy(before, {
    'other/templates/a.yaml': template('{{ if .Values.a }}b{{ end }}{{ end }}'),
  });
  expectWarning(found, 'render-error', 'is no valid Go template');
});

testWithTools('a chart that asks about the cluster loses a value that it needs', async () => {
  const before = {
    'app.yaml': application('web'),
    'web/Chart.yaml': metadata,
    'web/values.yaml': { tls: { enabled: true } },
    'web/templates/a.yaml': template('{{ .Capabilities.KubeVersion.Major }}{{ .Values.tls.enabled }}'),
  };
  const found = await broughtBy(before, { 'web/values.yaml': {} });
  expect(found).toMatchObject([
    { rule: 'render-error', severity: 'warning', message: expect.stringContaining('nil pointer') },
  ]);
});

test('a field that may hold the credential itself is not quoted', async () => {
  const client = (clientSecret) => custom('example.com/v1', 'Client', 'a', { clientSecret });
  const found = await turning([token], client('github-token'), client('correct-horse-battery'));
  expect(found).toHaveLength(1);
  expect(found[0].message + found[0].help).not.toContain('horse');
});

test("a Secret loses the key that a chart's values ask for", async () => {
  const auth = { existingSecret: 'login', secretKeys: { userPasswordKey: 'password' } };
  const fetching = (secretKey) => ({
    'web/login.yaml': custom('external-secrets.io/v1', 'ExternalSecret', 'login', { data: [{ secretKey }] }),
  });
  const before = {
    ...web,
    ...fetching('password'),
    'db.yaml': application('db', chart({ helm: { valuesObject: { auth } } })),
  };
  expectWarning(await broughtBy(before, fetching('token')), 'broken-reference', 'takes away the key password');
});

testWithTools('a kustomization that nothing deploys loses that of its base', async () => {
  const before = {
    ...web,
    'other/kustomization.yaml': { resources: ['base'] },
    'other/base/kustomization.yaml': { resources: ['a.yaml'] },
    'other/base/a.yaml': configMap('a'),
  };
  expectWarning(await broughtBy(before, { 'other/base/kustomization.yaml': null }), 'render-error', 'other/base');
});

testWithTools('a template loses the line between its objects', async () => {
  const ranging = (line) => ({
    'web/templates/a.yaml': `{{- range list "a" "b" }}\n${line}apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ . }}\n{{- end }}\n`,
  });
  const found = await broughtBy(
    { 'app.yaml': application('web'), 'web/Chart.yaml': metadata, ...ranging('---\n') },
    ranging(''),
  );
  expectWarning(found, 'duplicate-key', 'only the last of them is deployed');
});

test('an Application leaves the namespace default for one that nothing creates', async () => {
  const to = (namespace) => ({ 'app.yaml': application('web', { destination: destination(namespace) }) });
  expectWarning(await broughtBy({ ...web, ...to('default') }, to('store')), 'missing-create-namespace', 'store');
});

test('a CRD that has the field sourceNamespaces does not let Argo CD watch a namespace', async () => {
  const crd = 'properties:\n  sourceNamespaces:\n    items: {type: string}\n';
  const after = { 'app.yaml': application('web', {}, { namespace: 'default' }) };
  expectWarning(await broughtBy({ ...web, 'install/crd.yaml': crd }, after), 'inert-application', 'never be synced');
});

test.each([
  ['one Application leaves', ['web'], 'never be synced'],
  ['all Applications leave', ['web', 'api'], undefined],
])('%s for a namespace that is only named like one of Argo CD', async (_, names, words) => {
  const moved = names.map((name) => [`${name}.yaml`, application(name, {}, { namespace: 'openshift-gitops' })]);
  const before = {
    'web.yaml': application('web'),
    'api.yaml': application('api'),
    'web/a.yaml': configMap('a'),
    'api/b.yaml': configMap('b'),
  };
  expectWarning(await broughtBy(before, Object.fromEntries(moved)), 'inert-application', words);
});

test('a manifest is deleted from a folder that no Application deploys', async () => {
  const before = { ...web, 'other/a.yaml': reading('a', 'settings'), 'other/b.yaml': configMap('settings') };
  expectWarning(await broughtBy(before, { 'other/b.yaml': null }), 'broken-reference', 'takes away ConfigMap');
});

test.each([
  ['http://store.shop:8000', 'http://store.shop:9000', 'the port 9000 of Service shop/store'],
  ['http://store.shop:8000', 'http://nas.local:8000', undefined],
  ['http://store.shop:8000', 'https://example.cloud/', undefined],
])('a URL with a Service and its namespace turns from %s to %s', async (before, after, words) => {
  const found = await turning([service('store', 8000)], setting('A', before), setting('A', after));
  expectWarning(found, 'broken-reference', words);
});

test.each([
  ['zip@kubernetescrd', 'Did you mean shop-zip@kubernetescrd?'],
  ['shop-zip@kubernetescrd', undefined],
  ['zip@file', undefined],
])('an IngressRoute names the middleware %s', async (name, words) => {
  const route = (each) =>
    custom('traefik.io/v1alpha1', 'IngressRoute', 'web', { routes: [{ middlewares: [{ name: each }] }] });
  const found = await turning([custom('traefik.io/v1alpha1', 'Middleware', 'zip', {})], route('zip'), route(name));
  expectWarning(found, 'broken-reference', words);
});

testWithTools.each([
  [
    [configMap('a', {}, { namespace: 'one' }), configMap('a', {}, { namespace: 'two' })],
    'there are two of ConfigMap a',
  ],
  ['apiVersion: example.com/v1\nkind: Ports\nmetadata: {name: a}\nspec:\n  80: open\n', 'a key that is no string'],
])('the cause is named where Kustomize prints whole objects (%#)', async (content, words) => {
  const before = { ...web, 'web/kustomization.yaml': { namespace: 'shop', resources: ['old.yaml'] } };
  const found = await broughtBy(before, { 'web/old.yaml': content });
  expect(found).toMatchObject([{ rule: 'render-error', message: expect.stringContaining(words) }]);
});
