// Compares invalid-resource with a real API server on seeded mutations, and prints the figures and each disagreement.
//
//   node scripts/record-kubernetes/differential.js KUBE-APISERVER [--count N] [--seed N] [--cli FILE] [--record]
//
// It needs `etcd` on PATH, as table.js does. `--record` writes the server's verdicts for test/kube/differential.test.ts.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { crd, fileOf, filesOf, headlineClasses, mutations } from './mutations.js';
import { withServer } from './server.js';

const top = join(import.meta.dirname, '../..');
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1' },
    cli: { type: 'string', default: join(top, 'dist/cli.js') },
    record: { type: 'boolean' },
  },
});
const mutants = mutations(Number(options.count), Number(options.seed));

/** A dry run of what a sync sends for a new object. */
async function judge(call, collections, mutant) {
  const { object, serverSide } = mutant;
  const group = object.apiVersion === 'v1' ? '/api/v1' : `/apis/${object.apiVersion}`;
  collections[group] ??= (await call(group)).body.resources;
  const { name, namespaced } = collections[group].find(({ kind }) => kind === object.kind);
  const collection = `${group}${namespaced ? '/namespaces/default' : ''}/${name}`;
  const query = '?dryRun=All&fieldManager=differential&fieldValidation=Warn';
  const [path, method, type] = serverSide
    ? [`${collection}/${encodeURIComponent(object.metadata?.name)}`, 'PATCH', 'application/apply-patch+yaml']
    : [collection, 'POST', 'application/json'];
  const { ok, warnings, body } = await call(path + query, { method, type, body: object });
  const dropped = warnings.find((warning) => warning.includes('unknown field'));
  return { verdict: ok ? (dropped ? 'dropped' : 'accepted') : 'refused', said: ok ? dropped : body.message };
}

const version = await withServer(positionals[0], [], async (call) => {
  await call('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', { method: 'POST', body: crd });
  while (!(await call(`/apis/${crd.spec.group}/v1`)).ok) await setTimeout(200);
  const collections = {};
  for (const mutant of mutants) Object.assign(mutant, await judge(call, collections, mutant));
  return /\d+\.\d+/.exec((await call('/version')).body.gitVersion)[0];
});

const folder = mkdtempSync(join(tmpdir(), 'differential-'));
const repoURL = 'https://git.example.com/differential.git';
const files = { ...filesOf(mutants, repoURL), '.argo-lookout.yaml': `kubernetesVersion: "${version}"` };
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
const args = [options.cli, 'check', folder, '--repo-url', repoURL, '--format', 'json'];
const { findings } = JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout);
rmSync(folder, { recursive: true });

const figures = {};
for (const mutant of mutants) {
  const { type, path, object, serverSide, verdict, said } = mutant;
  const ours = findings.filter(({ rule, file }) => rule === 'invalid-resource' && file === fileOf(mutant));
  const isFaulty = verdict !== 'accepted';
  const isError = ours.some(({ severity }) => severity === 'error');
  const counts = {
    tried: true,
    'refused or dropped': isFaulty,
    reported: isFaulty && ours.length > 0,
    'false error': isError && verdict !== 'refused',
    'warning, though accepted': !isError && !isFaulty && ours.length > 0,
  };
  for (const row of [type, ...(headlineClasses.includes(type) ? ['(those four)'] : []), '(all)']) {
    figures[row] ??= {};
    for (const [name, holds] of Object.entries(counts)) figures[row][name] = (figures[row][name] ?? 0) + Number(holds);
  }
  const expected = { accepted: 'nothing', dropped: 'warning', refused: 'error' }[verdict];
  const given = isError ? 'error' : (ours[0]?.severity ?? 'nothing');
  if (given !== expected)
    console.log(
      `${verdict}, but ${given}: ${type}, ${object.kind} ${path}${serverSide ? ', server-side' : ''}: ${said ?? ours[0].message}`,
    );
}
console.table(
  Object.fromEntries(
    [...headlineClasses, '(those four)', ...Object.keys(figures).sort().reverse()].map((row) => [row, figures[row]]),
  ),
);

if (options.record) {
  const verdicts = mutants.map(({ type, object, path, verdict }) => `${type}, ${object.kind} ${path}: ${verdict}`);
  const recording = { version, seed: Number(options.seed), verdicts };
  writeFileSync(join(top, 'test/kube/differential.json'), `${JSON.stringify(recording, null, 1)}\n`);
}
