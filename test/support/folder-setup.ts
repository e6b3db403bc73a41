import { accessSync, constants, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const inMemory = '/dev/shm';

/** Moves temporary files into memory, unless TMPDIR says where they go, and provides the folder for render caches. */
export default function setup(project) {
  if (!process.env.TMPDIR && isUsable(inMemory)) process.env.TMPDIR = inMemory;
  const folder = mkdtempSync(join(tmpdir(), 'lookout-caches-'));
  project.provide('caches', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}

/** In a container it is often small, and runs no scripts. */
function isUsable(folder) {
  const script = join(folder, `lookout-probe-${process.pid}`);
  try {
    writeFileSync(script, '', { mode: 0o700, flag: 'wx' });
    try {
      accessSync(script, constants.X_OK);
    } finally {
      rmSync(script);
    }
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize > 3 * 1024 ** 3;
  } catch {
    return false;
  }
}
