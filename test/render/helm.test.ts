import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { unknown } from '../../src/template/unknown.ts';
import { configMap } from '../support/manifests.ts';
import { helm4, testWithTools as test, testWithHelm4 } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';
import { chart, printing, render, usePath } from './support.ts';

const printed = (result) => result.find('ConfigMap/out').value.data.value;
const remoteDependency = { name: 'redis', version: '1.0.0', repository: 'https://charts.example.com' };

describe.each([
  ['Helm 3', test, undefined],
  ['Helm 4', testWithHelm4, helm4],
])('%s', (_name, test, binary) => {
  const renderWith = (...args) => {
    if (binary) usePath({ helm: binary });
    return render(...args);
  };

  test('values take precedence as in Argo CD', async () => {
    const from = (source, keys) => Object.fromEntries([...keys].map((key) => [key, source]));
    const files = {
      ...chart('app', {
        'values.yaml': from('default', 'abcdefgh'),
        'one.yaml': from('one', 'bcdefgh'),
        'text.txt': 'file',
        'templates/out.yaml': printing('.Values'),
      }),
      'env/two.yaml': from('two', 'cdefgh'),
      'lent/web.yaml': from('ref', 'defgh'),
    };
    const helm = {
      valueFiles: ['one.yaml', '/env/*.yaml', '$values/lent/$ARGOCD_APP_NAME.yaml'],
      values: 'discarded: true',
      valuesObject: from('object', 'efgh'),
      parameters: [
        { name: 'g', value: '1', forceString: true },
        { name: 'g', value: 'lost' },
        { name: 'f', value: '$ARGOCD_APP_NAMESPACE,$$,$NOPE' },
      ],
      fileParameters: [{ name: 'h', path: 'text.txt' }],
    };
    const result = await renderWith(files, [{ path: 'app', helm }, { ref: 'values' }]);
    expect(printed(result)).toEqual({
      a: 'default',
      b: 'one',
      c: 'two',
      d: 'ref',
      e: 'object',
      f: 'shop,$,',
      g: '1',
      h: 'file',
    });
    expect(result.reads.slice(-3)).toEqual(['app/one.yaml', 'env/two.yaml', 'lent/web.yaml']);
  });

  test.each([
    [
      'a: 1\nb: {{ required "b is needed" .Values.b }}\n',
      'values',
      'b is needed',
      'b: {{ required "b is needed" .Values.b }}',
    ],
    ['a: 1\nb: {{ .Values.x.y }}\n', 'values', 'nil pointer', 'b: {{ .Values.x.y }}'],
    ['a: 1\nname: {{cluster}}\n', 'files', 'function "cluster" not defined', 'name: {{cluster}}'],
    ['# note\na: 1\n', 'values', 'without `kind`', 'a: 1'],
    ['a: 1\nb: c: d\n', 'values', 'not valid YAML', 'b: c: d'],
    ['a: 1\n{{ include "helper" . }}\n', 'values', 'nil pointer', '{{ .Values.in.helper }}'],
    ['{{ if not (include "has" .) }}\n{{ fail "no CRD" }}\n{{ end }}', 'unseen', 'no CRD', '{{ fail "no CRD" }}'],
    ['a: {{ (lookup "v1" "Secret" "a" "b").data.x }}\n', 'unseen', 'nil pointer', 'a: {{ (lookup'],
  ])('a template %j fails with its line', async (template, cause, reason, line) => {
    const helpers =
      '{{ define "helper" }}\n{{ .Values.in.helper }}\n{{ end }}\n{{ define "has" }}{{ if .Capabilities.APIVersions.Has "x/v1" }}y{{ end }}{{ end }}';
    const files = chart('app', { 'templates/a.yaml': template, 'templates/_helpers.tpl': helpers });
    const { problems } = await renderWith(files, { path: 'app' });
    expect(problems).toMatchObject([
      { cause, message: expect.stringContaining(reason), at: expect.stringContaining(line) },
    ]);
  });

  test('a value that the schema refuses is placed, and not quoted', async () => {
    const schema = JSON.stringify({ properties: { password: { type: 'string', pattern: '^x' } } });
    const files = chart('app', { 'values.schema.json': schema, 'prod.yaml': 'a: 1\npassword: hunter2\n' });
    const { problems } = await renderWith(files, { path: 'app', helm: { valueFiles: ['prod.yaml'] } });
    expect(problems).toMatchObject([{ cause: 'values', at: 'app/prod.yaml: password: hunter2' }]);
    expect(problems[0].message).toMatch(/schema at \/password\.$/);
  });

  test.each([
    ['values', 'password: swordfish\nregion: eu9west\n'],
    ['valuesObject', { password: 'swordfish', region: 'eu9west' }],
  ])('a message quotes what is public in helm.%s, and no password from there', async (field, values) => {
    const template = '{{ fail (printf "%s is refused in %s" .Values.password .Values.region) }}';
    const files = chart('app', { 'templates/a.yaml': template });
    const { problems } = await renderWith(files, { path: 'app', helm: { [field]: values } });
    expect(problems[0].message).toContain('******** is refused in eu9west');
  });

  test('an umbrella chart gives all but its remote dependencies', async () => {
    const dependencies = [
      remoteDependency,
      { name: 'lib', version: '1.0.0', repository: 'file://../lib', alias: 'first' },
      { name: 'lib', version: '1.0.0', repository: 'file://../lib', alias: 'second' },
      { name: 'packed', version: '1.0.0', repository: 'https://charts.example.com' },
      { name: 'nested', version: '1.0.0' },
    ];
    const folder = writeTree({
      ...chart('app', { 'templates/a.yaml': configMap('own') }, { dependencies }),
      ...chart('app/charts/nested', { 'templates/a.yaml': configMap('nested') }),
      ...chart('lib', { 'templates/a.yaml': printing('1', '{{ .Chart.Name }}') }),
      ...chart('packed', { [`templates/${'long'.repeat(40)}.yaml`]: configMap('packed') }),
    });
    execFileSync('helm', ['package', 'packed', '--destination', join('app', 'charts')], { cwd: folder });
    const result = await renderWith(folder, { path: 'app' });
    expect(result.ids.sort()).toEqual(
      ['first', 'nested', 'own', 'packed', 'second'].map((name) => `ConfigMap/${name}`),
    );
    expect(result.problems).toMatchObject([
      { cause: 'unseen', at: 'app/Chart.yaml: - name: redis', help: expect.stringContaining('--remote') },
    ]);
    expect(result.where('ConfigMap/second', 'data')).toBe('lib/templates/a.yaml: data:');
    expect(result.where('ConfigMap/nested', 'data')).toBe('app/charts/nested/templates/a.yaml: data: {}');
  });
});

