import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const advice =
  'helm and kustomize are needed: put them on PATH, or install micromamba or conda and run the tests again.';

export function isInstalled(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => ['', '.exe'].some((extension) => existsSync(join(folder, program + extension))));
}

export function hasTools() {
  return isInstalled('helm') && isInstalled('kustomize');
}
