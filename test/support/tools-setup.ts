import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { advice, hasTools, isInstalled, packages } from './tools-path.ts';

const prefix = join(import.meta.dirname, '../../.tools');

/** Takes helm and kustomize from PATH, else from .tools/, where it installs them once. */
export default function setup() {
  if (hasTools()) return;
  process.env.PATH = `${process.env.PATH}${delimiter}${join(prefix, 'bin')}`;
  if (hasTools()) return;
  const installer = ['micromamba', 'conda'].find(isInstalled);
  if (installer) {
    console.log(`Installing ${packages.join(' and ')} into .tools/ with ${installer}`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    spawnSync(installer, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages], {
      stdio: 'inherit',
    });
  }
  if (hasTools()) return;
  if (process.env.CI) throw new Error(advice);
  console.warn(`${advice} The tests that need them are skipped.`);
}
