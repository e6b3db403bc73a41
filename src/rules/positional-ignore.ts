import page from '../../docs/rules/positional-ignore.md';
import { type MatchedResource, matchedResources, previewOf, writtenIgnoreRules } from '../analysis/ignore/effects.ts';
import { remedyFor, stepText } from '../analysis/ignore/step-text.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { applyIgnoreRules, type Hidden } from '../ignore/index.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { pointerKeys } from '../yaml/pointer.ts';
import { type JsonObject, type KeyPath, listAt, stringAt } from '../yaml/value.ts';

const nouns = new Map<unknown, string>([
  ['containers', 'container'],
  ['initContainers', 'init container'],
  ['env', 'variable'],
]);

export const positionalIgnore: Rule = {
  id: 'positional-ignore',
  severity: 'notice',
  page,
  async *line(applications, { fleet }) {
    for (const written of writtenIgnoreRules(fleet, applications)) {
      const { rule } = written;
      if (!rule.steps.some(entersNamedList)) continue;
      // Pointers run first, and each sees the list as the one before it left it.
      const pointers = { ...rule, steps: rule.steps.filter(({ type }) => type === 'pointer') };
      for (const target of matchedResources(written)) {
        const { hidden } = await applyIgnoreRules([pointers], target.sample);
        yield* hidden.flatMap((entry) => matchOf(rule, entry, target));
      }
    }
  },
};

function entersNamedList({ type, text }: IgnoreStep): boolean {
  return type === 'pointer' && pointerKeys(text).some((key) => nouns.has(key));
}

function matchOf(rule: IgnoreRule, entry: Hidden, { sample, applications }: MatchedResource<Resource>): Match[] {
  const { path, step } = entry;
  const { value } = sample;
  const siblings = (index: number) => listAt(value, ...path.slice(0, index)).length;
  const index = path.findLastIndex((_, at) => isNamedItem(value, path, at) && siblings(at) > 1);
  if (index < 0) return [];
  const noun = nouns.get(path[index - 1]);
  const name = stringAt(value, ...path.slice(0, index + 1), 'name');
  return [
    {
      place: placeOf(step.origin),
      identity: [rule.group, rule.kind, step.text],
      message: `${stepText(step)} picks the ${noun} ${name}, one of ${siblings(index)} in ${describeResource(sample)}, by position. If one is added before it, in Git or by a webhook, the rule hides another ${noun} instead.`,
      help: remedyFor(rule, `Select it by name, under jqPathExpressions: ${byName(value, path)}`),
      applications,
      resource: sample,
      preview: previewOf(sample, [entry]),
    },
  ];
}

function isNamedItem(value: JsonObject, path: KeyPath, index: number): boolean {
  if (typeof path[index] !== 'number' || !nouns.has(path[index - 1])) return false;
  const name = stringAt(value, ...path.slice(0, index + 1), 'name');
  return name !== '' && !hasUnknown(name);
}

/** The jq expression for the same field, with containers and variables selected by name. */
function byName(value: JsonObject, path: KeyPath): string {
  const parts = path.map((key, index) => {
    if (typeof key === 'string') return /^[a-z_]\w*$/i.test(key) ? `.${key}` : `.${JSON.stringify(key)}`;
    if (!isNamedItem(value, path, index)) return `[${key}]`;
    const name = JSON.stringify(stringAt(value, ...path.slice(0, index + 1), 'name'));
    return `[]? | select(.name == ${name})${index < path.length - 1 ? ' | ' : ''}`;
  });
  return parts.join('');
}
