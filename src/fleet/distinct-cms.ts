import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { isSecret, rulesMatching, type Target } from '../ignore/index.ts';
import { plainPathsOf } from '../ignore/plain-pointers.ts';
import { append, groupBy } from '../lists.ts';
import { Memo, once } from '../memo.ts';
import { at, type JsonObject } from '../yaml/value.ts';

const byKind = new Memo<readonly ArgocdCm[]>();
const byValue = new WeakMap<readonly ArgocdCm[], WeakMap<JsonObject, readonly ArgocdCm[]>>();

/**
 * Keeps one argocd-cm of each group whose ignore rules have the same effect (on `target`, if given). Every Application
 * may be under every argocd-cm, so without this the work grows with the product of the two.
 */
export function distinctCms(cms: readonly ArgocdCm[], target?: Target): readonly ArgocdCm[] {
  if (cms.length === 1) return cms;
  if (!target) return byKind.get(cms, '', () => firstOfEach(cms, ({ ignoreRules }) => ignoreRules));
  const matching = ({ ignoreRules }: ArgocdCm) => rulesMatching(ignoreRules, target);
  const forKind = byKind.get(cms, `${target.group}/${target.kind}`, () => firstOfEach(cms, matching));
  if (forKind.length === 1 || isSecret(target.value)) return forKind;
  return once(
    once(byValue, forKind, () => new WeakMap()),
    target.value,
    () => firstOfEach(forKind, (cm) => matching(cm).filter((rule) => mayActOn(rule, target.value))),
  );
}

const texts = new WeakMap<IgnoreRule, string>();

function textOfRule(rule: IgnoreRule): string {
  const { scope, group, kind, steps } = rule;
  return once(texts, rule, () => JSON.stringify([scope, group, kind, steps.map((step) => [step.type, step.text])]));
}

function firstOfEach(cms: readonly ArgocdCm[], rulesOf: (cm: ArgocdCm) => readonly IgnoreRule[]): ArgocdCm[] {
  const textOf = (cm: ArgocdCm) => String(rulesOf(cm).map(textOfRule));
  return groupBy(cms, textOf).map(([first]) => first);
}

function mayActOn(rule: IgnoreRule, value: JsonObject): boolean {
  return plainPathsOf(rule)?.some((path) => at(value, ...path) !== undefined) ?? true;
}

/** Maps each argocd-cm to the items that it may apply to, in their order. Equal lists are the same object. */
export function groupByCm<T extends { cms: readonly ArgocdCm[] }>(items: readonly T[]): Map<ArgocdCm, readonly T[]> {
  const positions = new Map<readonly ArgocdCm[], number[]>();
  for (const [position, { cms }] of items.entries()) append(positions, cms, position);
  const groups = new Map<ArgocdCm, number[][]>();
  for (const [cms, own] of positions) for (const cm of cms) append(groups, cm, own);
  const lists = new Map<string, T[]>();
  const listOf = (own: number[][]) =>
    once(lists, String(own.map(([first]) => first)), () =>
      own
        .flat()
        .sort((a, b) => a - b)
        .flatMap((position) => items[position] ?? []),
    );
  return new Map(Array.from(groups, ([cm, own]) => [cm, listOf(own)]));
}
