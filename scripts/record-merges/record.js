// Plays random merges on a real Argo CD, and records what it does with each for test/merges/merges.test.ts.
//
//   node scripts/record-merges/record.js --git-folder DIR --git-url URL --seed N [--count N] [--parallel N] [--out FILE]
//
// It needs `git`, and a `kubectl` that administers a throwaway cluster with Argo CD in the namespace argocd. The cluster
// must have no nodes and no controllers for ReplicaSets, StatefulSets, Jobs or volumes: the recorder stands in for them.
// It also needs a Git server that gives Argo CD the repositories in DIR under URL, as `git daemon --export-all
// --base-path=DIR` does. Namespaces and CRDs are left behind, so a cluster can record each seed once.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { watchCache } from './cache.js';
import { connect, Spoiled } from './cluster.js';
import { play } from './play.js';
import { manifest, repoURL } from './resources.js';
import { drawScenario } from './scenario.js';

const text = { type: 'string' };
const { values: options } = parseArgs({
  options: {
    'git-folder': text,
    'git-url': text,
    seed: text,
    count: { ...text, default: '200' },
    parallel: { ...text, default: '12' },
    out: text,
  },
});
const { seed, 'git-folder': gitFolder, 'git-url': gitUrl } = options;
if (!seed || !gitFolder || !gitUrl) throw new Error('Give --git-folder, --git-url and --seed.');
const out = options.out ?? join(import.meta.dirname, `../../test/merges/seed-${seed}.json.gz`);

const cluster = await connect();
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
for (const name of ['standard', 'fast']) {
  const body = { provisioner: 'example.com/disk', allowVolumeExpansion: true };
  await cluster.create(manifest('storage.k8s.io/v1', 'StorageClass', name, body));
}
const lab = { cluster, gitFolder: resolve(gitFolder), gitUrl };
lab.caughtUp = await watchCache(lab);

/** When a merge reaches several Applications, the root among them, the outcome can depend on which syncs first. */
function ordersFor({ base, head }, change) {
  const folders = new Set(Object.keys(change).map((path) => path.split('/')[0]));
  const order = ['apps', 'two', 'one'];
  return folders.size > 1 || base.shares || head.shares ? [order, order.toReversed()] : [order];
}

async function record(number) {
  const scenario = drawScenario(seed, number);
  const { summary, base, head } = scenario;
  const name = `m${seed}-${String(number).padStart(3, '0')}`;
  const paths = Object.keys({ ...base.files, ...head.files }).filter((path) => base.files[path] !== head.files[path]);
  const change = Object.fromEntries(paths.map((path) => [path, head.files[path] ?? null]));
  const stillInGit = Object.keys(base.objects).filter((key) => key in head.objects);
  const runs = [];
  try {
    for (const order of ordersFor(scenario, change)) {
      runs.push(await play(lab, scenario, order, name + 'ab'[runs.length]));
    }
  } catch (error) {
    if (!(error instanceof Spoiled)) throw error;
    console.error(`dropped ${name} (${summary}): ${error.message.slice(0, 300)}`);
    return;
  }
  merges.push({ name, summary, repoUrl: repoURL, files: base.files, change, stillInGit, runs });
  // Written every time, so that a recording that is cut short keeps what it has.
  writeFileSync(out, gzipSync(JSON.stringify(merges.toSorted((a, b) => a.name.localeCompare(b.name)))));
}

const merges = [];
const numbers = Array.from({ length: Number(options.count) }, (_, number) => number);
await pLimit(Number(options.parallel)).map(numbers, record);
console.error(`recorded ${merges.length} of ${numbers.length}`);
process.exit();
