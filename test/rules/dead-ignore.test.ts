import { describe, expect, test } from 'vitest';
import { deadIgnore } from '../../src/rules/dead-ignore/index.ts';
import { findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm, deployment, setOf } from '../support/manifests.ts';

const source = { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.0.0' };
const workload = { group: 'apps', kind: 'Deployment' };
const field = { jsonPointers: ['/metadata/labels/team'] };
const remote = (rule) => ({ 'app.yaml': application('web', { source, ignoreDifferences: [rule] }) });
const local = (rule, ...resources) => ({
  'app.yaml': application('web', { ignoreDifferences: [rule] }),
  'web/all.yaml': resources,
});
const pointer = (text, scope = workload) => ({ ...scope, jsonPointers: [text] });
const jq = (text, scope = workload) => ({ ...scope, jqPathExpressions: [text] });
const found = (files) => findingsOf(deadIgnore, files);

async function fixedRule(files) {
  return (await fixTree(files, [deadIgnore])).value('app.yaml').spec.ignoreDifferences[0];
}

describe('group, kind and name', () => {
  test.each([
    [{ kind: 'Deployment' }, 'kind: Deployment', workload],
    [{ kind: 'Ingress' }, 'kind: Ingress', { group: 'networking.k8s.io' }],
    [{ group: '', kind: 'Deployment' }, 'kind: Deployment', workload],
    [{ group: null, kind: 'deployment' }, 'kind: deployment', workload],
    [{ group: 'apps/v1', kind: 'Deployment' }, 'group: apps/v1', workload],
    [{ group: 'core', kind: 'Secret' }, 'group: core', { group: '' }],
    [{ group: 'apps', kind: 'Secret' }, 'group: apps', { group: '' }],
    [{ group: 'v1', kind: 'Service' }, 'group: v1', { group: '' }],
    [{ group: 'cert-manager.io/v1', kind: 'Certificate' }, 'group: cert-manager.io/v1', { group: 'cert-manager.io' }],
    [{ kind: 'Configmap' }, 'kind: Configmap', { kind: 'ConfigMap' }],
    [{ group: '*', kind: 'deployment' }, 'kind: deployment', { kind: 'Deployment' }],
    [{ group: 'argoproj.io', kind: 'rollout' }, 'kind: rollout', { kind: 'Rollout' }],
    [{ kind: 'Certificate' }, 'kind: Certificate', {}],
    [{ kind: 'Widget' }, 'kind: Widget', {}],
    [{ kind: 'Deploy*' }, 'kind: Deploy*', {}],
    [{ ...workload, name: 'web-*' }, 'name: web-*', {}],
    [{ ...workload, namespace: '*' }, 'namespace: "*"', {}],
    [{ kind: 'Namespace', namespace: 'shop' }, 'namespace: shop', {}],
  ])('%j is dead', async (scope, line, change) => {
    const rule = { ...field, ...scope };
    expect(await found(remote(rule))).toMatchObject([{ severity: 'warning', source: line }]);
    expect(await fixedRule(remote(rule))).toEqual({ ...rule, ...change });
  });

  test.each([
    { kind: 'Secret' },
    { kind: '*' },
    { group: '*', kind: 'Widget' },
    { group: 'apps', kind: 'Deploy*' },
    { group: 'apps.kruise.io', kind: 'StatefulSet' },
    { group: 'acm.services.k8s.aws', kind: 'Certificate' },
    { group: 'argoproj.io', kind: 'Experiment' },
    { group: 'networking.k8s.io', kind: 'SomethingNew' },
    { ...workload, name: 'in-another-application' },
  ])('%j may work', async (scope) => {
    expect(await found(local({ ...field, ...scope }, deployment('web')))).toEqual([]);
  });

  test("the repository's own resources tell the group", async () => {
    const certificate = { apiVersion: 'acm.services.k8s.aws/v1', kind: 'Certificate', metadata: { name: 'a' } };
    expect((await fixedRule(local({ kind: 'Certificate', ...field }, certificate))).group).toBe('acm.services.k8s.aws');
  });

  test('no fix that revives a broad rule', async () => {
    expect(await found(remote(pointer('/spec', { kind: 'Deployment' })))).toMatchObject([{ fix: undefined }]);
  });

  test('a rule with no fields', async () => {
    expect((await found(remote(workload)))[0].message).toContain('lists no fields');
  });

  test('a set is one finding, even when it generates nothing', async () => {
    const { spec } = application('a', { source, ignoreDifferences: [{ kind: 'Deployment', name: '{{n}}', ...field }] });
    for (const elements of [[], [{ n: 'a' }, { n: 'b' }]]) {
      const set = setOf(
        { name: 'web' },
        { generators: [{ list: { elements } }], template: { metadata: { name: '{{n}}' }, spec } },
      );
      expect(await found({ 'set.yaml': set })).toMatchObject([{ source: '- kind: Deployment' }]);
    }
  });
});

describe('pointers and expressions', () => {
  const containers = '.spec.template.spec.containers';

  test.each([
    [pointer('/metadata/annotations/example.com/rev'), '~1'],
    [pointer('/data/*', { kind: 'Secret' }), 'no wildcards'],
    [pointer('/metadata/annotations/checksum*'), 'no wildcards'],
    [pointer('/spec/template/spec/containers/*/image'), 'no wildcards'],
    [pointer('/spec/template/spec/containers[0]/image'), 'no brackets'],
    [pointer('/data/config.yaml/level', { kind: 'ConfigMap' }), 'is text'],
    [pointer('spec/replicas'), 'Write /spec/replicas'],
    [pointer('.spec.replicas'), 'no slash'],
    [pointer(''), 'no slash'],
    [pointer('/stringData/key', { kind: 'Secret' }), 'Add /data/key'],
    [jq('.stringData.key', { kind: 'Secret' }), 'Add .data.key'],
    [pointer('/'), 'empty'],
    [jq('.metadata.annotations | to_entries[] | select(.key == "a")'), 'to_entries gives a value'],
    [jq('.spec.x | map(select(.a))', { group: 'example.com', kind: 'Widget' }), 'map gives a value'],
    [jq('del(.spec.replicas)'), 'Leave del out'],
    [jq(`${containers}[].name == "a"`), '== gives a value'],
    [jq('.spec.replicas + 1'), 'not a path'],
    [jq(`${containers}.image`), 'Cannot index array'],
    [jq(`${containers}[] | select(.name | test("(?!a)"))`), 'regular expression'],
    [jq('.metadata.annotations.example.com'), '.["example.com"]'],
  ])('%j is dead', async (rule, words) => {
    const findings = await found(remote(rule));
    expect(findings.map(({ message, help }) => `${message} ${help}`)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    pointer('/metadata/annotations/example.com~1rev'),
    pointer('#/spec/replicas'),
    { kind: 'Secret', jsonPointers: ['/data/key', '/stringData/key'] },
    pointer('template/spec'),
    pointer('/spec/template/spec/containers/-1/resources'),
    pointer('/spec/hosts/*.example.com', { group: 'example.com', kind: 'Widget' }),
    jq('.metadata.annotations | .[keys[] | select(startswith("a"))]'),
    jq('.metadata.labels | select(. == {})'),
    jq('.metadata.annotations."example.com/rev"'),
    jq('if .spec.replicas == 0 then .spec.replicas else empty end'),
    jq('.spec.template.spec.tolerations[].key'),
    jq('.spec.http[*].weight'),
  ])('%j is not reported', async (rule) => {
    expect(await found(remote(rule))).toEqual([]);
  });

  test('a slash is escaped, in any map where a resource shows the key', async () => {
    expect(await fixedRule(remote(pointer('/metadata/annotations/example.com/rev')))).toEqual(
      pointer('/metadata/annotations/example.com~1rev'),
    );
    const web = deployment('web', { template: { spec: { nodeSelector: { 'example.com/pool': 'a' } } } });
    expect(await fixedRule(local(pointer('/spec/template/spec/nodeSelector/example.com/pool'), web))).toEqual(
      pointer('/spec/template/spec/nodeSelector/example.com~1pool'),
    );
  });

  test('[] on a list that one container lacks', async () => {
    const spec = { containers: [{ name: 'a', env: [{ name: 'A[]', value: '1' }] }, { name: 'b' }] };
    const web = deployment('web', { template: { spec } });
    const files = local(jq(`${containers}[].env[] | select(.name == "A[]")`), web);
    expect((await found(files))[0].preview).toContain('name: A[]');
    expect(await fixedRule(files)).toEqual(jq(`${containers}[]?.env[]? | select(.name == "A[]")`));
    expect(await found(local(jq(`${containers}[].env[] | select(.name == "B")`), web))).toEqual([]);
  });
});

describe('argocd-cm', () => {
  const prefix = 'resource.customizations.ignoreDifferences';
  const block = 'jsonPointers:\n  - /metadata/labels/team\n';
  const cm = (data) => ({ 'cm.yaml': argocdCm(data) });

  test.each([
    ['StatefulSet', 'apps_StatefulSet'],
    ['apps.Deployment', 'apps_Deployment'],
    ['apps_deployment', 'apps_Deployment'],
    ['core_Service', 'Service'],
    ['v1_Service', 'Service'],
  ])('the key %s becomes %s', async (key, meant) => {
    expect(await found(cm({ [`${prefix}.${key}`]: block }))).toMatchObject([{ source: `${prefix}.${key}: |` }]);
    const fixed = await fixTree(cm({ [`${prefix}.${key}`]: block }), [deadIgnore]);
    expect(fixed.value('cm.yaml').data).toEqual({ [`${prefix}.${meant}`]: block });
  });

  test.each(['all', 'Service', '_Service', 'example.com_Widget'])('the key %s works', async (key) => {
    expect(await found(cm({ [`${prefix}.${key}`]: block }))).toEqual([]);
  });

  test('a key is not renamed to one that exists', async () => {
    const data = { [`${prefix}.Deployment`]: block, [`${prefix}.apps_Deployment`]: block };
    expect(await found(cm(data))).toMatchObject([{ fix: undefined }]);
  });

  test.each([
    [{ 'resource.customizations': 'apps/v1/Deployment:\n  ignoreDifferences: "jsonPointers: [/a]"\n' }, 'version'],
    [{ 'resource.customizations': 'url:\n  ignoreDifferences: "jsonPointers: [/a]"\n', url: '[' }, 'has no url'],
    [{ 'resource.customizations.ignoreResourceUpdates.Deployment': block }, 'core group'],
    [{ [`${prefix}.ConfigMap`]: 'managedFieldsManagers: [operator]' }, 'never applied'],
    [{ [`${prefix}.all`]: 'jsonPointer: [/a]' }, 'unknown field jsonPointer'],
    [{ [`${prefix}.apps_Deployment`]: `name: web\n${block}` }, 'applies to every Deployment'],
    [{ [prefix]: block, 'resource.ignoreResourceUpdatesEnabled': 'true' }, 'never reads'],
    [{ [`${prefix}_apps_Deployment`]: block }, 'never reads'],
    [{ 'resource.customization.ignoreDifferences.all': block }, 'never reads'],
  ])('%j', async (data, words) => {
    expect((await found(cm(data))).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });

  test('a pointer is mended inside its block', async () => {
    const text = (key) => `jsonPointers:\n  - /metadata/annotations/${key} # why\n`;
    const fixed = await fixTree(cm({ [`${prefix}.all`]: text('a.io/b') }), [deadIgnore]);
    expect(fixed.value('cm.yaml').data).toEqual({ [`${prefix}.all`]: text('a.io~1b') });
  });
});

test('a rule without fields is one finding, even with a wrong group', async () => {
  expect(await found(remote({ group: 'web', kind: 'ClusterRole' }))).toMatchObject([
    { message: expect.stringContaining('lists no fields') },
  ]);
});

test('rules under server.config are dead since version 6 of the argo-cd chart', async () => {
  const config = {
    url: 'https://argo.example.com',
    'resource.customizations.ignoreDifferences.all': 'jsonPointers: [/a]',
  };
  const installing = (targetRevision) => ({
    'app.yaml': application('argocd', {
      source: { ...source, chart: 'argo-cd', targetRevision, helm: { valuesObject: { server: { config } } } },
    }),
  });
  expect(await found(installing('7.5.2'))).toMatchObject([
    { source: expect.stringContaining('ignoreDifferences.all'), help: expect.stringContaining('configs.cm') },
  ]);
  expect(await found(installing('5.51.6'))).toEqual([]);
});

test.each([
  ['jsonPointers', '/spec/replicas', 'spec.ignoreDifferences'],
  ['jsonPointers', '/spec/syncpolicy', 'Write syncPolicy'],
  ['jsonPointers', '/metadata/annotations/example.com/a', '~1'],
  ['jqPathExpressions', '.spec.sources.targetRevision', 'a list'],
  ['jsonPointers', '/spec/sources/0/helm/valuesObject/a/b', undefined],
  ['jsonPointers', '/operation', undefined],
  ['jqPathExpressions', '.spec.sources[] | select(.ref == "a").targetRevision', undefined],
  ['jqPathExpressions', '.spec | .replicas, .project', undefined],
  ['jqPathExpressions', '.spec.source[]', undefined],
])('under ignoreApplicationDifferences, %s: %s', async (list, text, help) => {
  const spec = {
    generators: [{ list: { elements: [{ id: 'web' }] } }],
    template: { metadata: { name: '{{id}}' }, spec: application('web').spec },
    ignoreApplicationDifferences: [{ [list]: [text] }],
  };
  const findings = await findingsOf(deadIgnore, { 'set.yaml': setOf({ name: 'web' }, spec) });
  expect(findings.map((finding) => finding.help)).toEqual(help ? [expect.stringContaining(help)] : []);
});
