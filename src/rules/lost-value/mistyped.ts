import type { FleetDiff, Pair } from '../../diff/model.ts';
import type { Match } from '../../findings/match.ts';
import { type GivenValues, givenValuesOf } from '../../fleet/files/given-values.ts';
import type { Application, Source } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { nearest } from '../../nearest.ts';
import { knownKeysAt, mentionsKey } from '../../render/helm/value-use.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { at, formatPath, isObject, type Json, objectAt } from '../../yaml/value.ts';
import { isUnreadKey } from './umbrella.ts';

/** A key that the change adds to a source's values. `meant` is the known key that it is a slip away from, if any. */
interface NewKey {
  application: Application;
  path: readonly string[];
  place: Place;
  meant: string | undefined;
}

/** A line that goes to several charts is mistyped only if it is so for each, and changes none of their renders. */
export function* mistypedKeys({ base, head, compared, changes }: FleetDiff): Generator<Match> {
  const changed = new Set(changes.flatMap(({ after, resources }) => (resources.length > 0 ? [after] : [])));
  const keys = compared.flatMap(({ before, after }) =>
    after.sources.flatMap((source, index) => {
      const old = before.sources[index];
      if (!old || source.tool !== 'helm') return [];
      const added = addedPaths(givenValuesOf(base.repo, old), givenValuesOf(head.repo, source));
      return added.map(({ given, path }): NewKey => {
        const meant = changed.has(after) ? undefined : meantBy({ before: old, after: source }, path);
        return { application: after, path, place: placeOf(given.origin, ...path), meant };
      });
    }),
  );
  for (const group of groupBy(keys, ({ place, path }) => JSON.stringify([place, path]))) {
    const [{ path, place, meant }] = group;
    if (!group.every((each) => each.meant)) continue;
    yield {
      place,
      identity: ['mistyped', formatPath(path)],
      message: `The new value ${formatPath(path)} changes nothing that is rendered, and the chart has no such key, but it has ${formatPath([...path.slice(0, -1), meant ?? ''])}.`,
      help: `Rename it to ${meant}, or delete it.`,
      applications: group.map(({ application }) => application),
      premises: ['absence', 'values'],
    };
  }
}

/** Every key, at any depth of maps, that the head's values have and none of the base's. */
function addedPaths(before: readonly GivenValues[], after: readonly GivenValues[]) {
  const below = (value: Json, olds: readonly (Json | undefined)[], path: readonly string[]): string[][] =>
    olds.includes(value)
      ? []
      : Object.entries(objectAt(value)).flatMap(([key, field]) => {
          const inner = olds.map((old) => at(old, key)).filter((old) => old !== undefined);
          const deeper = isObject(field) ? below(field, inner, [...path, key]) : [];
          return inner.length === 0 ? [[...path, key], ...deeper] : deeper;
        });
  const olds = before.map(({ value }) => value);
  return after.flatMap((given) => below(given.value, olds, []).map((path) => ({ given, path })));
}

function meantBy({ before, after }: Pair<Source>, path: readonly string[]): string | undefined {
  const [old, chart, key] = [before.chart?.chart, after.chart?.chart, path.at(-1) ?? ''];
  if (!old || !chart || isUnreadKey(chart, path[0] ?? '')) return undefined;
  const meant = nearest(key, knownKeysAt(old, path.slice(0, -1)));
  // `worker2` beside `worker1` is another entry, and no slip.
  const isSibling = meant?.replace(/\d/g, '') === key.replace(/\d/g, '');
  return meant === undefined || isSibling || mentionsKey(chart, key) ? undefined : meant;
}
