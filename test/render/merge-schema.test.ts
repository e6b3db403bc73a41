import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { builtInApis } from '../../src/kube/table.ts';
import { parseDocuments } from '../../src/yaml/parse.ts';
import { configMap, deployment } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { scratch, toYaml, writeTree } from '../support/tree.ts';
import { pathOf, render, usePath } from './support.ts';

/** Renders `web`, expects what kustomize builds by itself, and tells whether the trimmed schema was used. */
async function usesSchema(files, answers = '') {
  const [folder, mark, kustomize] = [writeTree(files), join(scratch(), 'used'), pathOf('kustomize')];
  const own = execFileSync(kustomize, ['build', join(folder, 'web')], { encoding: 'utf8', maxBuffer: Infinity });
  usePath({
    kustomize: `#!/bin/sh\n${answers}\n[ -e "$TMPDIR/merge-schema.json" ] && touch '${mark}'\nexec '${kustomize}' "$@"\n`,
  });
  const { manifests, problems } = await render(folder, { path: 'web' });
  expect(problems).toEqual([]);
  expect(manifests.map(({ value }) => value)).toEqual(parseDocuments(own).map(({ value }) => value));
  return existsSync(mark);
}

/** A value with every list of a type, each with one item whose name and keys are `side`. */
function specimen(schema, side, keys = [], above = []) {
  if (schema.type === 'array') return [specimen(schema.items, side, schema.keys ?? [], above)];
  if (schema.type !== 'object') return side;
  // A type may hold itself.
  if (schema.name && above.includes(schema.name)) return Object.fromEntries(keys.map((key) => [key, side]));
  const fields = [...(schema.fields?.() ?? [])].filter(([name, field]) => {
    const isNested = ['object', 'array'].includes(field.type) && field.fields !== undefined;
    return (
      [...keys, 'name'].includes(name) ||
      field.type === 'array' ||
      (isNested && !field.name.includes('JSONSchemaProps'))
    );
  });
  return Object.fromEntries(fields.map(([name, field]) => [name, specimen(field, side, [], [...above, schema.name])]));
}

test('every list of every built-in kind is merged or replaced as with the whole schema', async () => {
  const objects = (side) =>
    builtInApis.map(({ apiVersion, kind, schema }, index) => ({
      ...specimen(schema, side),
      apiVersion,
      kind,
      metadata: { name: `a${index}`, finalizers: [side] },
    }));
  const custom = (side) => ({
    apiVersion: 'example.com/v1',
    kind: 'Wrapper',
    metadata: { name: 'a', finalizers: [side] },
    spec: { inner: deployment('in', { template: { spec: { containers: [{ name: side }] } } }) },
  });
  const files = {
    'web/kustomization.yaml': { namespace: 'shop', resources: ['all.yaml'], patches: [{ path: 'patch.yaml' }] },
    'web/all.yaml': [...objects('old'), custom('old')],
    'web/patch.yaml': [...objects('new'), custom('new')],
  };
  expect(await usesSchema(files)).toBe(true);
});

const patch = deployment('web', {
  replicas: null,
  template: { spec: { containers: [{ name: 'extra', image: 'extra:1' }] } },
});
const overlay = (base = {}, top = {}) => ({
  'web/kustomization.yaml': { resources: ['../base'], patches: [{ patch: toYaml(patch) }], ...top },
  'base/kustomization.yaml': { resources: ['a.yaml'], ...base },
  'base/a.yaml': deployment('web', { replicas: 2 }),
  'base/schema.json': '{"definitions": {}}',
});
const commented = `${toYaml(configMap('a'))}list: [] # {"$ref":"#/definitions/io.k8s.api.core.v1.EnvVar"}\n`;

test.each([
  ['with only a JSON patch', overlay({}, { patches: [{ target: {}, patch: '- {op: remove, path: /spec}' }] }), ''],
  ['when a base has a schema of its own', overlay({ openapi: { path: 'schema.json' } }), ''],
  ['when the top names a version', overlay({}, { openapi: { version: 'v1.21.2' } }), ''],
  ['when a comment names a type', { ...overlay({ resources: ['a.yaml', 'b.yaml'] }), 'base/b.yaml': commented }, ''],
  ['by a kustomize with another schema', overlay(), '[ "$1" = openapi ] && exec echo "{version:v1.30.0}"'],
  ['by a kustomize that does not tell', overlay(), '[ "$1" = openapi ] && exit 1'],
  ['by an older kustomize', overlay(), '[ "$1" = version ] && exec echo "{Version:kustomize/v4.5.7}"'],
])('it is not used %s', async (_, files, answers) => {
  expect(await usesSchema(files, answers)).toBe(false);
});
