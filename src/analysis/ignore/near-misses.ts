import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import { ruleMatches } from '../../ignore/index.ts';
import type { Resource } from '../../kube/resource.ts';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';

/**
 * The ignore rules that could match the resource, depending on unknown values in either. Each is returned with those
 * filled in to match.
 */
export function rulesThatMayMatch(ignoreRules: readonly IgnoreRule[], resource: Resource): IgnoreRule[] {
  return nearMisses(ignoreRules, resource).flatMap((rule) => optimistic(rule, resource) ?? []);
}

const byNameOfList = new WeakMap<readonly IgnoreRule[], Map<string, IgnoreRule[]>>();

/** The ignore rules that do not match the resource, though their name does not rule that out. */
function nearMisses(ignoreRules: readonly IgnoreRule[], resource: Resource): IgnoreRule[] {
  const byName = once(byNameOfList, ignoreRules, () => {
    const lists = new Map<string, IgnoreRule[]>();
    for (const rule of ignoreRules) append(lists, hasUnknown(rule.name) ? '' : rule.name, rule);
    return lists;
  });
  const named = hasUnknown(resource.name) ? ignoreRules : ['', resource.name].flatMap((name) => byName.get(name) ?? []);
  return named.filter((rule) => !ruleMatches(rule, resource));
}

/** The rule with its unknown values filled in from the resource. Undefined if it still does not match. */
function optimistic(rule: IgnoreRule, resource: Resource): IgnoreRule | undefined {
  const hoped = { ...rule };
  for (const field of ['group', 'kind', 'name', 'namespace'] as const) {
    const unset = field === 'namespace' && resource.namespace === '';
    if (unset || hasUnknown([rule[field], resource[field]])) hoped[field] = resource[field];
  }
  return ruleMatches(hoped, resource) ? hoped : undefined;
}
