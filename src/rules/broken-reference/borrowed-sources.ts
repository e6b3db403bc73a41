import { posix } from 'node:path';
import { applicationsNamed, isDeployed } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { lentPath } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { PlannedApplication } from '../../fleet/model.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { stringAt, stringsAt } from '../../yaml/value.ts';

/**
 * An Application that was copied from another still reads the folder or the values that are named after that one,
 * while nothing reads those that are named after itself.
 */
export function* borrowedSources({ head, changes }: FleetDiff): Iterable<Match> {
  for (const { before, after } of changes) {
    if (!after || after.set) continue;
    const known = before ? inputsOf(before).map(({ path }) => path) : [];
    for (const { path, place } of inputsOf(after).filter((each) => !known.includes(each.path))) {
      const parts = path.split(/(\/|[.-]?values|\.ya?ml$)/);
      const index = parts.findLastIndex((part) => /^[\w-]+$/.test(part) && applicationsNamed(head, part).length > 0);
      if (index < 0 || parts.includes(after.name)) continue;
      const own = parts.with(index, after.name).join('');
      if (head.repo.kind(own) === 'missing' || isDeployed(head, posix.join(own, '.'))) continue;
      yield {
        place: place(),
        identity: [named(ownerOf(after)), 'borrowed', path],
        message: `${ownerOf(after)} reads ${path}, which is named after Application ${parts[index]}, while nothing reads ${own}.`,
        help: `Did you mean ${own}?`,
        applications: [after],
        premises: ['spec', 'values'],
      };
    }
  }
}

/** Its folders, and the value files that it takes from another source. */
function inputsOf({ sources }: PlannedApplication): { path: string; place(): Place }[] {
  const local = sources.filter((source) => source.local);
  return sources.flatMap((source) => [
    ...(source.local ? [{ path: stringAt(source.value, 'path'), place: () => placeOf(source.origin, 'path') }] : []),
    ...stringsAt(source.value, 'helm', 'valueFiles').flatMap((file, index) =>
      local
        .flatMap(({ value }) => lentPath(value, file) ?? [])
        .map((path) => ({ path, place: () => placeOf(source.origin, 'helm', 'valueFiles', index) })),
    ),
  ]);
}
