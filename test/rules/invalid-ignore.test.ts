import { expect, test } from 'vitest';
import { invalidIgnore } from '../../src/rules/invalid-ignore.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, deployment, setOf } from '../support/manifests.ts';

const judge = (expression) => {
  const ignoreDifferences = [{ kind: 'Service', jqPathExpressions: ['.spec.clusterIP', expression] }];
  return findingsOf(invalidIgnore, {
    'apps/web.yaml': application('web', { ignoreDifferences }),
    'web/all.yaml': deployment('web'),
  });
};

test.each([
  ['spec.replicas', 'Start the path with a dot'],
  ['/spec/replicas', 'move it to jsonPointers'],
  ['.spec.http[*].weight', 'Write [] for every item'],
  ['.spec.ports[?(@.name=="http")]', 'JSONPath'],
  ['.metadata.labels.team-name', 'in quotes'],
  [".spec.ports[] | select(.name == 'http')", 'double quotes'],
  ['.spec.replicas # hpa', 'Take the comment out'],
  ['.spec | .[keys_unsorted[0]]', 'gojq'],
  ['.spec.ports[', 'Correct the expression'],
  ['', 'Remove the empty entry'],
])('%j is an error, although no resource has the kind', async (expression, help) => {
  const findings = await judge(expression);
  expect(findings).toMatchObject([{ severity: 'error', applications: [{ name: 'web' }] }]);
  expect(findings[0].source).toContain(expression.slice(0, 10));
  expect(findings[0].help).toContain(help);
});

test.each(['.a.[0]', '.a | to_entries[]', '.["debug # input"]', '.a | select(test("(?=b)"))'])(
  '%s compiles',
  async (expression) => {
    expect(await judge(expression)).toEqual([]);
  },
);

test('in argocd-cm it blocks every Application, unless it is an update rule', async () => {
  const findings = await findingsOf(invalidIgnore, {
    'cm.yaml': argocdCm({
      'resource.customizations.ignoreDifferences.Service': 'jqPathExpressions:\n- spec.a\n',
      'resource.customizations.ignoreResourceUpdates.Service': 'jqPathExpressions:\n- spec.b\n',
    }),
  });
  expect(findings).toMatchObject([
    { severity: 'error', source: '- spec.a', message: expect.stringContaining('Every Application') },
    { severity: 'warning', source: '- spec.b' },
  ]);
});

test('an expression that rests on a cluster label is not judged', async () => {
  const ignoreDifferences = [{ kind: 'Service', jqPathExpressions: ['{{metadata.labels.path}}'] }];
  const { metadata, spec } = application('web-{{name}}', { ignoreDifferences });
  const set = setOf(
    { name: 'web' },
    { generators: [{ clusters: { selector: { matchLabels: { a: 'b' } } } }], template: { metadata, spec } },
  );
  expect(await findingsOf(invalidIgnore, { 'set.yaml': set })).toEqual([]);
});
