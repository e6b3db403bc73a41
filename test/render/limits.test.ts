import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { limits } from '../../src/limits.ts';
import { useBundle } from '../support/bundle.ts';
import { application, configMap, repoURL } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { scratch, writeTree } from '../support/tree.ts';
import { serve } from './servers.ts';
import { chart, render, useEnv, usePath, useRenderer } from './support.ts';

const kustomization = { 'app/kustomization.yaml': { resources: ['big.yaml'] } };
const limit = (words) => [{ cause: 'limit', message: expect.stringContaining(words) }];
const fake = (body) => `#!/bin/sh\n[ "$1" = version ] && exit 0\n${body}\n`;

function useShortTimeout() {
  const spy = vi.spyOn(limits, 'renderMilliseconds', 'get').mockReturnValue(3000);
  onTestFinished(() => spy.mockRestore());
}

/** A helm that starts a child and never ends. `pids()` waits until both run. */
function useHangingHelm() {
  const file = join(scratch(), 'pids');
  usePath({ helm: fake(`sleep 600 &\necho $$ $! > ${file}.new\nmv ${file}.new ${file}\nwait`) });
  return async () => {
    await vi.waitUntil(() => existsSync(file), { timeout: 30_000 });
    return readFileSync(file, 'utf8').trim().split(' ').map(Number);
  };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !(existsSync('/proc') && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z '));
  } catch {
    return false;
  }
}

const expectGone = (pids) => vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 5000 });

test.each([
  ['directory', {}],
  ['kustomization', kustomization],
  ['chart', chart('app')],
])('a file past 32 MiB in a %s is refused by name', async (_name, files) => {
  const folder = writeTree({ ...files, 'app/big.yaml': '' });
  truncateSync(join(folder, 'app/big.yaml'), limits.fileBytes + 1);
  expect((await render(folder, { path: 'app' })).problems).toMatchObject(
    limit('app/big.yaml is larger than the limit of 32 MiB'),
  );
});

test.each([
  ['kustomize', kustomization, {}],
  ['helm', chart('app'), { helm: { valueFiles: ['big.yaml'] } }],
])('aliases that expand too far never reach %s', async (_name, files, source) => {
  const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  const renderer = useRenderer();
  const tree = { ...files, 'app/big.yaml': ['kind: A', 'a0: &a0 x', ...levels].join('\n') };
  expect((await render(tree, { path: 'app', ...source }, { renderer })).problems).toMatchObject(limit('aliases'));
  expect(renderer.runs()).toBe(0);
});

test('output that is nested too deeply is refused', async () => {
  const files = chart('app', { 'templates/a.yaml': 'kind: A\na: {{ repeat 300 "[" }}{{ repeat 300 "]" }}' });
  expect((await render(files, { path: 'app' })).problems).toMatchObject(limit('200 levels'));
});

test('output past 128 MiB is refused', async () => {
  usePath({ helm: fake('exec yes') });
  expect((await render(chart('app'), { path: 'app' })).problems).toMatchObject(limit('the limit of 128 MiB'));
});

test.runIf(process.platform === 'linux')('a template that takes all memory is stopped', async () => {
  const files = chart('app', { 'templates/a.yaml': '{{ range until 2000 }}{{ repeat 1000000 "a" }}{{ end }}' });
  expect((await render(files, { path: 'app' })).problems).toMatchObject(limit('900 MiB of memory'));
});

test('an archive that unpacks past 128 MiB is refused', async () => {
  const archive = Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(1024 * 1024))));
  expect((await render(chart('app', { 'charts/a.tgz': archive }), { path: 'app' })).problems).toMatchObject(
    limit('128 MiB'),
  );
});

test('a render that takes too long is ended with its children, and the next one runs', async () => {
  useShortTimeout();
  const pids = useHangingHelm();
  const renderer = useRenderer();
  expect((await render(chart('app'), { path: 'app' }, { renderer })).problems).toMatchObject(limit('the limit of 3 s'));
  await expectGone(await pids());
  const next = await render({ ...kustomization, 'app/big.yaml': configMap('a') }, { path: 'app' }, { renderer });
  expect(next.ids).toEqual(['ConfigMap/a']);
});

test.runIf(process.platform === 'linux')('a process that leaves the group does not hold up a render', async () => {
  useShortTimeout();
  const file = join(scratch(), 'pid');
  usePath({ helm: fake(`setsid sh -c 'echo $$ > ${file}; exec sleep 600' &`) });
  onTestFinished(() => {
    process.kill(Number(readFileSync(file, 'utf8')));
  });
  expect((await render(chart('app'), { path: 'app' })).problems).toMatchObject(limit('3 s'));
});

test('a slow server makes a source not checked', async () => {
  useShortTimeout();
  const { url } = await serve(() => undefined);
  const renderer = useRenderer({ remote: true });
  const sources = [
    { repoURL: url, chart: 'a' },
    { repoURL: `${url}/a.git`, path: '.' },
    { path: 'app', helm: { valueFiles: [`${url}/a.yaml`] } },
  ];
  const results = await Promise.all(sources.map((source) => render(chart('app'), source, { renderer })));
  expect(results.flatMap(({ problems }) => problems.map(({ cause }) => cause))).toEqual(Array(3).fill('unseen'));
});

test('a tool that crashes makes a source not checked', async () => {
  usePath({ helm: fake('kill -9 $$') });
  expect((await render(chart('app'), { path: 'app' })).problems).toMatchObject([{ cause: 'unseen' }]);
});

test('a temporary folder that cannot be made is named as the cause', async () => {
  const folder = writeTree(chart('app'));
  useEnv({ TMPDIR: join(folder, 'gone') });
  const { problems } = await render(folder, { path: 'app' });
  expect(problems).toMatchObject([{ cause: 'unseen', message: expect.stringContaining('mkdtemp gave ENOENT') }]);
});

test('closing in the middle of a render leaves no process and no folder', async () => {
  const pids = useHangingHelm();
  const [folder, temporary] = [writeTree(chart('app')), scratch()];
  useEnv({ TMPDIR: temporary });
  const renderer = useRenderer();
  const rendering = render(folder, { path: 'app' }, { renderer });
  const running = await pids();
  expect(readdirSync(temporary)).toHaveLength(1);
  await renderer.close();
  await rendering;
  await expectGone(running);
  expect(readdirSync(temporary)).toEqual([]);
});

describe('the command', () => {
  const cli = useBundle('cli.js');

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('leaves no process and no folder after %s', async (signal) => {
    const pids = useHangingHelm();
    const [cwd, temporary] = [writeTree({ ...chart('web'), 'app.yaml': application('web') }), scratch()];
    let child;
    const onSpawn = (spawned) => {
      child = spawned;
    };
    const exit = cli(['check', '--repo-url', repoURL], { cwd, env: { TMPDIR: temporary }, onSpawn });
    const running = await pids();
    child.kill(signal);
    expect((await exit).code).not.toBe(0);
    await expectGone(running);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
