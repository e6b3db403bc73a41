import { predecessorOf } from '../../analysis/changes.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { describeResource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at } from '../../yaml/value.ts';

/** The change gives a resource something that Kubernetes accepts, and that its controller refuses or cannot use. */
export function* newFlaws(diff: FleetDiff): Iterable<Match> {
  for (const applications of diff.changes)
    for (const { before, after } of applications.resources) {
      const flaws = after && factsOf(after).flaws;
      if (!applications.after || !after || !flaws) continue;
      const old = before ?? predecessorOf(after, applications.resources);
      const known = new Set(old && flaws(old).map(({ problem }) => problem));
      for (const { path, problem, help } of flaws(after, old)) {
        const value = at(after.value, ...path) ?? null;
        if (known.has(problem) || hasUnknown([value, problem])) continue;
        yield {
          place: resourcePlace(diff, applications, { before: old, after }, { before: path, after: path }),
          identity: [named(`${after.kind} ${after.name}`), fieldName(path), 'controller'],
          severity: 'warning',
          message: `${describeResource(after)} ${problem}`,
          help,
          applications: [applications.after],
          resource: after,
          field: { path, value },
          premises: ['values', 'merge'],
        };
      }
    }
}
