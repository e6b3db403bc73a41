import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';

/**
 * Builds the bundle for this test file, away from node_modules. Gives a function that runs `cli.js` or `action.js` and
 * resolves to `{ code, stdout, stderr }`; its `path()` is that of the file.
 */
export function useBundle(entry) {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'lookout-bundle-'));
    execFileSync(process.execPath, [join(import.meta.dirname, '../../scripts/bundle.js'), join(folder, 'dist')]);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const run = (args = [], { cwd = folder, env = {}, input = '', onSpawn = (_child) => {} } = {}) =>
    new Promise((resolve) => {
      const outer = Object.entries(process.env).filter(
        ([name]) => !/^(GITHUB_|INPUT_|FORCE_COLOR|NO_COLOR)/.test(name),
      );
      const options = {
        cwd,
        env: { ...Object.fromEntries(outer), XDG_CACHE_HOME: join(folder, 'cache'), ...env },
        maxBuffer: Infinity,
      };
      const child = execFile(
        process.execPath,
        [join(folder, 'dist', entry), ...args],
        options,
        (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      );
      child.stdin.end(input);
      onSpawn(child);
    });
  return Object.assign(run, { path: () => join(folder, 'dist', entry) });
}