test('the release, the namespace and the cluster come from the source', async () => {
  const expression =
    'list .Release.Name .Release.Namespace .Capabilities.KubeVersion.Minor (.Capabilities.APIVersions.Has "autoscaling/v2/HorizontalPodAutoscaler")';
  const files = chart('app', { 'templates/out.yaml': printing(expression), 'crds/a.yaml': configMap('crd') });
  const plain = await render(files, { path: 'app' });
  expect([printed(plain), plain.ids]).toEqual([
    ['web', 'shop', '37', true],
    ['ConfigMap/crd', 'ConfigMap/out'],
  ]);
  const helm = { releaseName: 'other', namespace: 'ns', kubeVersion: '1.29.0', skipCrds: true };
  const set = await render(files, { path: 'app', helm });
  expect([printed(set), set.ids]).toEqual([['other', 'ns', '29', true], ['ConfigMap/out']]);
});

test('.argocd-source files beat the Application', async () => {
  const parameters = (value) => ({ helm: { parameters: [{ name: 'a', value }] } });
  const files = chart('app', {
    'templates/out.yaml': printing('.Values.a'),
    '.argocd-source.yaml': { ...parameters('all'), path: 'elsewhere' },
    '.argocd-source-web.yaml': parameters('web'),
    '.argocd-source-broken.yaml': 'helm:\n  valueFiles:\n    - gone.yaml\n',
  });
  const source = { path: 'app', ...parameters('own') };
  expect(printed(await render(files, source))).toBe('web');
  expect(printed(await render(files, source, { name: 'other' }))).toBe('all');
  expect((await render(files, source, { name: 'broken' })).problems[0].at).toBe(
    'app/.argocd-source-broken.yaml: - gone.yaml',
  );
});

test.each([
  [{ valueFiles: ['gone.yaml'] }, 'path', 'application.yaml: - gone.yaml'],
  [{ valueFiles: ['none-*.yaml'] }, 'path', 'application.yaml: - none-*.yaml'],
  [{ valueFiles: ['$nope/a.yaml'] }, 'path', 'application.yaml: - $nope/a.yaml'],
  [{ valueFiles: ['broken.yaml'] }, 'syntax', 'app/broken.yaml: b: c: d'],
  [{ valueFiles: [`${unknown('env')}.yaml`] }, 'unseen', 'application.yaml: - ⟪env⟫.yaml'],
  [{ valueFiles: ['s3://a.yaml'] }, 'unseen', 'application.yaml: - s3://a.yaml'],
  [{ values: 'b: c: d' }, 'syntax', 'application.yaml: values: "b: c: d"'],
  [{ releaseName: 'a'.repeat(54) }, 'values', `application.yaml: releaseName: ${'a'.repeat(54)}`],
])('helm: %j is "%s"', async (helm, cause, at) => {
  const { problems } = await render(chart('app', { 'broken.yaml': 'a: 1\nb: c: d\n' }), [{ path: 'app', helm }]);
  expect(problems).toMatchObject([{ cause, at }]);
});

