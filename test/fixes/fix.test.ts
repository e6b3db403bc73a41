import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deadIgnore } from '../../src/rules/dead-ignore/index.ts';
import { hpaReplicas } from '../../src/rules/hpa-replicas/index.ts';
import { missingRespectIgnore } from '../../src/rules/missing-respect-ignore.ts';
import { useBundle } from '../support/bundle.ts';
import { fixFolder, fixTree } from '../support/fix.ts';
import { application, deployment, hpa, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const rules = [deadIgnore, hpaReplicas, missingRespectIgnore];
const scaled = (name) => [deployment(name, { replicas: 2 }), hpa(name)];
const workload = { 'web/all.yaml': scaled('web') };
const before = `# café
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web}
spec:
  project: default
  source: {repoURL: "${repoURL}", path: web}
  destination: {name: in-cluster, namespace: shop}
  syncPolicy:
    syncOptions:
    - 'PruneLast=true'   # keep
  # the end`;
const after = before.replace(
  '# keep\n',
  `# keep
    - 'RespectIgnoreDifferences=true'
  ignoreDifferences:
  - group: apps
    kind: Deployment
    name: web
    jsonPointers:
    - /spec/replicas
`,
);

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('keeps %s, the layout and the mode, and a second run changes nothing', async (_, encode) => {
  const folder = writeTree({ ...workload, 'app.yaml': encode(before) });
  const file = join(folder, 'app.yaml');
  chmodSync(file, 0o664);
  expect(await fixFolder(folder, rules)).toMatchObject({ applied: [{}], refused: [], result: { findings: [] } });
  expect(readFileSync(file)).toEqual(encode(after));
  const { mode, ino } = statSync(file);
  expect(mode & 0o777).toBe(0o664);
  expect((await fixFolder(folder, rules)).applied).toEqual([]);
  expect(statSync(file).ino).toBe(ino);
});

describe('from the bundle', () => {
  const run = useBundle('cli.js');

  test('--fix writes the file and passes', async () => {
    const folder = writeTree({ ...workload, 'app.yaml': before });
    const { code } = await run(['check', folder, '--repo-url', repoURL, '--fix', '--fail-on', 'warning']);
    expect([code, readFileSync(join(folder, 'app.yaml'), 'utf8')]).toEqual([0, after]);
  });

  test('with --base it mends only what is new, and says what it left', async () => {
    const folder = scratch();
    const base = commit(folder, { ...workload, 'app.yaml': before });
    writeTree({ 'web/api.yaml': scaled('api') }, folder);
    const { code, stderr } = await run(['check', folder, '--repo-url', repoURL, '--fix', '--base', base]);
    const expected = after.replace('    name: web', '    name: api');
    expect([code, readFileSync(join(folder, 'app.yaml'), 'utf8')]).toEqual([0, expected]);
    expect(stderr).toContain('Left 1 finding that the base has too');
  });

  test('it leaves alone a set that ignores a count which nothing scales', async () => {
    const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }];
    const set = toYaml(setOver(['web', 'api'], { spec: { source: { repoURL, path: '{{env}}' }, ignoreDifferences } }));
    const folder = writeTree({ ...workload, 'api/all.yaml': scaled('api')[0], 'set.yaml': set });
    const { stdout, stderr } = await run(['check', folder, '--repo-url', repoURL, '--fix']);
    expect(readFileSync(join(folder, 'set.yaml'), 'utf8')).toBe(set);
    expect(stderr).toContain('Nothing to fix.');
    expect(stdout).toContain('Deployment shop/api, which has no autoscaler');
  });
});

test('refuses a file whose bytes it could not keep', async () => {
  const bytes = Buffer.from(before, 'latin1');
  const folder = writeTree({ ...workload, 'app.yaml': bytes });
  const { refused, applied, result } = await fixFolder(folder, rules);
  expect(refused).toEqual([{ file: 'app.yaml', reason: expect.stringContaining('not valid UTF-8') }]);
  expect([applied.length, result.findings.length]).toEqual([0, 1]);
  expect(readFileSync(join(folder, 'app.yaml'))).toEqual(bytes);
});

test('edits the file that a link leads to', async () => {
  const folder = writeTree({ ...workload, 'real/app.txt': before });
  symlinkSync('real/app.txt', join(folder, 'app.yaml'));
  expect((await fixFolder(folder, rules)).text('real/app.txt')).toBe(after);
  expect(lstatSync(join(folder, 'app.yaml')).isSymbolicLink()).toBe(true);
});

test('mends a dead replica rule without adding a second one', async () => {
  const rule = { kind: 'Deployment', jsonPointers: ['/spec/replicas'] };
  const fixed = await fixTree({ ...workload, 'app.yaml': application('web', { ignoreDifferences: [rule] }) }, rules);
  expect(fixed.value('app.yaml').spec.ignoreDifferences).toEqual([{ ...rule, group: 'apps' }]);
  expect(fixed.result.findings).toEqual([]);
});

test.each([
  ['a new list', before, 210],
  ['JSON', JSON.stringify(application('web'), null, 2), 5],
  ['a flow list', `${before}\n  ignoreDifferences: []\n`, 5],
])('any number of conflicts go into %s in two passes', async (_, text, size) => {
  const names = Array.from({ length: size }, (_, index) => `web-${index}`);
  let checks = 0;
  const counted = {
    ...hpaReplicas,
    line(...given) {
      checks++;
      return hpaReplicas.line(...given);
    },
  };
  const fixed = await fixTree({ 'app.yaml': text, 'web/all.yaml': names.flatMap(scaled) }, [counted]);
  expect(fixed.value('app.yaml').spec.ignoreDifferences.map(({ name }) => name)).toEqual(names);
  expect([checks, fixed.applied.length, fixed.result.findings]).toEqual([3, size, []]);
});

