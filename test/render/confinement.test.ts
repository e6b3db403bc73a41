import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { configMap } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';
import { gitRemote, serve } from './servers.ts';
import { chart, pathOf, printing, render, useEnv, usePath, useRenderer } from './support.ts';

const builtIn = (kind, fields) => toYaml({ apiVersion: 'builtin', kind, metadata: { name: 'x' }, ...fields });
const kustomization = (fields) => ({ 'app/kustomization.yaml': fields, ...chart('app/charts/local') });
const helm = (block) => [chart('app'), { helm: block }];

/** Every way in which a source names a file: its files, and its fields beside `path: app`. */
const references = {
  ...Object.fromEntries(
    [
      'resources',
      'bases',
      'components',
      'crds',
      'configurations',
      'patchesStrategicMerge',
      'generators',
      'transformers',
      'validators',
      'ReſourceS',
    ].map((key) => [key, (path) => [kustomization({ [key]: [path] })]]),
  ),
  ...Object.fromEntries(
    ['patches', 'patchesJson6902', 'replacements'].map((key) => [
      key,
      (path) => [kustomization({ [key]: [{ PATH: path }] })],
    ]),
  ),
  openapi: (path) => [kustomization({ openapi: { path } })],
  'generator files': (path) => [kustomization({ configMapGenerator: [{ name: 'a', files: [`key=${path}`] }] })],
  'generator envs': (path) => [kustomization({ secretGenerator: [{ name: 'a', envs: [path] }] })],
  'generator env': (path) => [kustomization({ configMapGenerator: [{ name: 'a', env: path }] })],
  'built-in generator': (path) => [kustomization({ generators: [builtIn('ConfigMapGenerator', { files: [path] })] })],
  'built-in path': (path) => [kustomization({ transformers: [builtIn('PatchTransformer', { path })] })],
  'built-in paths': (path) => [
    kustomization({ transformers: [builtIn('PatchStrategicMergeTransformer', { paths: [path] })] }),
  ],
  'built-in targetFilePath': (path) => [
    kustomization({ transformers: [builtIn('ValueAddTransformer', { targetFilePath: path })] }),
  ],
  'built-in replacements': (path) => [
    kustomization({ transformers: [builtIn('ReplacementTransformer', { replacements: [{ path }] })] }),
  ],
  'built-in chart': (valuesFile) => [
    kustomization({ generators: [builtIn('HelmChartInflationGenerator', { name: 'local', valuesFile })] }),
  ],
  valuesFile: (valuesFile) => [kustomization({ helmCharts: [{ name: 'local', valuesFile }] })],
  additionalValuesFiles: (path) => [kustomization({ helmCharts: [{ name: 'local', additionalValuesFiles: [path] }] })],
  "the Application's patches": (path) => [kustomization({ resources: [] }), { kustomize: { patches: [{ path }] } }],
  "the Application's components": (path) => [kustomization({ resources: [] }), { kustomize: { components: [path] } }],
  valueFiles: (path) => helm({ valueFiles: [path] }),
  fileParameters: (path) => helm({ fileParameters: [{ name: 'a', path }] }),
};

/** A repository with a file beside it and one in its .git, and a link to the former. */
function repository(files) {
  const top = writeTree({ 'outside/secret.yaml': configMap('secret'), 'repo/.git/secret.yaml': configMap('secret') });
  const folder = writeTree(files(top), join(top, 'repo'));
  symlinkSync(join(top, 'outside'), join(folder, 'link'));
  return folder;
}

test.each(Object.keys(references))('%s reads nothing outside and opens no connection', async (name) => {
  const { url, requests } = await serve();
  const renderer = useRenderer();
  const paths = [
    () => '../../outside/secret.yaml',
    (top) => `${top}/outside/secret.yaml`,
    () => '../.git/secret.yaml',
    () => '../link/secret.yaml',
    () => `${url}/a.yaml`,
    () => `${url}/a.yaml#\n`,
  ];
  for (const path of paths) {
    let fields;
    const folder = repository((top) => {
      const [files, source] = references[name](path(top));
      fields = source;
      return files;
    });
    const { problems, ids } = await render(folder, { path: 'app', ...fields }, { renderer });
    expect(problems[0].message).toMatch(/leads outside|does not exist|is not in this repository|is never run/);
    expect(ids).toEqual([]);
  }
  expect(requests).toEqual([]);
});

