import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { serve } from '../render/servers.ts';
import { checkChange, checkFolder, checkTree } from '../support/check.ts';
import { application, repoURL } from '../support/manifests.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const properties = {
  topicName: { type: 'string' },
  size: { type: 'integer' },
  mode: { type: 'string', enum: ['fifo'] },
};
const schemaOf = (fields) => ({
  type: 'object',
  properties: { spec: { type: 'object', required: ['topicName'], properties: fields, additionalProperties: false } },
});
const crdOf = (fields = properties) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'queues.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Queue', plural: 'queues' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schemaOf(fields) } }],
  },
});
const queue = (spec = {}) => ({
  'web/queue.yaml': {
    apiVersion: 'example.com/v1',
    kind: 'Queue',
    metadata: { name: 'jobs' },
    spec: { topicName: 'jobs', ...spec },
  },
});
const template = '{{.Group}}/{{ .ResourceKind }}_{{.ResourceAPIVersion}}.json';
const naming = (...schemas) => ({ 'app.yaml': application('web'), '.argo-lookout.yaml': { schemas } });
const catalog = {
  ...naming(`catalog/${template}`),
  'catalog/example.com/queue_v1.json': JSON.stringify(schemaOf(properties)),
};
const verdictsIn = ({ findings }) =>
  findings.flatMap(({ rule, severity }) =>
    /^(invalid-resource|unchecked-source)$/.test(rule) ? `${rule} ${severity}` : [],
  );

test('the report counts the kinds that have no CRD, and names the setting', async () => {
  const { notes } = await checkTree({ ...naming(), ...queue() });
  expect(notes).toEqual([expect.stringMatching(/^The fields of 1 custom kind \(Queue\).* schemas setting/)]);
  expect((await checkTree({ ...catalog, ...queue() })).notes).toEqual([]);
});

test.each([
  [{ size: 'big' }, ['invalid-resource error']],
  [{ mode: 'lifo' }, ['invalid-resource warning']],
  [{ sise: 1 }, ['invalid-resource warning']],
  [{ retention: '1d' }, []],
])('a catalog, which may be old, judges %j', async (spec, verdicts) => {
  expect(verdictsIn(await checkTree({ ...catalog, ...queue(spec) }))).toEqual(verdicts);
});

test('a folder of CRDs counts in full, and a deployed CRD wins over it', async () => {
  const files = { ...naming('vendor'), 'vendor/crds/queue.yaml': crdOf(), ...queue({ mode: 'lifo' }) };
  expect(verdictsIn(await checkTree(files))).toEqual(['invalid-resource error']);
  expect(
    verdictsIn(await checkTree({ ...files, 'web/crd.yaml': crdOf({ ...properties, mode: { type: 'string' } }) })),
  ).toEqual([]);
});

test('under affected, an edit of a schema reaches its resources', async () => {
  const directory = scratch();
  const base = commit(directory, { ...naming('vendor'), 'vendor/queue.yaml': crdOf(), ...queue({ size: 1 }) });
  writeTree({ 'vendor/queue.yaml': crdOf({ ...properties, size: { type: 'string' } }) }, directory);
  const result = await check({ directory, repoUrls: [repoURL], cache: false, base, affected: true });
  expect(verdictsIn(result)).toEqual(['invalid-resource warning']);
});

test.each([
  ['has the schema', true, 200, ['invalid-resource error']],
  ['lacks it', true, 404, []],
  ['is down', true, 503, ['unchecked-source error']],
  ['may not be asked', false, 200, ['unchecked-source warning']],
])('when a server %s', async (_, remote, status, verdicts) => {
  const asked = [];
  const server = await serve((request, response) => {
    asked.push(request.url);
    response.writeHead(status).end(JSON.stringify(schemaOf(properties)));
  });
  const folder = scratch();
  const base = commit(folder, { ...naming(`${server.url}/${template}`), ...queue() });
  const result = await checkFolder(writeTree(queue({ size: 'big' }), folder), { base, remote });
  expect(verdictsIn(result)).toEqual(verdicts);
  expect(asked).toEqual(remote ? ['/example.com/queue_v1.json'] : []);
});

test.each([
  ['vendor', 'schemas names vendor, which is not in the repository'],
  ['web', 'schemas names web, which holds no CRD'],
  ['web/{{.Kind}}.json', 'must be a folder, or a template with any of {{.Group}}'],
  ['https://schemas.example.com', 'must be a folder, or a template'],
])('the entry %s is refused', async (entry, message) => {
  await expect(checkTree({ ...naming(entry), ...queue() })).rejects.toThrow(message);
});

const vendored = { ...naming('vendor'), 'vendor/queue.yaml': crdOf(), ...queue() };
const broken = { 'vendor/queue.yaml': `${toYaml(crdOf())}  more: [\n` };
const lax = { 'lax/queue.yaml': crdOf({ ...properties, size: { type: 'string' } }) };

test.each([
  ['breaks the CRD', vendored, broken, 'unchecked-source error'],
  ['meets a broken CRD', { ...vendored, ...broken }, {}, 'unchecked-source error'],
  ['removes the entry and its folder', vendored, { ...naming(), vendor: null }, 'unchecked-source error'],
  ['adds a laxer folder', vendored, { ...lax, ...naming('lax', 'vendor') }, 'invalid-resource error'],
  [
    'puts a laxer folder before a catalog',
    catalog,
    { ...lax, ...naming('lax', `catalog/${template}`) },
    'invalid-resource error',
  ],
])('a faulty resource does not pass in a change that %s', async (_, before, change, verdict) => {
  expect(verdictsIn(await checkChange(before, { ...change, ...queue({ size: 'big' }) }))).toEqual([verdict]);
});

test('without a base, the report names a CRD that cannot be read', async () => {
  const { notes } = await checkTree({ ...vendored, ...broken });
  expect(notes).toEqual([expect.stringMatching(/The schema at vendor\/queue.yaml cannot be read: line \d+: /)]);
});

test('a schema need not say that a resource is an object', async () => {
  const typeless = {
    'catalog/example.com/queue_v1.json': JSON.stringify({ ...schemaOf(properties), type: undefined }),
  };
  expect(verdictsIn(await checkTree({ ...catalog, ...typeless, ...queue({ size: 'big' }) }))).toEqual([
    'invalid-resource error',
  ]);
});

test.skipIf(process.platform === 'win32').each([
  ['linked', 'vendor'],
  ['linked.yaml', 'vendor/queue.yaml'],
])('the link %s is followed, under affected too', async (link, target) => {
  const directory = writeTree({ ...vendored, ...naming(link), ...queue({ size: 1 }) });
  symlinkSync(target, join(directory, link));
  const base = commit(directory);
  writeTree({ 'vendor/queue.yaml': lax['lax/queue.yaml'] }, directory);
  expect(verdictsIn(await checkFolder(directory, { base, affected: true }))).toEqual(['invalid-resource warning']);
});
