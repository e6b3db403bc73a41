import { describe, expect, test } from 'vitest';
import { missingRespectIgnore } from '../../src/rules/missing-respect-ignore.ts';
import { permanentDiff as rule } from '../../src/rules/permanent-diff.ts';
import { outcomeOf } from '../affected/outcome.ts';
import { checkFolder, checkTree, findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm, deployment, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import recorded from './permanent-diff.json' with { type: 'json' };

const syncPolicy = { syncOptions: ['ServerSideApply=true'] };
const comparing = (options) => ({ annotations: { 'argocd.argoproj.io/compare-options': options } });
const modes = {
  clientSide: application('web'),
  serverSideApply: application('web', { syncPolicy }),
  serverSideDiff: application('web', { syncPolicy }, comparing('ServerSideDiff=true')),
};
const treeOf = (app, resource) => ({ 'app.yaml': app, 'web/crd.yaml': recorded.crd, 'web/it.yaml': resource });
const find = (resource, app = modes.serverSideApply, more = {}) =>
  findingsOf(rule, { ...treeOf(app, resource), ...more });
const widget = (spec, metadata = {}) => ({
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  metadata: { name: 'a', ...metadata },
  spec,
});
const service = (spec) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'a' },
  spec: { ports: [{ port: 80 }], ...spec },
});
const lacking = widget({ refs: [{ name: 'a' }] });

describe.each(Object.keys(modes))('as recorded from Argo CD, in the mode %s', (mode) => {
  test.each(recorded.cases)('$name', async ({ resource, outOfSync, differences }) => {
    const { applied, result } = await fixTree(treeOf(modes[mode], resource), [rule]);
    const messages = applied.map(({ finding }) => finding.message).join(' ');
    expect(messages !== '').toBe(outOfSync[mode]);
    for (const difference of outOfSync[mode] ? differences : [])
      expect(messages).toContain(/(\w+):/.exec(difference)[1]);
    expect(result.findings).toEqual([]);
  });
});

const child = (spec, source = {}) =>
  application('child', { source: { repoURL: 'https://git.example.com/other.git', path: 'a', ...source }, ...spec });
const withVolume = deployment('a');
withVolume.spec.template.spec.volumes = [
  {
    name: 'v',
    downwardAPI: { items: [{ path: 'a', resourceFieldRef: { containerName: 'app', resource: 'limits.cpu' } }] },
  },
];

// Each was observed on Argo CD 3.4.3. The letters are the modes in which it stayed OutOfSync.
test.each([
  ['null labels', widget({}, { labels: null }), 'M'],
  ['empty annotations', widget({}, { annotations: {} }), ''],
  ['null with a default', widget({ mode: null }), 'M'],
  ['null with a default, in a list', widget({ refs: [{ name: 'a', weight: null }] }), 'CM'],
  [
    'ServerSideApply=false',
    widget(lacking.spec, { annotations: { 'argocd.argoproj.io/sync-options': 'ServerSideApply=false' } }),
    'M',
  ],
  ['an empty clusterIP', service({ clusterIP: '' }), 'CM'],
  ['the same of an ExternalName', service({ clusterIP: '', type: 'ExternalName' }), ''],
  ['a null nodePort', service({ type: 'LoadBalancer', ports: [{ port: 80, nodePort: null }] }), 'CM'],
  ['the same of a ClusterIP', service({ ports: [{ port: 80, nodePort: null }] }), ''],
  ['no divisor in a volume', withVolume, 'CM'],
  ['no value files', child({}, { helm: { valueFiles: [] } }), 'CMS'],
  ['an empty plugin', child({}, { plugin: {} }), ''],
  ['an empty automated', child({ syncPolicy: { automated: {} } }), ''],
])('%s', async (_, resource, expected) => {
  const found = await Promise.all(Object.values(modes).map((app) => find(resource, app)));
  expect([...'CMS'].filter((_, index) => found[index].length > 0).join('')).toBe(expected);
});

