import page from '../../docs/rules/missing-respect-ignore.md';
import { describeReset, removalAdvice, replicaGuard, resetOf } from '../analysis/autoscaling/replicas.ts';
import { autoscalerPlace, describeScaling, type Scaling, scalingsOf } from '../analysis/autoscaling/scalings.ts';
import { isBroad } from '../analysis/ignore/breadth.ts';
import { deadScopesOf } from '../analysis/ignore/dead-scope.ts';
import { deadByText } from '../analysis/ignore/dead-steps.ts';
import { effectsOf, hiddenUnderAll, previewOf, samplesFor } from '../analysis/ignore/effects.ts';
import { lacksRespect, respect, SharedText } from '../analysis/ignore/respect.ts';
import { stepPaths } from '../analysis/ignore/step-text.ts';
import { ownerOf } from '../analysis/owner.ts';
import { syncOptionsPath } from '../argo/application.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { syncOptionFix } from '../fixes/sync-option.ts';
import { type Application, type Fleet, ignoreRuleSetsOf, isStandIn, isWhole } from '../fleet/model.ts';
import { type Hidden, jqCompileError } from '../ignore/index.ts';
import { describeResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { type Place, placeOf } from '../yaml/origin.ts';
import { formatPath, isObject, type KeyPath } from '../yaml/value.ts';

/** A field of an Application that is hidden from the comparison, yet overwritten. */
interface Overwrite extends Pick<Match, 'message' | 'related' | 'preview'> {
  application: Application;
  step: IgnoreStep;
  /** The way out that needs no option; only for an autoscaler's field. */
  removal?: string;
}

export const missingRespectIgnore: Rule = {
  id: 'missing-respect-ignore',
  severity: 'warning',
  page,
  async *check(fleet) {
    const scaled = (await Promise.all(scalingsOf(fleet).map(scaledOverwrite))).flat();
    const others = (
      await Promise.all(fleet.declared.filter(lacksRespect).map((each) => otherOverwrite(fleet, each)))
    ).flat();
    const shared = new SharedText(fleet);
    // One missing line is one cause, however many fields and Applications it exposes.
    const lineOf = ({ application }: Overwrite) =>
      JSON.stringify([ownerOf(application), placeOf(application.origin, ...syncOptionsPath)]);
    for (const group of groupBy([...scaled, ...others], lineOf)) {
      const worst = group[0].removal ? group.filter(({ removal }) => removal) : group;
      const first = worst.find(({ application }) => !isStandIn(application)) ?? group[0];
      const { application, removal, message, preview } = first;
      const harm = await shared.harmOfRespect(application);
      if (harm?.cause === 'frozen' && !removal) continue;
      const place = placeFor(first);
      const related = [...(first.related ?? []), ...ruleElsewhere(first)];
      const add = `${respect} to syncPolicy.syncOptions`;
      const help = removal
        ? `${removal} ${harm ? `Respecting the rule is no way out here: that would ${harm.text}.` : `Or add ${add}.`}`
        : `${harm ? 'Narrow the broad ignore rule first. Then, if' : 'If'} something in the cluster owns the field, add ${add}; changes to it in Git then no longer deploy.`;
      yield {
        place,
        identity: [ownerOf(application)],
        severity: removal ? 'warning' : 'notice',
        message,
        help,
        related,
        preview,
        applications: worst.map((each) => each.application),
        premises: ['spec'],
        fix: harm ? undefined : syncOptionFix(application, respect),
      };
    }
  },
};

function isOwn({ application, step }: Overwrite): boolean {
  return application.ignoreRules.some(({ steps }) => steps.includes(step));
}

/** Always in the Application, which is where the option goes. */
function placeFor(overwrite: Overwrite): Place {
  const { application, step } = overwrite;
  return isOwn(overwrite) ? placeOf(step.origin) : placeOf(application.origin, ...syncOptionsPath);
}

function ruleElsewhere(overwrite: Overwrite): NonNullable<Match['related']> {
  return isOwn(overwrite) ? [] : [{ place: placeOf(overwrite.step.origin), label: 'the ignore rule in argocd-cm' }];
}

async function scaledOverwrite(scaling: Scaling): Promise<Overwrite[]> {
  const { application, workload, path } = scaling;
  const reset = resetOf(scaling);
  if (!application || !reset || !lacksRespect(application)) return [];
  const guards = await Promise.all(ignoreRuleSetsOf(application).map((rules) => replicaGuard(scaling, rules)));
  // Under an argocd-cm that lacks the rule, a sync resets the count just the same.
  const step = guards.find((guard) => typeof guard === 'object');
  if (!step || guards.includes('uncertain')) return [];
  const cause = describeReset(scaling, reset);
  return [
    {
      application,
      step,
      removal: removalAdvice(scaling, reset),
      message: `${describeScaling(scaling)}, but ${cause}. The ignore rule only quiets the comparison: without ${respect}, every sync still resets the count to ${reset.count}.`,
      related: [{ place: placeOf(workload.origin, ...path), label: cause }, autoscalerPlace(scaling)],
      preview: reset.how === 'replaced' ? undefined : previewOf(workload, [{ path }]),
    },
  ];
}

/** Whether a sync would put something in the cluster that the option can hold back. It cannot for `stringData`. */
function isApplied({ path, value, rule }: Hidden): boolean {
  const empty = value === null || (isObject(value) && Object.keys(value).length === 0);
  return rule.scope !== 'implicit' && !empty && path[0] !== 'status' && path[0] !== 'stringData' && !isNormalised(path);
}

/** The API server drops or rewrites these, so applying Git's value changes nothing. */
function isNormalised(path: KeyPath): boolean {
  return path.at(-1) === 'preserveUnknownFields' || path.at(-1) === 'divisor';
}

/** What a broad rule hides is left to broad-ignore: the way out is to narrow the rule, not to respect it. */
async function otherOverwrite(fleet: Fleet, application: Application): Promise<Overwrite[]> {
  for (const effect of (await effectsOf(fleet)).get(application) ?? []) {
    const entry = effect.outcomes[0]?.hidden.find(
      (each) => isApplied(each) && hiddenUnderAll(effect, each.path) && !isSteady(fleet, effect.resource, each),
    );
    if (!entry || (await isBroad({ ...entry.rule, steps: [entry.step] }, [effect.resource]))) continue;
    const field = `${formatPath(entry.path) || 'all'} of ${describeResource(effect.resource)}`;
    const message = `An ignore rule hides ${field} from the comparison, but Git sets it: without ${respect}, every sync overwrites the live value.`;
    return [{ application, step: entry.step, message, preview: previewOf(effect.resource, [entry]) }];
  }
  for (const rule of isWhole(application) ? [] : application.ignoreRules) {
    const step = await possibleStep(fleet, application, rule);
    if (!step || (await isBroad({ ...rule, steps: [step] }, samplesFor(rule, application)))) continue;
    const field = step.type === 'manager' ? `the fields that ${step.text} owns` : step.text.trim();
    const subject = `${rule.kind === '*' ? 'any resource' : rule.kind} ${rule.name}`.trimEnd();
    const message = `This rule hides ${field} of ${subject} from the comparison only. The source was not rendered; if it sets such a field, every sync overwrites the live value.`;
    return [{ application, step, message }];
  }
  return [];
}

const steadyByFleet = new WeakMap<Fleet, Map<Scaling['workload'], Scaling>>();

/** The count of a workload whose autoscaler cannot move it away from Git's. */
function isSteady(fleet: Fleet, resource: Scaling['workload'], { path }: Hidden): boolean {
  const steady = once(
    steadyByFleet,
    fleet,
    () => new Map(scalingsOf(fleet).flatMap((each) => (resetOf(each) ? [] : [[each.workload, each]]))),
  );
  return formatPath(steady.get(resource)?.path ?? []) === formatPath(path) && path.length > 0;
}

/** The first step that may hide a field of a resource that was not rendered. */
async function possibleStep(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<IgnoreStep | undefined> {
  const samples = samplesFor(rule, application);
  const allSeen = rule.name !== '' && samples.some(({ example }) => !example);
  if (allSeen || deadScopesOf(rule, fleet, []).length > 0) return undefined;
  for (const step of rule.steps) {
    // An injected certificate is by nature absent from Git.
    const isSafe = (path: KeyPath) => path[0] === 'status' || path.at(-1) === 'caBundle' || isNormalised(path);
    if (stepPaths(step).some(({ path }) => isSafe(path)) || hasUnknown(step.text) || deadByText(rule, step)) continue;
    if (step.type !== 'jq' || !(await jqCompileError(step.text))) return step;
  }
  return undefined;
}
