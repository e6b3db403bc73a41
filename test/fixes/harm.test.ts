import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/yaml/edit.ts';
import { parseValue } from '../../src/yaml/parse.ts';
import { checkFolder, checkTree } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm, configMap, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { writeTree } from '../support/tree.ts';

const respect = 'RespectIgnoreDifferences=true';
const workload = { group: 'apps', kind: 'Deployment' };
const count = { jsonPointers: ['/spec/replicas'] };
const everyCount = { ...workload, ...count };
const webCount = { ...workload, name: 'web', ...count };
const scaled = (name) => [deployment(name, { replicas: 2 }), hpa(name)];
const unscaled = deployment('api', { replicas: 2 });
const specOf = (ignoreDifferences, options = []) => ({
  syncPolicy: { syncOptions: ['CreateNamespace=true', ...options] },
  ignoreDifferences,
});
const app = (ignoreRules, resources, options) => ({
  'app.yaml': application('web', specOf(ignoreRules, options)),
  'web/all.yaml': resources,
});
const withChart = (ignoreRules, resources) => ({
  'app.yaml': application('web', { ...specOf(ignoreRules), sources: [remoteChart, { repoURL, path: 'web' }] }),
  'web/all.yaml': resources,
});
const set = (ignoreRules, dev, prod, options) => ({
  'app.yaml': setOver(['dev', 'prod'], {
    spec: { ...specOf(ignoreRules, options), source: { repoURL, path: '{{env}}' } },
  }),
  'dev/all.yaml': dev,
  'prod/all.yaml': prod,
});
const annotated = (options) => configMap('a', {}, { annotations: { 'argocd.argoproj.io/sync-options': options } });
const route = { apiVersion: 'example.com/v1', kind: 'Route', metadata: { name: 'a' }, spec: { to: [{ weight: 1 }] } };
const weight = { group: 'example.com', kind: 'Route', jsonPointers: ['/spec/to/0/weight'] };
const team = { kind: 'ConfigMap', jsonPointers: ['/data/team'] };

describe('no fix is offered', () => {
  test.each([
    ['in a set that ignores a count which nothing scales', set([everyCount], unscaled, scaled('web'))],
    ['for a count that Git may set later', app([everyCount], [...scaled('web'), deployment('api')])],
    ['for a namesake with no autoscaler', set([webCount], scaled('web')[0], scaled('web'))],
    [
      'for a namesake that Git has switched off',
      set([], [deployment('web', { replicas: 0 }), hpa('web')], scaled('web')),
    ],
    ['for all the counts of a chart that was not rendered', withChart([everyCount], scaled('web'))],
    ['beside a broad rule', app([webCount, { ...workload, jsonPointers: ['/spec/template'] }], scaled('web'))],
    [
      'beside a broad rule for a kind that was not rendered',
      withChart([webCount, { group: 'example.com', kind: 'Pool', jsonPointers: ['/spec'] }], scaled('web')),
    ],
    [
      'beside a broad rule in argocd-cm',
      {
        ...app([webCount], scaled('web')),
        'cm.yaml': argocdCm({ 'resource.customizations.ignoreDifferences.Secret': 'jsonPointers: [/data]' }),
      },
    ],
    ['for a notice', app([webCount], scaled('web')[0])],
    [
      'beside a field that only its author knows the owner of',
      app([team], [...scaled('web'), configMap('a', { team: 'a' })]),
    ],
    [
      'to revive a rule for a count which nothing scales',
      app([{ kind: 'Deployment', ...count }], [...scaled('web'), unscaled]),
    ],
    ['to revive it where the option is on', app([{ kind: 'Deployment', ...count }], unscaled, [respect])],
    ['to respell the option where it would freeze a list', app([weight], route, [respect.toLowerCase()])],
    ['to respell it where it would hold a count', app([everyCount], unscaled, [respect.toLowerCase()])],
    [
      'to add it by policy where it would hold a count',
      { ...app([everyCount], unscaled), '.argo-lookout.yaml': { require: { syncOptions: [respect] } } },
    ],
    [
      'to turn on server-side apply where it would refuse a resource',
      set([], configMap('a'), deployment('web', { replica: 2 }), ['serversideapply=true']),
    ],
    ['to turn it on where a custom resource may stay OutOfSync', app([], route, ['serversideapply=true'])],
    [
      'to respell it in the annotation of a resource that it would refuse',
      app([], {
        ...deployment('web', { replica: 2 }),
        metadata: annotated('serversideapply=true').metadata,
      }),
    ],
    ['to turn on Replace or Force', app([], annotated('force=true'), ['replace=true'])],
    ['to respell options that contradict each other', app([], annotated('prune=false,prune=confirm'))],
  ])('%s', async (_, files) => {
    const { findings } = await checkTree(files);
    expect(findings).not.toEqual([]);
    expect(findings.filter(({ fix }) => fix)).toEqual([]);
  });
});

