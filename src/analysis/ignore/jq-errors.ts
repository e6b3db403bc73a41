import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { jqCompileError, withoutStrings } from '../../ignore/index.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { stepText } from './step-text.ts';

export interface JqError {
  step: IgnoreStep;
  message: string;
  help: string;
}

/** The expressions of a rule that Argo CD cannot compile. `consequence` ends the message. */
export async function jqErrorsOf(rule: IgnoreRule, consequence = consequenceOf(rule)): Promise<JqError[]> {
  const errors: JqError[] = [];
  for (const step of rule.steps) {
    const error = step.type === 'jq' && !hasUnknown(step.text) && (await jqCompileError(step.text));
    if (!error) continue;
    const subject = step.text.trim() === '' ? 'An empty jq expression' : `The jq expression ${stepText(step)}`;
    errors.push({ step, message: `${subject} does not compile (${error}). ${consequence}`, help: jqRemedy(step.text) });
  }
  return errors;
}

function consequenceOf({ scope }: IgnoreRule): string {
  const victim = scope === 'application' ? 'The Application' : 'Every Application';
  return `${victim} gets a ComparisonError and does not sync.`;
}

export const updateConsequence = 'Argo CD then applies none of its ignoreResourceUpdates rules.';

/** The usual slips, most telling first. */
const remedies: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'Remove the empty entry.'],
  [/^\//, 'This is a JSON pointer: move it to jsonPointers, or write it with dots, as in .spec.replicas.'],
  [/\[\?\(/, 'JSONPath filters are not jq: write [] | select(.name == "app") instead.'],
  [/\[\*\]|\.\*/, 'Write [] for every item, not *.'],
  [/'/, 'Strings in jq take double quotes.'],
  [/#/, 'Take the comment out of the string: it swallows the parenthesis that Argo CD puts after the expression.'],
  [/^(\$\.|\{\.|\w+(\.|\[|$))/, 'Start the path with a dot, as in .spec.replicas.'],
  [/\w[-/][a-z]/i, 'Put a key that holds - or / in quotes, as in .metadata.annotations."example.com/key".'],
  [/\bkeys_unsorted\b/, 'Argo CD runs gojq, which has keys but not keys_unsorted.'],
];

/** The way to mend an expression that does not compile. */
export function jqRemedy(expression: string): string {
  const code = withoutStrings(expression.trim());
  const fallback = 'Correct the expression. Argo CD compiles it with gojq, as del(EXPRESSION).';
  return remedies.find(([pattern]) => pattern.test(code))?.[1] ?? fallback;
}
