import type { Place } from '../../yaml/origin.ts';
import { at, type Json, listAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';
import type { PerSource, UnplacedProblem } from '../model.ts';

/** The version that a lock file gives a dependency. It lists namesakes in the order of their declaration. */
export function lockedVersion(lock: Json | undefined, declared: readonly Json[], dependency: Json): string {
  const namesakes = (list: readonly Json[]) => list.filter((each) => at(each, 'name') === at(dependency, 'name'));
  return textOf(at(namesakes(listAt(lock, 'dependencies'))[namesakes(declared).indexOf(dependency)], 'version'));
}

/** `helm dependency build` fails when an exact version is not the one in the lock file or in the local chart. */
export function versionProblem(
  dependency: Json,
  actual: string,
  holder: string,
  place: PerSource<Place>,
): UnplacedProblem[] {
  const wanted = textOf(at(dependency, 'version'));
  const [asked, found] = [exactVersion(wanted), exactVersion(actual)];
  if (!asked || !found || asked === found) return [];
  const name = textOf(at(dependency, 'name'));
  return [{ code: 'dependency-version', arguments: { name, wanted, holder, actual }, place }];
}

/** What identifies a chart version: no `v`, no build. Undefined for a range. */
export function exactVersion(version: string): string | undefined {
  return version.match(/^v?((?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:-[\w.-]+)?)(?:\+[\w.-]+)?$/)?.[1];
}
