import { expect, test } from 'vitest';
import { unusedSuppression as rule } from '../../src/rules/unused-suppression.ts';
import { checkTree } from '../support/check.ts';
import { application, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const head = toYaml(application('web', { source: remoteChart, syncPolicy: { syncOptions: ['CreateNamespace=true'] } }));
const entry = (above = '', inside = '', trailing = '') =>
  `${head}  ignoreDifferences:\n${above}    - group: apps\n      kind: Deployment\n      jsonPointers:\n${inside}        - /spec${trailing}\n`;
const allow = '# argo-lookout: allow broad-ignore -- an operator owns it';
const outcome = async (files) => {
  const { findings, summary } = await checkTree(files);
  return [
    findings.map((finding) => finding.rule).filter((id) => id === rule.id || id === 'broad-ignore'),
    summary.suppressed,
  ];
};

test.each([
  ['on the line', entry('', '', `  ${allow}`)],
  ['just above it', entry('', `        ${allow}\n`)],
  ['above its list item', entry(`    ${allow}\n    # See the runbook.\n`)],
  ['with one dash before its reason', entry('', '', '  # argo-lookout: allow broad-ignore - known')],
  ['with a colon before its reason', entry('', '', '  # argo-lookout: allow broad-ignore: known')],
  ['with CRLF', entry(`    ${allow}\n`).replaceAll('\n', '\r\n')],
])('a comment %s silences the finding', async (_where, text) => {
  expect(await outcome({ 'app.yaml': text })).toEqual([[], 1]);
});

test('a comment on another item, or for another rule, silences nothing and is reported', async () => {
  const other = `    ${allow}\n    - {kind: Service, jsonPointers: [/spec/clusterIP]}\n`;
  expect(await outcome({ 'app.yaml': entry(other) })).toEqual([['broad-ignore', rule.id], 0]);
  const { findings } = await checkTree({ 'app.yaml': entry('    # argo-lookout: allow broad-ignores -- why\n') });
  expect(findings.find((finding) => finding.rule === rule.id).help).toBe('Did you mean broad-ignore?');
});

test('one without a reason works, and is reported', async () => {
  expect(await outcome({ 'app.yaml': entry('    # argo-lookout: allow broad-ignore\n') })).toEqual([[rule.id], 1]);
});

test.each([
  [{}, [[], 1]],
  [{ application: 'w*', path: '*.yaml' }, [[], 1]],
  [{ application: 'legacy-*' }, [['broad-ignore', rule.id], 0]],
  [{ path: 'apps/**' }, [['broad-ignore', rule.id], 0]],
])('the setting %j', async (scope, expected) => {
  const suppress = [{ rule: 'broad-ignore', reason: 'known', ...scope }];
  expect(await outcome({ 'app.yaml': entry(), '.argo-lookout.yaml': { suppress } })).toEqual(expected);
});

test('a setting for some Applications leaves the finding for the others', async () => {
  const source = { repoURL, path: 'web' };
  const { findings, summary } = await checkTree({
    '.argo-lookout.yaml': { suppress: [{ rule: 'hpa-replicas', application: 'dev', reason: 'known' }] },
    'apps.yaml': ['dev', 'prod'].map((name) =>
      application(name, { source, destination: { name, namespace: 'default' } }),
    ),
    'web/all.yaml': [deployment('web', { replicas: 2 }), hpa('web')],
  });
  expect(findings).toMatchObject([{ rule: 'hpa-replicas', applications: [{ name: 'prod' }] }]);
  expect(summary.suppressed).toBe(0);
});

test('a suppression for a rule that needs a base is not called unused without one', async () => {
  expect(await outcome({ 'app.yaml': `# argo-lookout: allow hidden-change -- known\n${head}` })).toEqual([[], 0]);
});

test.each([
  ['above', `  ${allow}\n`, ''],
  ['on', '', `  ${allow}`],
])('a comment %s a key of argocd-cm covers that block alone', async (_where, above, trailing) => {
  const block = (kind, comment = '') =>
    `  resource.customizations.ignoreDifferences.apps_${kind}: |${comment}\n    jsonPointers:\n      - /spec\n`;
  const start = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: argocd-cm\ndata:\n';
  const text = `${start}${above}${block('Deployment', trailing)}${block('StatefulSet')}`;
  expect(await outcome({ 'cm.yaml': text })).toEqual([['broad-ignore'], 1]);
});

testWithTools("a Helm comment works in a chart's template", async () => {
  const comment = '{{- /* argo-lookout: allow broad-ignore -- known */}}';
  const chart = { 'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' } };
  expect(await outcome({ ...chart, 'root/templates/app.yaml': entry(`    ${comment}\n`) })).toEqual([[], 1]);
});
