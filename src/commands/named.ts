import { UsageError } from '../config/options.ts';
import type { PlannedApplication } from '../fleet/model.ts';
import { nearest } from '../nearest.ts';

/** Those that `--app` names. `where` ends the sentence that says that there is none. Throws UsageError. */
export function applicationsCalled<T extends PlannedApplication>(
  name: string,
  applications: readonly T[],
  where = '',
): T[] {
  const found = applications.filter((application) => application.name === name);
  if (found.length > 0) return found;
  const guess = nearest(name, new Set(applications.map((application) => application.name)));
  const hint = guess ? `Did you mean ${guess}?` : 'Run "argo-lookout apps" for the list.';
  throw new UsageError(`--app ${name}: there is no such Application${where}. ${hint}`);
}
