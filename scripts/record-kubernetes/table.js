// Writes src/kube/table.json from what real API servers say of themselves. src/kube/table.ts describes the format.
//
//   node scripts/record-kubernetes/table.js KUBE-APISERVER...
//
// Give one program for each minor version, oldest first, and put `etcd` on PATH. conda-forge has both:
// `micromamba create -p DIR -c conda-forge kubernetes-server=1.34 etcd`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withServer } from './server.js';

const everything = ['--runtime-config=api/all=true', '--feature-gates=AllAlpha=true,AllBeta=true'];

/** Argo CD manages only what it can list and watch. */
async function kindsOf(call) {
  const { groups } = (await call('/apis')).body;
  const paths = ['/api/v1', ...groups.flatMap(({ versions }) => versions.map((it) => `/apis/${it.groupVersion}`))];
  const lists = await Promise.all(paths.map(async (path) => (await call(path)).body));
  return lists.flatMap(({ groupVersion, resources }) =>
    resources
      .filter(({ name, verbs }) => !name.includes('/') && verbs.includes('list') && verbs.includes('watch'))
      .map(({ kind, namespaced }) => ({ name: `${groupVersion}/${kind}`, namespaced })),
  );
}

async function record(program) {
  const served = await withServer(program, [], kindsOf);
  return withServer(program, everything, async (call) => ({
    version: /\d+\.\d+/.exec((await call('/version')).body.gitVersion)[0],
    served: new Set(served.map(({ name }) => name)),
    kinds: await kindsOf(call),
    definitions: (await call('/openapi/v2')).body.definitions,
  }));
}

/** Definitions that stand for a scalar, or that decode more than their schema says. */
const scalars = { Quantity: 'quantity', IntOrString: 'int-or-string', Time: 'time', MicroTime: 'time' };
const shortName = (definition) => definition.split('.').slice(-3).join('.');

/** Adds the definitions that the schema leads to, to `reached`. */
function typeOf(schema, definitions, reached) {
  const inner = (part) => typeOf(part, definitions, reached);
  if (schema.$ref) {
    const name = schema.$ref.split('/').pop();
    if (!definitions[name].properties) return scalars[name.split('.').pop()] ?? 'any';
    reached.add(name);
    return shortName(name);
  }
  if (schema.type === 'array') return `[${inner(schema.items)}]`;
  if (schema.type === 'object') return schema.additionalProperties ? `{${inner(schema.additionalProperties)}}` : 'any';
  return schema.format === 'byte' ? 'base64' : schema.type;
}

function listNotes(schema) {
  const mergeKey = schema['x-kubernetes-patch-merge-key'];
  const keys = [...new Set([mergeKey ?? [], schema['x-kubernetes-list-map-keys'] ?? []].flat())];
  return {
    keys: schema['x-kubernetes-list-type'] === 'atomic' && !mergeKey ? '' : keys.join('+'),
    list: schema['x-kubernetes-list-type'] === 'set' ? 'set' : '',
    patch: schema['x-kubernetes-patch-strategy']?.includes('merge') && schema.type === 'array' ? 'merge' : '',
  };
}

const servers = [];
for (const program of process.argv.slice(2)) servers.push(await record(program));
const versions = servers.map(({ version }) => version);

// The newest server that has a kind or a field describes it. An enum holds the values of all of them.
const kinds = {};
const types = {};
for (const { version, served, definitions, ...server } of servers) {
  const reached = new Set();
  for (const { name, namespaced } of server.kinds) {
    const definition = Object.keys(definitions).find((key) =>
      definitions[key]['x-kubernetes-group-version-kind']?.some(
        ({ group, version, kind }) => [group, version, kind].filter(Boolean).join('/') === name,
      ),
    );
    reached.add(definition);
    kinds[name] = { served: [], optional: [], ...kinds[name], type: shortName(definition), namespaced };
    kinds[name][served.has(name) ? 'served' : 'optional'].push(version);
  }
  for (const definition of reached) {
    types[shortName(definition)] ??= { versions: [], fields: {} };
    const type = types[shortName(definition)];
    type.versions.push(version);
    for (const [name, schema] of Object.entries(definitions[definition].properties)) {
      const older = type.fields[name] ?? { versions: [], values: [] };
      type.fields[name] = {
        type: typeOf(schema, definitions, reached),
        notes: listNotes(schema),
        versions: [...older.versions, version],
        values: [...new Set([...older.values, ...(schema.enum ?? schema.items?.enum ?? [])])].sort(),
      };
    }
  }
}

const range = (list) => (list.length > 0 ? `${list[0]}-${list.at(-1)}` : '');
const withNotes = (text, notes) =>
  [text, ...Object.entries(notes).flatMap(([name, value]) => (value ? `${name}=${value}` : []))].join('; ');
const sorted = (object, write) =>
  Object.fromEntries(
    Object.keys(object)
      .sort()
      .map((key) => [key, write(object[key], key)]),
  );

const writeKind = ({ type, namespaced, served, optional }) =>
  withNotes(type, { scope: namespaced ? '' : 'cluster', served: range(served), optional: range(optional) });

function writeType(owner) {
  const fields = sorted(owner.fields, ({ type, notes, values, versions }, name) => {
    const only = range(versions) === range(owner.versions) ? '' : range(versions);
    return withNotes(`${name}:${type}`, { enum: values.join('|'), ...notes, in: only });
  });
  return Object.values(fields).join(', ');
}

const table = { versions, kinds: sorted(kinds, writeKind), types: sorted(types, writeType) };
writeFileSync(join(import.meta.dirname, '../../src/kube/table.json'), `${JSON.stringify(table, null, 2)}\n`);
