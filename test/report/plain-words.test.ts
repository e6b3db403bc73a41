import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { objectsIn } from '../../src/commands/preview-files.ts';
import { loadSettings } from '../../src/config/load.ts';
import { wrongTypeWords } from '../../src/render/wrong-type.ts';
import { formatMarkdown } from '../../src/report/markdown.ts';
import { formatText } from '../../src/report/text.ts';
import { cases, writeCase } from '../support/cases.ts';
import { checkChange, checkFolder, checkTree } from '../support/check.ts';
import { claim, pruningApp } from '../support/claims.ts';
import { application, configMap, deployment, hpa, remoteChart, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const automated = { syncPolicy: { automated: { prune: true } } };
const opening = (result) => formatMarkdown(result).split('\n\n').slice(0, 2);
const web = { 'apps/web.yaml': application('web'), 'web/web.yaml': deployment('web') };
const ignoring = (...jsonPointers) => ({ ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jsonPointers }] });

function setWith(name, generator, spec) {
  const destination = { name: '{{.name}}', namespace: 'shop' };
  const template = { metadata: { name: `${name}-{{.name}}` }, spec: application(name, { destination, ...spec }).spec };
  return setOf({ name, namespace: 'argocd' }, { goTemplate: true, generators: [generator], template });
}

const clusters = (more = {}) => ({ list: { elements: [...'abc'].map((name) => ({ name, ...more })) } });

describe('the opening of the comment', () => {
  const chartAt = (targetRevision) => ({ source: { ...remoteChart, chart: 'gateway', targetRevision } });
  const inTemplate = (version) => ({ 'root/set.yaml': setWith('gateway', clusters(), chartAt(version)) });
  const inList = (version) => ({ 'root/set.yaml': setWith('gateway', clusters({ version }), chartAt('{{.version}}')) });

  test.each([inTemplate, inList])('gives a new chart version, which is shown for the children alone', async (at) => {
    const result = await checkChange({ 'root.yaml': application('root', automated), ...at('1.4.0') }, at('1.4.1'));
    expect(opening(result)[1]).toBe('`gateway` `1.4.0` → `1.4.1` on 3 clusters.');
    const { edits, rows } = result.outline.merge;
    expect([edits.length, rows.map(({ applications }) => applications.length)]).toEqual([1, [3]]);
  });

  test('does not count a parent that is synced by hand, but the table keeps it', async () => {
    const result = await checkChange({ 'root.yaml': application('root'), ...inTemplate('1.4.0') }, inTemplate('1.4.1'));
    expect(opening(result)[1]).toBe('`gateway` `1.4.0` → `1.4.1` on 3 clusters.');
    expect(formatMarkdown(result)).toContain('| `root` | manual |');
  });

  test('names unknown clusters by their selector', async () => {
    const set = setWith('storefront', { clusters: { selector: { matchLabels: { env: 'prod' } } } });
    const at = (level) => ({ 'storefront/config.yaml': configMap('web', { level }) });
    const result = await checkChange({ 'set.yaml': set, ...at('info') }, at('debug'));
    expect(opening(result)[1]).toBe('`storefront` changes on the clusters with `env=prod`: 1 resource updated.');
    expect(formatMarkdown(result)).not.toMatch(/stand-in|assumed/);
  });

  test('tells a source that fails from one that was not checked', async () => {
    expect(opening(await checkChange(web, { 'web/web.yaml': `${toYaml(deployment('web'))}a: [` }))).toEqual([
      '### ❌ Argo Lookout failed with 1 new error',
      '`web` **can no longer be rendered**.',
    ]);
  });

  test('speaks only of new findings when there is a base', async () => {
    expect(opening(await checkChange(web, {}))[0]).toBe('### ✅ Argo Lookout passed with no new findings');
  });
});

describe('the block that accepts a finding', () => {
  const pasted = (result) => [...formatMarkdown(result).matchAll(/^```yaml\n(.*?)\n```$/gms)].map(([, yaml]) => yaml);
  const entry = '{rule: orphan-file, path: old, reason: kept}';

  test.each([
    ['', (text, block) => text + block],
    ['exclude: [old]\n', (text, block) => text + block],
    ['suppress:\n', (text, block) => text + block],
    [`suppress:\n- ${entry}\n`, (text, block) => text.replace('\n', `\n${block}\n`)],
    [`suppress:\n    # Old.\n    - ${entry}\n`, (text, block) => text.replace('\n', `\n${block}\n`)],
    [`suppress: [${entry}]\n`, (text, block) => text.replace('[', `[${block}`)],
  ])('works as pasted into %j', async (settings, paste) => {
    const folder = scratch();
    const base = commit(folder, { ...web, ...(settings && { '.argo-lookout.yaml': settings }) });
    writeTree({ 'apps/web.yaml': null, 'apps/[w]eb.yaml': application('web', ignoring('/spec')) }, folder);
    const [block] = pasted(await checkFolder(folder, { base }));
    writeFileSync(join(folder, '.argo-lookout.yaml'), paste(settings, block));
    const { failing, findings } = await checkFolder(folder, { base });
    expect(failing).toEqual([]);
    expect(findings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('gives no reason') }));
  });

  testWithTools('accepts a loss of data', async () => {
    const { directory, base } = writeCase(cases.find(({ name }) => name === 'change/prune-pvc'));
    appendFileSync(join(directory, '.argo-lookout.yaml'), pasted(await checkFolder(directory, { base }))[0]);
    expect(readFileSync(join(directory, '.argo-lookout.yaml'), 'utf8')).toContain('rule: data-loss');
    expect((await checkFolder(directory, { base })).failing).toEqual([]);
  });

  test('a placeholder is no reason', async () => {
    const { findings } = await checkTree({
      ...web,
      'apps/web.yaml': application('web', ignoring('/spec')),
      '.argo-lookout.yaml': { suppress: [{ rule: 'broad-ignore', reason: 'WHY' }] },
    });
    expect(findings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('gives no reason') }));
  });
});

