import { ownedPaths } from '../ignore/managers.ts';
import { compareCodeUnits } from '../text.ts';
import { type JsonObject, type KeyPath, listAt, startsWith, stringAt } from '../yaml/value.ts';

export const argoCdManager = 'argocd-controller';

/** Gives the manager of a live field. Of several it is the one that wrote last, and Argo CD only if it is alone. */
export function managersOf(live: JsonObject): (path: KeyPath) => string | undefined {
  const names = listAt(live, 'metadata', 'managedFields')
    .toSorted((a, b) => compareCodeUnits(stringAt(b, 'time'), stringAt(a, 'time')))
    .map((entry) => stringAt(entry, 'manager'))
    .sort((a, b) => Number(a === argoCdManager) - Number(b === argoCdManager));
  const managers = [...new Set(names)].map((name) => ({ name, owned: ownedPaths(live, name) }));
  return (path) =>
    managers.find(({ owned }) => owned.some((each) => startsWith(each, path) || startsWith(path, each)))?.name;
}
