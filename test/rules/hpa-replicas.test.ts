import { describe, expect, test } from 'vitest';
import { hpaReplicas } from '../../src/rules/hpa-replicas/index.ts';
import { invalidIgnore } from '../../src/rules/invalid-ignore.ts';
import { missingRespectIgnore } from '../../src/rules/missing-respect-ignore.ts';
import { checkFolder, findingsOf } from '../support/check.ts';
import { claim } from '../support/diff.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm, deployment, hpa, repoURL, setOf } from '../support/manifests.ts';
import { toYaml, writeTree } from '../support/tree.ts';

const respect = 'RespectIgnoreDifferences=true';
const [ssa, replace] = ['ServerSideApply=true', 'Replace=true'];
const byPointer = { jsonPointers: ['/spec/replicas'] };
const byManager = { managedFieldsManagers: ['kube-controller-manager'] };
const pointer = { group: 'apps', kind: 'Deployment', ...byPointer };
const manager = { group: 'apps', kind: 'Deployment', ...byManager };
const jq = (expression) => ({ group: 'apps', kind: 'Deployment', jqPathExpressions: [expression] });
const global = (key, value) => ({ [`resource.customizations.${key}`]: toYaml(value) });
const annotated = (options) => ({ annotations: { 'argocd.argoproj.io/sync-options': options } });
const pair = [deployment('web', { replicas: 2 }), hpa('web')];

function tree({ rule, options = [], automated = { selfHeal: true }, spec = { replicas: 2 }, metadata, cm, scaler }) {
  const syncPolicy = { ...(automated && { automated }), syncOptions: options };
  return {
    'apps/web.yaml': application('web', { syncPolicy, ...(rule && { ignoreDifferences: [rule].flat() }) }),
    'web/deployment.yaml': deployment('web', spec, metadata),
    'web/hpa.yaml': scaler ?? hpa('web'),
    ...(cm && { 'argocd/cm.yaml': argocdCm(cm) }),
  };
}

async function verdicts(files) {
  const { findings } = await checkFolder(writeTree(files), {}, [hpaReplicas, missingRespectIgnore, invalidIgnore]);
  return findings.map(({ rule, severity }) => `${rule} ${severity}`);
}

const [fight, reset, quieted] = [['hpa-replicas error'], ['hpa-replicas warning'], ['missing-respect-ignore warning']];

