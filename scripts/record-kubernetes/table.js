// Writes src/kube/table.json from what real API servers say of themselves. src/kube/table.ts describes the format.
//
//   node scripts/record-kubernetes/table.js (KUBE-APISERVER | VERSION=CHECKOUT)...
//
// Give one argument for each minor version, oldest first. What the table says of older versions stays.
// For a program, put `etcd` on PATH. conda-forge has both: `micromamba create -p DIR -c conda-forge kubernetes-server=1.34 etcd`.
// Where no server can be had, give a checkout of k8s.io/api, as in 1.35=../api. That is how 1.35 to 1.37 were read.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGoTypes } from './go-types.js';
import { withServer } from './server.js';

const file = join(import.meta.dirname, '../../src/kube/table.json');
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
  return withServer(program, everything, async (call) => {
    const { definitions } = (await call('/openapi/v2')).body;
    const definitionOf = (name) =>
      Object.keys(definitions).find((key) =>
        definitions[key]['x-kubernetes-group-version-kind']?.some(
          ({ group, version, kind }) => [group, version, kind].filter(Boolean).join('/') === name,
        ),
      );
    return {
      version: /\d+\.\d+/.exec((await call('/version')).body.gitVersion)[0],
      served: new Set(served.map(({ name }) => name)),
      kinds: (await kindsOf(call)).map((kind) => ({ ...kind, definition: definitionOf(kind.name) })),
      definitions,
    };
  });
}

/** Definitions that stand for a scalar, or that decode more than their schema says. */
const scalars = { Quantity: 'quantity', IntOrString: 'int-or-string', Time: 'time', MicroTime: 'time' };
const shortName = (definition) => definition.split('.').slice(-3).join('.');

/** Adds the definitions that the schema leads to, to `reached`. */
function typeOf(schema, definitions, reached) {
  const inner = (part) => typeOf(part, definitions, reached);
  if (schema.$ref) {
    const name = schema.$ref.split('/').pop();
    if (!definitions[name].properties)
      return scalars[name.split('.').pop()] ?? (types[shortName(name)] ? shortName(name) : 'any');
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
for (const argument of process.argv.slice(2))
  servers.push(argument.includes('=') ? readGoTypes(...argument.split('=')) : await record(argument));

const old = JSON.parse(readFileSync(file, 'utf8'));
const kept = old.versions.filter((version) => version.localeCompare(servers[0].version, 'en', { numeric: true }) < 0);
const versions = [...kept, ...servers.map(({ version }) => version)];

function readNotes(entry) {
  const [text, ...notes] = entry.split('; ');
  return [text, Object.fromEntries(notes.map((note) => note.split('=')))];
}

function keptIn(span) {
  const [first, last] = span?.split('-') ?? [];
  return first ? kept.slice(old.versions.indexOf(first), old.versions.indexOf(last) + 1) : [];
}

const kinds = {};
for (const [name, entry] of Object.entries(old.kinds)) {
  const [type, { scope, served, optional }] = readNotes(entry);
  kinds[name] = { type, namespaced: !scope, served: keptIn(served), optional: keptIn(optional) };
}

const types = {};
for (const [name, entry] of Object.entries(old.types)) {
  types[name] = { fields: {} };
  for (const field of entry.split(', ').filter(Boolean)) {
    const [text, { enum: values, in: span, ...notes }] = readNotes(field);
    const [key, type] = text.split(':');
    const since = Object.fromEntries(values?.split('|').map((value) => value.split('@')) ?? []);
    const [first, last] = span?.split('-') ?? [];
    types[name].fields[key] = { type, notes, since, first, last: kept.slice(0, -1).includes(last) ? last : undefined };
  }
}

// The newest version that has a kind or a field describes it. An enum holds the values of all of them.
for (const { version, served, definitions, groups, ...server } of servers) {
  const previous = versions[versions.indexOf(version) - 1];
  // A checkout lacks the kinds that extend the API, CRDs and APIServices. They are taken to be as they were.
  for (const [name, kind] of Object.entries(kinds)) {
    const isElsewhere = groups && !groups.has(name.split('/').at(-3) ?? '');
    if (isElsewhere && kind.served.includes(previous)) kind.served.push(version);
  }
  const reached = new Set();
  for (const { name, namespaced, definition, isNew } of server.kinds) {
    // A checkout keeps the types of what is no longer served.
    if (groups && !isNew && !kinds[name]) continue;
    reached.add(definition);
    kinds[name] = { served: [], optional: [], ...kinds[name], type: shortName(definition), namespaced };
    kinds[name][served.has(name) ? 'served' : 'optional'].push(version);
  }
  for (const definition of reached) {
    const { properties } = definitions[definition];
    const isKnown = shortName(definition) in types;
    types[shortName(definition)] ??= { fields: {} };
    const { fields } = types[shortName(definition)];
    for (const [name, field] of Object.entries(fields)) {
      if (!(name in properties)) field.last ??= previous;
    }
    for (const [name, schema] of Object.entries(properties)) {
      const older = fields[name];
      const hasEnum = Object.keys(older?.since ?? {}).length > 0;
      // Servers publish fewer enums than a checkout marks.
      const listed = groups && older && !hasEnum ? [] : (schema.enum ?? schema.items?.enum ?? []);
      const values = listed.map((value) => [value, hasEnum ? version : undefined]);
      fields[name] = {
        type: typeOf(schema, definitions, reached),
        notes: listNotes(schema),
        first: older ? older.first : isKnown ? version : undefined,
        since: { ...Object.fromEntries(values), ...older?.since },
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
  const fields = sorted(owner.fields, ({ type, notes, since, first, last }, name) => {
    const values = Object.values(sorted(since, (version, value) => (version ? `${value}@${version}` : value)));
    const only = first || last ? range([first ?? versions[0], last ?? versions.at(-1)]) : '';
    return withNotes(`${name}:${type}`, { enum: values.join('|'), ...notes, in: only });
  });
  return Object.values(fields).join(', ');
}

const table = { versions, kinds: sorted(kinds, writeKind), types: sorted(types, writeType) };
writeFileSync(file, `${JSON.stringify(table, null, 2)}\n`);
