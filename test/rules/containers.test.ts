import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, running } from '../support/manifests.ts';

const rule = 'broken-reference';
const base = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old', { 'a.conf': '' }) };
const change = (before, after, others = {}) =>
  broughtBy({ ...base, ...others, 'web/a.yaml': before }, { 'web/a.yaml': after });

const reading = (file, mountPath, volume = { configMap: { name: 'old' } }) =>
  running(
    'a',
    { args: [`--config=${file}`], volumeMounts: mountPath ? [{ name: 'a', mountPath }] : [] },
    { volumes: [{ name: 'a', ...volume }] },
  );

test.each([
  ['moves the mount', reading('/etc/web/a.conf', '/etc/site'), 'mounts nothing at /etc/web'],
  ['removes the mount', reading('/etc/web/a.conf'), 'still name a path there'],
  ['moves the path', reading('/etc/site/a.conf', '/etc/web'), 'from its volume at /etc/web to /etc/…,'],
  ['turns to the same name in the image', reading('/etc/ssl/a.conf', '/etc/web'), undefined],
  ['moves both', reading('/etc/site/a.conf', '/etc/site'), undefined],
  ['turns to a file of the image', reading('/usr/share/default.conf'), undefined],
])('a container reads a mounted file, and the change %s', async (_, after, words) => {
  expectWarning(await change(reading('/etc/web/a.conf', '/etc/web'), after), rule, words);
});

test('a container writes to its image in place of an empty volume', async () => {
  const [before, after] = ['/cache', undefined].map((folder) => reading('/cache/a', folder, { emptyDir: {} }));
  expect(await change(before, after)).toEqual([]);
});

test('a path in a ConfigMap, or in the values of a chart, leaves its mount', async () => {
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const volumeMounts = [{ name: 'data', mountPath: '/var/web' }];
  const workload = running('a', { envFrom: [{ configMapRef: { name: 'settings' } }], volumeMounts }, { volumes });
  const [before, after] = ['/var/web/index', '/data/index'].map((DIR) => configMap('settings', { DIR }));
  expectWarning(await change(before, after, { 'web/b.yaml': workload }), rule, 'to /data/…,');
  const release = (directory) => ({
    'app.yaml': application('web', { source: { ...remoteChart, helm: { valuesObject: { directory, volumeMounts } } } }),
  });
  expectWarning(await broughtBy(release('/var/web/index'), release('/vr/web/index')), rule, 'to /vr/…,');
  expect(await broughtBy(release('/var/web/index'), release('/data/index'))).toEqual([]);
});

const rbac = 'rbac.authorization.k8s.io';
const role = (resources, verbs) =>
  object(`${rbac}/v1`, 'Role', 'jobs', { rules: [{ apiGroups: ['*'], resources, verbs }] });
const bound = (name, kind = 'Role') =>
  object(`${rbac}/v1`, 'RoleBinding', name, {
    roleRef: { apiGroup: rbac, kind, name },
    subjects: [{ kind: 'ServiceAccount', name: 'jobs' }],
  });
const account = [object('v1', 'ServiceAccount', 'jobs'), bound('jobs')];
const scripted = (script) => running('a', { command: ['sh', '-c', script] }, { serviceAccountName: 'jobs' });

test.each([
  ['kubectl get deploy web', undefined],
  ['kubectl -n shop rollout status deployment/web --timeout=60s', 'may watch deployments'],
  ['kubectl wait --for condition=Ready pod -l app=web', 'may list or watch pods'],
  ['kubectl scale deployments web --replicas 0', 'deployments/scale'],
  ['A=$(kubectl get secret a -o name)', 'may get or list secrets'],
  ['kubectl delete pod a || true', undefined],
  ['kubectl create secret generic a --dry-run=client', undefined],
  ['kubectl --context other delete pod a', undefined],
  ['echo "now run kubectl delete pod a"', undefined],
  ['log "run: kubectl delete job a" # or kubectl delete pod a', undefined],
  ['kubectl get widgets', undefined],
])('an account may get Deployments, and its pod runs %s', async (script, words) => {
  const others = { 'web/rbac.yaml': [...account, role(['deployments'], ['get'])] };
  expectWarning(await change(scripted('true'), scripted(script), others), rule, words);
});

