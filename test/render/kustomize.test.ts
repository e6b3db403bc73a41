import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { unknown } from '../../src/template/unknown.ts';
import { parseDocuments } from '../../src/yaml/parse.ts';
import { configMap, deployment } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { toYaml, writeTree } from '../support/tree.ts';
import { chart, pathOf, printing, render, usePath } from './support.ts';

const base = {
  'base/kustomization.yaml': { resources: ['all.yaml'] },
  'base/all.yaml': [
    configMap('settings', { a: 'base' }),
    deployment('web', { replicas: 1 }),
    deployment('web-2', { replicas: 5 }),
  ],
};
const overlay = (fields, files = {}) => ({
  ...base,
  'app/kustomization.yaml': { resources: ['../base'], ...fields },
  ...files,
});
const patch = (spec, name = 'web') => ({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name }, spec });
const containers = (...list) => ({ template: { spec: { containers: list } } });
const container = ['spec', 'template', 'spec', 'containers'];
const builtIn = (kind, fields) => ({ apiVersion: 'builtin', kind, metadata: { name: 'x' }, ...fields });
const component = (fields) => ({ apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component', ...fields });

test('the result is that of `kustomize edit` and `kustomize build` in the checkout', async () => {
  const folder = writeTree(
    overlay(
      {
        namePrefix: 'lost-',
        images: [{ name: 'nginx', newName: 'mirror/nginx', newTag: 'old' }],
        configMapGenerator: [{ name: 'made', files: ['a.txt', 'key=../shared/b.txt'], envs: ['c.env'] }],
        patchesStrategicMerge: ['smp.yaml', toYaml(patch({ minReadySeconds: 3 }))],
        replacements: [{ path: 'replace.yaml' }],
        transformers: ['../transformers'],
        generators: ['generator.yaml'],
      },
      {
        'app/a.txt': 'a',
        'shared/b.txt': 'b',
        'app/c.env': 'C=c\n',
        'app/smp.yaml': patch({ paused: true }),
        'app/by-transformer.yaml': patch({ revisionHistoryLimit: 2 }),
        'app/generator.yaml': builtIn('ConfigMapGenerator', { files: ['a.txt'] }),
        'app/replace.yaml': {
          source: { kind: 'ConfigMap', name: 'settings', fieldPath: 'data.a' },
          targets: [{ select: { name: 'web' }, fieldPaths: ['spec.template.spec.containers.0.name'] }],
        },
        'transformers/kustomization.yaml': { resources: ['t.yaml'] },
        'transformers/t.yaml': builtIn('PatchTransformer', { path: 'by-transformer.yaml' }),
        'extra/kustomization.yaml': component({ resources: ['cm.yaml'] }),
        'extra/cm.yaml': configMap('extra'),
      },
    ),
  );
  const kustomize = {
    namePrefix: 'p-',
    nameSuffix: '-s',
    namespace: 'ns',
    images: ['nginx=*:$ARGOCD_APP_NAME', 'envoy=localhost:5000/envoy@sha256:abc'],
    replicas: [{ name: 'web', count: '4' }],
    commonLabels: { team: '$ARGOCD_APP_PROJECT_NAME' },
    commonAnnotations: { note: '$KEPT' },
    components: ['../extra', '../gone'],
    ignoreMissingComponents: true,
  };
  const { manifests, problems, reads } = await render(folder, { path: 'app', kustomize });

  const run = (line) =>
    execFileSync('kustomize', line.split(' '), { cwd: join(folder, 'app'), encoding: 'utf8', stdio: 'pipe' });
  for (const edit of [
    'set nameprefix -- p-',
    'set namesuffix -- -s',
    'set image nginx=*:web envoy=localhost:5000/envoy@sha256:abc',
    'set replicas web=4',
    'add label team:default',
    'add annotation note:$KEPT',
    'set namespace -- ns',
    'add component ../extra',
  ]) {
    run(`edit ${edit}`);
  }
  const expected = parseDocuments(run('build --load-restrictor LoadRestrictionsNone'));
  expect(problems).toEqual([]);
  expect(manifests.map(({ value }) => value)).toEqual(expected.map(({ value }) => value));
  expect([reads[0], reads.at(-1)]).toEqual(['base/all.yaml', 'app/kustomization.yaml']);
});

test('kubectl stands in for kustomize, and without either nothing is checked', async () => {
  // What kubectl does with these arguments.
  const kubectl = `#!/bin/sh\n[ "$1" = version ] && exit 0\n[ "$1" = kustomize ] && shift && exec ${pathOf('kustomize')} build "$@"\n`;
  usePath({ kubectl: pathOf('kubectl') ?? kubectl }, { only: true });
  expect((await render(overlay(), { path: 'app', kustomize: { namePrefix: 'p-' } })).ids).toContain('Deployment/p-web');
  usePath({}, { only: true });
  const result = await render(overlay(), { path: 'app' });
  expect(result.problems).toMatchObject([{ cause: 'unseen', help: expect.stringContaining('Install kustomize') }]);
  expect(result.reads).toHaveLength(3);
});

test('a linked directory is built from where it really is', async () => {
  const folder = writeTree(overlay({}, { 'deep/er/kustomization.yaml': { resources: ['link'] } }));
  symlinkSync('../../app', join(folder, 'deep/er/link'));
  expect((await render(folder, { path: 'deep/er' })).ids).toContain('Deployment/web');
});

test('an empty kustomization builds once an override fills it', async () => {
  const source = { path: 'app', kustomize: { namespace: 'a' } };
  expect((await render({ 'app/kustomization.yaml': '# empty\n' }, source)).problems).toEqual([]);
});

test('unknown values come back as unknown', async () => {
  const { find } = await render(overlay(), { path: 'app', kustomize: { namespace: `ns-${unknown('name')}` } });
  expect(find('Deployment').value.metadata.namespace).toBe('ns-⟪name⟫');
});

describe('build options', () => {
  const files = {
    'far/kustomization.yaml': { resources: ['../cm.yaml'] },
    'cm.yaml': configMap('a'),
    'helm/kustomization.yaml': { helmCharts: [{ name: 'local', releaseName: 'r', valuesFile: 'values.yaml' }] },
    'helm/values.yaml': 'a: 2\n',
    'generator/kustomization.yaml': { generators: ['chart.yaml'] },
    'generator/chart.yaml': builtIn('HelmChartInflationGenerator', { name: 'local', chartHome: '../helm/charts' }),
    ...chart('helm/charts/local', { 'values.yaml': 'a: 1\n', 'templates/a.yaml': printing('toString .Values.a') }),
  };

  test.each([
    ['far', '--load-restrictor LoadRestrictionsNone', 'far/kustomization.yaml: - ../cm.yaml'],
    ['helm', '--enable-helm', 'helm/kustomization.yaml: - name: local'],
    ['generator', '--enable-helm', 'generator/kustomization.yaml: - chart.yaml'],
  ])('%s needs %s, which is assumed without an argocd-cm', async (path, option, at) => {
    for (const buildOptions of [undefined, option]) {
      const { problems, manifests } = await render(files, { path }, { buildOptions });
      expect([problems, manifests.length]).toEqual([[], 1]);
    }
    const { problems } = await render(files, { path }, { buildOptions: '' });
    expect(problems).toMatchObject([{ cause: 'unseen', at, help: expect.stringContaining(option) }]);
  });

  test("a chart's resources lead to its entry", async () => {
    expect((await render(files, { path: 'helm' })).where('ConfigMap', 'data')).toBe(
      'helm/kustomization.yaml: - name: local',
    );
  });
});

const secret = { apiVersion: 'v1', kind: 'Secret', stringData: { password: 'hunter2' } };

test.each([
  [{ resources: ['../base', 'gone.yaml'] }, {}, 'files', 'kustomization.yaml: - gone.yaml'],
  [{ resources: ['.'] }, {}, 'files', 'kustomization.yaml: - "."'],
  [
    { resources: ['../base', 'x.yaml'] },
    { 'app/x.yaml': configMap('settings') },
    'files',
    'kustomization.yaml: - x.yaml',
  ],
  [{ resources: ['x.yaml'] }, { 'app/x.yaml': 'kind: A\nb: c: d\n' }, 'syntax', 'x.yaml: b: c: d'],
  [{ resources: ['x.yaml'] }, { 'app/x.yaml': `${toYaml(configMap('a'))}kind: B\n` }, 'files', 'x.yaml: kind: B'],
  [{ resources: ['x.yaml'] }, { 'app/x.yaml': secret }, 'files', 'x.yaml: apiVersion: v1'],
  [
    { resources: ['x.yaml'] },
    { 'app/x.yaml': 'version https://git-lfs.github.com/spec/v1' },
    'unseen',
    'kustomization.yaml: - x.yaml',
  ],
  [{ resources: null }, {}, 'files', 'kustomization.yaml: resources: null'],
  [{ resources: ['../base', null] }, {}, 'files', 'kustomization.yaml: - null'],
  [{ namespce: 'a' }, {}, 'files', 'kustomization.yaml: namespce: a'],
  [{ images: [{ name: 'a', newTag: 1.5 }] }, {}, 'files', 'kustomization.yaml: newTag: 1.5'],
  [
    {
      replicas: [
        { name: 'web', count: 1 },
        { name: 'nope', count: 1 },
      ],
    },
    {},
    'files',
    'kustomization.yaml: - name: nope',
  ],
  [{ configMapGenerator: [{ name: 'nope', behavior: 'merge' }] }, {}, 'files', 'kustomization.yaml: - name: nope'],
  [{ secretGenerator: [{ name: 's', literals: ['hunter2'] }] }, {}, 'files', 'kustomization.yaml: - name: s'],
  [{ patches: [{ patch: 'password: hunter2' }] }, {}, 'files', 'kustomization.yaml: - patch: "password: hunter2"'],
  [
    { patches: [{ path: 'a.yaml' }, { path: 'b.yaml' }] },
    { 'app/a.yaml': patch({}), 'app/b.yaml': patch({}, 'nope') },
    'files',
    'kustomization.yaml: - path: b.yaml',
  ],
])('%j fails on the line to edit', async (fields, files, cause, at) => {
  const top = { 'top/kustomization.yaml': { resources: ['../app'] } };
  for (const path of ['app', 'top']) {
    const { problems } = await render(overlay(fields, { ...files, ...top }), { path });
    expect(problems).toMatchObject([{ cause, at: `app/${at}` }]);
    expect(problems[0].message).not.toMatch(/hunter2|argo-lookout-|checkout/);
  }
});

test.each([
  [{ replicas: [{ name: 'nope', count: 1 }] }, '- name: nope'],
  [{ commonLabels: { team: 'b' } }, 'team: b'],
])('the override %j fails in the Application', async (kustomize, line) => {
  const { problems } = await render(overlay({ commonLabels: { team: 'a' } }), { path: 'app', kustomize });
  expect(problems).toMatchObject([{ cause: 'values', at: `application.yaml: ${line}` }]);
});

describe('with remote parts, offline', () => {
  const remote = 'https://git.example.com/other/repo//base?ref=v1';

  test('the local part is built, and what aims at the rest is harmless', async () => {
    const files = overlay({
      resources: ['../base', remote],
      helmCharts: [{ name: 'redis', repo: 'https://charts.example.com', version: '1.0.0' }],
      patchesStrategicMerge: [[patch({}, 'theirs'), patch({ paused: true })].map(toYaml).join('---\n')],
      patches: [{ patch: toYaml(patch({}, 'theirs')) }],
      patchesJson6902: [{ target: { kind: 'Deployment', name: 'theirs' }, patch: '- {op: remove, path: /spec}' }],
      replicas: [
        { name: 'theirs', count: 1 },
        { name: 'web', count: 8 },
      ],
      configMapGenerator: [{ name: 'argocd-cm', behavior: 'merge', literals: ['a=b'] }],
      replacements: [{ source: { kind: 'Service', name: 'theirs' }, targets: [{ select: { name: 'web' } }] }],
    });
    const { problems, find, ids } = await render(files, { path: 'app' });
    expect(problems).toMatchObject([
      { cause: 'unseen', at: `app/kustomization.yaml: - ${remote}` },
      { cause: 'unseen', at: 'app/kustomization.yaml: - name: redis' },
    ]);
    expect(find('Deployment/web').value.spec).toMatchObject({ replicas: 8, paused: true });
    expect(ids).toContain('ConfigMap/argocd-cm');
  });

  test('a field that does not parse fails whatever they hold', async () => {
    const { problems } = await render(overlay({ resources: [remote], namespce: 'a' }), { path: 'app' });
    expect(problems.map(({ cause }) => cause)).toEqual(['unseen', 'files']);
  });

  test('nothing is built without a component, which might change anything', async () => {
    expect(await render(overlay({ components: [remote] }), { path: 'app' })).toMatchObject({
      ids: [],
      problems: [{ cause: 'unseen' }],
    });
  });
});

describe('origins', () => {
  const replicas = ['spec', 'replicas'];
  const operation = (op, path, value) => ({
    target: { kind: 'Deployment', name: 'w.b' },
    patch: toYaml([{ op, path, value }]),
  });
  const added = { 'app/p.yaml': patch(containers({ name: 'first', image: 'first:1' })) };

  test.each([
    [{}, {}, replicas, 'base/all.yaml: replicas: 1'],
    [
      { namePrefix: 'p-', patches: [{ path: 'p.yaml' }] },
      { 'app/p.yaml': patch({ replicas: 2 }) },
      replicas,
      'app/p.yaml: replicas: 2',
    ],
    [
      { patches: [{ path: 'p.yaml' }] },
      { 'app/p.yaml': patch({ replicas: 1 }, 'web-2') },
      replicas,
      'base/all.yaml: replicas: 1',
    ],
    [
      { patches: [{ path: 'p.yaml' }] },
      { 'app/p.yaml': patch({ replicas: 2 }) },
      [],
      'base/all.yaml: apiVersion: apps/v1',
    ],
    [{ patches: [{ patch: toYaml(patch({ replicas: 3 })) }] }, {}, replicas, 'app/kustomization.yaml: replicas: 3'],
    [{ patches: [operation('replace', '/spec/replicas', 4)] }, {}, replicas, 'app/kustomization.yaml: value: 4'],
    [{ replicas: [{ name: 'web', count: 6 }] }, {}, replicas, 'app/kustomization.yaml: count: 6'],
    [
      { components: ['../c'] },
      { 'c/kustomization.yaml': component({ replicas: [{ name: 'web', count: 7 }] }) },
      replicas,
      'c/kustomization.yaml: count: 7',
    ],
    [{ namespace: 'ns' }, {}, ['metadata', 'namespace'], 'app/kustomization.yaml: namespace: ns'],
    [{ commonAnnotations: { a: 'b' } }, {}, ['metadata', 'annotations', 'a'], 'app/kustomization.yaml: a: b'],
    [
      { images: [{ name: 'envoy', newTag: 'x' }] },
      {},
      [...container, 1, 'image'],
      'app/kustomization.yaml: - name: envoy',
    ],
    [{ patches: [{ path: 'p.yaml' }] }, added, [...container, 0, 'image'], 'app/p.yaml: image: first:1'],
    [{ patches: [{ path: 'p.yaml' }] }, added, [...container, 2, 'image'], 'base/all.yaml: image: envoy:1.31'],
    [
      { patches: [operation('add', '/spec/template/spec/containers/-', { name: 'last', image: 'last:1' })] },
      {},
      [...container, 2, 'image'],
      'app/kustomization.yaml: image: last:1',
    ],
    [
      {
        replacements: [
          {
            source: { name: 'settings', fieldPath: 'data.a' },
            targets: [{ select: { name: 'web' }, fieldPaths: ['spec.template.spec.containers.[name=app].image'] }],
          },
        ],
      },
      {},
      [...container, 0, 'image'],
      'app/kustomization.yaml: - spec.template.spec.containers.[name=app].image',
    ],
  ])('%j %j: %j', async (fields, files, path, expected) => {
    const { manifests, show } = await render(overlay(fields, files), { path: 'app' });
    expect(show(manifests.find(({ value }) => value.metadata.name.endsWith('web')).origin.locate(path))).toBe(expected);
  });

  test("the Application's override is the last word", async () => {
    const kustomize = { replicas: [{ name: 'web', count: 9 }] };
    const { where } = await render(overlay({ replicas: [{ name: 'web', count: 6 }] }), { path: 'app', kustomize });
    expect(where('Deployment/web', ...replicas)).toBe('application.yaml: count: 9');
  });

  test('a base that is included twice is followed along each way', async () => {
    const side = (name, count) => ({
      resources: ['../base'],
      namePrefix: `${name}-`,
      replicas: [{ name: 'web', count }],
    });
    const files = overlay(
      { resources: ['../a', '../b'] },
      { 'a/kustomization.yaml': side('a', 2), 'b/kustomization.yaml': side('b', 2) },
    );
    expect((await render(files, { path: 'app' })).where('Deployment/b-web', ...replicas)).toBe(
      'b/kustomization.yaml: count: 2',
    );
  });

  test("a generator's keys lead into its files", async () => {
    const generator = { name: 'settings', behavior: 'merge', files: ['rules=rules.yaml'], literals: ['b=c'] };
    const { where } = await render(overlay({ configMapGenerator: [generator] }, { 'app/rules.yaml': 'x: 1\nz: 2\n' }), {
      path: 'app',
    });
    expect(where('ConfigMap', 'data', 'rules', 'z')).toBe('app/rules.yaml: z: 2');
    expect(where('ConfigMap', 'data', 'b')).toBe('app/kustomization.yaml: - b=c');
    expect(where('ConfigMap', 'data', 'a')).toBe('base/all.yaml: a: base');
  });

  test('a node to edit is given only where it holds the value', async () => {
    const { find } = await render(overlay({ replicas: [{ name: 'web', count: 6 }] }), { path: 'app' });
    expect(find('Deployment/web').origin.locate(replicas).written).toBeUndefined();
    expect(find('Deployment/web-2').origin.locate(replicas).written.node.value).toBe('5');
  });
});

test('an included kustomization that cannot be loaded is named once, with the reason', async () => {
  const empty = { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' };
  const { problems } = await render(overlay({}, { 'base/kustomization.yaml': empty }), { path: 'app' });
  expect(problems).toMatchObject([{ message: 'Kustomize cannot build app: in base, kustomization.yaml is empty.' }]);
});