describe('a finding exactly where Argo CD resets the count', () => {
  test.each([
    ['no rule', {}, fight],
    ['no rule, no self-heal', { automated: {} }, reset],
    ['no rule, manual', { automated: null }, reset],
    ['self-heal switched off', { automated: { selfHeal: true, enabled: false } }, reset],
    ['the option alone', { options: [respect] }, fight],
    ['pointer', { rule: pointer }, quieted],
    ['pointer, manual', { rule: pointer, automated: null }, quieted],
    ['pointer, respected', { rule: pointer, options: [respect] }, []],
    ['jq, respected', { rule: jq('.spec.replicas'), options: [respect] }, []],
    ['the option as an annotation', { rule: pointer, metadata: annotated(respect) }, quieted],
    ['the option in the wrong case', { rule: pointer, options: ['RespectIgnoreDifferences=True'] }, quieted],
    ['pointer, out of sync only', { rule: pointer, options: ['ApplyOutOfSyncOnly=true'] }, quieted],
    ['manager', { rule: manager }, quieted],
    ['manager, respected', { rule: manager, options: [respect] }, []],
    ['manager of all kinds', { rule: { ...manager, group: '*', kind: '*' }, options: [respect] }, []],
    ['another manager', { rule: { ...manager, managedFieldsManagers: ['kubectl'] }, options: [respect] }, fight],
    ...[
      ['apps_Deployment', byPointer],
      ['apps_Deployment', byManager],
      ['all', byManager],
    ].flatMap(([key, value]) => {
      const cm = global(`ignoreDifferences.${key}`, value);
      return [
        [`argocd-cm ${key} ${Object.keys(value)}`, { cm }, quieted],
        [`argocd-cm ${key} ${Object.keys(value)}, respected`, { cm, options: [respect] }, []],
      ];
    }),
    ['argocd-cm with no group', { cm: global('ignoreDifferences.Deployment', byPointer) }, fight],
    ['updates only', { cm: global('ignoreResourceUpdates.apps_Deployment', byPointer) }, fight],
    ['updates only, respected', { cm: global('ignoreResourceUpdates.all', byPointer), options: [respect] }, fight],
    ['omitted', { spec: {} }, []],
    ['omitted, pointer', { spec: {}, rule: pointer }, []],
    ['omitted, server-side', { spec: {}, options: [ssa] }, []],
    ['omitted, replaced', { spec: {}, options: [replace] }, fight],
    ['omitted, replaced by annotation', { spec: {}, metadata: annotated(replace), automated: null }, reset],
    ['omitted, replaced, pointer', { spec: {}, options: [replace], rule: pointer }, quieted],
    ['omitted, replaced, respected', { spec: {}, options: [replace, respect], rule: pointer }, []],
    ['null', { spec: { replicas: null } }, fight],
    ['null, no self-heal', { spec: { replicas: null }, automated: {} }, reset],
    ['null, server-side', { spec: { replicas: null }, options: [ssa] }, fight],
    ['null, respected', { spec: { replicas: null }, rule: pointer, options: [respect] }, []],
    ...[ssa, replace].flatMap((option) => [
      [`pointer, ${option}`, { rule: pointer, options: [option] }, quieted],
      [`pointer, ${option}, respected`, { rule: pointer, options: [option, respect] }, []],
      [`manager, ${option}, respected`, { rule: manager, options: [option, respect] }, []],
    ]),
    ['min = max = replicas', { scaler: hpa('web', { maxReplicas: 2 }) }, []],
    ['min = max = replicas, pointer', { scaler: hpa('web', { maxReplicas: 2 }), rule: pointer }, []],
    ['min = max, another count', { scaler: hpa('web', { minReplicas: 3, maxReplicas: 3 }) }, fight],
    ['zero, which stops the autoscaler', { spec: { replicas: 0 } }, []],
    ['a target that is not in Git', { scaler: hpa('other') }, []],
    ['a target in another namespace', { metadata: { namespace: 'other' } }, []],
    ['a hook', { metadata: { annotations: { 'argocd.argoproj.io/hook': 'PreSync' } } }, []],
  ])('%s', async (_, setup, expected) => {
    expect(await verdicts(tree(setup))).toEqual(expected);
  });

  test.each([
    [{ ...pointer, name: 'web' }, []],
    [{ ...pointer, name: 'we*' }, fight],
    [{ ...pointer, name: '*' }, fight],
    [{ ...pointer, name: 'other' }, fight],
    [{ ...pointer, namespace: '*' }, fight],
    [{ ...pointer, namespace: 'other' }, fight],
    [{ ...pointer, namespace: 'shop' }, []],
    [{ kind: 'Deployment', ...byPointer }, fight],
    [{ kind: 'Deployment', ...byManager }, fight],
    [{ ...pointer, group: 'apps/v1' }, fight],
    [{ ...pointer, kind: 'deployment' }, fight],
    [{ ...pointer, group: '*' }, []],
    [{ ...pointer, kind: 'Deploy*' }, []],
    [{ ...manager, kind: 'Deploy*' }, []],
    [{ ...pointer, jsonPointers: ['spec/replicas'] }, fight],
    [{ ...pointer, jsonPointers: ['.spec.replicas'] }, fight],
    [jq('spec.replicas'), ['invalid-ignore error']],
  ])('the rule %j', async (rule, expected) => {
    expect(await verdicts(tree({ rule, options: [respect] }))).toEqual(expected);
  });

  test('a rule with the namespace that the manifest sets', async () => {
    const rule = { ...pointer, namespace: 'shop' };
    expect(await verdicts(tree({ rule, options: [respect], metadata: { namespace: 'shop' } }))).toEqual([]);
  });
});

test('stands on the replicas line, and warns of what removing it does', async () => {
  const [finding] = await findingsOf(hpaReplicas, tree({}));
  expect(finding).toMatchObject({ file: 'web/deployment.yaml', source: 'replicas: 2' });
  expect(finding.message).toContain('scales Deployment shop/web between 2 and 9, but Git sets replicas: 2');
  expect(finding.help).toMatch(/^Remove replicas .* 1 pod/);
  expect(finding.related.map(({ file }) => file)).toEqual(['web/hpa.yaml', 'apps/web.yaml']);
});

