import page from '../../docs/rules/missing-respect-ignore.md';
import { describeReset, removalAdvice, replicaGuard, resetOf, ruleSetsFor } from '../analysis/autoscaling/replicas.ts';
import {
  autoscalerPlace,
  describeScaling,
  type Scaling,
  scalingsIn,
  scalingsOfWorkload,
  unseenScalingsIn,
} from '../analysis/autoscaling/scalings.ts';
import { lastingDriftsOf } from '../analysis/drift/lasting.ts';
import { isBroad } from '../analysis/ignore/breadth.ts';
import { effectsOf, hiddenUnderAll, previewOf } from '../analysis/ignore/effects.ts';
import { ignoreEntryFor } from '../analysis/ignore/entry-text.ts';
import { type Harm, harmOfRespect, isBroadIn } from '../analysis/ignore/harm.ts';
import { isOverwritten, unseenSteps } from '../analysis/ignore/overwrites.ts';
import { lacksRespect, respect } from '../analysis/ignore/respect.ts';
import { ownerOf } from '../analysis/owner.ts';
import { syncOptionsPath } from '../argo/application.ts';
import type { IgnoreStep } from '../argo/ignore-rule.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { syncOptionFix } from '../fixes/sync-option.ts';
import { type Application, type Fleet, isStandIn } from '../fleet/model.ts';
import type { Hidden } from '../ignore/index.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { describePath } from '../kube/secrets.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { formatPath } from '../yaml/value.ts';

/** A field of an Application that is hidden from the comparison, yet overwritten. */
interface Overwrite {
  application: Application;
  step: IgnoreStep;
  /** When the field is an autoscaler's. */
  scaling?: Scaling;
  /** Only one of a group is put into words. `removal` is the way out that needs no option. */
  describe(): Pick<Match, 'message' | 'related' | 'preview' | 'resource'> & { removal?: string };
}

export const missingRespectIgnore: Rule = {
  id: 'missing-respect-ignore',
  severity: 'warning',
  page,
  async *line(applications, { fleet }) {
    const lacking = applications.filter(lacksRespect);
    const scalings = await Promise.all(lacking.map((application) => scalingsIn(fleet, application)));
    const overwrites = await Promise.all([
      ...scalings.flat().map(scaledOverwrite),
      ...lacking.flatMap(unseenScalingsIn).map(unseenOverwrite),
      ...lacking.map((application) => otherOverwrite(fleet, application)),
    ]);
    // One missing line is one cause, however many fields and Applications it exposes.
    const lineOf = ({ application }: Overwrite) =>
      JSON.stringify([ownerOf(application), placeOf(application.origin, ...syncOptionsPath)]);
    for (const group of groupBy(overwrites.flat(), lineOf)) {
      const worst = group[0].scaling ? group.filter(({ scaling }) => scaling) : group;
      const { application, step, scaling, describe } = worst.find((each) => !isStandIn(each.application)) ?? group[0];
      const harm = await harmOfRespect(fleet, application);
      if (harm?.cause === 'frozen' && !scaling) continue;
      const { removal, related = [], ...words } = describe();
      const isOwn = application.ignoreRules.some(({ steps }) => steps.includes(step));
      yield {
        ...words,
        // Always in the Application, which is where the option goes.
        place: isOwn ? placeOf(step.origin) : placeOf(application.origin, ...syncOptionsPath),
        identity: [named(ownerOf(application))],
        severity: scaling ? 'warning' : 'notice',
        help: scaling ? scaledAdvice(scaling, removal, harm) : otherAdvice(harm),
        related: isOwn ? related : [...related, { place: placeOf(step.origin), label: 'the ignore rule' }],
        applications: [...new Set(worst.map((each) => each.application))],
        premises: ['spec'],
        fix: scaling && !harm ? syncOptionFix(application, respect) : undefined,
      };
    }
  },
};

const addOption = `${respect} to syncPolicy.syncOptions`;

function scaledAdvice({ workload, path }: Scaling, removal: string | undefined, harm: Harm | undefined): string {
  if (!harm) return `${removal} Or add ${addOption}.`;
  if (harm.cause === 'frozen') return `${removal} Do not have syncs respect the rule instead: that would ${harm.text}.`;
  if (harm.cause === 'unowned' || harm.cause === 'unrendered')
    return `${removal} Or add ${addOption}, which would also ${harm.text}.`;
  const danger = harm.rule ? 'changes to all that it hides will stop deploying' : `the option will ${harm.text}`;
  return `${removal} To add ${addOption} instead, narrow ${harm.rule ?? 'the ignore rule'} first, or ${danger}. This entry hides only the count: ${ignoreEntryFor(workload, [path])}`;
}