test('a text that is rewritten shows its new lines too, and not those that stay', async () => {
  const text = (word) => `same\n${Array.from({ length: 1200 }, (_, index) => `${word} ${index}\n`).join('')}`;
  const at = (word) => ({ 'web/web.yaml': configMap('web', { text: text(word) }) });
  const result = await checkChange({ ...web, ...at('old') }, at('new'), []);
  for (const report of [
    formatMarkdown(result, { rest: 'https://example.com' }),
    formatText(result, { colour: false }),
  ]) {
    expect(report).toMatch(/- +old 0\n.*more lines\n *\+ +new 0\n/s);
    expect(report).not.toContain('same');
  }
});

test('hidden lines are not marked as removed', async () => {
  const result = await checkChange(web, { 'apps/web.yaml': application('web', ignoring('/spec/template')) });
  expect(formatMarkdown(result)).toMatch(/^! +image: .*# ! marks what the ignore rule hides/ms);
  expect(/```diff\n(.*?)```/s.exec(formatMarkdown(result))[1]).not.toMatch(/^-/m);
});

test('a new ignore rule that hides nothing in Git comes with a way to test it', async () => {
  const result = await checkChange(web, { 'apps/web.yaml': application('web', ignoring('/spec/paused')) });
  expect(formatMarkdown(result)).toMatch(/field that the cluster adds, test it with .*preview --resource/);
});

test('advice names the ignore rule to narrow first', async () => {
  const { findings } = await checkTree({
    'apps/web.yaml': application('web', ignoring('/spec/replicas', '/spec/template')),
    'web/web.yaml': [deployment('web', { replicas: 2 }), hpa('web')],
  });
  expect(findings.find(({ rule }) => rule === 'missing-respect-ignore').help).toContain(
    'narrow the ignore rule /spec/template first, or changes to all that it hides will stop deploying',
  );
});

test('a project that lacks a cluster is said to lack the cluster', async () => {
  const spec = {
    sourceRepos: ['*'],
    destinations: [
      { name: 'a', namespace: '*' },
      { name: 'b', namespace: '*' },
    ],
  };
  const { findings } = await checkTree({
    'project.yaml': {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: 'shop', namespace: 'argocd' },
      spec,
    },
    'set.yaml': setWith('web', { list: { elements: [{ name: 'c' }] } }, { project: 'shop' }),
    'web/web.yaml': configMap('web'),
    '.argo-lookout.yaml': { clusters: [...'abc'].map((name) => ({ name, server: `https://${name}.example.com` })) },
  });
  expect(findings.find(({ rule }) => rule === 'project-violation').message).toContain('does not list the cluster c,');
});

testWithTools("a wrong type is told in YAML's terms", async () => {
  const { findings } = await checkTree({
    ...web,
    'web/kustomization.yaml': 'resources: [web.yaml]\nimages:\n- {name: nginx, newTag: 2.10}\n',
  });
  expect(findings).toMatchObject([
    {
      message: expect.stringContaining('newTag must be a string, but is a number'),
      help: 'Put the value of newTag in quotes.',
    },
  ]);
  const masked = 'cannot unmarshal ******** into Go struct field Kustomization.resources of type []string';
  expect(wrongTypeWords('It fails', masked).message).toBe('It fails: resources must be a list.');
});

testWithTools('a loss after a chart bump names the version, and the value that it no longer reads', async () => {
  const chart = (version, key) => ({
    'db/Chart.yaml': { apiVersion: 'v2', name: 'postgres', version },
    'db/values.yaml': { [key]: { enabled: false } },
    'db/templates/config.yaml': configMap('db'),
    'db/templates/claim.yaml': `{{ if .Values.${key}.enabled }}\n${toYaml(claim)}{{ end }}\n`,
  });
  const db = pruningApp('db', { helm: { valuesObject: { persistence: { enabled: true } } } });
  const { findings } = await checkChange(
    { 'db.yaml': db, ...chart('3.0.0', 'persistence') },
    chart('4.0.0', 'storage'),
  );
  const messages = findings.map(({ message }) => message).join('\n');
  expect(messages).toContain('now that the chart postgres goes from 3.0.0 to 4.0.0');
  expect(messages).toContain('The chart postgres 4.0.0 no longer reads the value persistence.enabled');
});

test('a mistyped reference to a Secret is no secret', async () => {
  const at = (spec) => ({
    'web/web.yaml': { apiVersion: 'example.com/v1', kind: 'Site', metadata: { name: 'a' }, spec },
  });
  const result = await checkChange({ ...web, ...at({ secretName: 'tls' }) }, at({ secretname: 'tls' }), []);
  expect(formatMarkdown(result)).toContain('+ spec.secretname: tls');
});

test('a setting of the wrong type gets the choices', () => {
  const file = { path: 'settings.yaml', text: 'rules:\n  policy: {severity: error}\n' };
  expect(() => loadSettings(file, ['policy'])).toThrow('rules.policy must be error, warning, notice or off');
});

test('a diff that is given to preview is recognised', () => {
  const text = '===== apps/Deployment shop/web ======\n5c5\n<   replicas: 5\n---\n>   replicas: 2\n';
  expect(() => objectsIn({ name: 'live.yaml', text }, [])).toThrow(/looks like a diff.*argo-lookout drift/);
});
