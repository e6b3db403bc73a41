import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { describeResource } from '../argo/resource.ts';
import { isSecret } from '../ignore/index.ts';
import { stepText } from '../rules/support/jq-faults.ts';
import { groupBy } from '../rules/support/merge.ts';
import { hasUnknown } from '../template/unknown.ts';
import { listAt } from '../yaml/value.ts';
import { type PreviewedResource, type Remark, stepPlace } from './preview-result.ts';

/** A rule, and the resources that it matches. */
export interface RuleUse {
  rule: IgnoreRule;
  resources: readonly PreviewedResource[];
  /** It may have resources that were not rendered. */
  partial: boolean;
}

/** Explains each step that has nothing to show, or that fails. A line that many Applications share is explained once. */
export function stepNotes(uses: readonly RuleUse[], broken: ReadonlySet<IgnoreStep>): Remark[] {
  const written = uses.flatMap((use) =>
    use.rule.steps.flatMap((step) => {
      const place = !broken.has(step) && stepPlace({ rule: use.rule, step });
      return place ? [{ ...use, step, place }] : [];
    }),
  );
  return groupBy(written, ({ place, step }) => `${place.file}:${place.line}:${step.text}`).flatMap((group) => {
    const [{ rule, step, place }] = group;
    const steps = new Set(group.map((each) => each.step));
    const matched = group.flatMap((each) => each.resources);
    const partial = group.some((each) => each.partial);
    const hides = matched.some(({ outcome }) => outcome.hidden.some((entry) => steps.has(entry.step)));
    const real = matched.filter(({ sample }) => !sample.example);
    const message = failure(steps, real) ?? (hides ? undefined : silence(rule, step, real, partial));
    return message ? [{ file: place.file, line: place.line, message: `${stepLabel(step)} ${message}` }] : [];
  });
}

export function stepLabel(step: IgnoreStep): string {
  return step.type === 'manager' ? `manager ${stepText(step)}` : stepText(step) || `an empty ${step.type}`;
}

function failure(steps: ReadonlySet<IgnoreStep>, resources: readonly PreviewedResource[]): string | undefined {
  const failed = resources.flatMap(({ sample, outcome }) =>
    outcome.failures.filter(({ step }) => steps.has(step)).map(({ message }) => ({ sample, message })),
  );
  const [first] = failed;
  return first && `fails on ${subjects(failed)}, and so hides nothing there: ${first.message}.`;
}

function silence(rule: IgnoreRule, step: IgnoreStep, matched: readonly PreviewedResource[], partial: boolean): string {
  const cannot = 'cannot be previewed:';
  if (hasUnknown(step.text)) return `${cannot} part of it is known only to the cluster.`;
  if (step.type === 'manager') {
    const live = matched.filter(({ sample }) => listAt(sample.value, 'metadata', 'managedFields').length > 0);
    if (live.length > 0) return `hides nothing in ${subjects(live)}: it owns no field there that is still compared.`;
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
