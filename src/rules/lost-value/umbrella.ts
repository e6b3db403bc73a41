import type { Match } from '../../findings/rule.ts';
import { type GivenValues, givenValuesOf } from '../../fleet/files/given-values.ts';
import type { Fleet } from '../../fleet/model.ts';
import { append, groupBy } from '../../lists.ts';
import { Memo } from '../../memo.ts';
import { nearest } from '../../nearest.ts';
import type { Chart } from '../../render/helm/chart.ts';
import { knownKeysAt, valuePathsIn, valueUseOf } from '../../render/helm/value-use.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { entriesIn, type Json } from '../../yaml/value.ts';
import { type HelmSource, helmSources } from './sources.ts';

/** A top-level key that is for none of a chart's dependencies, and that the chart does not read itself. */
interface Stray extends HelmSource {
  chart: Chart;
  given: GivenValues;
  key: string;
}

/** By convention such a key is a note, or holds anchors. `sops` says how the file is encrypted. */
const asideKey = /^(x-|[_.$]|sops$)/;

export function* strayKeys(fleet: Fleet): Generator<Match> {
  const sources = helmSources(fleet);
  const strays = sources.flatMap((each) => straysOf(fleet, each));
  if (strays.length === 0) return;
  const readers = new Readers(fleet, sources);
  const lost = groupBy(strays, ({ given, key }) => lineOf(given, key)).flatMap((group) => {
    const [{ given, key }] = group;
    return readers.count(given, key) <= new Set(group.map(({ source }) => source)).size && !holdsAnchor(given, key)
      ? group
      : [];
  });
  const byValues = new Map<GivenValues, Stray[]>();
  for (const stray of lost) append(byValues, stray.given, stray);
  for (const [given, [first, ...rest]] of byValues) {
    if (!first) continue;
    const { dependencies } = valueUseOf(first.chart);
    // Values that were written for the dependency alone are one mistake, however many keys they have.
    if (Object.keys(given.value).some((key) => dependencies.has(key)))
      yield* [first, ...rest].map((each) => matchOf(each, []));
    else yield matchOf(first, rest);
  }
}

export function isStrayKey(chart: Chart, key: string): boolean {
  const { dependencies, ownKeys } = valueUseOf(chart);
  return dependencies.size > 0 && ownKeys !== undefined && !ownKeys.has(key) && !dependencies.has(key);
}

function straysOf({ repo }: Fleet, { application, source }: HelmSource): Stray[] {
  const chart = source.chart?.chart;
  if (!chart || chart.subcharts.length + valueUseOf(chart).dependencies.size === 0) return [];
  const all = givenValuesOf(repo, source);
  const strays = all.flatMap((given) =>
    Object.entries(given.value).flatMap(([key, value]) =>
      isStrayKey(chart, key) && !asideKey.test(key) && !hasUnknown(key) && !isEmpty(value)
        ? [{ application, source, chart, given, key }]
        : [],
    ),
  );
  // A value can itself be a template that reads another.
  const read = strays.length > 0 ? all.flatMap(({ value }) => valuePathsIn(JSON.stringify(value))) : [];
  return strays.filter(({ key }) => !read.some(([first]) => first === key));
}

function isEmpty(value: Json): boolean {
  return typeof value === 'object' ? entriesIn(value).length === 0 : value === '';
}

function lineOf({ file, origin }: GivenValues, key: string): string {
  return JSON.stringify([key, file ?? placeOf(origin, key)]);
}

function holdsAnchor({ origin }: GivenValues, key: string): boolean {
  const { written } = origin.locate([key]);
  if (!written?.key || !written.node) return false;
  const text = written.file.text.slice(written.offset(written.key.range[0]), written.offset(written.node.range[1]));
  return /\s&[\w-]+\s/.test(text);
}

/** One line often goes to many charts, or to a generator too. It is lost only when it is lost to them all. */
class Readers {
  private readonly counts = new Memo<number>();

  constructor(
    private readonly fleet: Fleet,
    private readonly sources: readonly HelmSource[],
  ) {}

  count(given: GivenValues, key: string): number {
    const { repo, roots, sets, applications } = this.fleet;
    const { file } = given;
    if (file === undefined) {
      const hasLine = (each: GivenValues) =>
        !each.file && key in each.value && lineOf(each, key) === lineOf(given, key);
      return this.sources.filter(({ source }) => givenValuesOf(repo, source).some(hasLine)).length;
    }
    return this.counts.get(this, file, () => {
      const readers = [...roots, ...applications.flatMap(({ sources }) => sources)].filter(({ reads }) =>
        reads.includes(file),
      );
      return readers.length + sets.filter(({ expansion }) => expansion.reads.files.includes(file)).length;
    });
  }
}

function matchOf({ application, chart, given, key }: Stray, others: readonly Stray[]): Match {
  const { dependencies } = valueUseOf(chart);
  const names = [...dependencies.keys()];
  const owner = names.find((name) => {
    const subchart = dependencies.get(name);
    return subchart && knownKeysAt(subchart, []).includes(key);
  });
  const meant = nearest(key, names) ?? names.find((name) => dependencies.get(name)?.names.includes(key));
  const keys = [key, ...others.map((each) => each.key)];
  const [subject, it] =
    others.length > 0 ? [`The values ${keys.join(', ')} are`, 'them'] : [`The value ${key} is`, 'it'];
  return {
    place: placeOf(given.origin, key),
    identity: [chart.names[0] ?? '', 'outside', ...(others.length > 0 ? [] : [key])],
    message: `${subject} under no dependency of the chart ${chart.names[0]}, and none of its own templates reads ${it}, so Helm ignores ${it}.`,
    help: meant ? `Rename it to ${meant}.` : `Move ${it} under ${owner ?? names.join(' or ')}, or delete ${it}.`,
    applications: [application],
    premises: ['merge'],
  };
}
