import { describe, expect, test } from 'vitest';
import { invalidManifest } from '../../src/rules/invalid-manifest/index.ts';
import { checkChange, checkTree, findingsOf } from '../support/check.ts';
import { application, deployment, repoURL, setOf } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const check = (files) => findingsOf(invalidManifest, files);
const checkSpec = (spec) => check({ 'app.yaml': application('web', spec) });
const brief = (findings) => findings.map(({ severity, source }) => `${severity} ${source}`);
const retry = (duration) => ({ syncPolicy: { retry: { backoff: { duration } } } });

function set(templateSpec = {}, spec = {}) {
  const generators = [{ list: { elements: [{ name: 'a' }, { name: 'b' }] } }];
  const template = { metadata: { name: '{{name}}' }, spec: application('web', templateSpec).spec };
  return setOf({ name: 'shops', namespace: 'argocd' }, { generators, template, ...spec });
}

test.each([
  [{ ignoreDifferences: { kind: 'Service' } }, 'ignoreDifferences:', 'must be a list but is a map'],
  [{ ignoreDifferences: [{ kind: { name: 'Service' } }] }, '- kind:', 'must be a string but is a map'],
  [{ syncPolicy: { syncOptions: [null] } }, '- null', 'is empty'],
  [
    { ignoreDifferences: [{ group: 'apps' }] },
    '- group: apps',
    'lacks the required field spec.ignoreDifferences[0].kind',
  ],
  [
    { syncPolicy: { ignoreDifferences: [] } },
    'ignoreDifferences: []',
    'belongs in spec of Application web, not in spec.syncPolicy',
  ],
  [{ syncPolicy: { automated: { syncOptions: [] } } }, 'syncOptions: []', 'belongs in spec.syncPolicy of'],
  [{ syncOptions: [] }, 'syncOptions: []', 'belongs in spec.syncPolicy of'],
  [{ ignoreDifferences: [{ kind: 'Service', jsonPointer: [] }] }, 'jsonPointer: []', 'a misspelling of jsonPointers'],
  [{ source: { repoUrl: repoURL, path: 'web' } }, `repoUrl: ${repoURL}`, 'a misspelling of repoURL'],
  [{ source: { repoURL, path: 'web', targetRevision: 1.1 } }, 'targetRevision: 1.1', 'is the number 1.1'],
  [{ template: { metadata: {} } }, 'template:', 'belongs in an ApplicationSet'],
  [
    { destination: { server: 'https://a.example.com', name: 'a' } },
    'name: a',
    'both server https://a.example.com and name a',
  ],
  [{ destination: { namespace: 'shop' } }, 'destination:', 'neither server nor name'],
  [{ source: { repoURL } }, 'source:', 'neither path nor chart'],
  [{ source: { repoURL, chart: 'redis' } }, 'chart: redis', 'has no targetRevision'],
  [{ project: undefined }, 'spec:', 'lacks the required field spec.project'],
  [retry('1d'), 'duration: 1d', 'is not a duration'],
  [retry(5), 'duration: 5', 'must be a string'],
])('%j is one error', async (spec, source, words) => {
  expect(await checkSpec(spec)).toMatchObject([{ severity: 'error', source, message: expect.stringContaining(words) }]);
});

test.each(['5', '30s', '1h30m', '1.5m', '100ms'])('%s is a duration', async (duration) => {
  expect(await checkSpec(retry(duration))).toEqual([]);
});

test('a field that is merely unknown is a notice', async () => {
  expect(brief(await checkSpec({ syncPolicy: { pacing: 'slow' } }))).toEqual(['notice pacing: slow']);
});

test('an AppProject is checked', async () => {
  const project = { ...application('shop'), kind: 'AppProject', spec: { sourceRepos: '*', destination: [] } };
  expect(brief(await check({ 'project.yaml': project }))).toEqual(['error sourceRepos: "*"', 'error destination: []']);
});

