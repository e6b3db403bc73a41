import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { stringLiteral } from '../../ignore/index.ts';
import { pointerKeys } from '../../yaml/pointer.ts';
import type { KeyPath } from '../../yaml/value.ts';

/** Equal for rules that do the same. */
export function ruleText({ group, kind, name, namespace, steps }: IgnoreRule): string {
  return JSON.stringify([group, kind, name, namespace, steps.map(({ type, text }) => [type, text])]);
}

/** A remedy for an ignore rule, with where to write it if it needs jq and the rule is an annotation. */
export function remedyFor({ scope }: IgnoreRule, help: string): string {
  if (scope !== 'annotation' || !help.includes('jq')) return help;
  return `The annotation takes only pointers, so move the rule to the Application's ignoreDifferences to use jq. ${help}`;
}

/** A step for a message: on one line, and not endless. */
export function stepText({ text }: Pick<IgnoreStep, 'text'>): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length > 200 ? `${line.slice(0, 200)}…` : line;
}

function blankStrings(expression: string): string {
  return expression.replace(stringLiteral, (literal) => '"'.repeat(literal.length));
}

/** The top level of a jq expression: what stands in strings and brackets is blanked, and positions are kept. */
export function outline(expression: string): string {
  let depth = 0;
  return blankStrings(expression).replace(/./gs, (character) => {
    if (')]}'.includes(character)) depth--;
    const kept = depth === 0 ? character : ' ';
    if ('([{'.includes(character)) depth++;
    return kept;
  });
}

/** The expression with `[]?` for each `[]` that iterates. A `[]` that follows no term is an empty list. */
export function lenient(expression: string): string {
  const bare = blankStrings(expression);
  return expression.replace(/\[\](?!\?)/g, (brackets, index: number) =>
    bare[index] === '[' && /[\w\])".?]/.test(bare.charAt(index - 1)) ? '[]?' : brackets,
  );
}

/** The field that a step starts with. Any item of a list is item 0. */
export interface StepPath {
  path: KeyPath;
  /** It ends with `[]`, so it takes every item whole. */
  everyItem: boolean;
}

export function stepPaths({ type, text }: IgnoreStep): StepPath[] {
  if (type === 'manager') return [];
  if (type === 'pointer') {
    return [{ path: pointerKeys(text).map((key) => (/^-?\d+$/.test(key) ? 0 : key)), everyItem: false }];
  }
  const top = outline(text);
  if (/\bas\b|\/\//.test(top)) return [];
  const parts = top.includes('|')
    ? [text]
    : Array.from(top.matchAll(/[^,]+/g), (part) => text.slice(part.index, part.index + part[0].length));
  return parts.map((part) => leadingPath(part.trim()));
}

const segment = /(?:\s*\|\s*(?=\.))?(?:\.([A-Za-z_]\w*)|\.("[^"]*")|\.?\[("[^"]*"|-?\d*)\])\??/gy;

function leadingPath(expression: string): StepPath {
  const segments = expression.startsWith('.') ? [...expression.matchAll(segment)] : [];
  const path = segments.map(([, name, quoted, index = '']) => name ?? keyIn(quoted ?? index));
  const last = segments.at(-1);
  return { path, everyItem: last?.[3] === '' && last.index + last[0].length === expression.length };
}

function keyIn(text: string): string | 0 {
  return text.startsWith('"') ? text.slice(1, -1) : 0;
}

export function stepLabel(step: IgnoreStep): string {
  return step.type === 'manager' ? `manager ${stepText(step)}` : stepText(step) || `an empty ${step.type}`;
}
