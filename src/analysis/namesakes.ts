import { posix } from 'node:path';
import { surestFirst } from '../appset/assumptions.ts';
import { sourceAddresses } from '../argo/application.ts';
import { type ArgoObject, type Fleet, isStandIn, type PlannedApplication } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { hasUnknown } from '../template/unknown.ts';
import { sameValue } from '../yaml/value.ts';

/** Pairs of sets, and of Applications, that have one name in one Argo CD. */
export function namesakesIn({ sets, applications }: Fleet) {
  return {
    sets: [...namesakes(sets)],
    applications: [...namesakes(withRepeatedNames(applications).filter((application) => !managesItself(application)))],
  };
}

function withRepeatedNames<T extends ArgoObject>(objects: readonly T[]): T[] {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { name } of objects) (seen.has(name) ? repeated : seen).add(name);
  return objects.filter(({ name }) => repeated.has(name));
}

/**
 * A root that is applied by hand often deploys a copy of itself, which is the same object. A set or a parent keeps putting
 * its own spec back, so under those a copy with other sources is a rival.
 */
function managesItself({ name, parent, value }: PlannedApplication): boolean {
  for (let above = parent; above; above = above.parent) {
    if (above.name !== name) continue;
    if (isAppliedByHand(above) || sameValue(sourceAddresses(above.value), sourceAddresses(value))) return true;
  }
  return false;
}

export function isAppliedByHand({ parent, set }: ArgoObject & Pick<PlannedApplication, 'set'>): boolean {
  return !parent && !set;
}

/** Pairs of objects with one name on one cluster: within a root, or applied from loose files of one folder. */
function* namesakes<T extends ArgoObject>(objects: readonly T[]): Generator<[T, T]> {
  const knownByName = objects.filter(({ name }) => name !== '' && !hasUnknown(name));
  const slot = ({ host, parent, namespace, name }: T) =>
    `${hasUnknown(host) ? parent?.name : host}\n${namespace || 'argocd'}\n${name}`;
  const inRoots = groupBy(knownByName, (object) => `${object.root.path}\n${slot(object)}`);
  yield* inRoots.flatMap(pairsIn).filter(([a, b]) => !areAlternatives(a, b));
  const loose = knownByName.filter(({ root, parent }) => root.kind === 'file' && !parent);
  const inFolders = groupBy(loose, (object) => `${posix.dirname(object.root.path)}\n${slot(object)}`);
  yield* inFolders.flatMap(pairsIn).filter(([a, b]) => a.root !== b.root);
}

/** Each object with the surest of them, the earlier one first. */
function pairsIn<T extends ArgoObject>(group: readonly [T, ...T[]]): [T, T][] {
  const [surest = group[0]] = surestFirst(group);
  const position = group.indexOf(surest);
  return group.flatMap((other, index): [T, T][] =>
    other === surest ? [] : [index < position ? [other, surest] : [surest, other]],
  );
}

/** Two stand-ins of one set may be the same cluster. */
function areAlternatives({ parent: a }: ArgoObject, { parent: b }: ArgoObject): boolean {
  return a !== b && a?.set !== undefined && a.set === b?.set && isStandIn(a) && isStandIn(b);
}
