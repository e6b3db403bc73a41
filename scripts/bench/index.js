// Times the built command against the cost of rendering alone. docs/performance.md describes the method.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import pLimit from 'p-limit';
import { stringify } from 'yaml';
import { jqRule, sitesPerEnvironment, writeFleet } from './fleet.js';

const { values: flags } = parseArgs({
  options: {
    components: { type: 'string', default: '80' },
    runs: { type: 'string', default: '3' },
    repo: { type: 'string' },
    'repo-url': { type: 'string' },
    cli: { type: 'string', default: join(import.meta.dirname, '../../dist/cli.js') },
  },
});
const run = (program, args, cwd, env = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity });
const which = (program) => execFileSync('sh', ['-c', 'command -v "$0" || true', program], { encoding: 'utf8' }).trim();
const work = mkdtempSync(join(tmpdir(), 'lookout-bench-'));

try {
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${flags.runs}`,
  );
  await (flags.repo ? benchRepository(resolve(flags.repo)) : benchFleet(Number(flags.components)));
} finally {
  rmSync(work, { recursive: true, force: true });
}

async function benchFleet(components) {
  const [small, large] = [join(work, 'small'), join(work, 'large')];
  const renders = writeFleet(small, components);
  writeFleet(large, components * 10);
  const git = (...args) => run('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], small);
  for (const args of [['init'], ['add', '.'], ['commit', '--message=fleet']]) await git(...args);
  const changed = join(small, 'overlays/component-0/overlays/prod/hpa.yaml');
  writeFileSync(changed, readFileSync(changed, 'utf8').replace('15', '16'));
  const cache = ['--cache-dir', join(work, 'cache')];
  await check(small, cache);

  const count = renders.length * sitesPerEnvironment;
  const [floor, cold, tenfold] = [
    `${renders.length} renders alone`,
    `${count} Applications, no cache`,
    `${count * 10} Applications, no cache`,
  ];
  await compare([
    [floor, () => renderAll(renders, small)],
    [cold, () => check(small, ['--no-cache']), floor],
    ['The same, warm cache', () => check(small, cache), floor],
    ['The same, --base, one file changed, no cache', () => check(small, ['--no-cache', '--base', 'HEAD']), cold],
    [tenfold, () => check(large, ['--no-cache']), cold],
  ]);
  await perApplicationLoop(renders, small, count);
}

/** The floor of any repository: the commands that a check runs, recorded with their files and then run alone. */
async function benchRepository(top) {
  const args = ['--no-cache', ...(flags['repo-url'] ? ['--repo-url', flags['repo-url']] : [])];
  const [bin, jobs] = [join(work, 'bin'), join(work, 'jobs')];
  for (const folder of [bin, jobs]) mkdirSync(folder);
  for (const tool of ['helm', 'kustomize']) {
    const record = `job=$(mktemp -d '${jobs}/XXXXXX'); cp -R "$TMPDIR" "$job/files"; printf '%s\\0' "$TMPDIR" ${tool} "$@" >"$job/args"`;
    writeFileSync(join(bin, tool), `#!/bin/sh\n${record}\nexec '${which(tool)}' "$@"\n`, { mode: 0o755 });
  }
  await check(top, args, { PATH: bin + delimiter + process.env.PATH });
  const renders = readdirSync(jobs).map((job) => {
    const [folder, ...command] = readFileSync(join(jobs, job, 'args'), 'utf8')
      .split('\0')
      .slice(0, -1);
    return command.map((arg) => arg.replaceAll(folder, join(jobs, job, 'files')));
  });
  const floor = `${renders.length} renders alone`;
  await compare([
    [floor, () => renderAll(renders, work, true)],
    ['Check, no cache', () => check(top, args), floor],
  ]);
}

async function renderAll(renders, cwd, mayFail = false) {
  const pool = pLimit(availableParallelism());
  const results = await Promise.allSettled(renders.map(([program, ...args]) => pool(() => run(program, args, cwd))));
  const failure = results.find(({ status }) => status === 'rejected');
  if (failure && !mayFail) throw failure.reason;
}

/** Gives the peak memory of our own process, in MiB. */
async function check(top, args, env) {
  const peak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const command = ['--import', peak, flags.cli, 'check', top, '--format', 'json', '--fail-on', 'never', ...args];
  const { stdout, stderr } = await run(process.execPath, command, work, env);
  const { sources, rendered } = JSON.parse(stdout).summary;
  if (!flags.repo && (rendered === 0 || rendered < sources))
    throw new Error(`Rendered only ${rendered} of ${sources} sources`);
  return Math.round(Number(stderr) / 1024);
}

/** Runs the rows in turn, round after round, so that a change in the machine's load touches all alike. */
async function compare(rows) {
  const samples = new Map(rows.map(([name]) => [name, []]));
  for (let round = 0; round < Number(flags.runs); round++) {
    for (const [name, task] of rows) {
      const start = performance.now();
      const memory = await task();
      samples.get(name).push({ seconds: (performance.now() - start) / 1000, memory });
    }
  }
  const median = (name, key) =>
    samples
      .get(name)
      .map((sample) => sample[key])
      .sort((a, b) => a - b)[Math.floor(flags.runs / 2)];
  for (const [name, , against] of rows) {
    const ratio =
      against &&
      `${(median(name, 'seconds') / median(against, 'seconds')).toFixed(2)} times "${against}", ${median(name, 'memory')} MiB`;
    console.log(`${name.padEnd(48)}${median(name, 'seconds').toFixed(2).padStart(7)} s  ${ratio ?? ''}`);
  }
}

/** What people script today: render each Application, then ask Argo CD's command what a rule hides. */
async function perApplicationLoop(renders, top, count) {
  if (!which('argocd')) return console.log('The loop over Applications needs argocd on PATH.');
  const [cm, resource] = [join(work, 'argocd-cm.yaml'), join(work, 'resource.yaml')];
  const data = {
    'resource.customizations.ignoreDifferences.apps_Deployment': stringify({ jqPathExpressions: [jqRule] }),
  };
  writeFileSync(cm, stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'argocd-cm' }, data }));
  const sample = renders.slice(0, 24);
  const start = performance.now();
  for (const [program, ...args] of sample) {
    const { stdout } = await run(program, args, top);
    writeFileSync(
      resource,
      stdout.split(/^---$/m).find((text) => /^kind: Deployment/m.test(text)),
    );
    await run(
      'argocd',
      ['admin', 'settings', 'resource-overrides', 'ignore-differences', resource, '--argocd-cm-path', cm],
      work,
    );
  }
  const seconds = ((performance.now() - start) / 1000 / sample.length) * count;
  console.log(
    `${`Loop over ${count} Applications`.padEnd(48)}${seconds.toFixed(2).padStart(7)} s  scaled up from ${sample.length}`,
  );
}
