import { expect, test } from 'vitest';
import { selfHealing, settings } from '../github/shop.ts';
import { fakeGitHub } from '../support/fake-github.ts';
import { useAction } from '../support/fake-github-runner.ts';
import { application, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';
import { leaks, outputs } from './leaks.ts';
import { places, renderedPlaces, slips } from './secret-places.ts';

const action = useAction();
const firstSeed = Number(process.env.SEED ?? 1);

/** Two trees with a secret of its own at each place, on each side. Of a place's `copies`, all but the first are spoilt. */
function planted(chosen, copies, seed) {
  let state = seed;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const hidden = ['/spec', '/data', '/stringData', '/objects', '/metadata/annotations'];
  const [sides, secrets] = [[{ ...settings }, { ...settings }], new Map()];
  for (const [label, place] of Object.entries(chosen)) {
    for (let copy = 0; copy < copies; copy++) {
      const name = `s${secrets.size}`;
      const slip = copy > 0 && slips[random(slips.length)];
      const ignoreDifferences = random(2) ? [{ group: '*', kind: '*', jsonPointers: hidden }] : [];
      for (const [side, tree] of sides.entries()) {
        const word = `zq${Array.from({ length: 10 }, () => 'abcdefghijklmnopqrstuvwxyz'[random(26)]).join('')}`;
        secrets.set(word, `${label}, in ${name}`);
        const { files, source } = place(word, name);
        const spec = { source: { repoURL, path: name, ...source }, syncPolicy: selfHealing, ignoreDifferences };
        const own = application(name, { ...spec, destination: { name: 'in-cluster', namespace: name } });
        const entries = Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]);
        for (const [path, content] of [[`apps/${name}.yaml`, own], ...entries]) {
          const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : toYaml(content);
          const line = new RegExp(`^(.*?)(${word}|${btoa(word)})(.*)$`, 'm');
          const spoils = slip && side === 1 && typeof text === 'string';
          tree[path] = spoils ? text.replace(line, (_, ...parts) => slip(...parts)) : text;
        }
      }
    }
  }
  return { before: sides[0], after: sides[1], secrets };
}

async function expectNoLeak({ before, after, secrets }) {
  const folder = scratch();
  const base = commit(folder, before);
  const text = await outputs(writeTree(after, folder), base);
  expect(leaks(text, secrets)).toEqual([]);
  return text;
}

test('no command prints a secret, wherever it stands and however its line is spoilt', async () => {
  const text = await expectNoLeak(planted(places, Number(process.env.COPIES ?? 4), firstSeed));
  const parts = ['hidden-change', 'is not valid YAML', 'env[API_KEY].value', 'db.password=********', 'port=80'];
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
}, 120_000);

testWithTools('nor one that went through helm or kustomize', async () => {
  const text = await expectNoLeak(planted(renderedPlaces, Number(process.env.COPIES ?? 2), firstSeed));
  expect(text).toMatch(/Kustomize cannot build s\d+: .*invalid utf8|Kustomize cannot build s\d+: .*env source/);
  expect(text).toContain('wrong type for value; expected string; got int');
});

test('nor does the Action, in its log, annotations, comments, suggestions or summary', async () => {
  const { before, after, secrets } = planted(places, 2, firstSeed + 1);
  const github = await fakeGitHub(before);
  github.repository.push('feature', after);
  const { log, summary, report, commands } = await action(github);
  const bodies = [...github.comments, ...github.reviewComments].map(({ body }) => body);
  expect(bodies.length).toBeGreaterThan(5);
  expect(leaks(JSON.stringify([log, summary, report, commands, bodies]), secrets)).toEqual([]);
}, 120_000);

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
  const text = await outputs(writeTree(fleetOf(holders('hunter2'), spec), folder), base);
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