describe('autoscalers and kinds', () => {
  const keda = (spec, annotations = {}) => ({
    apiVersion: 'keda.sh/v1alpha1',
    kind: 'ScaledObject',
    metadata: { name: 'web', annotations },
    spec: { scaleTargetRef: { name: 'web' }, ...spec },
  });

  test.each([
    [keda({}), fight],
    [keda({ minReplicaCount: 2, maxReplicaCount: 2 }), []],
    [keda({ minReplicaCount: 2, maxReplicaCount: 2, idleReplicaCount: 0 }), fight],
    [keda({}, { 'autoscaling.keda.sh/paused': 'true' }), []],
    [keda({}, { 'autoscaling.keda.sh/paused-replicas': '0' }), fight],
    [{ ...hpa('web'), spec: null }, []],
  ])('%j', async (scaler, expected) => {
    expect(await verdicts(tree({ scaler }))).toEqual(expected);
  });

  test.each([
    ['apps/v1', 'StatefulSet'],
    ['argoproj.io/v1alpha1', 'Rollout'],
    ['example.com/v1', 'Worker'],
  ])('%s %s', async (apiVersion, kind) => {
    const files = tree({ automated: null, scaler: hpa('web', { scaleTargetRef: { apiVersion, kind, name: 'web' } }) });
    expect(await verdicts(files)).toEqual([]);
    expect(await verdicts({ ...files, 'web/deployment.yaml': { ...pair[0], apiVersion, kind } })).toEqual(reset);
  });

  test.each([
    ['progressively', {}, fight],
    ['onsuccess', { automated: {} }, reset],
    ['never', {}, []],
    [undefined, {}, []],
    ['onsuccess', { spec: { replicas: 0 } }, []],
    ['onsuccess', { rule: pointer }, quieted],
    ['onsuccess', { rule: pointer, options: [respect] }, []],
  ])('a Rollout with scaleDown: %s and %j', async (scaleDown, setup, expected) => {
    const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web', scaleDown };
    const scaler = {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Rollout',
      metadata: { name: 'web' },
      spec: { workloadRef },
    };
    expect(await verdicts(tree({ ...setup, scaler }))).toEqual(expected);
  });

  test('the field that a CRD names for scaling', async () => {
    const target = { apiVersion: 'example.com/v1', kind: 'Pool' };
    const versions = [{ name: 'v1', subresources: { scale: { specReplicasPath: '.spec.size' } } }];
    const findings = await findingsOf(hpaReplicas, {
      ...tree({ scaler: hpa('web', { scaleTargetRef: { ...target, name: 'web' } }) }),
      'web/pool.yaml': { ...target, metadata: { name: 'web' }, spec: { replicas: 1, size: 3 } },
      'web/crd.yaml': {
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'CustomResourceDefinition',
        metadata: { name: 'pools.example.com' },
        spec: { group: 'example.com', names: { kind: 'Pool' }, versions },
      },
    });
    expect(findings).toMatchObject([{ source: 'size: 3' }]);
  });
});

describe('pairs that lie apart', () => {
  const apart = { 'web/deployment.yaml': pair[0], 'scaling/hpa.yaml': pair[1] };

  test('in two sources', async () => {
    const sources = ['web', 'scaling'].map((path) => ({ repoURL, path }));
    expect(await verdicts({ ...apart, 'apps/web.yaml': application('web', { sources }) })).toEqual(reset);
  });

  test.each([
    [{ name: 'in-cluster', namespace: 'shop' }, ['web']],
    [{ name: 'in-cluster', namespace: 'other' }, []],
    [{ name: 'prod', namespace: 'shop' }, []],
  ])('in two Applications, one for %j', async (destination, names) => {
    const apps = { 'apps/web.yaml': application('web'), 'more/scaling.yaml': application('scaling', { destination }) };
    const findings = await findingsOf(hpaReplicas, { ...apart, ...apps });
    expect(findings.flatMap(({ applications }) => applications.map(({ name }) => name))).toEqual(names);
  });

  test('across roots, as a warning', async () => {
    const root = (name) => ({
      [`roots/${name}/kustomization.yaml`]: { resources: ['app.yaml'] },
      [`roots/${name}/app.yaml`]: application(name),
    });
    expect(await verdicts({ ...apart, ...root('web'), ...root('scaling') })).toEqual(['hpa-replicas warning']);
  });

  test('not when the autoscaler has a target of its own', async () => {
    const apps = { 'apps/both.yaml': [application('web'), application('scaling')] };
    expect(await verdicts({ ...apart, ...apps, 'scaling/deployment.yaml': deployment('web') })).toEqual([]);
  });
});