describe('a set', () => {
  test('is judged once, at its template', async () => {
    const findings = await check({ 'set.yaml': set({ syncPolicy: { preserveResourcesOnDeletion: true } }) });
    expect(findings).toMatchObject([
      { source: 'preserveResourcesOnDeletion: true', applications: [{ name: 'a' }, { name: 'b' }] },
    ]);
    expect(findings[0].help).toContain('spec.syncPolicy.preserveResourcesOnDeletion');
    expect(brief(await check({ 'set.yaml': set(retry('{{name}}')) }))).toEqual(['error duration: "{{name}}"']);
  });

  test('has its templatePatch checked, where the case of a name does not matter', async () => {
    const templatePatch = 'spec:\n  syncOptions: [A=b]\n  syncPolicy:\n    automated: {selfheal: true}\n';
    expect(await check({ 'set.yaml': set({}, { templatePatch }) })).toMatchObject([
      { severity: 'error', source: 'syncOptions: [A=b]', applications: [{ name: 'a' }, { name: 'b' }] },
    ]);
  });

  test('has a misplaced selector reported when its kustomization cannot be built', async () => {
    const findings = await check({
      'kustomization.yaml': { resources: ['set.yaml', 'missing.yaml'] },
      'set.yaml': set({}, { generators: [{ clusters: { matchLabels: { env: 'dev' } } }] }),
    });
    expect(brief(findings)).toEqual(['error matchLabels:']);
  });

  test('cannot template a boolean', async () => {
    const findings = await check({ 'set.yaml': set({ syncPolicy: { automated: { prune: '{{prune}}' } } }) });
    expect(findings).toMatchObject([{ severity: 'error', help: expect.stringContaining('templatePatch') }]);
  });

  test('may have server and name when one of them is rendered empty', async () => {
    const destination = { server: '{{server}}', name: '{{name}}' };
    const generators = [{ list: { elements: [{ name: 'a', server: '' }] } }];
    expect(await check({ 'set.yaml': set({ destination }, { generators }) })).toEqual([]);
    expect(await check({ 'set.yaml': set({ destination }, { generators: [{ clusters: {} }] }) })).toHaveLength(1);
  });

  test('leaves a selector that becomes empty to empty-cluster-selector, while that is on', async () => {
    const rulesOn = async (clusters, settings = '') => {
      const { findings } = await checkTree({
        'set.yaml': set({}, { generators: [{ clusters }] }),
        '.argo-lookout.yaml': settings,
      });
      return findings.map(({ rule }) => rule).filter((rule) => /manifest|selector/.test(rule));
    };
    expect(await rulesOn({ selector: { env: 'dev' } })).toEqual(['empty-cluster-selector']);
    expect(await rulesOn({ matchLabels: { env: 'dev' } })).toEqual(['empty-cluster-selector']);
    expect(await rulesOn({ matchLabels: {} }, 'rules: { empty-cluster-selector: "off" }')).toEqual([
      'invalid-manifest',
    ]);
    expect(await rulesOn({ selector: { env: 'dev', matchLabels: { tier: 'a' } } })).toEqual(['invalid-manifest']);
  });
});

describe('look-alikes', () => {
  const partial = application('web', { project: undefined });

  test('a field that a patch adds', async () => {
    const patches = [{ patch: toYaml({ ...partial, spec: { project: 'default' } }) }];
    const files = (...more) => ({
      'kustomization.yaml': { resources: ['app.yaml', ...more], patches },
      'app.yaml': partial,
    });
    expect(await check(files())).toEqual([]);
    expect(await check(files('https://git.example.com/other.yaml'))).toEqual([]);
    expect(await check(files('missing.yaml'))).toEqual([]);
  });

  test('loose patch fragments and delete stubs', async () => {
    const stub = { ...set(), spec: undefined, $patch: 'delete' };
    expect(await check({ 'a.yaml': { ...partial, spec: { syncPolicy: {} } }, 'b.yaml': stub })).toEqual([]);
  });

  test('a placeholder that another tool fills in', async () => {
    expect(await checkSpec({ syncPolicy: { automated: { prune: `\${PRUNE}` } } })).toEqual([]);
  });

  test('a value that a chart gets only when it is installed', async () => {
    const template = toYaml(application('web')).replace(repoURL, '{{ .Values.url }}');
    const chart = { apiVersion: 'v2', name: 'apps', version: '1.0.0' };
    expect(await check({ 'Chart.yaml': chart, 'templates/app.yaml': template })).toEqual([]);
  });
});

