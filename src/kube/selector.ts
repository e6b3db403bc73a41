import { hasUnknown } from '../template/unknown.ts';
import { type Json, type KeyPath, listAt, objectAt, stringAt } from '../yaml/value.ts';

/** One condition of a Kubernetes label selector. An entry of `matchLabels` is `In` with one value. */
export interface Requirement {
  key: string;
  operator: string;
  values: readonly string[];
  /** Where it stands in the selector. */
  path: KeyPath;
}

/** Fields other than these two are dropped, as the API server drops them. */
export function requirementsOf(selector: Json | undefined): Requirement[] {
  const labels = Object.entries(objectAt(selector, 'matchLabels')).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [labelText(value)],
    path: ['matchLabels', key],
  }));
  const expressions = listAt(selector, 'matchExpressions').map((expression, index) => ({
    key: stringAt(expression, 'key'),
    operator: stringAt(expression, 'operator'),
    values: listAt(expression, 'values').map(labelText),
    path: ['matchExpressions', index],
  }));
  return [...labels, ...expressions];
}

export function labelText(value: Json): string {
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

/** It holds for whatever lacks the label. */
export function isNegative({ operator }: Requirement): boolean {
  return operator === 'NotIn' || operator === 'DoesNotExist';
}

/** Whether all requirements hold; undefined when that depends on an unknown value. */
export function satisfies(
  requirements: readonly Requirement[],
  labelOf: (key: string) => string | undefined,
): boolean | undefined {
  const answers = requirements.map((requirement) => holds(requirement, labelOf(requirement.key)));
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}

function holds(requirement: Requirement, label: string | undefined): boolean | undefined {
  const { key, operator, values } = requirement;
  if (hasUnknown(key) || hasUnknown(label)) return undefined;
  const present = label !== undefined;
  if (operator === 'Exists' || operator === 'DoesNotExist') return present !== isNegative(requirement);
  const listed = present && values.includes(label);
  if (present && !listed && values.some(hasUnknown)) return undefined;
  return listed !== isNegative(requirement);
}

/** Why Kubernetes would refuse the requirement, if it would. A post-selector's values are free text. */
export function faultOf({ key, operator, values }: Requirement, freeValues: boolean): string | undefined {
  if (hasUnknown([key, operator])) return undefined;
  if (!isLabelKey(key)) return `"${key}" is not a valid label key`;
  if (operator === 'Exists' || operator === 'DoesNotExist')
    return values.length > 0 ? `the operator ${operator} takes no values` : undefined;
  if (operator !== 'In' && operator !== 'NotIn') return `"${operator}" is not In, NotIn, Exists or DoesNotExist`;
  if (values.length === 0) return `the operator ${operator} needs at least one value`;
  const invalid = values.find((value) => !freeValues && value !== '' && !hasUnknown(value) && !isLabelName(value));
  return invalid === undefined ? undefined : `"${invalid}" is not a valid label value`;
}

export function isLabelName(text: string): boolean {
  return text.length <= 63 && /^[a-z0-9]([\w.-]*[a-z0-9])?$/i.test(text);
}

export function isLabelKey(key: string): boolean {
  const slash = key.indexOf('/');
  return isLabelName(key.slice(slash + 1)) && (slash < 0 || isDnsSubdomain(key.slice(0, slash)));
}

/** What Kubernetes asks of a label's prefix and of most objects' names. */
export function isDnsSubdomain(text: string): boolean {
  return text.length <= 253 && text.split('.').every((part) => /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/.test(part));
}

/** In the notation of `kubectl -l`: `env=prod, tier notin (hub)`. */
export function describeRequirements(requirements: readonly Requirement[]): string {
  const describe = ({ key, operator, values }: Requirement) => {
    if (operator === 'Exists') return key;
    if (operator === 'DoesNotExist') return `!${key}`;
    if (operator === 'In' && values.length === 1) return `${key}=${values[0]}`;
    return `${key} ${operator.toLowerCase()} (${values.join(', ')})`;
  };
  return requirements.map(describe).join(', ');
}