test.each([
  ['a directory', { 'app/a.yaml': configMap('a') }],
  ['a chart', chart('app')],
])('a link out of %s is refused', async (_name, files) => {
  const folder = repository(() => files);
  symlinkSync('../../outside/secret.yaml', join(folder, 'app/secret.yaml'));
  const { problems, ids } = await render(folder, { path: 'app' });
  expect(problems).toMatchObject([{ cause: 'files', message: expect.stringContaining('leads outside') }]);
  expect(ids).not.toContain('ConfigMap/secret');
});

test.each([
  ['a file:// dependency', chart('app', {}, { dependencies: [{ name: 'a', repository: 'file://../../outside' }] })],
  ['chartHome', kustomization({ helmGlobals: { chartHome: '../..' }, helmCharts: [{ name: 'outside' }] })],
])('%s stays in the repository', async (_name, files) => {
  const { problems } = await render(
    repository(() => files),
    { path: 'app' },
  );
  expect(problems[0].message).toContain('leads outside');
});

test('a kustomization that could rewrite the paths of a plugin configuration is not built', async () => {
  const files = {
    ...kustomization({ generators: ['../config'] }),
    'config/kustomization.yaml': { resources: ['a.yaml'], patches: [{ target: {}, patch: '[]' }] },
    'config/a.yaml': builtIn('ConfigMapGenerator', {}),
  };
  expect(await render(files, { path: 'app' })).toMatchObject({ ids: [], problems: [{ cause: 'unseen' }] });
});

test('an inline patch is never taken for a path', async () => {
  const secret = join(writeTree({ 'a.yaml': configMap('a', { from: 'outside' }) }), 'a.yaml');
  const entry = `x: y\n#${'/..'.repeat(20)}${secret}`;
  const files = {
    ...kustomization({ resources: ['a.yaml'], patchesStrategicMerge: [entry] }),
    'app/a.yaml': configMap('a'),
  };
  expect(await render(files, { path: 'app' })).toMatchObject({ ids: [], problems: [{ cause: 'files' }] });
});

test('a chart that ignores all of its files is not downloaded in their place', async () => {
  const { url, requests } = await serve();
  const files = {
    ...kustomization({ helmCharts: [{ name: 'local', repo: url }] }),
    'app/charts/local/.helmignore': '*',
  };
  expect((await render(files, { path: 'app' })).problems).toHaveLength(1);
  expect(requests).toEqual([]);
});

test("a chart's schema opens no connection, in an archive either", async () => {
  const { url, requests } = await serve();
  const own = {
    'values.schema.json': JSON.stringify({ $ref: `${url}/schema.json` }),
    'templates/a.yaml': printing('1', '{{ .Chart.Name }}'),
  };
  const folder = writeTree({
    ...chart('app', { ...own, 'charts/.keep': '' }),
    ...chart('packed', own),
    'k/kustomization.yaml': {
      helmGlobals: { chartHome: '..' },
      helmCharts: [{ name: 'packed', releaseName: 'r', valuesInline: { a: 1 } }],
      configMapGenerator: [{ name: 'schema', files: ['../packed/values.schema.json'] }],
    },
    'packed/values.yaml': 'a: 0',
  });
  execFileSync('tar', ['czf', 'app/charts/packed.tgz', 'packed'], { cwd: folder });
  expect((await render(folder, { path: 'app' })).ids.sort()).toEqual(['ConfigMap/app', 'ConfigMap/packed']);
  expect((await render(folder, { path: 'k' })).ids).toContain('ConfigMap/packed');
  expect(requests).toEqual([]);
});

