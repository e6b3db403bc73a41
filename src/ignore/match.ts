import { matchGlob } from '../argo/glob.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { ResourceId } from '../kube/resource.ts';
import { once } from '../memo.ts';

function isGlob(pattern: string): boolean {
  return /[*?[{\\]/.test(pattern);
}

function matches(pattern: string, text: string): boolean {
  return pattern === '*' || (isGlob(pattern) ? matchGlob(pattern, text) : pattern === text);
}

export function ruleMatches(rule: IgnoreRule, resource: ResourceId): boolean {
  return (
    (rule.name === '' || rule.name === resource.name) &&
    (rule.namespace === '' || rule.namespace === resource.namespace) &&
    matches(rule.kind, resource.kind) &&
    matches(rule.group, resource.group)
  );
}

/** The kind and the name that a rule asks for. A part is empty where it takes more than one. */
function keyOfRule({ kind, name }: IgnoreRule): string {
  return `${isGlob(kind) ? '' : kind}/${name}`;
}

/** The keys of the rules that may match a resource. */
function keysOfResource({ kind, name }: ResourceId): string[] {
  return [...new Set([`${kind}/${name}`, `${kind}/`, `/${name}`, '/'])];
}

const positionsByList = new WeakMap<readonly unknown[], Map<string, number[]>>();

/** The items of a list that have any of the keys, in their order. The list is indexed once. */
function lookUp<T>(list: readonly T[], keysOf: (item: T) => string[], keys: () => string[]): readonly T[] {
  // Most lists are this short, and an index for each would cost more than it saves.
  if (list.length < 16) return list;
  const positions = once(positionsByList, list, () => {
    const index = new Map<string, number[]>();
    for (const [position, item] of list.entries()) {
      for (const key of keysOf(item)) once(index, key, () => []).push(position);
    }
    return index;
  });
  const found = keys()
    .flatMap((key) => positions.get(key) ?? [])
    .sort((a, b) => a - b);
  return found.flatMap((position) => list[position] ?? []);
}

/** The rules that match a resource, in their order. Give the same list each time, and it is not searched again. */
export function rulesMatching(rules: readonly IgnoreRule[], resource: ResourceId): IgnoreRule[] {
  const candidates = lookUp(
    rules,
    (rule) => [keyOfRule(rule)],
    () => keysOfResource(resource),
  );
  return candidates.filter((rule) => ruleMatches(rule, resource));
}

/** The resources that a rule matches, in the same way. */
export function resourcesMatching<T extends ResourceId>(rule: IgnoreRule, resources: readonly T[]): T[] {
  return lookUp(resources, keysOfResource, () => [keyOfRule(rule)]).filter((resource) => ruleMatches(rule, resource));
}
