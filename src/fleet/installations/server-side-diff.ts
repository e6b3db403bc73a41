import { isExcluded } from '../../config/paths.ts';
import { once } from '../../memo.ts';
import type { Fleet } from '../model.ts';

const names = /controller\\?\.diff\\?\.server\\?\.side|ARGOCD_APPLICATION_CONTROLLER_SERVER_SIDE_DIFF/;

/** As a key, as a literal of a generator, or as the name or path that a `value` follows. Not in a comment. */
const turnedOn = new RegExp(`^[^#\\n]{0,200}(?:${names.source})["']?(?:[:=] *|,?\\s{1,99}value: *)["']?true\\b`, 'm');

const byRepo = new WeakMap<Fleet['repo'], boolean>();

/**
 * Whether the repository turns on server-side diff for a whole Argo CD: in argocd-cmd-params-cm, in values or a patch
 * for it, or in the controller's environment. It is taken to hold for every Argo CD here.
 */
export function hasServerSideDiffByDefault(fleet: Fleet): boolean {
  return once(byRepo, fleet.repo, () => fleet.repo.files.some((path) => turnsOnServerSideDiff(fleet, path)));
}

export function turnsOnServerSideDiff({ repo, settings }: Fleet, path: string): boolean {
  const text = /\.(ya?ml|tf|env)$/.test(path) ? repo.text(path) : '';
  return names.test(text) && turnedOn.test(text) && !isExcluded(settings, path);
}
