import { describe, expect, test } from 'vitest';
import { preview } from '../../src/commands/preview.ts';
import { UsageError } from '../../src/config/options.ts';
import { formatPreview } from '../../src/report/preview.ts';
import { application, argocdCm, deployment, repoURL } from '../support/manifests.ts';
import { toYaml, writeTree } from '../support/tree.ts';

const prefix = 'resource.customizations.ignoreDifferences';
const remote = { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.0.0' };
const web = deployment('web', { replicas: 4 });
const file = (name, value) => ({ name, text: typeof value === 'string' ? value : toYaml(value) });
const cm = (target, block) => file('cm.yaml', argocdCm({ [`${prefix}.${target}`]: toYaml(block) }));
const ignoring = (name, entry, spec = {}) =>
  application(name, { ignoreDifferences: [{ group: 'apps', kind: 'Deployment', ...entry }], ...spec });
const replicas = { jsonPointers: ['/spec/replicas'] };
const repository = { 'apps/web.yaml': ignoring('web', replicas), 'web/all.yaml': web };

async function show(options, files = undefined) {
  const directory = files ? writeTree(files) : 'no such folder';
  const result = await preview({ directory, repoUrls: [repoURL], cache: false, ...options });
  const [text, json, markdown] = ['text', 'json', 'markdown'].map((format) => formatPreview(result, format, false));
  return { text, markdown, json: JSON.parse(json), all: text + json + markdown };
}

describe('of a repository', () => {
  test('gives the hidden fields, their rule and the result', async () => {
    const { json } = await show({}, repository);
    expect(json).toEqual({
      version: 1,
      resources: [
        {
          application: { name: 'web', root: 'apps/web.yaml' },
          apiVersion: 'apps/v1',
          kind: 'Deployment',
          namespace: 'shop',
          name: 'web',
          hidden: [{ pointer: '/spec/replicas', value: 4, rule: { file: 'apps/web.yaml', line: 18 } }],
          result: deployment('web'),
        },
      ],
      errors: [],
      notes: [],
    });
  });

  test('groups identical previews', async () => {
    const source = { repoURL, path: 'web' };
    const { text, markdown } = await show(
      {},
      {
        'apps/all.yaml': ['a', 'b', 'c'].map((name) => application(name, { source })),
        'argocd/cm.yaml': cm('apps_Deployment', replicas).text,
        'web/all.yaml': web,
      },
    );
    const diff = '  # Deployment shop/web, in Application a and 2 more\n  spec:\n!   replicas: 4\n';
    expect(text).toBe(
      `${diff}  by: /spec/replicas (argocd/cm.yaml:11)\n\nIgnore rules hide the lines marked ! in 3 resources.\n`,
    );
    expect(markdown).toContain(`\`\`\`diff\n${diff}\`\`\``);
  });

  test('shows a rule on an example when its resources are not rendered', async () => {
    const { text, json } = await show({}, { 'web.yaml': ignoring('web', replicas, { source: remote }) });
    expect(text).toContain('# Example: Deployment example, in Application web\n  spec:\n!   replicas: 2');
    expect(json.resources).toMatchObject([{ example: true }]);
  });

  test.each([
    [{ jsonPointers: ['/spec/paused'] }, {}, 'hides nothing in Deployment shop/web'],
    [{ ...replicas, group: '' }, {}, 'no resource matches Deployment in the core group'],
    [{ jqPathExpressions: ['.spec.volumes[]'] }, {}, 'fails on Deployment shop/web, and so hides nothing there'],
    [{ ...replicas, jqPathExpressions: ['.spec.replicas'] }, {}, 'another rule hides its fields first'],
    [{ jsonPointers: ['/a', '/b', '/c'] }, {}, 'The same goes for /b and /c.'],
    [{ jqPathExpressions: ['last(repeat(.))'] }, { source: remote }, 'runs past the jq limit of 1 s'],
    [{ managedFieldsManagers: ['keda'] }, {}, 'manager keda cannot be previewed'],
    [{ jsonPointers: ['/spec/paused'] }, { source: remote }, 'no apps/Deployment was rendered'],
  ])('says why %j shows nothing', async (entry, spec, words) => {
    const { text, json } = await show({}, { ...repository, 'apps/web.yaml': ignoring('web', entry, spec) });
    expect(json).toMatchObject({ notes: [{ file: 'apps/web.yaml' }], errors: [] });
    expect(text).toContain(words);
  });

  test('--app picks one Application, and suggests the nearest name', async () => {
    const files = { ...repository, 'apps/mail.yaml': ignoring('mail', replicas), 'mail/all.yaml': web };
    expect((await show({ app: 'mail' }, files)).json.resources).toMatchObject([{ application: { name: 'mail' } }]);
    await expect(show({ app: 'maik' }, files)).rejects.toThrow('Did you mean mail?');
  });

  test('--argocd-cm replaces the one in the repository', async () => {
    const files = { ...repository, 'cm.yaml': cm('all', { jsonPointers: ['/spec/template'] }).text };
    const { json } = await show({ app: 'web', argocdCm: cm('all', { jsonPointers: ['/spec/selector'] }) }, files);
    expect(json.resources[0].hidden.map(({ pointer }) => pointer)).toEqual(['/spec/replicas', '/spec/selector']);
  });

  test('--resource takes the rules of the Application that deploys each object', async () => {
    const items = [deployment('web', { replicas: 9 }), deployment('stray', { replicas: 9 })];
    const { json } = await show({ resource: file('-', { kind: 'List', items }) }, repository);
    expect(json.resources).toMatchObject([{ application: { name: 'web' }, hidden: [{ value: 9 }] }, { hidden: [] }]);
  });
});

describe('of two files', () => {
  const resource = file('web.yaml', web);

  test.each([
    { configs: { cm: { [`${prefix}.apps_Deployment`]: toYaml(replicas) } } },
    { apiVersion: 'argoproj.io/v1beta1', kind: 'ArgoCD', spec: { resourceIgnoreDifferences: { all: replicas } } },
  ])('takes argocd-cm as %j', async (settings) => {
    const { json } = await show({ resource, argocdCm: file('settings.yaml', settings) });
    expect(json.resources[0].hidden).toMatchObject([{ pointer: '/spec/replicas', rule: { file: 'settings.yaml' } }]);
  });

  test('previews managers and built-in rules on a live object', async () => {
    const managedFields = [{ manager: 'keda', fieldsV1: { 'f:spec': { 'f:replicas': {} } } }];
    const live = file('live.yaml', { ...deployment('web', { replicas: 7 }, { managedFields }), status: { ready: 7 } });
    const { text } = await show({ resource: live, argocdCm: cm('all', { managedFieldsManagers: ['keda'] }) });
    expect(text).toContain('!   replicas: 7');
    expect(text).toContain('by: /status (built into Argo CD)');
  });

  test('keeps update rules apart', async () => {
    const key = 'resource.customizations.ignoreResourceUpdates.all';
    const argocdCmFile = file('cm.yaml', argocdCm({ [key]: toYaml(replicas) }));
    const hidden = async (updates) =>
      (await show({ resource, argocdCm: argocdCmFile, updates })).json.resources[0].hidden;
    expect(await hidden(false)).toEqual([]);
    expect(await hidden(true)).toHaveLength(1);
  });

  test.each([
    [cm('apps_v1_Deployment', replicas), 'cannot be loaded'],
    [cm('Service', { jqPathExpressions: ['spec.a'] }), 'does not compile'],
    [cm('all', { jsonPointers: ['/kind'] }), 'cannot read the result'],
    [file('cm.yaml', 'data: ['), ''],
  ])('reports what Argo CD would refuse (%#)', async (argocdCm, words) => {
    const { json } = await show({ resource, argocdCm });
    expect(json.errors).toMatchObject([{ file: 'cm.yaml', message: expect.stringContaining(words) }]);
  });

  test('refuses files that hold something else', async () => {
    await expect(show({ resource, argocdCm: resource })).rejects.toThrow(UsageError);
    await expect(show({ resource: file('-', ''), argocdCm: cm('all', replicas) })).rejects.toThrow(UsageError);
  });

  test.each([
    { jsonPointers: ['/data'] },
    { jsonPointers: ['/data/a', '/metadata/annotations'] },
    { jsonPointers: ['/metadata'] },
    { jqPathExpressions: ['.'] },
    { jqPathExpressions: ['.data[][]', '.data | tojson', 'error(.data.b | @base64d)'] },
    { jqPathExpressions: ['.type) | .metadata.name = (.data.a', '.kind) | .kind = ("ConfigMap"'] },
  ])('masks a Secret under %j', async (block) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{"data":{"a":"aHVudGVyMg=="}}' };
    const metadata = { name: 's', annotations };
    const secret = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata,
      data: { a: 'aHVudGVyMg==' },
      stringData: { b: 'hunter2' },
    };
    const { all, json } = await show({ resource: file('s.yaml', secret), argocdCm: cm('Secret', block) });
    expect(json.resources).toHaveLength(1);
    expect(all).not.toMatch(/hunter|aHVudG/);
  });

  test("keeps users' text as text", async () => {
    const data = { note: '```\n::error::x ##[error]z \u001b[31m' };
    const object = file('c.yaml', { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a\n::error::y' }, data });
    const argocdCm = cm('ConfigMap', { jsonPointers: ['/data', '/@someone <b>'] });
    const { text, markdown } = await show({ resource: object, argocdCm });
    expect(text + markdown).not.toMatch(/^\s*::|##\[/m);
    expect(text).not.toContain('\u001b');
    expect(markdown).toContain('````diff');
    expect(markdown).toContain('`/@someone` `<b>`');
  });
});
