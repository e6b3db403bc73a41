import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { once } from '../memo.ts';
import { pointerKeys } from '../yaml/pointer.ts';
import { isObject, type JsonObject } from '../yaml/value.ts';

const pathsByRule = new WeakMap<IgnoreRule, string[][] | undefined>();

/** The keys of its steps, when it has only pointers and they enter no list. Such a rule acts only on what is there. */
export function plainPathsOf(rule: IgnoreRule): string[][] | undefined {
  return once(pathsByRule, rule, () => {
    const isPlain = rule.steps.every(({ type, text }) => type === 'pointer' && /^(\/[a-z][^/]*)+$/i.test(text));
    return isPlain ? rule.steps.map(({ text }) => pointerKeys(text)) : undefined;
  });
}

/**
 * False when the rule hides nothing of the value, nor would once it is mended or the value has a replica count. It is far
 * quicker than trying the rule, which counts where hundreds of argocd-cms may apply to every Application.
 */
export function mayBearOn(rule: IgnoreRule, value: JsonObject): boolean {
  const paths = value.kind === 'Secret' ? undefined : plainPathsOf(rule);
  return paths?.some((path) => keysIn(value).has(path.at(-1) ?? '')) ?? true;
}

const keysByValue = new WeakMap<JsonObject, ReadonlySet<string>>();

/** At any depth. A key with a slash also counts by what follows it, since a pointer often fails to escape that. */
function keysIn(value: JsonObject): ReadonlySet<string> {
  return once(keysByValue, value, () => {
    const keys = new Set(['replicas']);
    const visit = (map: JsonObject) => {
      for (const [key, field] of Object.entries(map)) {
        keys.add(key).add(key.slice(key.lastIndexOf('/') + 1));
        if (isObject(field)) visit(field);
      }
    };
    visit(value);
    return keys;
  });
}