test('one line of a chart that makes many Applications is one finding', async () => {
  const template = toYaml(application('NAME', { syncOptions: [] })).replaceAll('NAME', '{{ . }}');
  const findings = await check({
    'Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' },
    'templates/apps.yaml': `{{- range list "a" "b" }}\n---\n${template}{{- end }}\n`,
  });
  expect(findings).toMatchObject([{ source: 'syncOptions: []', applications: [{ name: 'a' }, { name: 'b' }] }]);
});

describe('a file that does not parse', () => {
  const broken = `${toYaml(deployment('web'))}  bad: [\n`;

  test('is an error when it is deployed', async () => {
    const findings = await check({ 'app.yaml': application('web'), 'web/a.yaml': broken });
    expect(findings).toMatchObject([{ severity: 'error', file: 'web/a.yaml', applications: [{ name: 'web' }] }]);
  });

  test('is no error when another revision is deployed', async () => {
    const source = { repoURL, path: 'web', targetRevision: 'v1.0.0' };
    const findings = await check({ 'app.yaml': application('web', { source }), 'web/a.yaml': broken });
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('is an error when it holds an Application, unless it is a scaffold', async () => {
    const text = toYaml(application('web'));
    expect(await check({ 'app.yaml': `${text}  bad: [\n` })).toMatchObject([{ severity: 'error' }]);
    expect(await check({ 'a.yaml': text, 'app.yaml': `{{- if .x }}\n${text}` })).toEqual([]);
  });
});

test('any value in any field gets a finding or none, never an exception', async () => {
  const odd = [null, 1, 'a', true, [], [null], [[]], {}, { a: null }];
  const fields = ['project', 'destination', 'source', 'sources', 'syncPolicy', 'ignoreDifferences', 'sourceHydrator'];
  const documents = fields.flatMap((field) => odd.map((value) => application(field, { [field]: value })));
  const findings = await check({ 'apps.yaml': [...documents, ...odd.map((spec) => ({ ...set(), spec }))] });
  const messages = findings.map(({ message }) => message).join('\n');
  for (const field of fields) expect(messages).toContain(`spec.${field} of Application ${field} must be`);
});

test.each([
  ['back_office', ['error name: back_office']],
  ['myApp', ['error name: myApp']],
  ['APP_NAME', []],
  ['web.v2', []],
])('the name %s', async (name, expected) => {
  expect(brief(await check({ 'app.yaml': application(name) }))).toEqual(expected);
});

test('fields that slipped together are one finding for each place where they belong', async () => {
  const syncPolicy = { automated: {}, prune: true, ignoreDifferences: [], selfHeal: true, allowEmpty: true };
  const slip = 'prune, selfHeal and allowEmpty belong in spec.syncPolicy.automated of';
  const expected = [
    { message: expect.stringContaining(slip) },
    { message: expect.stringMatching(/^ignoreDifferences belongs/) },
  ];
  const found = await checkSpec({ syncPolicy });
  expect(found).toMatchObject(expected);
  expect(found[0].source).toBe('prune: true');
  const templatePatch = toYaml({ spec: { syncPolicy } });
  expect(await check({ 'set.yaml': set({}, { goTemplate: false, templatePatch }) })).toMatchObject(expected);
});

test('a field that is new in 3.5 gets a notice only when argocdVersion is older', async () => {
  const project = {
    ...setOf({ name: 'shop' }, { sourceIntegrity: { git: { policies: [] } }, syncWindows: [{ syncOverrun: true }] }),
    kind: 'AppProject',
  };
  const files = { 'a.yaml': [application('web', { source: { repoURL, path: 'web', tagPrefix: 'web/' } }), project] };
  const at = async (version) => brief(await check({ ...files, '.argo-lookout.yaml': `argocdVersion: "${version}"` }));
  expect([await check(files), await at('3.5.1')]).toEqual([[], []]);
  expect(await at('3.4')).toEqual(['notice tagPrefix: web/', 'notice sourceIntegrity:', 'notice - syncOverrun: true']);
});

test('a value of the wrong type is quoted only where it cannot be a credential', async () => {
  const helm = { valuesObject: 'password: hunter2', parameters: [{ name: 'pin', value: 424242 }], skipCrds: 'yes' };
  const findings = await checkSpec({ source: { repoURL, path: 'web', targetRevision: 1.5, helm } });
  expect(findings.map(({ message }) => /but is (.*), so/.exec(message)[1])).toEqual([
    'the number 1.5',
    'a string',
    'a number',
    'the string "yes"',
  ]);
});

test('a bare key in a templatePatch erases what the template has, and null says that this is meant', async () => {
  const patched = (name, templatePatch) => ({
    ...set({ syncPolicy: { automated: {} } }, { templatePatch }),
    metadata: { name },
  });
  const findings = await check({
    'a.yaml': [
      patched('whole', 'spec:\n'),
      patched('part', 'spec:\n  syncPolicy:\n'),
      patched('meant', 'spec:\n  syncPolicy:\n    automated: null\n'),
      patched('harmless', 'metadata:\n  labels:\nspec:\n  project:\n'),
    ],
  });
  expect(brief(findings)).toEqual(['error spec:', 'warning syncPolicy:']);
});

test.each([
  ['4be1c07d9a3f', 'main', ['error']],
  ['v1.2.0', '', ['error']],
  ['4be1c07d9a3f', '0123abc', ['error']],
  ['staging', 'main', ['warning']],
  ['main', 'refs/heads/main', []],
  ['HEAD', 'trunk', []],
  ['v1.2.0', '4be1c07d9a3f', []],
])('a chart at %j with values at %j of the same repository', async (own, lent, expected) => {
  const url = 'https://git.example.com/other/charts';
  const severities = async (valueFiles, ...others) => {
    const chart = { repoURL: `${url}.git`, targetRevision: own, path: 'web', helm: { valueFiles } };
    const sources = [chart, ...others.map((source) => ({ repoURL: url, targetRevision: lent, ref: 'a', ...source }))];
    return (await check({ 'app.yaml': application('web', { sources }) })).map(({ severity }) => severity);
  };
  expect(await severities(['$a/web.yaml'], {})).toEqual(expected);
  expect(await severities(['web.yaml'], {})).toEqual([]);
  const elsewhere = { repoURL: `${url}-values` };
  expect(await severities(['$a/web.yaml'], elsewhere)).toEqual([]);
  const second = { ...elsewhere, ref: 'b', targetRevision: own };
  expect(await severities(['$a/web.yaml', '$b/web.yaml'], elsewhere, second)).toEqual(['error']);
});

const wave = { 'argocd.argoproj.io/sync-wave': '2' };
const waveInTemplate = set();
Object.assign(waveInTemplate.spec.template.metadata, wave);

test.each([
  [application('web', {}, wave), 'error', 'Move it to metadata.annotations'],
  [waveInTemplate, 'error', 'Move it to spec.template.metadata.annotations'],
  [application('web', {}, { team: 'shop' }), 'warning', 'The known fields'],
  [application('web', wave), 'warning', 'The known fields'],
  [application('web', { team: 'shop' }), 'notice', 'The known fields'],
])('a field that no Argo CD can have is more than a notice (%#)', async (object, severity, help) => {
  expect(await check({ 'app.yaml': object })).toMatchObject([{ severity, help: expect.stringContaining(help) }]);
});

test.each([
  ['@daily', ['warning']],
  ['0 0 22 * * *', ['warning']],
  ['0 22 * * *', []],
  ['CRON_TZ=UTC 0 22 * * MON-FRI', []],
])('a sync window with the schedule %s', async (schedule, severities) => {
  const spec = { syncWindows: [{ kind: 'deny', schedule, duration: '1h', applications: ['*'] }] };
  const project = { apiVersion: 'argoproj.io/v1alpha1', kind: 'AppProject', metadata: { name: 'shop' }, spec };
  expect((await check({ 'project.yaml': project })).map(({ severity }) => severity)).toEqual(severities);
});

test.each([
  ['beside inline values', { values: 'replicas: 2', service: {} }, 'warning'],
  ['with no inline values', { service: {} }, 'warning'],
])('an unknown key that a change puts under helm %s', async (_, helm, severity) => {
  const side = (helm) => ({ 'app.yaml': application('web', { source: { repoURL, path: 'web', helm } }) });
  const { findings } = await checkChange(side({}), side(helm), [invalidManifest]);
  expect(findings).toMatchObject([{ severity, new: true }]);
  expect(await check(side(helm))).toMatchObject([{ severity: 'notice' }]);
});
