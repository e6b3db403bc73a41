import { destinationOf } from '../argo/application.ts';
import type { Application, ApplicationSet } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { type Place, placeOf } from '../yaml/origin.ts';
import { at, canonical, startsWith } from '../yaml/value.ts';
import { changedFields } from './fields.ts';
import { editedPaths, hunksOf, placeIn } from './hunks.ts';
import type { Deletion, FieldChange, FleetDiff, Pair } from './model.ts';
import { ownPlace, resourcePlace, rootPlace } from './place.ts';

const known = new WeakMap<Deletion['start'], Place>();

/** The line nearest to the edit that sets a deletion off, however far above the deleted object that is. */
export function deletionPlace(diff: FleetDiff, start: Deletion['start']): Place {
  return once(known, start, () => {
    const { application: before, resource, edit, inRootChart } = start;
    if (inRootChart) return rootPlace(diff, before.set ?? before);
    const set = before.set && diff.sets.after.get(before.set);
    if (!resource && before.set && set) return dropPlace(diff, before, { before: before.set, after: set });
    if (edit && !edit.field) return placeOf(edit.after.origin, 'metadata', 'annotations');
    const sides = { before, after: edit?.by ?? diff.applications.after.get(before) };
    return resourcePlace(diff, sides, { before: resource, after: edit?.after }, edit?.field);
  });
}

/** A set stops generating an Application because of an edit of the set, of a file that it reads, or of a cluster. */
function dropPlace(diff: FleetDiff, member: Application, sets: Pair<ApplicationSet>): Place {
  const { cluster } = destinationOf(member.value);
  const words = new Set([member.name, cluster, ...member.name.split('-')]);
  const fields = changedFields(sets.before.value, sets.after.value);
  const inGenerators = fields.filter(({ after }) => startsWith(after, ['spec', 'generators']));
  const timesNamed = ({ type, before }: FieldChange) => {
    const text = type === 'added' ? '' : canonical(at(sets.before.value, ...before));
    return text.split(/[^\w.-]+/).filter((word) => words.has(word)).length;
  };
  const field =
    fields.find(({ path }) => path === 'spec.template.metadata.name') ??
    inGenerators.toSorted((a, b) => timesNamed(b) - timesNamed(a))[0];
  if (field) return ownPlace(diff, sets, field);

  const { reads } = sets.before.expansion;
  const isCause = (path: string) => {
    const text = diff.base.repo.text(path);
    if (text.includes('argocd.argoproj.io/secret-type')) return text.includes(cluster);
    return reads.files.includes(path) && [...words].some((word) => text.includes(word));
  };
  const [hunk] = [...editedPaths(diff)].filter(isCause).flatMap((path) => hunksOf(diff, path));
  return hunk ? placeIn(diff, hunk) : placeOf(sets.after.origin, 'spec', 'generators');
}
