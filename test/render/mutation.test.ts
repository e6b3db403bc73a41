import fc from 'fast-check';
import { expect } from 'vitest';
import { deployment } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';
import { chart, printing, render, useRenderer } from './support.ts';

const patch = {
  target: { kind: 'Deployment', labelSelector: 'app=web' },
  patch: '- {op: add, path: /spec/paused, value: true}',
};
const kustomization = {
  resources: ['a.yaml', 'https://git.example.com/a/b'],
  patches: [patch, { path: 'a.yaml' }],
  replicas: [{ name: 'web', count: 2 }],
  images: [{ name: 'nginx', newTag: 'x' }],
  configMapGenerator: [{ name: 'a', files: ['a.yaml'], behavior: 'merge' }],
  transformers: [toYaml({ apiVersion: 'builtin', kind: 'PrefixTransformer', metadata: { name: 'a' } })],
};
const inputs = {
  kustomize: {
    kustomization,
    source: {
      path: 'k',
      kustomize: { images: ['a:b'], replicas: [{ name: 'web', count: 1 }], commonLabels: { a: 'b' }, patches: [patch] },
    },
  },
  helm: {
    metadata: {
      dependencies: [{ name: 'a', version: '1', repository: 'https://charts.example.com', condition: 'a.on' }],
    },
    source: {
      path: 'c',
      helm: {
        releaseName: 'a',
        valueFiles: ['v.yaml'],
        valuesObject: { a: 1 },
        parameters: [{ name: 'a', value: 'b' }],
        fileParameters: [{ name: 'f', path: 'v.yaml' }],
      },
    },
  },
};

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

test.each(['kustomize', 'helm'])(
  'a %s source with any field replaced renders or explains itself',
  async (tool) => {
    const renderer = useRenderer();
    const paths = pathsIn(inputs[tool]).filter((path) => path.length > 1);
    const junk = fc.constantFrom(null, 1, true, '', '..', 'a\0b', '\n', '(', [], [null], [[1]], {}, { a: null });
    const property = fc.asyncProperty(fc.constantFrom(...paths), junk, async (path, value) => {
      const input = JSON.parse(JSON.stringify(inputs[tool]));
      path.slice(0, -1).reduce((parent, key) => parent[key], input)[path.at(-1)] = value;
      const files = {
        'k/kustomization.yaml': input.kustomization ?? {},
        'k/a.yaml': deployment('web'),
        ...chart('c', { 'v.yaml': 'a: 1', 'templates/a.yaml': printing('.Values') }, input.metadata),
      };
      const { manifests, problems, tool: used } = await render(files, input.source, { renderer });
      for (const { origin } of manifests) expect(origin.locate(['spec', 'replicas']).line).toBeGreaterThan(0);
      expect(
        used === 'none' || manifests.length + problems.length > 0 || input.source.path !== inputs[tool].source.path,
      ).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 60) });
  },
  600_000,
);
