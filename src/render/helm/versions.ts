import { LimitError } from '../../limits.ts';
import { Meter } from '../../template/budget.ts';
import { FunctionError } from '../../template/errors.ts';
import { semverCompare } from '../../template/functions/semver.ts';
import type { Place } from '../../yaml/origin.ts';
import { at, type Json, listAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';
import type { UnplacedProblem } from '../model.ts';
import type { PerSource } from '../tree.ts';

/** The version that a lock file gives a dependency. It lists namesakes in the order of their declaration. */
export function lockedVersion(lock: Json | undefined, declared: readonly Json[], dependency: Json): string {
  const namesakes = (list: readonly Json[]) => list.filter((each) => at(each, 'name') === at(dependency, 'name'));
  return textOf(at(namesakes(listAt(lock, 'dependencies'))[namesakes(declared).indexOf(dependency)], 'version'));
}

/** `helm dependency build` fails when the lock file or the local chart has a version that was not asked for. */
export function versionProblem(
  dependency: Json,
  actual: string,
  holder: string,
  place: PerSource<Place>,
): UnplacedProblem[] {
  const wanted = textOf(at(dependency, 'version'));
  if (!excludes(wanted, actual)) return [];
  const name = textOf(at(dependency, 'name'));
  return [{ code: 'dependency-version', arguments: { name, wanted, holder, actual }, place }];
}

/** False when either cannot be read. */
export function excludes(constraint: string, version: string): boolean {
  try {
    return !semverCompare(constraint, version, new Meter());
  } catch (error) {
    if (error instanceof FunctionError || error instanceof LimitError) return false;
    throw error;
  }
}

/** What identifies a chart version: no `v`, no build. Undefined for a range. */
export function exactVersion(version: string): string | undefined {
  return version.match(/^v?((?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:-[\w.-]+)?)(?:\+[\w.-]+)?$/)?.[1];
}