test('missing and unknown value files can be ignored', async () => {
  const helm = { valueFiles: ['gone.yaml', 'none-*.yaml', `${unknown('env')}.yaml`], ignoreMissingValueFiles: true };
  const result = await render(chart('app', { 'templates/a.yaml': configMap('a') }), { path: 'app', helm });
  expect(result).toMatchObject({ problems: [], ids: ['ConfigMap/a'] });
});

test.each([
  [
    '{{ include "redis.name" . }}',
    'the helper redis.name, and a dependency that may define it is not fetched',
    { cause: 'unseen' },
  ],
  [
    '{{ template "redis.name" . }}',
    'the helper redis.name, and a dependency that may define it is not fetched',
    { cause: 'unseen' },
  ],
  ['{{ .Values.redis.auth.enabled }}', 'it reads a value under redis', { cause: 'unseen' }],
  ['{{ index .Values "redis" "auth" "enabled" }}', 'it reads a value under redis', { cause: 'unseen' }],
  ['{{ .Values.global.auth.enabled }}', 'nil pointer', { assumed: ['unrendered-part'] }],
])('%s failing for lack of a remote dependency is no error', async (template, words, doubt) => {
  const files = chart('app', { 'templates/a.yaml': template }, { dependencies: [remoteDependency] });
  expect((await render(files, { path: 'app' })).problems).toMatchObject([
    { cause: 'unseen' },
    { ...doubt, message: expect.stringContaining(words) },
  ]);
});

test('a version that `helm dependency build` refuses is an error, and the chart is still rendered', async () => {
  const asking = (version) => ({ dependencies: [{ name: 'lib', version, repository: 'file://../lib' }] });
  const lib = (version) => chart('lib', { 'templates/a.yaml': configMap('lib') }, { version });
  const folder = writeTree({ ...chart('app', {}, asking('1.0.0')), ...lib('1.0.0') });
  const helm = (verb) => spawnSync('helm', ['dependency', verb, '--skip-refresh', 'app'], { cwd: folder }).status;
  expect(helm('update')).toBe(0);
  for (const [files, message] of [
    [{ 'app/charts': null, ...chart('app', {}, asking('2.0.0')), ...lib('2.0.0') }, 'app/Chart.lock has 1.0.0'],
    [{ 'app/Chart.lock': null, ...lib('3.0.0') }, 'lib has 3.0.0'],
  ]) {
    expect(await render(writeTree(files, folder), { path: 'app' })).toMatchObject({
      ids: ['ConfigMap/lib'],
      problems: [{ cause: 'files', message: expect.stringContaining(message), at: 'app/Chart.yaml: - name: lib' }],
    });
    expect(helm('build')).toBe(1);
  }
});

test('a remote dependency that is switched off is not missed', async () => {
  const dependencies = [{ ...remoteDependency, condition: 'redis.enabled' }];
  const files = chart('app', { 'values.yaml': { redis: { enabled: false } } }, { dependencies });
  expect((await render(files, { path: 'app' })).problems).toEqual([]);
  const helm = { valuesObject: { redis: { enabled: true } } };
  expect((await render(files, { path: 'app', helm })).problems).toMatchObject([{ cause: 'unseen' }]);
});

test('a remote chart still tells which value files it would read', async () => {
  const source = {
    repoURL: 'https://charts.example.com',
    chart: 'redis',
    helm: { valueFiles: ['in-chart.yaml', '$values/a.yaml'] },
  };
  const result = await render({ 'a.yaml': 'a: 1' }, [source, { ref: 'values' }]);
  expect(result).toMatchObject({
    tool: 'helm',
    reads: ['a.yaml'],
    problems: [{ cause: 'unseen', at: 'application.yaml: chart: redis' }],
  });
});

test('value files that the source does not name are not among its reads', async () => {
  const files = chart('app', { 'values.yaml': 'a: 1', 'values-dev.yaml': 'a: 2', 'values-prod.yaml': 'a: 3' });
  const { reads } = await render(files, { path: 'app', helm: { valueFiles: ['values-prod.yaml'] } });
  expect(reads).toEqual(['app/Chart.yaml', 'app/values.yaml', 'app/values-prod.yaml']);
});

