import { groupBy } from '../../lists.ts';
import { at, type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { containersOf } from '../pods.ts';
import { compareQuantities, isQuantity } from '../quantity.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';

/** The `resources` of containers, or in the values of a chart. */
export function amountFlaws({ kind, value }: Resource): Flaw[] {
  const isRelease = kind === valuesKind;
  const maps = isRelease ? amountsInValues(value) : containersOf(value).map(({ path }) => [...path, 'resources']);
  return maps.flatMap((path) => flawsAt(value, path, isRelease));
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
function flawsAt(value: JsonObject, resources: KeyPath, isUnchecked: boolean): Flaw[] {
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
