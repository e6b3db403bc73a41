// Writes src/render/kustomize/merge-schema.json from the Kubernetes schema that is built into a kustomize.
// Usage: node scripts/record-merge-schema.js PATH-TO-KUSTOMIZE
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { parse } from 'yaml';

const [kustomize] = process.argv.slice(2);
const gvk = 'x-kubernetes-group-version-kind';
const strategy = 'x-kubernetes-patch-strategy';
const mergeExtensions = [strategy, 'x-kubernetes-patch-merge-key', 'x-kubernetes-list-map-keys'];

/** The program holds the schema as a gzipped protocol buffer. */
function builtInSchema(program) {
  const gzip = Buffer.from([0x1f, 0x8b, 0x08, 0x00]);
  for (let start = program.indexOf(gzip); start >= 0; start = program.indexOf(gzip, start + 1)) {
    try {
      const bytes = inflateRawSync(program.subarray(start + 10));
      if (bytes.includes('io.k8s.api.apps.v1.Deployment')) return bytes;
    } catch {
      // Those four bytes were something else.
    }
  }
  throw new Error(`${kustomize} holds no schema`);
}

/** The length-delimited fields of a message that have this number. */
function fields(message, number) {
  const found = [];
  let offset = 0;
  const varint = () => {
    let value = 0;
    for (let factor = 1; ; factor *= 128) {
      const byte = message[offset++];
      value += (byte & 127) * factor;
      if (byte < 128) return value;
    }
  };
  while (message && offset < message.length) {
    const tag = varint();
    const size = { 0: () => varint() * 0, 1: () => 8, 2: varint, 5: () => 4 }[tag % 8]();
    if (tag === number * 8 + 2) found.push(message.subarray(offset, offset + size));
    offset += size;
  }
  return found;
}

const field = (message, ...numbers) => numbers.reduce((inner, number) => fields(inner, number)[0], message);
const named = (messages, read) =>
  Object.fromEntries(messages.map((each) => [String(field(each, 1)), read(field(each, 2))]));

/** The numbers are those of `Schema` in gnostic's OpenAPIv2.proto. */
function readSchema(message) {
  return (
    message && {
      ref: field(message, 1)?.toString().replace('#/definitions/', ''),
      values: readSchema(field(message, 21, 1)),
      items: readSchema(field(message, 23, 1)),
      type: field(message, 22, 1)?.toString(),
      properties: named(fields(field(message, 25), 1), readSchema),
      extensions: named(fields(message, 31), (any) => parse(String(field(any, 2)))),
    }
  );
}

const all = named(fields(field(builtInSchema(readFileSync(kustomize)), 9), 1), readSchema);

/** Kustomize looks up a map that has no schema by its own `kind`, so one that may have a kind keeps an empty schema. */
const mayNameKind = ({ properties }) => 'apiVersion' in properties && 'kind' in properties;
const isFreeForm = ({ type, properties, values }) =>
  type === 'object' && !values && Object.keys(properties).length === 0;

/** Only what leads to a list that is merged. The items of other lists are never looked into. */
function trimmed({ ref, type, items, values, properties, extensions }, kept) {
  const isMerged = extensions[strategy]?.split(',').includes('merge');
  if (ref) return kept.has(ref) ? { $ref: `#/definitions/${ref}` } : undefined;
  if (type === 'array') {
    const own = Object.fromEntries(mergeExtensions.map((name) => [name, extensions[name]]));
    return isMerged ? { type, items: trimmed(items, kept) ?? {}, ...own } : undefined;
  }
  const additionalProperties = values && trimmed(values, kept);
  if (additionalProperties) return { additionalProperties };
  const inner = Object.entries(properties).flatMap(([name, schema]) => {
    const rest = trimmed(schema, kept);
    return rest ? [[name, rest]] : [];
  });
  return inner.length > 0 ? { properties: Object.fromEntries(inner) } : undefined;
}

const kept = new Set(Object.keys(all).filter((name) => mayNameKind(all[name]) || isFreeForm(all[name])));
for (let size = 0; size < kept.size; ) {
  size = kept.size;
  for (const [name, schema] of Object.entries(all)) if (trimmed(schema, kept)) kept.add(name);
}

const definitions = new Map();
function include(name) {
  if (definitions.has(name)) return;
  const text = JSON.stringify({ ...trimmed(all[name], kept), [gvk]: all[name].extensions[gvk] });
  definitions.set(name, text);
  for (const [, other] of text.matchAll(/#\/definitions\/([^"]+)/g)) include(other);
}
// A kind in which nothing is merged, such as a list of resources, is patched alike with and without a schema.
for (const name of kept) if (all[name].extensions[gvk] && trimmed(all[name], kept)) include(name);

const version = execFileSync(kustomize, ['openapi', 'info'], { encoding: 'utf8' }).match(/version:(v[\d.]+)/)[1];
const lines = [...definitions.keys()].sort().map((name) => `"${name}":${definitions.get(name)}`);
writeFileSync(
  join(import.meta.dirname, '../src/render/kustomize/merge-schema.json'),
  `{"swagger":"2.0","info":{"title":"Kubernetes","version":"${version}"},"definitions":{\n${lines.join(',\n')}\n}}\n`,
);