describe('a pair that no Application reaches', () => {
  const source = { repoURL: 'https://git.example.com/other/repo.git', path: 'somewhere' };

  test('alone', async () => {
    const findings = await findingsOf(hpaReplicas, { 'deployment.yaml': pair[0], 'hpa.yaml': pair[1] });
    expect(findings).toMatchObject([{ severity: 'warning', source: 'replicas: 2', fix: undefined }]);
    expect(findings[0].message).toContain('No Application in this repository deploys it');
  });

  test.each([
    [{}, reset],
    [{ ignoreDifferences: [{ ...pointer, name: 'other' }], syncPolicy: { syncOptions: [respect] } }, reset],
    [{ ignoreDifferences: [{ ...pointer, namespace: 'shop' }], syncPolicy: { syncOptions: [respect] } }, []],
    [{ ignoreDifferences: [pointer] }, ['missing-respect-ignore notice']],
  ])('beside an Application that points elsewhere, with %j', async (spec, expected) => {
    expect(await verdicts({ 'web.yaml': pair, 'app.yaml': application('web', { source, ...spec }) })).toEqual(expected);
  });

  test('beside an argocd-cm that hides the count', async () => {
    const cm = argocdCm(global('ignoreDifferences.all', byManager));
    expect(await verdicts({ 'web.yaml': pair, 'cm.yaml': cm })).toEqual([]);
  });
});

function set(spec, generator = { list: { elements: [{ env: 'dev' }, { env: 'prod' }] } }) {
  const { metadata, spec: template } = application('web-{{env}}', {
    source: { repoURL, path: 'envs/{{env}}' },
    destination: { name: 'in-cluster', namespace: '{{env}}' },
    ...spec,
  });
  return setOf(
    { name: 'web', namespace: 'argocd' },
    { generators: [generator], template: { metadata, spec: template } },
  );
}

describe('charts and sets', () => {
  const chart = {
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'chart/values.yaml': { count: 2, scale: false },
    'chart/dev.yaml': { scale: false },
    'chart/prod.yaml': { scale: true },
    'chart/templates/deployment.yaml': toYaml(deployment('NAME', { replicas: 'COUNT' }))
      .replaceAll('NAME', '{{ .Release.Name }}')
      .replace('COUNT', '{{ .Values.count }}'),
    'chart/templates/hpa.yaml': `{{- if .Values.scale }}\n${toYaml(hpa('NAME')).replaceAll('NAME', '{{ .Release.Name }}')}{{- end }}\n`,
  };
  const source = (file) => ({ repoURL, path: 'chart', helm: { valueFiles: [file] } });

  test('only the environment whose values turn the autoscaler on', async () => {
    const findings = await findingsOf(hpaReplicas, { ...chart, 'set.yaml': set({ source: source('{{env}}.yaml') }) });
    expect(findings).toMatchObject([{ source: 'replicas: {{ .Values.count }}', applications: [{ name: 'web-prod' }] }]);
  });

  test('one line is one finding, and no name suits every release', async () => {
    const findings = await findingsOf(hpaReplicas, { ...chart, 'set.yaml': set({ source: source('prod.yaml') }) });
    expect(findings).toMatchObject([{ applications: [{ name: 'web-dev' }, { name: 'web-prod' }], fix: undefined }]);
  });

  test('a rule whose name is unknown may be the right one', async () => {
    const spec = { source: { repoURL, path: 'web' }, destination: { server: '{{server}}', namespace: 'shop' } };
    const generated = (rules) => ({
      'web/all.yaml': pair,
      'set.yaml': set({ ...spec, ignoreDifferences: rules }, generator),
    });
    const generator = { clusters: { selector: { matchLabels: { env: 'prod' } }, values: {} } };
    const named = (files) => ({ ...files, 'set.yaml': toYaml(files['set.yaml']).replace('{{env}}', '{{name}}') });
    expect(await findingsOf(hpaReplicas, named(generated([])))).toHaveLength(1);
    expect(await findingsOf(hpaReplicas, named(generated([{ ...pointer, name: '{{name}}' }])))).toEqual([]);
  });
});

