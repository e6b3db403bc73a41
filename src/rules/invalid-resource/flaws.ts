import { predecessorOf } from '../../analysis/changes.ts';
import { broughtReleases, broughtResources, resourceEdits } from '../../analysis/resource-edits.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { flawsOf } from '../../kube/flaws/index.ts';
import { describeResource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at } from '../../yaml/value.ts';

/** The change gives a resource, or the values of a chart, a flaw that it did not have. */
export function* newFlaws(diff: FleetDiff): Iterable<Match> {
  const changes = new Map(diff.changes.map(({ after, resources }) => [after, resources]));
  for (const { applications, before, after } of [
    ...broughtResources(diff, resourceEdits(diff)),
    ...broughtReleases(diff),
  ]) {
    const old = before ?? predecessorOf(after, changes.get(applications.after) ?? []);
    const flaws = flawsOf(after, old);
    const known = new Set(old && flaws.length > 0 ? flawsOf(old).map(({ problem }) => problem) : []);
    for (const { path, problem, help, isBlank } of flaws) {
      const value = at(after.value, ...path) ?? null;
      if (hasUnknown([value, problem]) || known.has(problem)) continue;
      yield {
        place: resourcePlace(diff, applications, { before: old, after }, { before: path, after: path }),
        identity: [named(`${after.kind} ${after.name}`), fieldName(path), 'controller'],
        severity: 'warning',
        message: `${describeResource(after)} ${problem}`,
        help,
        applications: [applications.after],
        resource: after,
        field: { path, value },
        premises: [isBlank ? 'empty' : 'values', 'merge'],
      };
    }
  }
}
