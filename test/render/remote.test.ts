import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeEach, describe, expect } from 'vitest';
import { useBundle } from '../support/bundle.ts';
import { checkTree } from '../support/check.ts';
import { application, configMap, deployment, hpa, repoURL } from '../support/manifests.ts';
import { helm4, testWithTools as test, testWithHelm4, testWithRegistry } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';
import { gitRemote, helmRepository, registry, serve, serveFolder, useHelmHome } from './servers.ts';
import { chart, printing, render, useEnv, usePath, useRenderer } from './support.ts';

const conflict = [deployment('web', { replicas: 3 }), hpa('web')];
const chartFiles = {
  'values.yaml': {},
  'templates/all.yaml': conflict,
  'templates/out.yaml': printing('list .Chart.Version .Values.a'),
};
const gitFiles = {
  'plain/all.yaml': conflict,
  'base/kustomization.yaml': { resources: ['../common'] },
  'common/kustomization.yaml': { resources: ['all.yaml'] },
  'common/all.yaml': conflict,
  '.gitattributes': '* export-ignore\n',
};
const online = (options = {}) => ({ renderer: useRenderer({ remote: true, ...options }) });
const printed = (result) => result.find('ConfigMap/out').value.data.value;

const cli = useBundle('cli.js');

beforeEach(useHelmHome);

/** Offline the source is not checked and its server hears nothing; with `remote` the conflict is found. */
async function expectConflict(source, files, requests, file = 'app.yaml') {
  const spec = application('web').spec;
  const tree = { ...files, 'app.yaml': application('web', { source: { ...spec.source, ...source } }) };
  const offline = await checkTree(tree);
  expect(offline.unchecked).toMatchObject([{ file, help: expect.stringContaining('--remote') }]);
  expect(await requests()).toBe(0);
  const { findings, unchecked } = await checkTree(tree, { remote: true });
  expect(unchecked).toEqual([]);
  expect(findings.filter(({ rule }) => rule === 'hpa-replicas')).toMatchObject([{ file }]);
  expect(await requests()).toBeGreaterThan(0);
}

describe.each([
  ['Helm 3', test, undefined],
  ['Helm 4', testWithHelm4, helm4],
])('%s', (_name, test, binary) => {
  beforeEach(() => usePath(binary ? { helm: binary } : {}));

  test('a chart from a Helm repository', async () => {
    const { url, requests } = await helmRepository(chartFiles);
    const source = { repoURL: url, path: undefined, chart: 'web', targetRevision: '1.0.0' };
    await expectConflict(source, {}, () => requests.length);
  });

  testWithRegistry('a chart from an OCI registry', async () => {
    const { host, digest, requests } = await registry(chartFiles);
    await expectConflict(
      { repoURL: `${host}/charts`, path: undefined, chart: 'web', targetRevision: '1.0.0' },
      {},
      requests,
    );
    const artifact = { repoURL: `oci://${host}/charts/web`, path: '.', targetRevision: '1.0.0' };
    expect((await render({}, artifact, online())).ids).toContain('Deployment/web');
    for (const targetRevision of [digest, 'stable', '1.x']) {
      const { ids } = await render({}, { ...artifact, path: undefined, chart: 'web', targetRevision }, online());
      expect(ids, targetRevision).toContain('Deployment/web');
    }
    const { problems } = await render({}, { ...artifact, targetRevision: 'gone' }, online());
    expect(problems).toMatchObject([{ code: 'remote-missing', message: expect.stringContaining('web gone') }]);
  });

  test('a dependency, in the version of Chart.lock', async () => {
    const { url, requests } = await helmRepository(chartFiles);
    const dependency = { name: 'web', version: '^1.0.0', repository: url };
    const files = chart('web', { 'values.yaml': { web: { a: 1 } } }, { name: 'umbrella', dependencies: [dependency] });
    await expectConflict({}, files, () => requests.length, 'web/Chart.yaml');
    expect(printed(await render(files, { path: 'web' }, online()))).toEqual(['1.1.0', 1]);
    const lock = { 'web/Chart.lock': { dependencies: [{ ...dependency, version: '1.0.0' }] } };
    expect(printed(await render({ ...files, ...lock }, { path: 'web' }, online()))).toEqual(['1.0.0', 1]);
  });

  test("a kustomization's helmCharts", async () => {
    const { url, requests } = await helmRepository(chartFiles);
    const files = {
      'web/kustomization.yaml': { helmCharts: [{ name: 'web', repo: url, version: '1.0.0', releaseName: 'r' }] },
    };
    await expectConflict({}, files, () => requests.length, 'web/kustomization.yaml');
  });

  test('the credentials of `helm repo add` are used, and other repositories still work', async () => {
    const { url } = await helmRepository(chartFiles, `Basic ${btoa('user:password')}`);
    const source = { repoURL: url, chart: 'web', targetRevision: '1.0.0' };
    expect((await render({}, source, online())).problems[0].message).toContain('401');
    await promisify(execFile)('helm', ['repo', 'add', 'private', url, '--username=user', '--password=password']);
    expect((await render({}, source, online())).problems).toEqual([]);
    const other = await helmRepository(chartFiles);
    expect((await render({}, { ...source, repoURL: other.url }, online())).problems).toEqual([]);
  });
});