describe('the fix', () => {
  const rules = [hpaReplicas, missingRespectIgnore];
  const named = { ...pointer, name: 'web' };
  const other = { kind: 'Secret', name: 'tls', jsonPointers: ['/data'] };

  test.each([
    {},
    { syncPolicy: null },
    { syncPolicy: { automated: {} } },
    { syncPolicy: { syncOptions: ['PruneLast=true'] }, ignoreDifferences: null },
    { syncPolicy: { syncOptions: [respect] } },
    { ignoreDifferences: [other] },
    { ignoreDifferences: [], syncPolicy: {} },
  ])('adds the rule and the option to %j, as YAML and as JSON', async (spec) => {
    const app = application('web', spec);
    for (const [file, text] of [
      ['app.yaml', toYaml(app)],
      ['app.json', JSON.stringify(app, null, 2)],
    ]) {
      const fixed = await fixTree({ [file]: text, 'web/all.yaml': pair }, rules);
      const syncOptions = [...new Set([...(spec.syncPolicy?.syncOptions ?? []), respect])];
      expect(fixed.value(file).spec).toEqual({
        ...app.spec,
        syncPolicy: { ...spec.syncPolicy, syncOptions },
        ignoreDifferences: [...(spec.ignoreDifferences ?? []), named],
      });
      expect(fixed.result.findings).toEqual([]);
      expect(fixed.text('web/all.yaml')).toContain('replicas: 2');
    }
  });

  test('is one edit when the Application has no rules yet', async () => {
    const [finding] = await findingsOf(hpaReplicas, tree({ options: ['PruneLast=true'] }));
    expect(finding.fix.edits).toHaveLength(1);
  });

  test.each(['respectIgnoreDifferences=True', 'RespectIgnoreDifference=true', 'RespectIgnoreDifferences'])(
    'respells %s rather than repeat it',
    async (option) => {
      const fixed = await fixTree(tree({ options: [option, 'PruneLast=true'] }), undefined);
      expect(fixed.value('apps/web.yaml').spec.syncPolicy.syncOptions).toEqual([respect, 'PruneLast=true']);
    },
  );

  test('gives each workload its rule', async () => {
    const api = [deployment('api', { replicas: 3 }), hpa('api')];
    const fixed = await fixTree({ ...tree({}), 'web/api.yaml': api }, rules);
    const { ignoreDifferences, syncPolicy } = fixed.value('apps/web.yaml').spec;
    expect(ignoreDifferences.map(({ name }) => name)).toEqual(['api', 'web']);
    expect(syncPolicy.syncOptions).toEqual([respect]);
  });

  test('goes into a set once', async () => {
    const fixed = await fixTree({ 'set.yaml': set(), 'envs/dev/a.yaml': pair, 'envs/prod/a.yaml': pair }, rules);
    expect(fixed.value('set.yaml').spec.template.spec.ignoreDifferences).toEqual([named]);
    expect(fixed.result.findings).toEqual([]);
  });

  const route = { apiVersion: 'example.com/v1', kind: 'Route', metadata: { name: 'a' }, spec: { to: [{ weight: 1 }] } };
  const weight = { group: 'example.com', kind: 'Route', jsonPointers: ['/spec/to/0/weight'] };
  const image = { ...pointer, jsonPointers: ['/spec/template/spec/containers/0/image'] };

  test.each([
    ['a list would freeze', { ...tree({ rule: weight }), 'web/route.yaml': route }],
    ['the option is set to false', tree({ options: ['RespectIgnoreDifferences=false'] })],
    ['images would never deploy', tree({ rule: image })],
    [
      'a namesake in the set has no autoscaler',
      { 'set.yaml': set(), 'envs/dev/a.yaml': pair[0], 'envs/prod/a.yaml': pair },
    ],
    [
      'a list would freeze elsewhere in the set',
      { 'set.yaml': set({ ignoreDifferences: [weight] }), 'envs/dev/a.yaml': route, 'envs/prod/a.yaml': pair },
    ],
  ])('is withheld when %s', async (_, files) => {
    expect(await findingsOf(hpaReplicas, files)).toMatchObject([{ fix: undefined }]);
  });
});