test('.helmignore is honoured', async () => {
  const files = chart('app', {
    '.helmignore': '*.bak\ndrafts/\n',
    'templates/a.bak': '{{ fail "" }}',
    'templates/drafts/a.yaml': '{{ fail "" }}',
  });
  expect((await render(files, { path: 'app' })).problems).toEqual([]);
});

describe('unknown values', () => {
  const files = chart('app', {
    'templates/out.yaml': printing('list .Release.Name .Values.host'),
    'templates/maybe.yaml': `{{ if .Values.enabled }}\n${printing('1', 'maybe')}{{ end }}`,
    'templates/strict.yaml': '{{ if and .Values.env (ne .Values.env "prod") }}{{ fail "bad env" }}{{ end }}',
  });

  test('come back as unknown', async () => {
    const helm = { parameters: [{ name: 'host', value: `api.${unknown('domain')}` }] };
    const result = await render(files, { path: 'app', helm }, { name: `web-${unknown('name')}` });
    expect(printed(result)).toEqual(['web-⟪name⟫', 'api.⟪domain⟫']);
  });

  test.each([
    { parameters: [{ name: 'enabled', value: unknown('on') }] },
    { values: `enabled: ${unknown('on')}` },
    { valuesObject: { enabled: unknown('on') } },
  ])('switch no resource on: %j', async (helm) => {
    expect(await render(files, { path: 'app', helm })).toMatchObject({
      ids: ['ConfigMap/out'],
      problems: [{ cause: 'unseen' }],
    });
  });

  test('may be why it fails', async () => {
    const { problems } = await render(files, { path: 'app', helm: { valuesObject: { env: unknown('env') } } });
    expect(problems).toMatchObject([{ cause: 'values', assumed: ['masked-values'] }]);
  });
});

describe('origins', () => {
  const template = `{{- /* a comment with }} in it */ -}}
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
---
{{- range list "api" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ . }}-worker
spec:
  replicas: 7
---
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-front
  labels: {{- dict "a" "b" | toYaml | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  {{- if .Values.replicas }}
  paused: false
  {{- else }}
  paused: true
  {{- end }}
  twice: 1
  twice: 2
  containers:
    {{- if .Values.never }}
    - name: absent
      image: absent:1
    {{- end }}
    - name: {{ .Chart.Name }}
      image: "app:{{ .Chart.Version }}"
      resources:
        {{- toYaml .Values.resources | nindent 8 }}
    {{- toYaml .Values.sidecars | nindent 4 }}
  block: |
    inner:
      key: 1
`;
  const files = chart('app', {
    'templates/all.yaml': template,
    'values.yaml': 'replicas: 2\nresources: {}\n',
    'prod.yaml': 'resources:\n  limits:\n    cpu: 3\n',
  });
  const helm = { valueFiles: ['prod.yaml'], values: 'sidecars:\n  - name: proxy\n    image: envoy:1\n' };

  test('lead to the template, or to the values that it copies', async () => {
    const { where } = await render(files, { path: 'app', helm });
    const front = (...path) => where('Deployment/web-front', 'spec', ...path);
    expect(where('Deployment/api', 'spec', 'replicas')).toBe('app/templates/all.yaml: replicas: 7');
    expect(front('replicas')).toBe('app/templates/all.yaml: replicas: {{ .Values.replicas }}');
    expect(front('paused')).toBe('app/templates/all.yaml: paused: false');
    expect(front('containers', 0, 'image')).toBe('app/templates/all.yaml: image: "app:{{ .Chart.Version }}"');
    expect(front('containers', 0, 'resources', 'limits', 'cpu')).toBe('app/prod.yaml: cpu: 3');
    expect(front('containers', 1, 'image')).toBe('application.yaml: image: envoy:1');
    expect(front('block', 'inner', 'key')).toBe('app/templates/all.yaml: key: 1');
    expect(front('absent')).toBe('app/templates/all.yaml: spec:');
  });

  test('give a node to edit only where it holds no action', async () => {
    const { find } = await render(files, { path: 'app', helm });
    const written = (id, key) => find(id).origin.locate(['spec', key]).written;
    expect(written('Deployment/api', 'replicas').node.value).toBe('7');
    expect(written('Deployment/web', 'replicas')).toBeUndefined();
    expect(written('Deployment/web', 'containers')).toBeUndefined();
  });

  test('place a repeated key in the template', async () => {
    const { find, show } = await render(files, { path: 'app', helm });
    const { lost, kept } = find('Deployment/web').duplicates[0].places();
    expect([show(lost), show(kept)]).toEqual(['app/templates/all.yaml: twice: 1', 'app/templates/all.yaml: twice: 2']);
  });
});
