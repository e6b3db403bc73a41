import { describe, expect, test } from 'vitest';
import { givesWayTo } from '../../src/findings/precedence.ts';
import { rules } from '../../src/rules/index.ts';
import { checkChange, checkTree } from '../support/check.ts';
import { application, configMap, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const syncPolicy = { syncOptions: ['CreateNamespace=true'] };
const web = (source = {}) => application('web', { source: { repoURL, path: 'web', ...source }, syncPolicy });
const live = { 'live.yaml': application('live', { source: remoteChart, syncPolicy }) };
const sound = { 'web/config.yaml': configMap('web') };
const broken = { 'web/config.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: [' };
const outcome = ({ findings, unchecked }) => [
  ...findings.map(({ severity }) => severity),
  ...unchecked.filter(({ file }) => file !== 'live.yaml').map(({ code }) => code),
];

describe.each([
  ['nothing', { 'app.yaml': web() }, ['error'], ['error'], ['error']],
  ['another revision', { 'app.yaml': web({ targetRevision: 'v1' }) }, ['warning'], ['other-revision'], ['warning']],
  ['a switched-off root', { 'archive/app.yaml': web() }, ['notice'], ['switched-off'], ['warning', 'switched-off']],
])('on the assumption of %s', (_, app, ofSyntax, ofPath, ofLostPath) => {
  const files = { ...live, ...app };

  test('an old fault is as bad as the table says', async () => {
    expect(outcome(await checkTree({ ...files, ...broken }))).toEqual(ofSyntax);
    expect(outcome(await checkTree(files))).toEqual(ofPath);
  });

  test('a source that rendered on the base and fails on the head is a finding', async () => {
    expect(outcome(await checkChange({ ...files, ...sound }, broken))).toEqual(['error']);
    expect(outcome(await checkChange({ ...files, ...sound }, { web: null }))).toEqual(ofLostPath);
  });
});

test('retiring an Application along with its folder is no regression', async () => {
  const retired = { 'app.yaml': null, 'archive/app.yaml': web(), web: null };
  expect((await checkChange({ ...live, 'app.yaml': web(), ...sound }, retired)).failing).toEqual([]);
});

test('a file that parsed on the base does not become a scaffold', async () => {
  const { failing } = await checkChange(
    { 'app.yaml': web(), ...sound },
    { 'app.yaml': `${toYaml(web())}x: [\n# {{\n` },
  );
  expect(failing).toMatchObject([{ rule: 'invalid-manifest', file: 'app.yaml' }]);
});

test('a lowered finding points at the line of its assumption', async () => {
  const { findings } = await checkTree({ 'app.yaml': web({ targetRevision: 'v1' }), ...broken });
  expect(findings[0].related).toEqual([
    { file: 'app.yaml', line: 11, label: 'would be an error, but Argo CD reads another revision' },
  ]);
});

testWithTools('below a broken root, a patch may still supply what is absent', async () => {
  const files = (more) => ({
    '.argo-lookout.yaml': { require: { syncOptions: ['PruneLast=true'] } },
    'root/kustomization.yaml': { resources: ['app.yaml', 'gone.yaml'], ...more },
    'root/app.yaml': web(),
    ...sound,
  });
  const found = async (more) => (await checkTree(files(more))).findings.map(({ rule }) => rule).sort();
  expect(await found({})).toEqual(['policy', 'render-error']);
  expect(await found({ patches: [] })).toEqual(['render-error']);
});

describe('precedence', () => {
  test('names only rules, and has no cycle', () => {
    const ids = rules.map(({ id }) => id);
    const above = (id, depth = 0) =>
      depth > ids.length ? [] : (givesWayTo[id] ?? []).flatMap((other) => [other, ...above(other, depth + 1)]);
    for (const id of Object.keys(givesWayTo)) {
      expect(ids).toEqual(expect.arrayContaining([id, ...above(id)]));
      expect(above(id)).not.toContain(id);
    }
  });

  test('leaves a fault to the other rule when the better one is off', async () => {
    const found = async (settings) =>
      (await checkTree({ 'app.yaml': web(), ...broken, '.argo-lookout.yaml': settings })).findings.map(
        ({ rule }) => rule,
      );
    expect(await found({})).toEqual(['invalid-manifest']);
    expect(await found({ rules: { 'invalid-manifest': 'off' } })).toEqual(['render-error']);
  });
});
