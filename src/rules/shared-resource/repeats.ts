import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { secretMadeFrom, secretNamePath } from '../../kube/secret-makers.ts';
import { groupBy } from '../../lists.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf, samePlace } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import { classOf, isComparable } from './objects.ts';

interface Repeat {
  lost: Resource;
  kept: Resource;
}

/** The objects that one Application has more than once. */
export function* repeatsIn(application: Application): Generator<Match> {
  const repeats = groupBy(application.resources.filter(isComparable), resourceKey).flatMap(([lost, ...rest]) => {
    const kept = rest.at(-1);
    return kept ? { lost, kept } : [];
  });
  for (const twice of groupBy(repeats.filter(isReadTwice), ({ kept }) => classOf(kept)))
    yield readTwice(application, twice[0].kept, twice.length);
  for (const repeat of repeats) if (!isReadTwice(repeat)) yield repeated(application, repeat);
  yield* madeTwice(application);
}

/** Two resources have their controllers write one Secret. Those that only add other keys to it can share it. */
function* madeTwice(application: Application): Iterable<Match> {
  const makers = application.resources.flatMap((resource) => {
    const secret = secretMadeFrom(resource);
    const isWhole = secret && isComparable(resource) && factsOf(resource).secret?.writes?.(resource.value, 'tls.crt');
    return isWhole && !hasUnknown(secret.name) ? { resource, secret } : [];
  });
  for (const [{ resource: first, secret }, ...rest] of groupBy(makers, ({ secret }) => resourceKey(secret))) {
    const second = rest.find(({ resource }) => resource.kind === first.kind && resource.name !== first.name)?.resource;
    if (!second) continue;
    const place = (each: Resource) => placeOf(each.origin, ...(secretNamePath(each) ?? []));
    yield {
      place: place(second),
      identity: ['made twice', named(`Secret ${secret.name}`)],
      message: `${describeResource(first)} and ${describeResource(second)} both make Secret ${secret.name}, so one of them fails or overwrites the other.`,
      help: 'Give each its own Secret.',
      related: [{ place: place(first), label: describeResource(first) }],
      resource: second,
      applications: [application],
      premises: ['values'],
    };
  }
}

/** Both come from one line: a base that is included twice, or a chart's loop. */
function isReadTwice({ lost, kept }: Repeat): boolean {
  return samePlace(placeOf(lost.origin, 'metadata', 'name'), placeOf(kept.origin, 'metadata', 'name'));
}

function readTwice(application: Application, resource: Resource, objects: number): Match {
  const what = `${describeResource(resource)}${objects > 1 ? ` and ${objects - 1} more reach` : ' reaches'}`;
  return {
    place: placeOf(resource.origin, 'metadata', 'name'),
    identity: ['repeated', resource.group, resource.kind, resource.name],
    message: `${what} one Application more than once from the same definition. The last copy replaces the others whole, and Argo CD shows a RepeatedResourceWarning.`,
    help: 'Look for a base or file that is included in several places, or a loop that repeats a name, and keep one.',
    resource,
    applications: [application],
  };
}

function repeated(application: Application, { lost, kept }: Repeat): Match {
  const effect = sameValue(lost.value, kept.value) ? 'The copies are equal' : 'The last replaces the others whole';
  return {
    place: placeOf(kept.origin, 'metadata', 'name'),
    identity: ['repeated', kept.group, kept.kind, kept.name],
    message: `${describeResource(kept)} is defined more than once in one Application. ${effect}, and Argo CD shows a RepeatedResourceWarning.`,
    help: 'Keep one definition, or give them different names.',
    isLastResort: classOf(kept) === 'deployer',
    related: [{ place: placeOf(lost.origin, 'metadata', 'name'), label: 'the definition that is lost' }],
    resource: kept,
    applications: [application],
  };
}