function otherAdvice(harm: Harm | undefined): string {
  const lead = harm?.rule ? `Narrow ${harm.rule} first. Then, if` : 'If';
  return `${lead} something in the cluster owns the field, add ${addOption}; changes to it in Git then no longer deploy.`;
}

/** The step that hides the count. */
async function unrespectedGuard(scaling: Scaling, application: Application): Promise<IgnoreStep | undefined> {
  const guards = await Promise.all(ruleSetsFor(scaling, application).map((each) => replicaGuard(scaling, each)));
  // Under an argocd-cm that lacks the rule, a sync resets the count just the same.
  return guards.includes('uncertain') ? undefined : guards.find((guard) => typeof guard === 'object');
}

async function scaledOverwrite(scaling: Scaling): Promise<Overwrite[]> {
  const { application, workload, path } = scaling;
  const reset = resetOf(scaling);
  const step = application && reset && (await unrespectedGuard(scaling, application));
  if (!step) return [];
  const cause = describeReset(scaling, reset);
  const describe = () => ({
    removal: removalAdvice(scaling, reset),
    message: `${describeScaling(scaling)}, but ${cause}. The ignore rule only hides the difference: without ${respect}, every sync still resets the count to ${reset.count}.`,
    related: [{ place: placeOf(workload.origin, ...path), label: cause }, autoscalerPlace(scaling)],
    preview: reset.how === 'replaced' ? undefined : previewOf(workload, [{ path }]),
    resource: workload,
  });
  return [{ application, step, scaling, describe }];
}

/** For a workload that was not rendered. An ignore rule for its count suggests that the source sets one. */
async function unseenOverwrite(scaling: Scaling): Promise<Overwrite[]> {
  const { application, autoscaler, path } = scaling;
  if (!application) return [];
  const step = await replicaGuard(scaling, application.ignoreRules);
  if (typeof step !== 'object') return [];
  const describe = () => ({
    removal: `Have the source leave ${path.at(-1)} out, and drop the ignore rule.`,
    message: `${describeScaling(scaling)}, which is in a source that was not rendered. The ignore rule only hides the difference: without ${respect}, every sync still applies the count that the source sets.`,
    related: [autoscalerPlace(scaling)],
    resource: autoscaler.resource,
  });
  return [{ application, step, scaling, describe }];
}

/** Never a field that a broad step hides: respecting that would be no remedy. */
async function otherOverwrite(fleet: Fleet, application: Application): Promise<Overwrite[]> {
  const scalings = await scalingsIn(fleet, application);
  for (const effect of await effectsOf(application)) {
    const { resource } = effect;
    const entry = effect.outcomes[0]?.hidden.find(
      (each) =>
        isOverwritten(resource.kind, each) &&
        hiddenUnderAll(effect, each.path) &&
        !isSteady(scalings, resource, each) &&
        !isDiscarded(resource, each),
    );
    if (!entry || (await isBroad({ ...entry.rule, steps: [entry.step] }, [resource]))) continue;
    const describe = () => ({
      message: `An ignore rule hides ${describePath(resource.value, entry.path) || 'all'} of ${describeResource(resource)} from the comparison, but Git sets it: without ${respect}, every sync overwrites the live value.`,
      preview: previewOf(resource, [entry]),
      resource,
    });
    return [{ application, step: entry.step, describe }];
  }
  for (const rule of application.ignoreRules) {
    const [step] = await unseenSteps(fleet, application, rule);
    if (!step || (await isBroadIn(application, { ...rule, steps: [step] }))) continue;
    const field = step.type === 'manager' ? `the fields that ${step.text} owns` : step.text.trim();
    const subject = `${rule.kind === '*' ? 'any resource' : rule.kind} ${rule.name}`.trimEnd();
    const message = `This rule hides ${field} of ${subject} from the comparison only. The source was not rendered; if it sets such a field, every sync overwrites the live value.`;
    return [{ application, step, describe: () => ({ message }) }];
  }
  return [];
}

/** The count of a workload whose autoscaler cannot move it away from Git's. */
function isSteady(scalings: readonly Scaling[], resource: Resource, { path }: Hidden): boolean {
  return scalingsOfWorkload(scalings, resource).some(
    (scaling) => !resetOf(scaling) && formatPath(scaling.path) === formatPath(path),
  );
}

/** An empty value that the cluster drops or fills in, so that applying it overwrites nothing. */
function isDiscarded({ value }: Resource, { path }: Hidden): boolean {
  return lastingDriftsOf(value).some((drift) => formatPath(drift.path) === formatPath(path));
}
