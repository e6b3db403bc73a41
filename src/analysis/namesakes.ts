import { posix } from 'node:path';
import { surestFirst } from '../appset/assumptions.ts';
import { sourceAddresses } from '../argo/application.ts';
import { rendersOf } from '../cluster/load.ts';
import type { FleetDiff } from '../diff/model.ts';
import { type ArgoObject, type Fleet, isStandIn, type PlannedApplication } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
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

/**
 * The Applications that a change renames to the name of another. By their names alone, the two would pass for alternatives or for
 * one that manages itself, but on the base they stood side by side.
 */
export function renamedToTaken({
  base,
  head,
  changes,
}: FleetDiff): Record<'old' | 'renamed' | 'rival', PlannedApplication>[] {
  const fileOf = ({ origin }: PlannedApplication) => placeOf(origin, 'metadata', 'name').file;
  const removed = new Map(
    changes.flatMap(({ before, after }) =>
      before && !after ? [[`${before.root.path}\n${fileOf(before)}`, before] as const] : [],
    ),
  );
  return changes.flatMap(({ before, after: renamed }) => {
    if (!renamed || before || renamed.set) return [];
    const { name, host, namespace, root } = renamed;
    const old = removed.size > 0 ? removed.get(`${root.path}\n${fileOf(renamed)}`) : undefined;
    const isRival = (each: PlannedApplication) =>
      each.name === name && each.host === host && each.namespace === namespace && fileOf(each) !== fileOf(renamed);
    const [was, rival] = old ? [base, head].map(({ applications }) => applications.find(isRival)) : [];
    if (!old || !was || !rival || !rendersOf(base).identity.areNeighbours(old, was)) return [];
    return namesakesIn(head).applications.some(([first]) => first.name === name) ? [] : { old, renamed, rival };
  });
}
