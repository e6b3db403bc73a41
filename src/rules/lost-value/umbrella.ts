import { applicationsSpelling } from '../../analysis/declared.ts';
import { sourceValues } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import type { Match } from '../../findings/match.ts';
import type { RuleContext } from '../../findings/rule.ts';
import { type GivenValues, givenValuesOf } from '../../fleet/files/given-values.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { append, groupBy } from '../../lists.ts';
import { nearest } from '../../nearest.ts';
import type { Chart } from '../../render/helm/model.ts';
import { knownKeysAt, valuePathsIn, valueUseOf } from '../../render/helm/value-use.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { entriesIn, type Json, objectAt, stringAt } from '../../yaml/value.ts';
import { lineOf, readerCount } from './readers.ts';
import { type HelmSource, helmSources } from './sources.ts';

/** A top-level key that is for none of a chart's dependencies, and that the chart does not read itself. */
interface UnreadKey extends HelmSource {
  chart: Chart;
  given: GivenValues;
  key: string;
  /** Some of the source's values do stand under a dependency. */
  nestsOthers: boolean;
}

/** By convention such a key is a note, or holds anchors. `sops` says how the file is encrypted. */
const asideKey = /^(x-|[_.$]|sops$)/;

/** Most charts take these, so a dependency that is not in sight probably does. */
const commonKeys = new Set(
  `affinity auth config env extraArgs extraEnv image ingress metrics nodeSelector persistence podAnnotations replicaCount
  replicas resources service serviceAccount serviceMonitor tolerations`.split(/\s+/),
);

export async function* unreadKeyMatches(
  applications: readonly Application[],
  { fleet, diff }: RuleContext,
): AsyncGenerator<Match> {
  const unreadKeys = helmSources(applications).flatMap((each) => unreadKeysOf(fleet, each));
  const byValues = new Map<GivenValues, UnreadKey[]>();
  for (const group of groupBy(unreadKeys, ({ given, key }) => lineOf(given, key))) {
    const [{ given, key }] = group;
    if (readerCount(fleet, applications, given, key) > group.length || holdsAnchor(given, key)) continue;
    for (const unread of group) append(byValues, unread.given, unread);
  }

  for (const [given, [first, ...rest]] of byValues) {
    if (!first) continue;
    const all = [first, ...rest];
    const areOld = await Promise.all(all.map((each) => !diff || wasGiven(diff, each)));
    // Values that were written for the dependency alone are one mistake, however many keys they have.
    if (nestsValues(first.chart, given)) yield* all.map((each, index) => matchOf(each, [], areOld[index] === true));
    else yield matchOf(first, rest, areOld.every(Boolean));
  }
}

/** On the base, some source gave that key to a chart of that name. */
async function wasGiven({ base, applications }: FleetDiff, { application, chart, key }: UnreadKey): Promise<boolean> {
  const gives = ({ source }: HelmSource) =>
    source.chart?.chart.names[0] === chart.names[0] &&
    givenValuesOf(base.repo, source).some(({ value }) => Object.hasOwn(value, key));
  const old = await applications.before.get(application)?.rendered();
  return helmSources(old ? [old] : []).some(gives) || helmSources(await applicationsSpelling(base, key)).some(gives);
}

function nestsValues(chart: Chart, { value }: GivenValues): boolean {
  return Object.keys(value).some((key) => valueUseOf(chart).dependencies.has(key));
}

export function isUnreadKey(chart: Chart, key: string): boolean {
  const { dependencies, ownKeys } = valueUseOf(chart);
  return dependencies.size > 0 && ownKeys !== undefined && !ownKeys.has(key) && !dependencies.has(key);
}

function unreadKeysOf({ repo }: Fleet, { application, source }: HelmSource): UnreadKey[] {
  const chart = source.chart?.chart;
  if (!chart || valueUseOf(chart).dependencies.size === 0) return [];
  const all = givenValuesOf(repo, source);
  const nestsOthers = all.some((given) => nestsValues(chart, given));
  const unreadKeys = all.flatMap((given) =>
    Object.entries(given.value).flatMap(([key, value]) =>
      isUnreadKey(chart, key) && !asideKey.test(key) && !hasUnknown(key) && !isEmpty(value)
        ? [{ application, source, chart, given, key, nestsOthers }]
        : [],
    ),
  );
  // A value can itself be a template that reads another.
  const read = unreadKeys.length > 0 ? all.flatMap(({ value }) => valuePathsIn(JSON.stringify(value))) : [];
  return unreadKeys.filter(({ key }) => !read.some(([first]) => first === key));
}

function isEmpty(value: Json): boolean {
  return typeof value === 'object' ? entriesIn(value).every(([, field]) => isEmpty(field)) : value === '';
}

function holdsAnchor({ origin }: GivenValues, key: string): boolean {
  const { written } = origin.locate([key]);
  if (!written?.key || !written.node) return false;
  const text = written.file.text.slice(written.offset(written.key.range[0]), written.offset(written.node.range[1]));
  return /\s&[\w-]+\s/.test(text);
}

function matchOf(unread: UnreadKey, others: readonly UnreadKey[], isOld: boolean): Match {
  const { application, chart, given, key } = unread;
  const { dependencies } = valueUseOf(chart);
  const names = [...dependencies.keys()];
  const owner = ownerOf(unread);
  const meant = nearest(key, names) ?? names.find((name) => dependencies.get(name)?.names.includes(key));
  const mayBeMeant = (each: UnreadKey) => isForAllCharts(each) || (isOld && mayBeLeftover(each));
  const keys = [key, ...others.map((each) => each.key)];
  const [subject, it] =
    others.length > 0 ? [`The values ${keys.join(', ')} are`, 'them'] : [`The value ${key} is`, 'it'];
  return {
    place: placeOf(given.origin, key),
    identity: [chart.names[0] ?? '', 'outside', ...(others.length > 0 ? [] : [key])],
    severity: !meant && [unread, ...others].every(mayBeMeant) ? 'notice' : undefined,
    sharedCause: isOld || meant ? undefined : `${placeOf(given.origin, key).file} ${chart.names[0]}`,
    message: `${subject} under no dependency of the chart ${chart.names[0]}, and none of its own templates reads ${it}, so Helm ignores ${it}.`,
    help: meant ? `Rename it to ${meant}.` : `Move ${it} under ${owner ?? names.join(' or ')}, or delete ${it}.`,
    applications: [application],
    premises: ['merge'],
  };
}

/** A set with another chart for each row gives the key to all of them, whether or not that has a use for it. */
function isForAllCharts({ application: { set }, given }: UnreadKey): boolean {
  const written = sourceValues(objectAt(set?.value, 'spec', 'template'));
  return given.file === undefined && written.some((source) => /\}\}\/?$/.test(stringAt(source, 'path')));
}

/** The dependency that is seen to take the key. */
function ownerOf({ chart, key }: UnreadKey): string | undefined {
  return [...valueUseOf(chart).dependencies].find(([, each]) => each && knownKeysAt(each, []).includes(key))?.[0];
}

/**
 * The key may be a leftover: other values are nested rightly, and nothing suggests that a dependency takes this one.
 */
function mayBeLeftover(unread: UnreadKey): boolean {
  const runsOwnImage = valueUseOf(unread.chart).ownKeys?.has('image') ?? false;
  return unread.nestsOthers && ownerOf(unread) === undefined && (runsOwnImage || !commonKeys.has(unread.key));
}
