import { breadthOf } from '../analysis/ignore/breadth.ts';
import { listsFrozenBy } from '../analysis/ignore/freezing.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { applyIgnoreRules } from '../ignore/apply.ts';
import { describePath } from '../kube/secrets.ts';
import type { ObjectComparison } from './comparison.ts';
import type { Advice, IgnoreEntry } from './model.ts';

/** A rule as it is pasted, judged as `broad-ignore` and `frozen-list` would judge it. */
export async function adviceOn(rule: IgnoreRule, { id, live, target }: ObjectComparison): Promise<Advice> {
  const breadths = await Promise.all(rule.steps.map((step) => breadthOf(rule, step, { ...id, value: target })));
  const frozen = [live, target].map(async (value) => {
    const { hidden } = await applyIgnoreRules([rule], { ...id, value });
    const lists = listsFrozenBy(
      { ...id, value },
      hidden.map(({ path }) => path),
    );
    return lists.map((list) => describePath(value, list).replace(/\[\d+\]/g, '[]'));
  });
  return {
    entry: entryOf(rule),
    breadth: breadths.find(Boolean)?.what,
    freezes: [...new Set((await Promise.all(frozen)).flat())],
  };
}

function entryOf({ group, kind, name, namespace, steps }: IgnoreRule): IgnoreEntry {
  const textsOf = (type: IgnoreStep['type']) => {
    const texts = steps.filter((step) => step.type === type).map(({ text }) => text);
    return texts.length > 0 ? texts : undefined;
  };
  return {
    group,
    kind,
    name,
    namespace: namespace || undefined,
    jsonPointers: textsOf('pointer'),
    jqPathExpressions: textsOf('jq'),
  };
}