test('a source in another Git repository', async () => {
  const { url, requests } = await gitRemote(gitFiles);
  await expectConflict({ repoURL: url, path: 'plain' }, {}, () => requests.length);
});

test('a remote base, below a local one', async () => {
  const { url, requests } = await gitRemote(gitFiles);
  const files = {
    'web/kustomization.yaml': { resources: ['../mid'] },
    'mid/kustomization.yaml': { resources: [`${url}//base?ref=v1`] },
  };
  await expectConflict({}, files, () => requests.length, 'mid/kustomization.yaml');
});

test('a remote file, which a local patch changes', async () => {
  const { url } = await serveFolder(writeTree({ 'all.yaml': conflict }));
  const files = { 'web/kustomization.yaml': { resources: [`${url}/all.yaml`], replicas: [{ name: 'web', count: 4 }] } };
  const { where } = await render(files, { path: 'web' }, { ...online(), buildOptions: '' });
  expect(where('Deployment', 'spec', 'replicas')).toBe('web/kustomization.yaml: count: 4');
  expect(where('Deployment', 'spec', 'selector')).toBe(`web/kustomization.yaml: - ${url}/all.yaml`);
});

test('a URL is a file when it answers with manifests, whatever its ending', async () => {
  const { url, requests } = await serveFolder(writeTree({ 'releases/v1/install': conflict }));
  const files = { 'web/kustomization.yaml': { resources: [`${url}/releases/v1/install`] } };
  const { ids, problems } = await render(files, { path: 'web' }, online());
  expect([ids.length, problems, requests]).toEqual([2, [], ['/releases/v1/install']]);
});

test('the bundle loads its HTTP client', async () => {
  const { url } = await serveFolder(writeTree({ 'all.yaml': conflict }));
  const cwd = writeTree({
    'app.yaml': application('web'),
    'web/kustomization.yaml': { resources: [`${url}/all.yaml`] },
  });
  const { stdout } = await cli(['check', '--remote', '--repo-url', repoURL], { cwd });
  expect(stdout).toContain('hpa-replicas');
});

test('a file is asked for through the proxy, unless no_proxy names its host', async () => {
  const origin = await serveFolder(writeTree({ 'a.yaml': configMap('direct') }));
  const proxy = await serve((_request, response) => response.end(toYaml(configMap('proxied'))));
  const files = { 'web/kustomization.yaml': { resources: [`${origin.url}/a.yaml`] } };
  useEnv({ http_proxy: proxy.url });
  expect((await render(files, { path: 'web' }, online())).ids).toEqual(['ConfigMap/direct']);
  useEnv({ no_proxy: '', NO_PROXY: '' });
  expect((await render(files, { path: 'web' }, online())).ids).toEqual(['ConfigMap/proxied']);
  expect(proxy.requests).toEqual([`${origin.url}/a.yaml`]);
});

