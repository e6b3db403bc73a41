import { type Reset, replicaGuard, resetOf, ruleSetsFor } from '../../analysis/autoscaling/replicas.ts';
import { type Scaling, scalingsIn, unreachedScalings } from '../../analysis/autoscaling/scalings.ts';
import { allIgnoreRules } from '../../analysis/declared.ts';
import { jqErrorsOf } from '../../analysis/ignore/jq-errors.ts';
import { reachIn, revived } from '../../analysis/ignore/revival.ts';
import { annotatedRules, ignoreAnnotationSince } from '../../argo/ignore-annotation.ts';
import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import { isAtLeast } from '../../argo/version.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { rulesMatching } from '../../ignore/index.ts';
import { once } from '../../memo.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';

/** A count that a sync resets, and that no ignore rule hides. */
export interface Conflict extends Scaling {
  reset: Reset;
  place: Place;
  /** An ignore rule of the Application that would hide the count, but for its group or kind. */
  dead?: IgnoreRule;
  /** The jq expressions for this workload that do not compile. One may have been meant to hide the count. */
  uncompilable: Place[];
}

export async function conflictsOf(fleet: Fleet, applications: readonly Application[]): Promise<Conflict[]> {
  const anywhere = fleet.unreached.length > 0 ? allIgnoreRules(fleet) : [];
  const scalings = await Promise.all([
    ...applications.map((each) => scalingsIn(fleet, each)),
    unreachedScalings(fleet),
  ]);
  return (await Promise.all(scalings.flat().map((scaling) => conflictOf(scaling, fleet, anywhere)))).flat();
}

/** `anywhere` counts for a pair that no Application deploys. */
async function conflictOf(scaling: Scaling, fleet: Fleet, anywhere: readonly IgnoreRule[]): Promise<Conflict[]> {
  const { application, workload, path } = scaling;
  const reset = resetOf(scaling);
  if (!reset) return [];
  const readsIgnoreAnnotation = isAtLeast(fleet.settings.argocdVersion, ignoreAnnotationSince);
  const ruleSets = application
    ? ruleSetsFor(scaling, application)
    : [[...anywhere, ...annotatedRules([workload], { readsIgnoreAnnotation })]];
  if ((await Promise.all(ruleSets.map((each) => replicaGuard(scaling, each)))).some(Boolean)) return [];
  const matching = ruleSets.flatMap((each) => rulesMatching(each, workload));
  const errors = (await Promise.all(matching.map((rule) => jqErrorsOf(rule)))).flat();
  return [
    {
      ...scaling,
      reset,
      place: placeOf(workload.origin, ...path),
      dead: application && (await deadGuard(scaling, application, fleet)),
      uncompilable: errors.map(({ step }) => placeOf(step.origin)),
    },
  ];
}

const revivedByApplication = new WeakMap<Application, Promise<IgnoreRule[]>>();

async function deadGuard(scaling: Scaling, application: Application, fleet: Fleet): Promise<IgnoreRule | undefined> {
  const { ignoreRules } = application;
  const all = await once(revivedByApplication, application, () => {
    const reach = reachIn([application]);
    return Promise.all(ignoreRules.map((rule) => revived(fleet, rule, reach)));
  });
  for (const meant of rulesMatching(all, scaling.workload)) {
    if (await replicaGuard(scaling, [meant])) return ignoreRules[all.indexOf(meant)];
  }
  return undefined;
}