describe('the diff mode', () => {
  const under = async (settings, app = modes.serverSideApply) =>
    (await checkTree({ ...treeOf(app, lacking), '.argo-lookout.yaml': settings })).findings.filter(
      (each) => each.rule === rule.id,
    );

  test('goes by argocdVersion, and without it the finding says so', async () => {
    expect((await find(lacking))[0].message).toContain('3.6 cures that');
    expect((await under({ argocdVersion: '3.4' }))[0].message).not.toContain('3.6');
    expect(await under({ argocdVersion: '3.6' })).toEqual([]);
    const declining = application('web', { syncPolicy }, comparing('ServerSideDiff=false'));
    expect(await under({ argocdVersion: '3.6' }, declining)).toHaveLength(1);
  });

  test.each([
    ['configs:\n  params:\n    controller.diff.server.side: true\n', 0],
    ['- name: ARGOCD_APPLICATION_CONTROLLER_SERVER_SIDE_DIFF\n  value: "true"\n', 0],
    ['configs:\n  params:\n    controller.diff.server.side: "false"\n', 1],
    ['configs:\n  params: {}\n  # controller.diff.server.side: true\n', 1],
  ])('goes by the settings of the controller: %s', async (text, count) => {
    expect(await find(lacking, undefined, { 'argocd/values.yaml': text })).toHaveLength(count);
  });
});

test.each([
  [{ jqPathExpressions: ['.spec.refs[].weight'] }, 0],
  [{ jsonPointers: ['/spec/refs'] }, 0],
  [{ managedFieldsManagers: ['operator'] }, 0],
  [{ managedFieldsManagers: ['kube-controller-manager', 'kube-scheduler'] }, 1],
  [{ managedFieldsManagers: ['operator'], kind: '*' }, 1],
  [{ managedFieldsManagers: ['argocd-controller'], kind: '*' }, 0],
  [{ jqPathExpressions: ['.spec.keyed[]?.weight'] }, 1],
  [{ jsonPointers: ['/spec/refs'], name: 'other' }, 1],
])('the ignore rule %j leaves %i', async (steps, count) => {
  const ignoreDifferences = [{ group: 'example.com', kind: 'Widget', ...steps }];
  expect(await find(lacking, application('web', { syncPolicy, ignoreDifferences }))).toHaveLength(count);
});

test('a hook is not compared, and a tracking label fills empty labels', async () => {
  expect(await find(widget(lacking.spec, { annotations: { 'argocd.argoproj.io/hook': 'Sync' } }))).toEqual([]);
  const cm = { 'cm.yaml': argocdCm({ 'application.resourceTrackingMethod': 'label' }) };
  expect(await find(widget({}, { labels: {} }), undefined, cm)).toEqual([]);
});

describe('--fix', () => {
  const head = 'apiVersion: v1\nkind: Service\nmetadata: {name: a}\n';
  const route =
    'apiVersion: gateway.networking.k8s.io/v1\nkind: HTTPRoute\nmetadata: {name: a}\nspec:\n  rules:\n    - backendRefs:\n        - name: a\n';
  const fixed = async (text, more = {}) =>
    (await fixTree({ ...treeOf(modes.serverSideApply, text), ...more }, [rule])).text('web/it.yaml');

  test.each([
    ['spec:\n  clusterIP: "" # none\n  # Ports\n  ports: []\n', 'spec:\n  # Ports\n  ports: []\n'],
    ['spec:\r\n  clusterIP:\r\n  ports: []\r\n', 'spec:\r\n  ports: []\r\n'],
    ['spec: {clusterIP: "", ports: []}\n', 'spec: {ports: []}\n'],
    ['spec: {\n  ports: [],\n  clusterIP: ""\n  }\n', 'spec: {\n  ports: []\n  }\n'],
    [
      'spec:\n  type: NodePort\n  ports:\n    - nodePort: 0\n      port: 80\n',
      'spec:\n  type: NodePort\n  ports:\n    - port: 80\n',
    ],
    ['spec:\n  clusterIP: ""\n', 'spec:\n  clusterIP: ""\n'],
  ])('deletes from %j', async (before, after) => {
    expect(await fixed(head + before)).toBe(head + after);
  });

  test('writes each default where it belongs, with its type', async () => {
    const added =
      "          group: ''\n          kind: Service\n          weight: 1\n      matches:\n        - path:\n            type: PathPrefix\n            value: /\n";
    expect(await fixed(route)).toBe(route + added);
  });

  test('leaves a field that a patch replaces', async () => {
    const text = `${head}spec: {clusterIP: "", ports: []}\n`;
    const patch = [{ op: 'replace', path: '/spec/clusterIP', value: 'None' }];
    expect(await fixed(text, { 'prod/patch.yaml': patch })).toBe(text);
  });

  testWithTools('leaves a patch that overrides its base, under another name too', async () => {
    const { applied, result } = await fixTree(
      {
        'app.yaml': modes.clientSide,
        'base/kustomization.yaml': { resources: ['it.yaml'] },
        'base/it.yaml': service({ clusterIP: 'None' }),
        'web/kustomization.yaml': { resources: ['../base'], namePrefix: 'prod-', patches: [{ path: 'it.yaml' }] },
        'web/it.yaml': service({ clusterIP: '' }),
      },
      [rule],
    );
    expect([applied.length, result.findings.length]).toEqual([0, 1]);
  });

  test('turns on server-side diff where the defaults change with the version', async () => {
    const secret = {
      apiVersion: 'external-secrets.io/v1',
      kind: 'ExternalSecret',
      metadata: { name: 'a' },
      spec: { data: [{ remoteRef: { key: 'a' } }] },
    };
    const { value, result } = await fixTree(treeOf(modes.serverSideApply, secret), [rule]);
    expect(value('app.yaml').metadata).toMatchObject(comparing('ServerSideDiff=true'));
    expect(result.findings).toEqual([]);
  });
});

