import { groupBy } from '../../lists.ts';
import { at, type JsonObject, type KeyPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { containersOf } from '../pods.ts';
import { compareQuantities, isQuantity } from '../quantity.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';
import { labelText } from '../selector.ts';

/** The `resources` of containers, or in the values of a chart. */
export function amountFlaws({ kind, value }: Resource): Flaw[] {
  const isRelease = kind === valuesKind;
  const maps = isRelease ? amountsInValues(value) : containersOf(value).map(({ path }) => [...path, 'resources']);
  const flaws = maps.flatMap((path) => flawsAt(value, path, isRelease));
  return groupBy(flaws, ({ path }) => path.join()).map(([first]) => first);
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
    harmless: 'limits',
    unit: /\d[KMG]i?$/,
    meaning: 'thousands of cores or more, so no node will take the pod',
    help: 'Write m for thousandths of a core.',
  },
  {
    name: 'memory',
    // Such a request only makes the pod the first to be evicted.
    harmless: 'requests',
    unit: /^\d{1,5}m$/,
    meaning: 'thousandths of a byte, so the pod will not start',
    help: 'Write Mi.',
  },
  { name: 'memory', unit: /^[1-9]\d{0,4}$/, meaning: 'that many bytes', help: 'Write Mi after it.' },
];

/** `isUnchecked`: no schema has been applied to it. */
function flawsAt(value: JsonObject, resources: KeyPath, isUnchecked: boolean): Flaw[] {
  return swappedUnits.flatMap(({ name, unit, harmless, meaning, help }) =>
    ['requests', 'limits'].flatMap((side) => {
      const path = [...resources, side, name];
      const text = labelText(at(value, ...path) ?? null);
      if (!/^[\d.]+ ?[A-Za-z]*$/.test(text)) return [];
      const says = `has ${side}.${name}: ${text}`;
      if (unit.test(text) && side !== harmless) return { path, problem: `${says}, which is ${meaning}.`, help };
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
