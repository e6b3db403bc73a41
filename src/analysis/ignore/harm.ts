import { syncOptionsPath } from '../../argo/application.ts';
import type { ArgocdCm } from '../../argo/cm/argocd-cm.ts';
import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { distinctCms } from '../../fleet/distinct-cms.ts';
import { type Application, comparedResources, type Fleet, isWhole, ownRulesOf } from '../../fleet/model.ts';
import { applyIgnoreRules, resourcesMatching } from '../../ignore/index.ts';
import { mayBearOn } from '../../ignore/plain-pointers.ts';
import { describeResource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { formatPath } from '../../yaml/value.ts';
import { hidesReplicas, isScaled, replicaGuard } from '../autoscaling/replicas.ts';
import { scalingsIn, scalingsOfWorkload, unseenScalingsFor } from '../autoscaling/scalings.ts';
import { describeUnrendered, type RenderedSharers, renderedSharersOf } from '../sharers.ts';
import { broadStep } from './breadth.ts';
import { examplesFor, matchedExamples } from './effects.ts';
import { type Freeze, freezesBy, freezesOf } from './freezing.ts';
import { isInjected, isOverwritten, unseenSteps } from './overwrites.ts';
import { reachIn, revived } from './revival.ts';
import { stepText } from './step-text.ts';

/** The worst first. `unowned` is a field that Git sets and that nothing in sight changes: only its author can tell. */
const causes = ['frozen', 'broad', 'unscaled', 'unrendered', 'unowned'] as const;

/** What RespectIgnoreDifferences=true would keep from ever deploying. */
export interface Harm {
  cause: (typeof causes)[number];
  /** A clause that follows "would": `freeze spec.rules of HTTPRoute web`. */
  text: string;
  /** For `broad`: `the ignore rule /spec/template`. */
  rule?: string;
}

/** The second way out of a fault: to ignore `what` and respect that, by these `steps`, unless that does harm. */
export function ignoringAdvice(harm: Harm | undefined, what: string, steps: string): string {
  if (!harm) return `Or ${steps}`;
  if (harm.rule)
    return `To ignore ${what} instead, narrow ${harm.rule} first, or changes to all that it hides will stop deploying. Then ${steps}`;
  if (harm.cause === 'frozen' || harm.cause === 'unscaled')
    return `Do not ignore ${what} instead: that would ${harm.text}.`;
  return `Ignoring ${what} instead would also ${harm.text}. If that does no harm, ${steps}`;
}

/** Whether the harm stands even when the user asked for the option. Only `unowned` is for the user to judge. */
export function isCertain(harm: Harm | undefined): boolean {
  return harm !== undefined && harm.cause !== 'unowned';
}

const harmsBySharers = new WeakMap<RenderedSharers, Promise<Harm | undefined>>();

/**
 * The worst that RespectIgnoreDifferences=true would do, in any Application that shares this one's `syncOptions` line.
 */
export async function harmOfRespect(fleet: Fleet, application: Application): Promise<Harm | undefined> {
  const sharers = await renderedSharersOf(fleet, application, syncOptionsPath);
  return once(harmsBySharers, sharers, async () => {
    const unknown: Harm[] = sharers.unrendered > 0 ? [{ cause: 'unrendered', text: describeUnrendered(sharers) }] : [];
    return worst([...(await Promise.all(sharers.rendered.map((each) => harmIn(fleet, each)))), ...unknown]);
  });
}

function worst(harms: readonly (Harm | undefined)[]): Harm | undefined {
  return causes.map((cause) => harms.find((harm) => harm?.cause === cause)).find(Boolean);
}

/** A dead ignore rule counts as it was meant, since the same run of `--fix` may mend it. */
async function harmIn(fleet: Fleet, application: Application): Promise<Harm | undefined> {
  const [freeze] = await freezesOf(application);
  if (freeze) return frozen(freeze);
  const reach = reachIn([application]);
  const bears = (rule: IgnoreRule) =>
    !isWhole(application) || reach.resources.some(({ value }) => mayBearOn(rule, value));
  const harms = [
    ...ownRulesOf(application),
    ...distinctCms(application.cms).flatMap(({ ignoreRules }) => ignoreRules.filter(bears)),
  ]
    .filter(({ scope }) => scope !== 'implicit')
    .map(async (rule) => harmOfRule(fleet, application, await revived(fleet, rule, reach)));
  return worst([...(await Promise.all(harms)), await broadRuleIn(application.cms)]);
}

function broad(step: IgnoreStep): Harm {
  const rule = `the ignore rule ${step.type === 'manager' ? 'for the manager ' : ''}${stepText(step)}`;
  return { cause: 'broad', text: `stop changes to all that ${rule} hides from deploying`, rule };
}

const broadByCms = new WeakMap<readonly ArgocdCm[], Promise<Harm | undefined>>();

/** A rule of argocd-cm also reaches what an Application gains later. */
function broadRuleIn(cms: readonly ArgocdCm[]): Promise<Harm | undefined> {
  return once(broadByCms, cms, async () => {
    const rules = cms.flatMap(({ ignoreRules }) => ignoreRules.filter(({ scope }) => scope !== 'implicit'));
    const step = (
      await Promise.all(
        rules.map((rule) =>
          broadStep(
            rule,
            matchedExamples({ rule, applications: [] }).map(({ sample }) => sample),
          ),
        ),
      )
    ).find(Boolean);
    return step && broad(step);
  });
}

/** What respecting one ignore rule would do in one Application. */
export async function harmOfRule(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<Harm | undefined> {
  const [freeze] = await freezesBy(rule, application);
  if (freeze) return frozen(freeze);
  const step = await broadStepIn(application, rule);
  if (step) return broad(step);
  return (await unscaled(fleet, application, rule)) ?? (await unowned(fleet, application, rule));
}

export async function isBroadIn(application: Application, rule: IgnoreRule): Promise<boolean> {
  return (await broadStepIn(application, rule)) !== undefined;
}

function broadStepIn(application: Application, rule: IgnoreRule): Promise<IgnoreStep | undefined> {
  const examples = matchedExamples({ rule, applications: [application] }).map(({ sample }) => sample);
  return broadStep(rule, [...resourcesMatching(rule, comparedResources(application)), ...examples]);
}

function frozen({ resource, rule, list }: Freeze): Harm {
  const { kind, name } = resource ?? rule;
  return { cause: 'frozen', text: `freeze ${formatPath(list)} of ${kind} ${name}`.trimEnd() };
}

async function unscaled(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<Harm | undefined> {
  const rendered = resourcesMatching(rule, comparedResources(application));
  const scalings = await scalingsIn(fleet, application);
  const targets = [
    ...rendered.filter((resource) => !isScaled(scalings, resource)),
    ...(rule.name === '' && !isWhole(application) ? examplesFor(rule) : []),
  ];
  const hides = await Promise.all(targets.map((target) => hidesReplicas(rule, target)));
  const target = targets[hides.indexOf(true)];
  if (!target) return undefined;
  const subject = 'example' in target ? `any ${target.kind} that` : `${describeResource(target)}, which`;
  return { cause: 'unscaled', text: `keep Git from ever changing the replicas of ${subject} has no autoscaler` };
}

async function unowned(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<Harm | undefined> {
  const harm = (field: string): Harm => ({ cause: 'unowned', text: `keep changes to ${field} from deploying` });
  for (const resource of resourcesMatching(rule, comparedResources(application))) {
    const counts = scalingsOfWorkload(await scalingsIn(fleet, application), resource).map(({ path }) =>
      formatPath(path),
    );
    const entry = (await applyIgnoreRules([rule], resource)).hidden.find(
      (each) => isOverwritten(resource.kind, each) && !isInjected(each.path) && !counts.includes(formatPath(each.path)),
    );
    if (entry) return harm(`${describePath(resource.value, entry.path)} of ${describeResource(resource)}`);
  }
  const unknown = rule.steps.filter(({ text }) => hasUnknown(text));
  for (const step of [...unknown, ...(await unseenSteps(fleet, application, rule))]) {
    if (await isOwnedUnseen(application, rule, step)) continue;
    return harm(`${stepText(step)} of ${rule.kind === '*' ? 'any resource' : rule.kind} ${rule.name}`.trimEnd());
  }
  return undefined;
}

/** The step hides nothing but what a field manager owns, or the count of a target that an autoscaler names. */
async function isOwnedUnseen(application: Application, rule: IgnoreRule, step: IgnoreStep) {
  if (step.type === 'manager') return true;
  const [scaling] = unseenScalingsFor(application, rule.name);
  if (!scaling || (step.type === 'jq' && step.text.includes(','))) return false;
  return (await replicaGuard(scaling, [{ ...rule, steps: [step] }])) === step;
}
