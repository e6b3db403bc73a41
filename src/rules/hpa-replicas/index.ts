import page from '../../../docs/rules/hpa-replicas.md';
import { describeReset, removalAdvice } from '../../analysis/autoscaling/replicas.ts';
import { autoscalerPlace, describeScaling } from '../../analysis/autoscaling/scalings.ts';
import { ignoreEntryFor } from '../../analysis/ignore/entry-text.ts';
import { ignoringAdvice } from '../../analysis/ignore/harm.ts';
import { respect } from '../../analysis/ignore/respect.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { sharersOf } from '../../analysis/sharers.ts';
import { automationOf, hasSyncOption } from '../../argo/application.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import { ignoreRulesPath } from '../../fixes/edits.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { append, groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';
import { type Conflict, conflictsOf } from './conflicts.ts';
import { fixOf, sideEffectOf } from './fix.ts';

export const hpaReplicas: Rule = {
  id: 'hpa-replicas',
  severity: 'error',
  page,
  survivesDoubt: true,
  async *line(applications, { fleet }) {
    for (const group of groupBy(await conflictsOf(fleet, applications), causeOf)) {
      const [{ place, workload }] = group;
      const [name = '', ...otherNames] = [...new Set(group.map((conflict) => conflict.workload.name))].sort();
      const cause = { place, identity: [workload.group, workload.kind, name] };
      const deployed = new Map<Application, [Conflict, ...Conflict[]]>();
      for (const conflict of group) if (conflict.application) append(deployed, conflict.application, conflict);
      if (deployed.size === 0) yield* group.map((conflict) => ({ ...cause, ...undeployedMatch(conflict) }));
      for (const [application, conflicts] of deployed) {
        // No list of names suits a set whose next release will bring another.
        const isFixable = otherNames.length === 0 || sharersOf(fleet, application, ignoreRulesPath).length === 1;
        const fix = isFixable ? await fixOf(fleet, application, conflicts) : undefined;
        for (const conflict of conflicts) {
          const words = await deployedMatch(fleet, conflict, application);
          yield { ...cause, ...words, fix: conflict === conflicts[0] ? fix : undefined };
        }
      }
    }
  },
};

/** One line is one cause, even where a chart names its workload after each release. Not so a place that only stands in for the object. */
function causeOf({ place, workload, path }: Conflict): string {
  return JSON.stringify([place, workload.kind, workload.origin.locate(path).depth > 0 || workload.name]);
}

type Words = Omit<Match, 'place' | 'identity'>;

function ignoreAdvice({ workload, path, dead }: Conflict, isRespected: boolean): string {
  const option = isRespected ? '' : `add ${respect} to syncPolicy.syncOptions, and `;
  const action = dead
    ? 'write this in place of the ignore rule that matches nothing'
    : "add this to the Application's ignoreDifferences";
  return `${option}${action}: ${ignoreEntryFor(workload, [path])}`;
}

function undeployedMatch(conflict: Conflict): Words {
  const { reset } = conflict;
  return {
    severity: 'warning',
    message: `${describeScaling(conflict)}, but ${describeReset(conflict, reset)}. No Application in this repository deploys it from these files; any that does without an ignore rule resets the count to ${reset.count} at every sync.`,
    help: `${removalAdvice(conflict, reset)} Or ${ignoreAdvice(conflict, false)}`,
    related: [autoscalerPlace(conflict)],
    alsoAt: conflict.uncompilable,
    resource: conflict.workload,
  };
}

async function deployedMatch(fleet: Fleet, conflict: Conflict, application: Application): Promise<Words> {
  const { reset, dead, workload, autoscaler } = conflict;
  const { selfHeal } = automationOf(application.value);
  // A count that Git lacks is no difference, and under server-side apply neither is null.
  const differs =
    reset.how === 'set' || (reset.how === 'null' && !hasSyncOption(application.value, 'ServerSideApply=true'));
  const effect =
    selfHeal && differs
      ? `Self-heal puts the count back to ${reset.count} each time it scales`
      : `Every sync resets the count to ${reset.count}`;
  const twice = autoscaler.type === 'rollout' ? ", so its pods run beside the Rollout's" : '';
  const sideEffect = await sideEffectOf(fleet, application, workload);
  const steps = ignoreAdvice(conflict, hasSyncOption(application.value, respect));
  return {
    severity: selfHeal ? 'error' : 'warning',
    message: `${describeScaling(conflict)}, but ${describeReset(conflict, reset)} and no ignore rule hides it. ${effect}${twice}.`,
    help: `${removalAdvice(conflict, reset)} ${ignoringAdvice(sideEffect, 'the count', steps)}`,
    related: [
      autoscalerPlace(conflict),
      { place: placeOf(application.origin, 'metadata', 'name'), label: ownerOf(application) },
      ...(dead
        ? [{ place: placeOf(dead.origin), label: 'this rule would hide it with the right group and kind' }]
        : []),
    ],
    alsoAt: conflict.uncompilable,
    applications: [application],
    resource: workload,
    neighbours: conflict.neighbour && [conflict.neighbour],
    premises: ['spec'],
  };
}
