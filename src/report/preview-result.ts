import type { Sample } from '../analysis/ignore/effects.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import type { ApplicationRef } from '../findings/finding.ts';
import type { Outcome } from '../ignore/index.ts';
import { once } from '../memo.ts';
import { type Place, placeOf } from '../yaml/origin.ts';

export interface Remark {
  file: string;
  line: number;
  message: string;
}

/** Holds a Secret's real values: every format masks them. */
export interface PreviewedResource {
  application?: ApplicationRef;
  sample: Sample;
  outcome: Outcome;
}

export interface PreviewResult {
  /** Of `ignoreResourceUpdates`, not of the comparison. */
  updates: boolean;
  resources: readonly PreviewedResource[];
  /** What Argo CD would refuse. */
  errors: readonly Remark[];
  /** Rules that hide nothing, fail, or cannot be previewed. */
  notes: readonly Remark[];
}

const placeByStep = new WeakMap<IgnoreStep, Place>();

/** Where a step is written. What Argo CD adds by itself has no place. */
export function stepPlace({ rule, step }: { rule: IgnoreRule; step: IgnoreStep }): Place | undefined {
  if (rule.scope === 'implicit') return undefined;
  return once(placeByStep, step, () => placeOf(step.origin));
}
