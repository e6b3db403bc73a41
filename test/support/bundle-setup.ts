import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Builds the bundle once for all test files, away from node_modules. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'lookout-dist-'));
  execFileSync(process.execPath, [join(import.meta.dirname, '../../scripts/bundle.js'), join(folder, 'dist')]);
  project.provide('dist', join(folder, 'dist'));
  return () => rmSync(folder, { recursive: true, force: true });
}
