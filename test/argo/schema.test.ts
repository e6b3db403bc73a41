import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { schemas } from '../../src/argo/schema.ts';
import { schemaViolations } from '../../src/argo/schema-check.ts';
import { application } from '../support/manifests.ts';

const crds = join(import.meta.dirname, '../../../shared/lab/data');

const mapValues = (entries, change) =>
  Object.fromEntries(Array.from(entries, ([key, value]) => [key, change(value, key)]));

function fromCrd(schema) {
  if (schema.properties) {
    const isRequired = (name) => schema.required?.includes(name) ?? false;
    return mapValues(Object.entries(schema.properties), (field, name) => [isRequired(name), fromCrd(field)]);
  }
  if (schema.items) return { list: fromCrd(schema.items) };
  if (schema.additionalProperties) return { map: fromCrd(schema.additionalProperties) };
  if (schema.enum) return schema.enum;
  return schema['x-kubernetes-int-or-string'] ? 'intOrString' : (schema.type ?? 'any');
}

function fromShape(shape) {
  if (shape.type === 'struct')
    return mapValues(
      [...shape.fields].filter(([, { since }]) => !since),
      (field) => [field.required, fromShape(field.shape)],
    );
  return shape.of ? { [shape.type]: fromShape(shape.of) } : (shape.values ?? shape.type);
}

describe.skipIf(!existsSync(crds))('against the CRDs of Argo CD 3.4', () => {
  test.each(Object.keys(schemas))(
    '%s has the same fields, types and requirements',
    (kind) => {
      const crd = parse(readFileSync(join(crds, `${kind.toLowerCase()}-crd.yaml`), 'utf8'), { uniqueKeys: false });
      const { properties } = crd.spec.versions[0].schema.openAPIV3Schema;
      expect(fromShape(schemas[kind].fields.get('spec').shape)).toEqual(fromCrd(properties.spec));
      expect([...schemas[kind].fields.keys()]).toEqual(expect.arrayContaining(Object.keys(properties)));
    },
    60_000,
  );
});

const homes = (spec) => schemaViolations('Application', application('web', spec)).map(({ home }) => home);

test('a whole Application has no fault, and null stands for absent', () => {
  expect(homes({ syncPolicy: { automated: null }, ignoreDifferences: null })).toEqual([]);
});

test('the home of a field is the nearest map that the object has', () => {
  expect(homes({ sources: [{ repoURL: 'a' }], helm: {} })).toEqual(['spec.sources[]']);
  expect(homes({ helm: {} })).toEqual(['spec.source']);
  expect(homes({ finalizers: [] })).toEqual(['metadata']);
  expect(homes({ syncPolicy: { automated: { limit: 3 } } })).toEqual(['spec.syncPolicy.retry']);
});

test('a required field that is in its place is not missed from there', () => {
  const drySource = { repoURL: 'a', path: 'b', targetRevision: 'c' };
  const syncSource = { path: 'e', targetBranch: 'f' };
  expect(
    homes({
      sourceHydrator: { drySource, syncSource: syncSource, hydrateTo: { path: 'd', targetBranch: 'g' } },
      source: null,
    }),
  ).toEqual([undefined]);
});

test('names of built-in properties are plain unknown fields', () => {
  expect(homes(JSON.parse('{"__proto__": 1, "constructor": 2}'))).toEqual([undefined, undefined]);
});