test.each([
  ['no other role', [], 'may patch deployments'],
  ['a role that Git does not spell out', [bound('edit', 'ClusterRole')], undefined],
])('a role loses a verb that a script needs, and its account has %s', async (_, bindings, words) => {
  const others = { 'web/job.yaml': [...account, ...bindings, scripted('kubectl rollout restart deploy/web')] };
  const [before, after] = [['get', 'patch'], ['get']].map((verbs) => role(['deployments'], verbs));
  expectWarning(await change(before, after, others), rule, words);
});

test.each([
  ['a=1\nif true; then\n  echo a\n', 'not valid as a shell script'],
  ['for a in b; do\n  echo "done"\n', 'not valid as a shell script'],
  ['curl \\ \n  example.com\n', 'not valid as a shell script'],
  ['a &&\nb &&\n', 'not valid as a shell script'],
  ['if true; then\n  for a in b; do echo if; done\nfi # if\n', undefined],
  ['cat <<EOF\nif it rains then\nEOF\necho "a\nif b; then\n"\n', undefined],
  ['case $a in\n  b) if c; then\n d; fi ;;\nesac\n', undefined],
  ['while a; do\n  case $a in\n    running|done) b=$((done+1)) ;;\n  esac\ndone\n', undefined],
  ['if a then\n  return 1\nend\n', undefined],
  ['import os\nif os.name:\n  print(1)\n', undefined],
])('a container gets the script %j', async (script, words) => {
  expectWarning(await change(scripted('true'), scripted(script)), 'invalid-resource', words);
});

const secret = (...keys) =>
  object('v1', 'Secret', 'login', { stringData: Object.fromEntries(keys.map((key) => [key, 'a'])) });
const using = (valuesObject) => ({
  'app.yaml': application('web', {
    sources: [{ ...remoteChart, helm: { valuesObject } }, application('web').spec.source],
  }),
});

test.each([
  ['as a file', { mounts: [{ secret: 'login' }], file: '/secrets/client_id' }, 'still seems to read it'],
  ['as a variable', { from: 'login', config: 'id: ${client_id}' }, 'still seems to read it'],
  ['in a field', { auth: { from: 'login', idKey: 'client_id' } }, 'still seems to read it'],
  ['as a variable that they set', { from: 'login', config: '${client_id}', env: { client_id: 'a' } }, undefined],
  ['without naming the Secret', { file: '/secrets/client_id' }, undefined],
])('a Secret loses a key that values read %s', async (_, values, words) => {
  expectWarning(await change(secret('client_id', 'b'), secret('client-id', 'b'), using(values)), rule, words);
});

test.each([
  ['ReadWriteOnce', undefined, 'A rollout to another node will hang'],
  ['ReadWriteOnce', { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } }, undefined],
  ['ReadWriteMany', undefined, undefined],
])('a Deployment with a claim of %s goes from Recreate to %j', async (mode, strategy, words) => {
  const spec = { accessModes: [mode], resources: { requests: { storage: '1Gi' } } };
  const claim = object('v1', 'PersistentVolumeClaim', 'data', { spec });
  const workload = reading('/data', '/data', { persistentVolumeClaim: { claimName: 'data' } });
  const [before, after] = [{ type: 'Recreate' }, strategy].map((each) => ({
    ...workload,
    spec: { ...workload.spec, strategy: each },
  }));
  expectWarning(await change(before, after, { 'web/claim.yaml': claim }), rule, words);
});

test.each([
  ['runs something else', { args: ['worker'] }, 8080, 'also selects the pods of Deployment shop/b'],
  ['runs another version', { image: 'web:2' }, 8080, undefined],
  ['has the port too', { args: ['worker'], ports: [{ containerPort: 8080 }] }, 8080, undefined],
  ['lacks a port that is targeted by name', { args: ['worker'] }, 'http', undefined],
])('a workload gets the labels that a Service selects, and %s', async (_, container, targetPort, words) => {
  const service = object('v1', 'Service', 'a', { spec: { selector: { app: 'a' }, ports: [{ port: 80, targetPort }] } });
  const serving = running('a', { ports: [{ name: 'http', containerPort: 8080 }] });
  const added = { ...running('a', container), metadata: { name: 'b' } };
  expectWarning(await broughtBy({ ...base, 'web/a.yaml': [service, serving] }, { 'web/b.yaml': added }), rule, words);
});
