import { describeSet } from '../../analysis/sets/sets.ts';
import type { Generated } from '../../appset/model.ts';
import { inPatch } from '../../appset/origin.ts';
import { sourcesOf } from '../../argo/application.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, ApplicationSet } from '../../fleet/model.ts';
import { once } from '../../memo.ts';
import type { Origin } from '../../yaml/origin.ts';
import { formatPath, type KeyPath, stringAt } from '../../yaml/value.ts';

/** A key that a templatePatch renders with nothing under it is null, and deletes what the template has there. */
export function erasureMatches(set: ApplicationSet): Match[] {
  return set.expansion.applications.flatMap((generated, index) => {
    const application = set.applications[index];
    if (!application) return [];
    return (generated.erased ?? []).map((path): Match => {
      const { file, line, column } = inPatch(set, generated.patch ?? {}, path);
      const field = formatPath(path);
      const isFatal = isEssential(generated, path);
      const name = stringAt(generated.value, 'metadata', 'name') || 'an Application';
      return {
        place: { file, line, column },
        identity: [named(`the templatePatch of ${describeSet(set)}`), 'erases', field],
        severity: isFatal ? 'error' : 'warning',
        message: `For ${name}, the templatePatch of ${describeSet(set)} has nothing under ${field}. That is null, and erases the template's ${field}${isFatal ? ', without which the Application cannot work' : ''}.`,
        help: `Move the line "${path.at(-1)}:" inside the condition or loop below it. To delete the field, write "${path.at(-1)}: null".`,
        applications: [application],
        premises: ['values'],
      };
    });
  });
}

function isEssential({ value }: Generated, path: KeyPath): boolean {
  const field = path.join('.');
  if (field === 'spec.source' || field === 'spec.sources') return sourcesOf(value).length === 0;
  return ['metadata', 'metadata.name', 'spec', 'spec.destination'].includes(field);
}

const erasedBySet = new WeakMap<ApplicationSet, Set<Origin>>();

/** What such an Application lacks has one cause, which is told at the patch. */
export function isErased({ set, origin }: Application): boolean {
  if (!set) return false;
  const isBroken = (generated: Generated) => generated.erased?.some((path) => isEssential(generated, path));
  return once(
    erasedBySet,
    set,
    () => new Set(set.expansion.applications.filter(isBroken).map((each) => each.origin)),
  ).has(origin);
}
