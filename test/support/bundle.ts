import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';

/**
 * Gives a function that runs the bundle's `cli.js` or `action.js`, with a cache of this test file's own, and
 * resolves to `{ code, stdout, stderr }`; its `path()` is that of the file.
 */
export function useBundle(entry) {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'lookout-bundle-'));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const run = (args = [], { cwd = folder, env = {}, input = '', onSpawn = (_child) => {} } = {}) =>
    new Promise((resolve) => {
      // Reading NODE_EXTRA_CA_CERTS can treble the time in which Node starts, and all servers here are our own.
      const outer = Object.entries(process.env).filter(
        ([name]) => !/^(GITHUB_|INPUT_|FORCE_COLOR|NO_COLOR|NODE_EXTRA_CA_CERTS)/.test(name),
      );
      const options = {
        cwd,
        env: { ...Object.fromEntries(outer), XDG_CACHE_HOME: join(folder, 'cache'), ...env },
        maxBuffer: Infinity,
      };
      const child = execFile(
        process.execPath,
        [join(inject('dist'), entry), ...args],
        options,
        (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      );
      child.stdin.end(input);
      onSpawn(child);
    });
  return Object.assign(run, { path: () => join(inject('dist'), entry) });
}
