import page from '../../docs/rules/hpa-replicas.md';
import { describeReset, type Reset, removalAdvice, replicaGuard, resetOf } from '../analysis/autoscaling/replicas.ts';
import { autoscalerPlace, describeScaling, type Scaling, scalingsOf } from '../analysis/autoscaling/scalings.ts';
import { deadScopesOf } from '../analysis/ignore/dead-scope.ts';
import { respect, SharedText } from '../analysis/ignore/respect.ts';
import { ruleText } from '../analysis/ignore/step-text.ts';
import { ownerOf } from '../analysis/owner.ts';
import { automationOf, hasSyncOption } from '../argo/application.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { Fix, Match, Rule } from '../findings/rule.ts';
import { addIgnoreRule, addSyncOption, ignoreRulesPath } from '../fixes/edits.ts';
import { type Application, type Fleet, ignoreRuleSetsOf } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { Memo } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { joinEdits } from '../yaml/edit.ts';
import { type Place, placeOf } from '../yaml/origin.ts';
import { formatPointer } from '../yaml/pointer.ts';
import { objectAt } from '../yaml/value.ts';

interface Conflict extends Scaling {
  reset: Reset;
  place: Place;
  /** A rule of the Application that would hide the count, but for its group or kind. */
  dead?: IgnoreRule;
}

export const hpaReplicas: Rule = {
  id: 'hpa-replicas',
  severity: 'error',
  page,
  async *check(fleet) {
    const anyRule = fleet.unreached.length > 0 ? allRules(fleet) : [];
    const conflicts = (
      await Promise.all(scalingsOf(fleet).map((scaling) => conflictOf(scaling, fleet, anyRule)))
    ).flat();
    const fixer = new Fixer(fleet);
    for (const group of groupBy(conflicts, causeOf)) {
      const [name = '', ...otherNames] = [...new Set(group.map(({ workload }) => workload.name))].sort();
      const identity = [group[0].workload.group, group[0].workload.kind, name];
      const deployed = group.filter(({ application }) => application);
      for (const conflict of deployed.length > 0 ? deployed : group) {
        const { application, place } = conflict;
        const words = application
          ? await deployedMatch(conflict, application, fixer, otherNames.length === 0)
          : undeployedMatch(conflict);
        yield { place, identity, ...words };
      }
    }
  },
};

function allRules({ declared, installations }: Fleet): IgnoreRule[] {
  const rules = [
    ...declared.flatMap(({ ignoreRules }) => ignoreRules),
    ...installations.flatMap(({ cm }) => cm.ignoreRules),
  ];
  return groupBy(rules, ruleText).map(([rule]) => rule);
}

async function conflictOf(scaling: Scaling, fleet: Fleet, anyRule: readonly IgnoreRule[]): Promise<Conflict[]> {
  const { application, workload, path } = scaling;
  const reset = resetOf(scaling);
  if (!reset) return [];
  const ruleSets = application ? ignoreRuleSetsOf(application) : [anyRule];
  if ((await Promise.all(ruleSets.map((rules) => replicaGuard(scaling, rules)))).some(Boolean)) return [];
  return [{ ...scaling, reset, place: placeOf(workload.origin, ...path), dead: await deadGuard(scaling, fleet) }];
}

async function deadGuard(scaling: Scaling, fleet: Fleet): Promise<IgnoreRule | undefined> {
  for (const rule of scaling.application?.ignoreRules ?? []) {
    const meant = deadScopesOf(rule, fleet, [scaling.workload])[0]?.meant;
    if (meant && (await replicaGuard(scaling, [{ ...rule, ...meant }]))) return rule;
  }
  return undefined;
}

/** One line is one cause, even where a chart names its workload after each release. Not so a place that only stands in for the object. */
function causeOf({ place, workload, path }: Conflict): string {
  return JSON.stringify([place, workload.kind, workload.origin.locate(path).depth > 0 || workload.name]);
}

type Words = Omit<Match, 'place' | 'identity'>;

function ignoreAdvice({ workload, path }: Conflict, option: boolean): string {
  const rule = `Or ignore ${formatPointer(path)} for group ${workload.group || '""'}, kind ${workload.kind}, name ${workload.name} in the Application's ignoreDifferences`;
  return option ? `${rule}, and add the sync option ${respect}.` : `${rule}.`;
}