test('two fixes that are harmless apart are not made together', async () => {
  const fixed = await fixTree(app([{ ...weight, group: 'example.com/v1' }], [...scaled('web'), route]));
  expect(fixed.text('app.yaml')).not.toContain(respect);
});

test('where a namesake has no autoscaler, the remedy warns against ignoring the count', async () => {
  const { findings } = await checkTree(set([], scaled('web')[0], scaled('web')));
  const { fix, help } = findings.find(({ rule }) => rule === 'hpa-replicas');
  expect(fix).toBeUndefined();
  expect(help).toMatch(/^Remove replicas .* Do not ignore the count instead: .* which has no autoscaler\.$/);
});

test.each([
  ['hpa-replicas', { 'all.yaml': scaled('web') }],
  ['missing-respect-ignore', set([everyCount], unscaled, scaled('web'))],
])('without a fix, the remedy of %s ends in the YAML to paste', async (id, files) => {
  const { fix, help } = (await checkTree(files)).findings.find(({ rule }) => rule === id);
  expect(fix).toBeUndefined();
  expect(parseValue(help.slice(help.indexOf('{')))).toEqual(webCount);
});

describe('accepting any one suggestion brings no other finding', () => {
  const escaped = '/metadata/annotations/example.com/rev';
  test.each([
    ['two autoscalers', app(undefined, [...scaled('api'), ...scaled('web')])],
    ['a set', set(undefined, scaled('api'), scaled('web'))],
    ['a rule without the option', app([everyCount], scaled('web'))],
    ['the same for a chart that was not rendered', withChart([webCount], hpa('web'))],
    ['a rule without its group', app([{ kind: 'Deployment', ...count }], scaled('web'))],
    ['the same in a set', set([{ kind: 'deployment', ...count }], scaled('api'), scaled('web'))],
    [
      'the same for a chart that was not rendered',
      withChart([{ kind: 'Deployment', name: 'web', ...count }], hpa('web')),
    ],
    ['a rule that is dead twice', app([{ kind: 'Deployment', jsonPointers: [escaped] }], unscaled)],
    ['a misspelt option', app([webCount], scaled('web'), [respect.toLowerCase()])],
    ['two misspelt options on one line', app([], annotated('prune=false, validate=False'))],
  ])('%s', async (_, files) => {
    const { findings } = await checkTree(files);
    expect(findings.map(({ fix }) => fix !== undefined)).toEqual(findings.map(() => true));
    expect(findings).not.toEqual([]);
    for (const { fix, fingerprint, file, line } of findings) {
      const folder = writeTree(files);
      const path = join(folder, fix.edits[0].file);
      writeFileSync(path, applyEdits(readFileSync(path, 'utf8'), fix.edits));
      const elsewhere = findings.filter(
        (other) => other.fingerprint !== fingerprint && (other.file !== file || other.line !== line),
      );
      const after = (await checkFolder(folder)).findings.map((finding) => finding.fingerprint);
      expect(elsewhere.map((other) => other.fingerprint)).toEqual(expect.arrayContaining(after));
    }
  });
});
