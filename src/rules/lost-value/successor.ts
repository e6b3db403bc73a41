import type { GivenValue } from '../../cluster/value-trials.ts';
import type { Pair } from '../../diff/model.ts';
import type { Chart } from '../../render/helm/model.ts';
import { defaultsOf } from '../../render/helm/value-use.ts';
import { formatPath, sameValue } from '../../yaml/value.ts';

/**
 * The key that takes the place of one that a chart loses, if its defaults show just one. That is a new key of the same name,
 * or else one in the same map whose name starts alike or whose default is the same.
 */
export function successorOf(path: readonly string[], charts: Pair<Chart>): GivenValue | undefined {
  const old = new Map(defaultsOf(charts.before).map((each) => [formatPath(each.path), each.value]));
  const added = defaultsOf(charts.after).filter((each) => !old.has(formatPath(each.path)));
  const siblings = added.filter((each) => formatPath(each.path.slice(0, -1)) === formatPath(path.slice(0, -1)));
  const endsAlike = (length: number) => (each: GivenValue) =>
    formatPath(each.path.slice(-length)) === formatPath(path.slice(-length));
  const stem = (keys: readonly string[]) => keys.at(-1)?.slice(0, 5);
  return [
    added.filter(endsAlike(2)),
    added.filter(endsAlike(1)),
    siblings.filter((each) => stem(each.path) === stem(path)),
    siblings.filter(({ value }) => value && value !== true && sameValue(value, old.get(formatPath(path)))),
  ].find((list) => list.length === 1)?.[0];
}