describe.each([
  ['5.51.6', quieted],
  ['7.5.2', fight],
])('a rule under server.config for the argo-cd chart %s', (version, expected) => {
  const values = { server: { config: global('ignoreDifferences.apps_Deployment', byPointer) } };
  const repository = 'https://charts.example.com';
  const installing = (helm) => ({ repoURL: repository, chart: 'argo-cd', targetRevision: version, helm });
  const umbrella = {
    'argocd/Chart.yaml': {
      apiVersion: 'v2',
      name: 'a',
      version: '1.0.0',
      dependencies: [{ name: 'argo-cd', version, repository }],
    },
    'argocd/values.yaml': { 'argo-cd': values },
  };
  const sources = [installing({ valueFiles: ['$values/argocd.yaml'] }), { repoURL, ref: 'values' }];
  const helmCharts = [{ name: 'argo-cd', repo: repository, version, valuesInline: values }];

  test.each([
    ['inline', { 'apps/argocd.yaml': application('argocd', { source: installing({ values: toYaml(values) }) }) }],
    [
      'in a value file',
      { 'apps/argocd.yaml': application('argocd', { source: undefined, sources }), 'argocd.yaml': values },
    ],
    ['in an umbrella chart', { ...umbrella, 'apps/argocd.yaml': application('argocd') }],
    ['in an umbrella chart applied by hand', umbrella],
    ['in a kustomization', { 'argocd/kustomization.yaml': { helmCharts } }],
  ])('%s', async (_name, files) => {
    expect(await verdicts({ ...tree({}), ...files })).toEqual(expected);
  });
});

test.each([
  ['Delete', [], /^First merge whenScaled: Retain/],
  ['Delete', [{ ...pointer, kind: 'StatefulSet' }], /^First merge whenScaled: Retain/],
  ['Retain', [], /^Remove replicas/],
])('the advice for a StatefulSet with whenScaled: %s keeps its claims', async (whenScaled, rule, advice) => {
  const spec = { replicas: 3, volumeClaimTemplates: [claim()], persistentVolumeClaimRetentionPolicy: { whenScaled } };
  const files = {
    ...tree({
      rule,
      scaler: hpa('web', { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'StatefulSet', name: 'web' } }),
    }),
    'web/deployment.yaml': { ...deployment('web', spec), kind: 'StatefulSet' },
  };
  const { findings } = await checkFolder(writeTree(files), {}, [hpaReplicas, missingRespectIgnore]);
  expect(findings).toMatchObject([{ help: expect.stringMatching(advice) }]);
});

describe('the proportional autoscaler', () => {
  const image = 'registry.k8s.io/cpa/cluster-proportional-autoscaler:v1.9.0';
  const scaler = (container) =>
    deployment('scaler', { replicas: 1, template: { spec: { containers: [{ name: 'a', image, ...container }] } } });
  const web = {
    'apps.yaml': [application('web'), application('dns')],
    'web/web.yaml': deployment('web', { replicas: 2 }),
  };

  test.each([
    ['web', { command: ['/run', '--namespace=shop', '--target=Deployment/web'] }, 1],
    ['web', { args: ['--target', 'deployment/other,deployment/web'] }, 1],
    ['dns', { args: ['--namespace=$(POD_NAMESPACE)', '--target=deployment/web'] }, 1],
    ['web', { args: ['--namespace=other', '--target=deployment/web'] }, 0],
    ['web', { image: 'example/backup:1', args: ['--target=deployment/web'] }, 0],
  ])('in %s, with %j', async (folder, container, count) => {
    const findings = await findingsOf(hpaReplicas, { ...web, [`${folder}/scaler.yaml`]: scaler(container) });
    expect(findings.map(({ message }) => message.split(',')[0])).toEqual(
      Array(count).fill('Deployment scaler scales Deployment shop/web'),
    );
  });
});