describe('in a chart whose lines cannot be edited', () => {
  const chart = (app, ...resources) => ({
    'app.yaml': app,
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/templates/all.yaml': '{{ tpl (.Files.Get "all.txt") . }}\n',
    'web/all.txt': [recorded.crd, ...resources].map((each) => JSON.stringify(each)).join('\n---\n'),
  });

  testWithTools('the remedy is a rule for the one value, with its preview', async () => {
    const { applied, value, result } = await fixTree(chart(modes.serverSideApply, lacking), [rule]);
    expect(applied[0].finding.preview).toContain('weight: 1');
    expect(value('app.yaml').spec.ignoreDifferences).toEqual([
      { group: 'example.com', kind: 'Widget', name: 'a', jqPathExpressions: ['.spec.refs[]?.weight | select(. == 1)'] },
    ]);
    expect(result.findings).toEqual([]);
  });

  testWithTools('an item is picked by its key', async () => {
    const ports = [{ port: 80, nodePort: 0 }];
    const [{ help }] = await findingsOf(rule, chart(modes.clientSide, service({ type: 'NodePort', ports })));
    expect(help).toContain('.spec.ports[]? | select(.port == 80) | .nodePort');
  });

  testWithTools('the rule for an empty value needs no respect', async () => {
    const { applied, result } = await fixTree(chart(modes.clientSide, service({ clusterIP: '' })), [
      rule,
      missingRespectIgnore,
    ]);
    expect([applied.length, result.findings]).toEqual([1, []]);
  });

  testWithTools('one rule serves many objects', async () => {
    const { value } = await fixTree(chart(modes.serverSideApply, lacking, widget(lacking.spec, { name: 'b' })), [rule]);
    expect(value('app.yaml').spec.ignoreDifferences.map(({ name }) => name)).toEqual([undefined]);
  });

  testWithTools('there is no fix that would freeze a list, or reach other Applications', async () => {
    const respecting = application('web', {
      syncPolicy: { syncOptions: [...syncPolicy.syncOptions, 'RespectIgnoreDifferences=true'] },
    });
    const generators = [{ list: { elements: [{ id: 'a' }, { id: 'b' }] } }];
    const set = setOf(
      { name: 'web' },
      { generators, template: { metadata: { name: '{{id}}' }, spec: modes.serverSideApply.spec } },
    );
    for (const app of [respecting, set])
      expect((await findingsOf(rule, chart(app, lacking))).map(({ fix }) => fix)).toEqual([undefined]);
  });
});

describe('a change has the findings that it causes in untouched objects', () => {
  const oldCrd = JSON.parse(JSON.stringify(recorded.crd).replaceAll(',"default":1', ''));
  const tree = (app, crd) => ({
    'apps/web.yaml': app,
    'apps/crds.yaml': application('crds', { destination: { name: 'in-cluster', namespace: 'default' } }),
    'crds/crd.yaml': crd,
    'web/it.yaml': lacking,
  });

  test.each([
    ['server-side apply', tree(modes.clientSide, recorded.crd)],
    ['a CRD of another Application', tree(modes.serverSideApply, oldCrd)],
  ])('%s', async (_, before) => {
    const folder = scratch();
    const base = commit(folder, before);
    writeTree(tree(modes.serverSideApply, recorded.crd), folder);
    const [full, affected] = [await checkFolder(folder, { base }), await checkFolder(folder, { base, affected: true })];
    expect(full.findings.filter((each) => each.new)).toMatchObject([{ rule: rule.id, file: 'web/it.yaml' }]);
    expect(outcomeOf(affected)).toEqual(outcomeOf(full));
  });
});