test('leaves a suppressed finding alone', async () => {
  const settings = { suppress: [{ rule: 'hpa-replicas', reason: 'on purpose' }] };
  const fixed = await fixTree({ ...workload, 'app.yaml': before, '.argo-lookout.yaml': settings }, undefined);
  expect(fixed.text('app.yaml')).not.toContain('ignoreDifferences');
});

describe('where the text is not the whole story', () => {
  const policy = (...syncOptions) => ({ syncPolicy: { syncOptions } });
  const chart = (template) => ({
    'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' },
    'root/values.yaml': { extra: policy('PruneLast=true') },
    'root/templates/app.yaml': template,
  });

  test('a list that a patch replaces is edited in the patch or not at all', async () => {
    const { apiVersion, kind, metadata } = application('web');
    const base = toYaml(application('web', policy('PruneLast=true')));
    const fixed = await fixTree(
      {
        ...workload,
        'root/kustomization.yaml': { resources: ['app.yaml'], patches: [{ path: 'patch.yaml' }] },
        'root/app.yaml': base,
        'root/patch.yaml': { apiVersion, kind, metadata, spec: policy('Validate=false') },
      },
      rules,
    );
    expect(fixed.value('root/app.yaml').spec.syncPolicy).toEqual(policy('PruneLast=true').syncPolicy);
    expect(fixed.applied.length + fixed.result.findings.length).toBe(1);
  });

  test.each([
    ['a chart brings fields in', chart(`${toYaml(application('web'))}  {{- toYaml .Values.extra | nindent 2 }}\n`)],
    ['an anchor shares the policy', { 'app.yaml': `${before.replace('syncPolicy:', 'syncPolicy: &p')}\nstatus: *p\n` }],
  ])('nothing is edited when %s', async (_, files) => {
    expect(await fixTree({ ...workload, ...files }, rules)).toMatchObject({ applied: [], result: { findings: [{}] } });
  });
});

describe('guards', () => {
  const text = toYaml(application('web'));

  /** A rule that offers the given fixes for as long as app.yaml is unchanged. */
  const offering = (fixes, during = () => {}) => ({
    id: 'test',
    severity: 'error',
    page: '',
    repository(fleet) {
      const place = { file: 'app.yaml', line: 1, column: 1 };
      const offered = fleet.repo.file('app.yaml').text === text ? fixes : [];
      during();
      return offered.map((edits, index) => ({
        place,
        identity: [String(index)],
        message: '',
        help: '',
        fix: { description: String(index), edits },
      }));
    },
  });
  const insert = (addition, file = 'app.yaml') => ({ file, start: 0, end: 0, text: addition });

  test('identical edits count once, and of clashing ones one is applied', async () => {
    const same = await fixTree({ 'app.yaml': text }, [offering([[insert('# a\n')], [insert('# a\n')]])]);
    expect([same.text('app.yaml'), same.applied.length]).toEqual([`# a\n${text}`, 2]);
    const clash = await fixTree({ 'app.yaml': text }, [offering([[insert('# a\n')], [insert('# b\n')]])]);
    expect([clash.text('app.yaml').length, clash.applied.length]).toEqual([text.length + 4, 1]);
  });

  test.each([
    ['breaks the file', [insert('[')], 'valid YAML'],
    ['repeats a key', [insert('kind: A\n')], 'valid YAML'],
    ['breaks a block in another file', [insert('# a\n'), { ...insert('[', 'b.yaml'), start: 7, end: 7 }], 'valid YAML'],
    ['names no file of the repository', [insert('# a\n'), insert('a', 'absent.yaml')], 'inside the repository'],
  ])('no part is written of a fix that %s', async (_, edits, reason) => {
    const fixed = await fixTree({ 'app.yaml': text, 'b.yaml': 'a: |\n  b: 1\n' }, [offering([edits])]);
    expect(fixed).toMatchObject({ applied: [], refused: [{ reason: expect.stringContaining(reason) }] });
    expect(fixed.text('app.yaml')).toBe(text);
  });

  test('a fix that does not end its finding is made once, and ever new ones are counted as unfinished', async () => {
    const match = { place: { file: 'app.yaml', line: 1, column: 1 }, identity: [], message: '', help: '' };
    const adding = (line) => ({
      ...offering([]),
      repository: () => [{ ...match, fix: { description: '', edits: [insert(line())] } }],
    });
    let count = 0;
    expect((await fixTree({ 'app.yaml': text }, [adding(() => '# a\n')])).text('app.yaml')).toBe(`# a\n${text}`);
    expect((await fixTree({ 'app.yaml': text }, [adding(() => `# ${count++}\n`)])).unfinished).toBe(1);
  });

  test('a file that is saved during the check is kept', async () => {
    const folder = writeTree({ 'app.yaml': text });
    const save = () => writeFileSync(join(folder, 'app.yaml'), `# mine\n${text}`);
    const fixed = await fixFolder(folder, [offering([[insert('# a\n')]], save)]);
    expect(fixed.refused).toEqual([{ file: 'app.yaml', reason: 'it changed while it was being checked' }]);
    expect(fixed.text('app.yaml')).toBe(`# mine\n${text}`);
  });
});
