import { expect, test } from 'vitest';
import { useBundle } from '../support/bundle.ts';
import { application, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';

const lookout = useBundle('cli.js');
const formats = { check: ['text', 'json', 'markdown', 'sarif'], preview: ['text', 'json', 'markdown'] };

/** All that `check` and `preview` print, in every format. */
async function outputs(folder, ...checkFlags) {
  const runs = Object.entries(formats).flatMap(([command, names]) =>
    names.map((name) => [command, '--format', name, '--repo-url', repoURL, ...(command === 'check' ? checkFlags : [])]),
  );
  const results = await Promise.all(runs.map((args) => lookout(args, { cwd: folder })));
  return results.map(({ stdout, stderr }) => stdout + stderr).join('\n');
}

/** An Application for each set of files. */
function fleetOf(sources, spec = {}) {
  const entries = sources.flatMap((files, index) => [
    [`apps/s${index}.yaml`, application(`s${index}`, spec)],
    ...Object.entries(files).map(([path, content]) => [`s${index}/${path}`, content]),
  ]);
  return Object.fromEntries(entries);
}

const secret = (value) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n  p: ${value}\n`;

test('a password that breaks the YAML is not quoted', async () => {
  const values = ['*hunter', '|hunter', '>hunter', '"\\Uhunter22"', '!hunter!x y', '!hunter!', '[a] hunter', ']hunter'];
  const text = await outputs(writeTree(fleetOf(values.map((value) => ({ 's.yaml': secret(value) })))));
  for (const index of values.keys()) expect(text).toContain(`s${index}/s.yaml is not valid YAML`);
  expect(text).not.toContain('hunter');
}, 60_000);

test('a Secret inside another object is masked, and so is a password in inline Helm values', async () => {
  const holders = (word) => {
    const inner = { apiVersion: 'v1', kind: 'Secret', data: { shown: word }, stringData: { b: word } };
    const helm = { valuesObject: { auth: { password: word } }, parameters: [{ name: 'db.password', value: word }] };
    return [
      {
        's.yaml': { apiVersion: 'example.com/v1', kind: 'Wrapper', metadata: { name: 'w' }, spec: { items: [inner] } },
      },
      { 's.yaml': application('child', { source: { ...remoteChart, helm } }) },
    ];
  };
  const jqPathExpressions = ['.spec.items[0].data.shown | error', '.spec.items', '.spec.source.helm'];
  const spec = { ignoreDifferences: [{ group: '*', kind: '*', jqPathExpressions }] };
  const folder = scratch();
  const base = commit(folder, fleetOf(holders('hunter1'), spec));
  const text = await outputs(writeTree(fleetOf(holders('hunter2'), spec), folder), '--base', base);
  expect(text).toMatch(/edits spec.items\[0\].data.shown/);
  expect(text).toContain('db.password');
  expect(text).not.toContain('hunter');
}, 60_000);

testWithTools('the errors of helm and kustomize quote no secret', async () => {
  const chart = (action, password = 'hunter2') => ({
    'Chart.yaml': { apiVersion: 'v2', name: 'x', version: '1.0.0' },
    'values.yaml': { password },
    'templates/s.yaml': secret(action),
  });
  const overlay = (fields) => ({
    's.yaml': secret('hunter2'),
    'kustomization.yaml': { resources: ['s.yaml'], ...fields },
  });
  const replacing = (source) =>
    overlay({ replacements: [{ source: { kind: 'Secret', ...source }, targets: [{ select: { kind: 'Secret' } }] }] });
  const sources = [
    chart('{{ .Values.password }}', '*hunter2'),
    chart('{{ range .Values.password }}{{ end }}'),
    chart('{{ fail (printf "%s is weak" .Values.password) }}'),
    chart('{{ mustToDate "2006" .Values.password }}'),
    overlay({ patches: [{ patch: secret('[hunter2]') }] }),
    overlay({ patchesStrategicMerge: [secret('*hunter2')] }),
    overlay({ patchesStrategicMerge: ['stringData:\n  p: hunter2\n'] }),
    replacing({ fieldPath: 'stringData.p.x' }),
    replacing({ fieldPath: 'stringData.p', options: { delimiter: ':', index: 4 } }),
  ];
  const text = await outputs(writeTree(fleetOf(sources)));
  for (const index of sources.keys()) expect(text).toMatch(new RegExp(`cannot (build|render the chart in) s${index}:`));
  expect(text).not.toContain('hunter');
});