function undeployedMatch(conflict: Conflict): Words {
  const { reset } = conflict;
  return {
    severity: 'warning',
    message: `${describeScaling(conflict)}, but ${describeReset(conflict, reset)}. No Application in this repository deploys it from these files; any that does without an ignore rule resets the count to ${reset.count} at every sync.`,
    help: `${removalAdvice(conflict, reset)} ${ignoreAdvice(conflict, true)}`,
    related: [autoscalerPlace(conflict)],
  };
}

async function deployedMatch(
  conflict: Conflict,
  application: Application,
  fixer: Fixer,
  oneName: boolean,
): Promise<Words> {
  const { reset, dead } = conflict;
  const { selfHeal } = automationOf(application.value);
  // A count that Git lacks is no difference, and under server-side apply neither is null.
  const differs =
    reset.how === 'set' || (reset.how === 'null' && !hasSyncOption(application.value, 'ServerSideApply=true'));
  const effect =
    selfHeal && differs
      ? `Self-heal puts the count back to ${reset.count} each time it scales`
      : `Every sync resets the count to ${reset.count}`;
  const respected = hasSyncOption(application.value, respect);
  const harm = respected ? undefined : await fixer.shared.harmOfRespect(application);
  const alternative = harm
    ? `An ignore rule is not enough, and here the sync option that it needs would ${harm.text}.`
    : ignoreAdvice(conflict, !respected);
  return {
    severity: selfHeal ? 'error' : 'warning',
    message: `${describeScaling(conflict)}, but ${describeReset(conflict, reset)} and no ignore rule hides it. ${effect}.`,
    help: `${removalAdvice(conflict, reset)} ${alternative}`,
    related: [
      autoscalerPlace(conflict),
      { place: placeOf(application.origin, 'metadata', 'name'), label: ownerOf(application) },
      ...(dead
        ? [{ place: placeOf(dead.origin), label: 'this rule would hide it with the right group and kind' }]
        : []),
    ],
    applications: [application],
    resource: conflict.workload,
    premises: ['spec'],
    // dead-ignore mends a dead rule, and a second one beside it would be clutter.
    fix: harm || dead || (!oneName && fixer.isShared(application)) ? undefined : fixer.fix(conflict, application),
  };
}

class Fixer {
  readonly shared: SharedText;
  private readonly scaled: ReadonlySet<Scaling['workload']>;
  private readonly fixes = new Memo<Fix | undefined>();

  constructor(fleet: Fleet) {
    this.shared = new SharedText(fleet);
    this.scaled = new Set(scalingsOf(fleet).map(({ workload }) => workload));
  }

  isShared(application: Application): boolean {
    return this.shared.sharers(application, ignoreRulesPath).length > 1;
  }

  fix(conflict: Conflict, application: Application): Fix | undefined {
    const sharers = this.shared.sharers(application, ignoreRulesPath);
    const key = `${conflict.workload.kind}/${conflict.workload.name}`;
    return this.fixes.get(sharers, key, () =>
      this.suitsAll(conflict, sharers) ? replicaFix(conflict, application) : undefined,
    );
  }

  /** A namesake that nothing scales must keep getting its count from Git. */
  private suitsAll({ workload }: Conflict, sharers: readonly Application[]): boolean {
    return sharers.every(({ resources }) =>
      resources.every(
        (other) => other.kind !== workload.kind || other.name !== workload.name || this.scaled.has(other),
      ),
    );
  }
}

function replicaFix({ workload: { group, kind, name }, path }: Conflict, application: Application): Fix | undefined {
  const respected = hasSyncOption(application.value, respect);
  const rule = addIgnoreRule(application, { ...(group && { group }), kind, name, jsonPointers: [formatPointer(path)] });
  const option = respected ? [] : addSyncOption(application, respect);
  if (!rule || !option || hasUnknown(name)) return undefined;
  // Where both go in one place, what extends the lines above must come before a new key of the spec.
  const edits = joinEdits(
    'syncPolicy' in objectAt(application.value, 'spec') ? [...option, ...rule] : [...rule, ...option],
  );
  const description = `ignore the ${path.at(-1)} of ${kind} ${name}${respected ? '' : ` and add ${respect}`}`;
  return edits && { description, edits };
}
