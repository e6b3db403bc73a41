import { isScaled } from '../../analysis/autoscaling/replicas.ts';
import { scalingsIn } from '../../analysis/autoscaling/scalings.ts';
import { type Harm, harmOfRespect } from '../../analysis/ignore/harm.ts';
import { respect } from '../../analysis/ignore/respect.ts';
import { describeUnrendered, renderedSharersOf, sharersOf } from '../../analysis/sharers.ts';
import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import type { Fix } from '../../findings/match.ts';
import { addIgnoreRulesWith, ignoreRulesPath } from '../../fixes/edits.ts';
import { revivalFix } from '../../fixes/revive.ts';
import {
  type Application,
  comparedResources,
  type Fleet,
  isWhole,
  type PlannedApplication,
} from '../../fleet/model.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { append, groupBy } from '../../lists.ts';
import { Memo, once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { formatPointer } from '../../yaml/pointer.ts';
import type { Conflict } from './conflicts.ts';

/** What ignoring the count and respecting that would also do. */
export async function sideEffectOf(
  fleet: Fleet,
  application: Application,
  workload: Resource,
): Promise<Harm | undefined> {
  const harm = hasSyncOption(application.value, respect) ? undefined : await harmOfRespect(fleet, application);
  if (harm) return harm;
  const sharers = await renderedSharersOf(fleet, application, ignoreRulesPath);
  const namesake = await unscaledNamesake(fleet, sharers.rendered, workload);
  if (namesake)
    return {
      cause: 'unscaled',
      text: `keep Git from ever changing the replicas of ${namesake}, which has no autoscaler`,
    };
  return sharers.unrendered > 0 ? { cause: 'unrendered', text: describeUnrendered(sharers) } : undefined;
}

const indexes = new WeakMap<readonly Application[], Map<string, [Application, Resource][]>>();
const namesakes = new Memo<Promise<string | undefined>>();

function unscaledNamesake(
  fleet: Fleet,
  sharers: readonly Application[],
  { kind, name }: Resource,
): Promise<string | undefined> {
  const byName = once(indexes, sharers, () => {
    const index = new Map<string, [Application, Resource][]>();
    for (const sharer of sharers)
      for (const each of comparedResources(sharer)) append(index, `${each.kind}/${each.name}`, [sharer, each]);
    return index;
  });
  return namesakes.get(sharers, `${kind}/${name}`, async () => {
    for (const [sharer, each] of byName.get(`${kind}/${name}`) ?? []) {
      if (isScaled(await scalingsIn(fleet, sharer), each)) continue;
      const hasTwin = sharers.some((other) => other !== sharer && other.name === sharer.name);
      return `${describeResource(each)} in ${sharer.name}${hasTwin ? ` (from ${sharer.root.path})` : ''}`;
    }
    return undefined;
  });
}

const fixesBySharers = new Memo<Promise<Fix | undefined>>();

/** One fix for the conflicts that one line causes in an Application. */
export async function fixOf(
  fleet: Fleet,
  application: Application,
  conflicts: readonly [Conflict, ...Conflict[]],
): Promise<Fix | undefined> {
  const dead = conflicts.find((conflict) => conflict.dead)?.dead;
  if (dead) return revivalFix(fleet, application, dead);
  const { rendered: sharers, unrendered } = await renderedSharersOf(fleet, application, ignoreRulesPath);
  if (unrendered > 0) return undefined;
  const distinct = groupBy(conflicts, ({ workload }) => workload.name).map(([conflict]) => conflict);
  const key = JSON.stringify(distinct.map(({ workload }) => [workload.kind, workload.name]));
  return fixesBySharers.get(sharers, key, async () => {
    if (!suitsAll(fleet, application, sharers)) return undefined;
    for (const { workload } of distinct) {
      if (hasUnknown(workload.name) || (await sideEffectOf(fleet, application, workload))) return undefined;
    }
    return ignoreCounts(application, conflicts[0], distinct);
  });
}

const suitedBySharers = new WeakMap<readonly Application[], WeakMap<readonly PlannedApplication[], boolean>>();

/**
 * Whether every Application that would get the ignore rule is fully rendered, and would have
 * RespectIgnoreDifferences=true.
 */
function suitsAll(fleet: Fleet, application: Application, sharers: readonly Application[]): boolean {
  const optionSharers = sharersOf(fleet, application, syncOptionsPath);
  const getsOption = (sharer: Application) =>
    hasSyncOption(sharer.value, respect) || sharersOf(fleet, sharer, syncOptionsPath) === optionSharers;
  const known = once(suitedBySharers, sharers, () => new WeakMap());
  return (
    sharers.length === 1 ||
    once(known, optionSharers, () => sharers.every((sharer) => isWhole(sharer) && getsOption(sharer)))
  );
}

function ignoreCounts(application: Application, first: Conflict, all: readonly Conflict[]): Fix | undefined {
  const respected = hasSyncOption(application.value, respect);
  const edits = addIgnoreRulesWith(
    application,
    all.map(({ workload: { group, kind, name }, path }) => ({
      ...(group && { group }),
      kind,
      name,
      jsonPointers: [formatPointer(path)],
    })),
    respected ? undefined : respect,
  );
  const { kind, name } = first.workload;
  const subject = all.length > 1 ? `${all.length} ${kind}s` : `${kind} ${name}`;
  const description = `ignore the ${first.path.at(-1)} of ${subject}${respected ? '' : ` and add ${respect}`}`;
  return edits && { description, edits };
}
