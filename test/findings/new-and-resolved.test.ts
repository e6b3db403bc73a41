import { expect, test } from 'vitest';
import { placeOf } from '../../src/yaml/origin.ts';
import { checkChange } from '../support/check.ts';
import { application, deployment } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { toYaml } from '../support/tree.ts';

/** Faults every Deployment that sets `replicas`: an error from 10 on. Its identity leaves out the Deployment's name. */
const rule = {
  id: 'hpa-replicas',
  severity: 'warning',
  page: '',
  application: (owner) =>
    owner.resources
      .filter(({ value }) => value.spec?.replicas)
      .map(({ name, value, origin }) => ({
        place: placeOf(origin, 'spec', 'replicas'),
        identity: ['replicas'],
        severity: value.spec.replicas >= 10 ? 'error' : 'warning',
        message: name,
        help: '',
        applications: [owner],
      })),
};

const faulty = (name = 'web', replicas = 2) => deployment(name, { replicas });
const base = { 'apps/web.yaml': application('web'), 'web/web.yaml': faulty() };
const at = (path, name = 'web') => application(name, { source: { ...application(name).spec.source, path } });

async function outcome(after, before = base) {
  const { findings, changes } = await checkChange(before, after, [rule]);
  const names = (some) => some.map(({ file, message }) => `${file} ${message}`);
  return { new: names(findings.filter((each) => each.new)), resolved: names(changes.resolved) };
}

test.each([
  ['nothing changes', {}],
  ['lines move', { 'web/web.yaml': `# a\n# b\n${toYaml(faulty())}` }],
  ['a file is reformatted', { 'web/web.yaml': JSON.stringify(faulty()) }],
  ['a file is renamed', { 'web/web.yaml': null, 'web/other.yaml': faulty() }],
  ['the root and the source move', { apps: null, web: null, 'argo/a.yaml': at('site'), 'site/b.yaml': faulty() }],
  ['the Application is renamed', { 'apps/web.yaml': at('web', 'shop') }],
  ['a new Application shares the fault', { 'apps/second.yaml': at('web', 'second') }],
])('nothing is new or resolved when %s', async (_, after) => {
  expect(await outcome(after)).toEqual({ new: [], resolved: [] });
});

test('of two copies the added one is new, wherever it stands', async () => {
  expect((await outcome({ 'web/web.yaml': [faulty('copy'), faulty()] })).new).toEqual(['web/web.yaml copy']);
  expect((await outcome({ 'web/a.yaml': faulty() })).new).toEqual(['web/a.yaml web']);
});

test('a finding is new when its severity rises, and not when it falls', async () => {
  const worse = { 'web/web.yaml': faulty('web', 10) };
  expect((await outcome(worse)).new).toHaveLength(1);
  expect((await outcome(base, { ...base, ...worse })).new).toEqual([]);
});

test('a finding is new when it spreads to an Application that was sound', async () => {
  const before = { ...base, 'apps/api.yaml': application('api'), 'api/api.yaml': deployment('api') };
  expect((await outcome({ 'apps/api.yaml': at('web', 'api') }, before)).new).toEqual(['web/web.yaml web']);
});

test('mending a fault in one Application does not pay for making it in another', async () => {
  const after = { 'web/web.yaml': deployment('web'), 'apps/api.yaml': application('api'), 'api/a.yaml': faulty() };
  expect(await outcome(after)).toEqual({ new: ['api/a.yaml web'], resolved: ['web/web.yaml web'] });
});

test('a shared fault that moves into each Application is the same fault', async () => {
  const before = { 'set.yaml': setOver(['a', 'b']), 'web/web.yaml': faulty() };
  const set = setOver(['a', 'b'], { spec: { source: at('{{env}}').spec.source } });
  const after = { 'set.yaml': set, web: null, 'a/web.yaml': faulty(), 'b/web.yaml': faulty() };
  expect(await outcome(after, before)).toEqual({ new: [], resolved: [] });
});

test.each([{ rules: { 'hpa-replicas': 'off' } }, { suppress: [{ rule: 'hpa-replicas' }] }, { exclude: ['web/**'] }])(
  'silencing with %j resolves nothing, and lifting it makes the finding new',
  async (settings) => {
    expect(await outcome({ '.argo-lookout.yaml': settings })).toEqual({ new: [], resolved: [] });
    const lifted = await outcome({ '.argo-lookout.yaml': null }, { ...base, '.argo-lookout.yaml': settings });
    expect(lifted.new).toHaveLength(1);
  },
);

test.each([
  ['its resource is deleted', { 'web/web.yaml': deployment('api') }, []],
  ['its Application is deleted', { 'apps/web.yaml': application('other') }, []],
  ['it is mended and a neighbour is deleted', { 'web/web.yaml': deployment('web') }, ['web/web.yaml web']],
])('what is resolved when %s', async (_, after, resolved) => {
  const before = { ...base, 'web/web.yaml': [deployment('api'), faulty()], 'other/a.yaml': deployment('other') };
  expect(await outcome(after, before)).toEqual({ new: [], resolved });
});
