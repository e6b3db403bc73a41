import { isStandIn, type PlannedApplication } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { compareCodeUnits } from '../text.ts';
import type { ApplicationRef } from './finding.ts';

/** Follows the name of an Application that was generated for a cluster or row which Git does not list. */
export const unknownMark = ' (unknown cluster or row)';

export function referencesTo(applications: readonly PlannedApplication[]): ApplicationRef[] {
  return distinctReferences(applications.map(referenceTo));
}

export function referenceTo(application: PlannedApplication): ApplicationRef {
  return { name: application.name, root: application.root.path, ...(isStandIn(application) && { assumed: true }) };
}

/** Sorted, with the real ones first. */
export function distinctReferences(references: readonly ApplicationRef[]): ApplicationRef[] {
  return groupBy(references, keyOf)
    .map(([reference]) => reference)
    .sort(
      (a, b) =>
        Number(a.assumed ?? false) - Number(b.assumed ?? false) ||
        compareCodeUnits(a.name, b.name) ||
        compareCodeUnits(a.root, b.root),
    );
}

function keyOf({ name, root }: ApplicationRef): string {
  return `${name}\n${root}`;
}

/** The first line of a preview's diff. It names a real Application before a stand-in. */
export function previewHeading(subject: string, example = false, applications: readonly ApplicationRef[] = []): string {
  const real = applications.filter(({ assumed }) => !assumed);
  const first = real[0] ?? applications[0];
  const more = new Set(real.map(keyOf)).size - 1;
  const name = first && `${first.name}${first.assumed ? unknownMark : ''}${more > 0 ? ` and ${more} more` : ''}`;
  return `  # ${example ? 'Example: ' : ''}${subject}${name ? `, in Application ${name}` : ''}`.replace(/[\r\n]/g, ' ');
}
