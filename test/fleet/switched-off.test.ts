import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, configMap, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const leaf = (name) => application(name, { source: remoteChart });
const serious = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'notice').map(({ rule, file }) => `${rule} ${file}`);
const excuses = ({ unchecked }) =>
  unchecked.flatMap(({ reason }) => /switched off, because (.*)\.$/.exec(reason)?.[1] ?? []);
const listed = (more = '') => ({
  'root.yaml': application('apps'),
  'apps/kustomization.yaml': `resources:\n  - a.yaml\n  - b.yaml\n${more}`,
  'apps/a.yaml': leaf('a'),
  'apps/b.yaml': leaf('b'),
});
const excluding = (exclude) => application('apps', { source: { repoURL, path: 'apps/', directory: { exclude } } });

testWithTools('the path of an Application that a kustomization leaves out may be gone', async () => {
  const old = { 'apps/old.yaml': application('old') };
  const commented = await checkTree({ ...listed('  # - ./old.yaml # for now\n'), ...old });
  expect([serious(commented), excuses(commented)]).toEqual([[], ['it is commented out in apps/kustomization.yaml']]);
  const dropped = await checkTree({ ...listed(), ...old });
  expect([serious(dropped), excuses(dropped)]).toEqual([[], ['apps/kustomization.yaml does not list it']]);
  expect(serious(await checkTree({ ...listed('  - old.yaml\n'), ...old }))).toEqual(['render-error apps/old.yaml']);
});

testWithTools('a root beside the kustomization that it deploys is not switched off', async () => {
  const { 'root.yaml': root, ...files } = listed('  - c.yaml\n');
  const result = await checkTree({ ...files, 'apps/root.yaml': root, 'apps/c.yaml': application('c') });
  expect(serious(result)).toEqual(['render-error apps/c.yaml']);
});

test('an Application that another excludes is switched off, and a root that excludes itself is not', async () => {
  const other = await checkTree({ 'root.yaml': excluding('off/*'), 'apps/off/old.yaml': application('old') });
  expect([serious(other), excuses(other)]).toEqual([[], ['Application apps excludes it']]);
  const own = await checkTree({ 'apps/root.yaml': excluding('root.yaml'), 'apps/web.yaml': application('web') });
  expect(serious(own)).toEqual(['render-error apps/web.yaml']);
});

test('an archive is switched off, unless it is all there is or the settings name it', async () => {
  const archive = { '_archive/old.yaml': application('old') };
  expect(serious(await checkTree({ ...archive, 'web.yaml': leaf('web') }))).toEqual([]);
  expect(serious(await checkTree(archive))).toEqual(['render-error _archive/old.yaml']);
  const settings = { '.argo-lookout.yaml': { roots: ['_archive/old.yaml', 'web.yaml'] }, 'web.yaml': leaf('web') };
  expect(serious(await checkTree({ ...archive, ...settings }))).toEqual(['render-error _archive/old.yaml']);
});

test('what is switched off has the faults of its files as notices, and collides with nothing', async () => {
  const result = await checkTree({
    'web.yaml': leaf('web'),
    'disabled/a.yaml': application('old'),
    'disabled/b.yaml': application('old', { project: 'other' }),
    'old/good.yaml': configMap('c'),
    'old/bad.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: [',
  });
  expect(serious(result)).toEqual([]);
  expect(result.findings.filter(({ file }) => file === 'old/bad.yaml')).toMatchObject([
    { rule: 'invalid-manifest', severity: 'notice' },
  ]);
});

testWithTools('a kustomization that is applied by hand leaves Applications out too', async () => {
  const { 'root.yaml': _, ...files } = listed();
  expect(serious(await checkTree({ ...files, 'apps/media/old.yaml': application('old') }))).toEqual([]);
});

test('saved output of kubectl get collides with nothing', async () => {
  const saved = (project, status) => {
    const { metadata, ...rest } = application('web', { source: remoteChart, project });
    return { ...rest, metadata: { ...metadata, uid: '21e0b446' }, status };
  };
  const runs = (status) =>
    checkTree({ 'runs/a.json': JSON.stringify(saved('a', status)), 'runs/b.yaml': saved('b', status) });
  expect(serious(await runs({ sync: { status: 'Synced' } }))).toEqual([]);
  expect(serious(await runs(undefined))).toEqual(['duplicate-name runs/b.yaml']);
});

test.each([
  ['tests/old.yaml', []],
  ['examples/one/old.yaml', []],
  ['legacy/kiosk/old.yaml', []],
  ['clusters/legacy/old.yaml', ['render-error clusters/legacy/old.yaml']],
  ['test/old.yaml', ['render-error test/old.yaml']],
  ['apps/docs/old.yaml', ['render-error apps/docs/old.yaml']],
])('a missing path in %s gives %j', async (path, expected) => {
  expect(serious(await checkTree({ [path]: application('old'), 'web.yaml': leaf('web') }))).toEqual(expected);
});

test('a fault in the documentation is a notice, unless the file is deployed or is all there is', async () => {
  const docs = { 'docs/app.yaml': application('sample', { source: remoteChart, syncOptions: [] }) };
  const { findings } = await checkTree({ ...docs, 'web.yaml': leaf('web') });
  expect(findings.filter(({ rule }) => rule === 'invalid-manifest')).toMatchObject([{ severity: 'notice' }]);
  for (const files of [docs, { ...docs, 'root.yaml': application('docs') }])
    expect(serious(await checkTree(files))).toEqual(['invalid-manifest docs/app.yaml']);
});

test.each([
  ['docs', 'notice'],
  ['k8s', 'warning'],
])('an autoscaled workload in %s that nothing deploys is a %s', async (folder, severity) => {
  const { findings } = await checkTree({ [`${folder}/web.yaml`]: [deployment('web', { replicas: 2 }), hpa('web')] });
  expect(findings.filter(({ rule }) => rule === 'hpa-replicas')).toMatchObject([{ severity }]);
});

testWithTools('a folder that a kustomization leaves out, among those of listed Applications, is retired', async () => {
  const inFolder = (name, app) => ({
    [`apps/${name}/kustomization.yaml`]: { resources: ['app.yaml'] },
    [`apps/${name}/app.yaml`]: app,
  });
  const result = await checkTree({
    'apps/kustomization.yaml': { resources: ['a', 'b'] },
    ...inFolder('a', leaf('a')),
    ...inFolder('b', leaf('b')),
    ...inFolder('c', application('c')),
    'apps/d/app.yaml': application('d'),
  });
  const reason = 'apps/kustomization.yaml does not list it';
  expect([serious(result), excuses(result)]).toEqual([[], [reason, reason]]);
});

test('the manual may hold the one file that bootstraps the Applications', async () => {
  const files = { 'docs/root.yaml': application('apps'), 'apps/web.yaml': application('web'), 'a.yaml': leaf('a') };
  expect(serious(await checkTree(files))).toEqual(['render-error apps/web.yaml']);
});
