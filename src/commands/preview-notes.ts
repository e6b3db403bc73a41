import { stepLabel } from '../analysis/ignore/step-text.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { applyStep, isSecret } from '../ignore/index.ts';
import { describeResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { type PreviewedResource, type Remark, stepPlace } from '../report/preview-result.ts';
import { series } from '../report/words.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { listAt } from '../yaml/value.ts';

/** A rule, and the resources that it matches. */
export interface RuleUse {
  rule: IgnoreRule;
  resources: readonly PreviewedResource[];
  /** It may have resources that were not rendered. */
  partial: boolean;
}

/** Explains each step that has nothing to show, or that fails. A line that many Applications share is explained once. */
export async function stepNotes(uses: readonly RuleUse[], broken: ReadonlySet<IgnoreStep>): Promise<Remark[]> {
  const written = uses.flatMap((use) =>
    use.rule.steps.flatMap((step) => {
      const place = !broken.has(step) && stepPlace({ rule: use.rule, step });
      return place ? [{ ...use, step, place }] : [];
    }),
  );
  const lines = groupBy(written, ({ place, step }) => `${place.file}:${place.line}:${step.text}`);
  const explained = await Promise.all(lines.map(async (group) => ({ ...group[0], reason: await reasonFor(group) })));
  const notes = explained.filter(({ reason }) => reason);
  return groupBy(notes, ({ rule, reason }) => JSON.stringify([placeOf(rule.origin), reason])).map(
    ([{ place, step, reason }, ...others]) => {
      const labels = others.map((other) => stepLabel(other.step));
      const same = labels.length > 0 ? ` The same goes for ${series(labels, 3)}.` : '';
      return { file: place.file, line: place.line, message: `${stepLabel(step)} ${reason}${same}` };
    },
  );
}

type StepUse = RuleUse & { step: IgnoreStep };

async function reasonFor(uses: readonly [StepUse, ...StepUse[]]): Promise<string | undefined> {
  const [{ rule, step }] = uses;
  const steps = new Set(uses.map((use) => use.step));
  const matched = uses.flatMap((use) => use.resources);
  const real = matched.filter(({ sample }) => !sample.example);
  const failed = failure(steps, matched);
  if (failed || matched.some(({ outcome }) => outcome.hidden.some((entry) => steps.has(entry.step)))) return failed;
  const alone = await Promise.all(matched.map(({ sample }) => applyStep(rule, step, sample)));
  if (alone.some(({ hidden }) => hidden.length > 0)) return 'adds nothing: another rule hides its fields first.';
  const partial = uses.some((use) => use.partial);
  return whyNothingIsHidden(rule, step, real, partial);
}

function failure(steps: ReadonlySet<IgnoreStep>, resources: readonly PreviewedResource[]): string | undefined {
  const failed = resources.flatMap(({ sample, outcome }) =>
    // A specimen may lack a list that the real resources have, so only a limit counts there.
    outcome.failures
      .filter(({ step, limit }) => steps.has(step) && (limit || !sample.example))
      .map(({ message }) => ({ sample, message })),
  );
  const [first] = failed;
  return first && `fails on ${subjects(failed)}, and so hides nothing there: ${first.message}.`;
}

function whyNothingIsHidden(
  rule: IgnoreRule,
  step: IgnoreStep,
  matched: readonly PreviewedResource[],
  partial: boolean,
): string {
  const cannot = 'cannot be previewed:';
  if (hasUnknown(step.text)) return `${cannot} part of it is known only to the cluster.`;
  if (step.type === 'manager') {
    const live = matched.filter(({ sample }) => listAt(sample.value, 'metadata', 'managedFields').length > 0);
    if (live.length > 0) return `hides nothing in ${subjects(live)}: it owns no field there.`;
    if (matched.length > 0 || partial) {
      return `${cannot} only live objects say which fields it owns. Pass the output of kubectl get -o yaml --show-managed-fields to --resource.`;
    }
  }
  if (matched.length > 0) {
    const folded = step.text.includes('stringData') && matched.some(({ sample }) => isSecret(sample.value));
    const why = folded ? 'Argo CD turns stringData into data before any rule runs' : 'it selects no field there';
    return `hides nothing in ${subjects(matched)}: ${why}.`;
  }
  const scope = [rule.namespace, rule.name].filter(Boolean).join('/');
  const target = `${rule.group ? `${rule.group}/` : ''}${rule.kind}${scope && ` ${scope}`}`;
  return partial
    ? `${cannot} no ${target} was rendered. Pass one to --resource.`
    : `hides nothing: no resource matches ${target}${rule.group ? '' : ' in the core group'}.`;
}

function subjects(resources: readonly Pick<PreviewedResource, 'sample'>[]): string {
  const [first = '', ...others] = new Set(resources.map(({ sample }) => describeResource(sample)));
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}
