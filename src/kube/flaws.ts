import { groupBy } from '../lists.ts';
import { at, formatPath, type JsonObject, type KeyPath, stringAt, stringsAt } from '../yaml/value.ts';
import type { Flaw, NameField } from './controllers/controller.ts';
import { factsOf } from './controllers/index.ts';
import { pathsLike } from './controllers/reading.ts';
import { isBuiltIn } from './kinds.ts';
import { containersOf } from './pods.ts';
import { compareQuantities, isQuantity } from './quantity.ts';
import { textsIn, valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { builtInApis } from './table.ts';

/** What Kubernetes accepts in an object, and its controller refuses or cannot use. `before` is the object that it replaces. */
export function flawsOf(resource: Resource, before?: Resource): Flaw[] {
  const { flaws, names = [] } = factsOf(resource);
  const isRelease = resource.kind === valuesKind;
  const amounts = isRelease
    ? amountsInValues(resource.value)
    : containersOf(resource.value).map(({ path }) => [...path, 'resources']);
  return [
    ...(flaws?.(resource, before) ?? []),
    ...(isBuiltIn(resource.group, resource.kind) ? [] : misshapenLists(resource.value, names)),
    ...(resource.group === 'rbac.authorization.k8s.io' ? misgroupedRules(resource.value) : []),
    ...amounts.flatMap((path) => amountFlaws(resource.value, path, isRelease)),
  ];
}

/** The lists on the way to the names that a custom resource holds are known without its CRD. */
function misshapenLists(value: JsonObject, names: readonly NameField[]): Flaw[] {
  const lists = new Set(
    names.flatMap(({ at: pattern }) => Array.from(pattern.matchAll(/\.\*/g), ({ index }) => pattern.slice(0, index))),
  );
  return [...lists]
    .flatMap((pattern) => pathsLike(value, pattern))
    .filter((path) => at(value, ...path) !== null && !Array.isArray(at(value, ...path)))
    .map((path) => ({
      path,
      problem: `has no list at ${formatPath(path)}. Its CRD refuses that, so the sync fails.`,
      help: 'Start each item with a dash.',
    }));
}

/** Nearly every chart hands a map named `resources` on to a container. */
function amountsInValues(values: JsonObject): KeyPath[] {
  const paths = Array.from(textsIn(values, []), ({ path }) => path).filter((path) => path.at(-3) === 'resources');
  return groupBy(paths, (path) => path.slice(0, -2).join('\n')).map(([path]) => path.slice(0, -2));
}

/** Units that Kubernetes takes, but that belong to the other amount. */
const swappedUnits = [
  {
    name: 'cpu',
    unit: /\d[KMG]i?$/,
    meaning: 'thousands of cores or more, so no node will take the pod',
    help: 'Write m for thousandths of a core.',
  },
  {
    name: 'memory',
    unit: /^\d{1,5}m$/,
    meaning: 'thousandths of a byte, so the pod will not start',
    help: 'Write Mi.',
  },
];

/** `isUnchecked`: no schema has been applied to it. */
function amountFlaws(value: JsonObject, resources: KeyPath, isUnchecked: boolean): Flaw[] {
  return swappedUnits.flatMap(({ name, unit, meaning, help }) =>
    ['requests', 'limits'].flatMap((side) => {
      const path = [...resources, side, name];
      const text = stringAt(value, ...path);
      if (!/^[\d.]+ ?[A-Za-z]*$/.test(text)) return [];
      const says = `has ${side}.${name}: ${text}`;
      // A request of a fraction of a byte only makes the pod the first to be evicted.
      if (unit.test(text) && (name === 'cpu' ? side === 'requests' : side === 'limits'))
        return { path, problem: `${says}, which is ${meaning}.`, help };
      if (!isUnchecked) return [];
      const refused = 'Kubernetes refuses that, so the sync fails.';
      if (!isQuantity(text))
        return {
          path,
          problem: `${says}, which is no quantity. ${refused}`,
          help: 'Write a unit such as m, Mi or Gi, with no space.',
        };
      const limit = at(value, ...resources, 'limits', name);
      if (compareQuantities(text, limit) !== 1) return [];
      return {
        path,
        problem: `${says}, above its limit of ${limit}. ${refused}`,
        help: 'Lower the request, or raise the limit.',
      };
    }),
  );
}

/** A role's rule names a built-in resource under one group, which is not the one that serves it. */
function misgroupedRules(role: JsonObject): Flaw[] {
  return pathsLike(role, 'rules.*.resources.*').flatMap((path) => {
    const [name, [group, other]] = [stringAt(role, ...path), stringsAt(role, ...path.slice(0, -2), 'apiGroups')];
    const groups = builtInApis
      .filter(({ kind }) => [`${kind}s`, `${kind}es`].some((each) => each.toLowerCase() === name))
      .map((each) => each.group);
    if (group === undefined || other !== undefined || groups.length === 0 || groups.includes(group)) return [];
    if (!['', 'apps', 'batch', 'v1', 'core'].includes(group)) return [];
    return {
      path,
      problem: `names ${name} in the API group "${group}", which has none. That grants nothing.`,
      help: `Put it in a rule with the group "${groups[0]}".`,
    };
  });
}