test('a revision may be a branch, a tag, a commit or its abbreviation', async () => {
  const { url, folder, sha } = await gitRemote({ 'app/a.yaml': configMap('old') });
  commit(folder, { 'app/a.yaml': configMap('new') });
  const revisions = { HEAD: 'new', main: 'new', v1: 'old', [sha]: 'old', [sha.slice(0, 9)]: 'old' };
  for (const [targetRevision, name] of Object.entries(revisions)) {
    expect((await render({}, { repoURL: url, path: 'app', targetRevision }, online())).ids).toEqual([
      `ConfigMap/${name}`,
    ]);
  }
});

test('values come from the checkout, another repository or a URL', async () => {
  const charts = await helmRepository({ 'templates/out.yaml': printing('.Values') });
  const other = await gitRemote({ 'b.yaml': 'b: git' });
  const web = await serveFolder(writeTree({ 'c.yaml': 'c: url' }));
  const helm = { valueFiles: ['$here/a.yaml', '$there/b.yaml', `${web.url}/c.yaml`] };
  const sources = [{ repoURL: charts.url, chart: 'web', helm }, { ref: 'here' }, { repoURL: other.url, ref: 'there' }];
  const result = await render({ 'a.yaml': 'a: checkout' }, sources, online());
  expect([printed(result), result.reads]).toEqual([{ a: 'checkout', b: 'git', c: 'url' }, ['a.yaml']]);
  expect(result.where('ConfigMap', 'kind')).toBe('application.yaml: chart: web');
});

test('each is fetched once, and only exact versions are kept for the next run', async () => {
  const { url, requests, stop } = await helmRepository(chartFiles);
  const cacheDirectory = scratch();
  const source = (targetRevision, a) => ({ repoURL: url, chart: 'web', targetRevision, helm: { valuesObject: { a } } });
  const first = online({ cacheDirectory });
  await Promise.all([1, 2].flatMap((a) => ['1.0.0', '1.x'].map((version) => render({}, source(version, a), first))));
  expect(requests.filter((path) => path.endsWith('.tgz')).sort()).toEqual(['/web-1.0.0.tgz', '/web-1.1.0.tgz']);
  stop();
  const second = online({ cacheDirectory });
  expect(printed(await render({}, source('1.0.0', 3), second))).toEqual(['1.0.0', 3]);
  expect((await render({}, source('1.x', 1), second)).problems).toMatchObject([{ cause: 'unseen' }]);
});

test('with the servers down, sources are not checked and give no finding', async () => {
  const [charts, git] = [await helmRepository(chartFiles), await gitRemote(gitFiles)];
  for (const server of [charts, git]) server.stop();
  const { findings, unchecked } = await checkTree(
    {
      'a.yaml': application('a', { source: { repoURL: charts.url, chart: 'web', targetRevision: '1.0.0' } }),
      'b.yaml': application('b', { source: { repoURL: git.url, path: 'plain' } }),
      'c.yaml': application('c'),
      'c/kustomization.yaml': { resources: [`${git.url}//base`, `${charts.url}/all.yaml`] },
    },
    { remote: true },
  );
  expect(findings.filter(({ severity }) => severity !== 'notice')).toEqual([]);
  expect(unchecked.map(({ reason }) => reason)).toEqual(Array(4).fill(expect.stringContaining('could not be fetched')));
});

test('a fault in what was fetched is not checked, and points into the checkout', async () => {
  const { url } = await gitRemote({ 'base/kustomization.yaml': { resources: ['gone.yaml'] }, 'plain/a.json': '{' });
  const files = { 'web/kustomization.yaml': { resources: [`${url}//base`] } };
  for (const source of [{ path: 'web' }, { repoURL: url, path: 'plain' }, { repoURL: url, path: 'gone' }]) {
    const { problems } = await render(files, source, online());
    expect(problems).toMatchObject([{ assumed: ['fetched'], at: expect.stringContaining(url) }]);
  }
});
