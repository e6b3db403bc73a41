import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { advice, hasTools, isInstalled } from './tools-path.ts';

const folder = join(import.meta.dirname, '../../.tools');

/** Takes helm and kustomize from PATH and Helm 4 from HELM4, else from .tools/, where it installs them once. */
export default function setup() {
  if (!hasTools()) process.env.PATH = `${process.env.PATH}${delimiter}${join(folder, 'default/bin')}`;
  if (!hasTools())
    install(join(folder, 'default'), 'kubernetes-helm=3.19.0', 'kustomize=5.8.1', 'kubernetes-client=1.34.3');
  if (!hasTools()) {
    if (process.env.CI) throw new Error(advice);
    console.warn(`${advice} The tests that need them are skipped.`);
  }
  if (process.env.HELM4) return;
  const helm4 = join(folder, 'helm4/bin/helm');
  if (!existsSync(helm4)) install(join(folder, 'helm4'), 'kubernetes-helm=4.2.0');
  if (existsSync(helm4)) process.env.HELM4 = helm4;
}

function install(prefix, ...packages) {
  const installer = ['micromamba', 'conda'].find(isInstalled);
  if (!installer) return;
  console.log(`Installing ${packages.join(' and ')} into .tools/ with ${installer}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  spawnSync(installer, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages], {
    stdio: 'inherit',
  });
}
