import { expect } from 'vitest';
import { checkChange, checkTree } from '../support/check.ts';
import { application, remoteChart } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const faulty = application('web', {
  source: remoteChart,
  syncPolicy: { syncOptions: ['CreateNamespace=true', 'Retry=true'] },
  ignoreDifferences: [{ group: 'core', kind: 'Secret', jsonPointers: ['/data/key'] }],
});
const loop = (...names) => ({
  'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' },
  'root/values.yaml': { names },
  'root/templates/apps.yaml': `{{- range .Values.names }}\n---\n${toYaml(faulty).replace('name: web', 'name: {{ . }}')}{{- end }}\n`,
});
const overlays = {
  'base/app.yaml': faulty,
  'base/kustomization.yaml': { resources: ['app.yaml'] },
  'a/kustomization.yaml': { resources: ['../base'], namePrefix: 'a-' },
  'b/kustomization.yaml': { resources: ['../base'], namePrefix: 'b-' },
};
const listed = (findings) => findings.map(({ rule, applications }) => [rule, ...applications.map(({ name }) => name)]);

for (const [layout, files] of [
  ["a chart's loop", loop('a-web', 'b-web')],
  ['a shared base', overlays],
]) {
  testWithTools(`a line of ${layout} is one finding for all its Applications`, async () => {
    const { findings, summary } = await checkTree(files);
    expect(listed(findings)).toEqual([
      ['invalid-sync-option', 'a-web', 'b-web'],
      ['dead-ignore', 'a-web', 'b-web'],
    ]);
    expect(summary.warnings).toBe(2);
  });
}

testWithTools('taking an Application out of the loop makes nothing new', async () => {
  for (const left of ['a-web', 'b-web']) {
    const { findings } = await checkChange(loop('a-web', 'b-web'), loop(left));
    expect(findings.map((finding) => finding.new)).toEqual([false, false]);
  }
});
