import { expect, test } from 'vitest';
import { invalidSyncOption as rule } from '../../src/rules/invalid-sync-option.ts';
import { checkTree, findingsOf } from '../support/check.ts';
import { application, configMap, remoteChart } from '../support/manifests.ts';

const find = (syncOptions, more = {}) =>
  findingsOf(rule, {
    'app.yaml': application('web', { syncPolicy: { syncOptions } }),
    'web/config.yaml': configMap('web'),
    ...more,
  });
const annotated = (text) =>
  find([], { 'web/config.yaml': configMap('web', {}, { annotations: { 'argocd.argoproj.io/sync-options': text } }) });

test.each([
  'createNamespace=true',
  'CreateNamespace=True',
  'CreateNamespace = true',
  'CreateNamespace=true ',
  'CreateNamespace',
  'CreateNamespaces=true',
])('"%s" is ignored by Argo CD and respelt', async (option) => {
  expect(await find([option])).toMatchObject([
    {
      severity: 'warning',
      source: expect.stringContaining(option.trim()),
      fix: { description: 'write CreateNamespace=true' },
    },
  ]);
});

test.each([
  ['CreateNamespace=true,PruneLast=true', 'own list item'],
  ['ServerSideDiff=true', 'compare-options'],
  ['SelfHeal=true', 'automated.selfHeal'],
  ['Retry=true', 'syncPolicy.retry'],
  ['Force=true', 'annotation'],
  ['Frobnicate=true', 'Remove it'],
  ['PrunePropagationPolicy=later', 'PrunePropagationPolicy=orphan'],
])('%s is explained and not fixed', async (option, advice) => {
  expect(await find([option])).toMatchObject([
    { severity: 'warning', help: expect.stringContaining(advice), fix: undefined },
  ]);
});

test('real options and restated defaults are quiet', async () => {
  expect(
    await find([
      'CreateNamespace=true',
      'ServerSideApply=true',
      'PrunePropagationPolicy=foreground',
      'Validate=false',
      'ClientSideApplyMigration=false',
    ]),
  ).toEqual([]);
  expect(
    await find([
      'CreateNamespace=false',
      'Prune=true',
      'ApplyOutOfSyncOnly=false',
      'Replace=false',
      'PruneLast=false',
      'ServerSideApply=false',
      'Validate=true',
    ]),
  ).toEqual([]);
});

test.each([
  [['CreateNamespace=true', 'CreateNamespace=false'], '- CreateNamespace=false'],
  [['CreateNamespace=false', 'CreateNamespace=true'], '- CreateNamespace=false'],
  [['ServerSideApply=true', 'Replace=true'], '- ServerSideApply=true'],
  [['Prune=true', 'Prune=false'], '- Prune=false'],
  [['PrunePropagationPolicy=foreground', 'PrunePropagationPolicy=background'], '- PrunePropagationPolicy=foreground'],
])('of %j the loser is reported', async (options, source) => {
  expect(await find(options)).toMatchObject([{ source }]);
});

test.each([[{ CreateNamespace: true }], [[{ CreateNamespace: true }]]])(
  'a map is the one error: %j',
  async (syncOptions) => {
    const { findings } = await checkTree({
      'app.yaml': application('web', { source: remoteChart, syncPolicy: { syncOptions } }),
    });
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ rule: rule.id }]);
  },
);

test('an option newer than argocdVersion does nothing', async () => {
  expect(await find(['Prune=false'], { '.argo-lookout.yaml': { argocdVersion: '2.14' } })).toMatchObject([
    { message: expect.stringContaining('3.4') },
  ]);
  expect(await find(['Prune=false'], { '.argo-lookout.yaml': { argocdVersion: '3.10' } })).toEqual([]);
});

test('an annotation is split at commas, and takes only the options of a resource', async () => {
  expect(await annotated('Prune=false, Force=true,Replace=true')).toEqual([]);
  expect(await annotated('CreateNamespace=true')).toMatchObject([
    { file: 'web/config.yaml', help: expect.stringContaining('syncPolicy.syncOptions') },
  ]);
  expect(await annotated('Validate=false, Prune = false')).toMatchObject([
    { fix: { description: 'write Validate=false, Prune=false' } },
  ]);
});

test('allowEmpty=true is quiet beside the field that does what it means', async () => {
  const beside = (automated) =>
    findingsOf(rule, {
      'app.yaml': application('web', { syncPolicy: { automated, syncOptions: ['allowEmpty=true'] } }),
    });
  expect(await beside({ allowEmpty: true })).toEqual([]);
  expect(await beside({ prune: true })).toHaveLength(1);
});
