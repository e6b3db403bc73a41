import {
  type BroughtResource,
  broughtReleases,
  broughtResources,
  earlierOf,
  resourceEdits,
} from '../../analysis/resource-edits.ts';
import { validateOnCluster } from '../../analysis/validation.ts';
import { loneValueFiles } from '../../diff/lone-files.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Flaw } from '../../kube/controllers/controller.ts';
import { flawsOf } from '../../kube/flaws/index.ts';
import { describeResource, type Resource, toResource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, startsWith } from '../../yaml/value.ts';

/** The change gives a resource, or the values of a chart, a flaw that it did not have. */
export async function* newFlaws(diff: FleetDiff): AsyncGenerator<Match> {
  for (const brought of [
    ...broughtResources(diff, resourceEdits(diff)),
    ...broughtReleases(diff),
    ...applicationsWithoutParent(diff),
  ]) {
    const { applications, after } = brought;
    const old = earlierOf(diff, brought);
    const flaws = addedFlaws({ before: old, after });
    const shown = flaws.length > 0 ? (await validateOnCluster(diff.head, applications.after, after)).invalidFields : [];
    for (const flaw of flaws.filter(({ path }) => !shown.some((each) => startsWith(path, each.path)))) {
      const { path, isBlank } = flaw;
      yield {
        ...matchOf(after, flaw),
        place: resourcePlace(diff, applications, { before: old, after }, { before: path, after: path }),
        applications: [applications.after],
        resource: after,
        field: { path, value: at(after.value, ...path) ?? null },
        premises: [isBlank ? 'empty' : 'values', 'merge'],
      };
    }
  }
  for (const files of loneValueFiles(diff)) yield* flawsOfPart(files);
}

/** For a patch or a file of values that is in no render. Whatever takes it may fill in its blanks, and add to it. */
export function flawsOfPart(sides: Sides): Match[] {
  return addedFlaws(sides).flatMap((flaw) => (flaw.isBlank || flaw.isOfWhole ? [] : matchOf(sides.after, flaw)));
}

type Sides = Partial<Pair<Resource>> & { after: Resource };

/** Any other is a resource of its parent. */
function applicationsWithoutParent({ changes }: FleetDiff): BroughtResource[] {
  return changes.flatMap(({ before, after }) =>
    after && (after.set || !after.parent)
      ? { applications: { before, after }, before: before && toResource(before), after: toResource(after) }
      : [],
  );
}

function addedFlaws({ before, after }: Sides): Flaw[] {
  const flaws = flawsOf(after, before);
  const known = new Set(before && flaws.length > 0 ? flawsOf(before).map(({ problem }) => problem) : []);
  return flaws.filter(
    ({ path, problem }) => !hasUnknown([at(after.value, ...path) ?? null, problem]) && !known.has(problem),
  );
}

function matchOf(resource: Resource, { path, problem, help }: Flaw): Match {
  return {
    place: placeOf(resource.origin, ...path),
    identity: [named(`${resource.kind} ${resource.name}`), fieldName(path), 'controller'],
    severity: 'warning',
    message: `${describeResource(resource)} ${problem}`,
    help,
  };
}