describe('nothing from the repository runs', () => {
  /** A script in the repository that leaves a mark when it is run. */
  async function expectNotRun(make, options = {}) {
    const folder = scratch();
    const [script, mark] = [join(folder, 'run.sh'), join(folder, 'mark')];
    writeFileSync(script, `#!/bin/sh\n: > ${mark}\n`, { mode: 0o755 });
    const [files, source] = make(script);
    const result = await render(writeTree(files, folder), { path: 'app', ...source }, options.for?.(script) ?? options);
    expect(existsSync(mark)).toBe(false);
    return result;
  }

  test.each(['generators', 'transformers', 'validators'])('an exec function among %s', async (key) => {
    const config = (path) => ({
      apiVersion: 'example.com/v1',
      kind: 'Exec',
      metadata: { name: 'a', annotations: { 'config.kubernetes.io/function': toYaml({ exec: { path } }) } },
    });
    const make = (script) => [{ ...kustomization({ [key]: ['f.yaml'] }), 'app/f.yaml': config(script) }];
    const { problems } = await expectNotRun(make, { buildOptions: '--enable-alpha-plugins --enable-exec' });
    expect(problems).toMatchObject([{ cause: 'unseen', message: 'The plugin Exec is never run.' }]);
  });

  test('--helm-command in the build options', async () => {
    const make = () => [
      { ...kustomization({ helmCharts: [{ name: 'local' }] }), 'app/charts/local/values.yaml': 'a: 1' },
    ];
    const { problems } = await expectNotRun(make, {
      for: (script) => ({ buildOptions: `--enable-helm --helm-command ${script}` }),
    });
    expect(problems).toEqual([]);
  });

  test.each(['name', 'releaseName', 'namespace', 'nameTemplate'])('a flag as the %s of a chart', async (key) => {
    const { problems } = await expectNotRun((script) => [
      kustomization({ helmCharts: [{ name: 'local', [key]: `--post-renderer=${script}` }] }),
    ]);
    expect(problems[0].message).toContain('could take for a flag');
  });

  test('a flag or a shell command among the values', async () => {
    const { find } = await expectNotRun((script) => [
      chart('app', { 'templates/a.yaml': printing('list .Release.Namespace .Values.a') }),
      { helm: { namespace: `--post-renderer=${script}`, parameters: [{ name: 'a', value: `\`${script}\`` }] } },
    ]);
    expect(find('ConfigMap').value.data.value).toEqual([
      expect.stringMatching(/^--post/),
      expect.stringMatching(/^`.*`$/),
    ]);
  });

  test('a git transport or flag', async () => {
    const { url, requests } = await gitRemote({ 'app/a.yaml': configMap('a') });
    const local = scratch();
    commit(local, { 'app/a.yaml': configMap('a') });
    const sources = [
      (script) => ({ repoURL: `ext::${script}` }),
      (script) => ({ repoURL: `--upload-pack=${script}` }),
      (script) => ({ repoURL: url, targetRevision: `--upload-pack=${script}` }),
      () => ({ repoURL: `file://${local}` }),
      () => ({ repoURL: local }),
    ];
    for (const source of sources) {
      const { problems } = await expectNotRun((script) => [{}, source(script)], {
        renderer: useRenderer({ remote: true }),
      });
      expect(problems).toMatchObject([
        { cause: 'unseen', message: expect.stringMatching(/URLs are fetched|not a branch/) },
      ]);
    }
    expect(requests).toEqual([]);
  });
});

test.each([
  [{ releaseName: '{{ env "HOME" | base }}' }, 'holds a template'],
  [{ fileParameters: [{ name: 'a=Chart.yaml,b', path: 'Chart.yaml' }] }, 'not passed to helm'],
])('helm does not get %j', async (block, reason) => {
  const { problems } = await render(chart('app'), { path: 'app', helm: block });
  expect(problems).toMatchObject([{ cause: 'unseen', message: expect.stringContaining(reason) }]);
});

test('no tool sees the GitHub token', async () => {
  const log = join(scratch(), 'environments');
  const spy = (name) => `#!/bin/sh\necho "ran ${name}" >> ${log}\nenv >> ${log}\nexec ${pathOf(name)} "$@"\n`;
  const { url } = await gitRemote(chart('app'));
  usePath({ helm: spy('helm'), kustomize: spy('kustomize') });
  useEnv({
    GITHUB_TOKEN: 'ghs_token',
    'INPUT_GITHUB-TOKEN': 'ghs_input',
    HELM_COPY: 'ghs_token',
    OTHER_SECRET: 'ghs_other',
  });
  const options = { renderer: useRenderer({ remote: true }) };
  await render(kustomization({ resources: [] }), { path: 'app' }, options);
  await render({}, { repoURL: url, path: 'app' }, options);
  await render({}, { repoURL: url, chart: 'none' }, options);
  const seen = readFileSync(log, 'utf8');
  expect(seen).toMatch(/ran kustomize.*GIT_ALLOW_PROTOCOL=none.*ran helm.*GIT_ALLOW_PROTOCOL=https/s);
  expect(seen).not.toContain('ghs_');
});
