import type { Words } from '../argo/problem.ts';

const mismatch = /cannot unmarshal (\S+).{0,40}? into Go struct field \w*\.(\S+) of type (\S+)/;

const nouns: readonly [RegExp, string][] = [
  [/^string$/, 'a string'],
  [/^bool$/, 'true or false'],
  [/^(number$|u?int|float)/, 'a number'],
  [/^(array$|\[\])/, 'a list'],
  [/^(object$|map\[)/, 'a map'],
];

function nounFor(type: string): string | undefined {
  return nouns.find(([pattern]) => pattern.test(type))?.[1];
}

/** Says in YAML's terms what Helm or Kustomize says in Go's. Undefined for any other reason. */
export function wrongTypeWords(lead: string, reason: string): Words | undefined {
  const [, foundType = '', field, wantedType = ''] = mismatch.exec(reason) ?? [];
  if (!field) return undefined;
  const [found, wanted] = [nounFor(foundType), nounFor(wantedType)];
  const fault = wanted
    ? `must be ${wanted}${found ? `, but is ${found}` : ''}`
    : found
      ? `cannot be ${found}`
      : 'has the wrong type';
  const key = field.slice(field.lastIndexOf('.') + 1);
  const needsQuotes = wantedType === 'string' && (foundType === 'number' || foundType === 'bool');
  return {
    message: `${lead}: ${field} ${fault}.`,
    help: needsQuotes
      ? `Put the value of ${key} in quotes.`
      : wanted
        ? `Write ${key} as ${wanted}.`
        : `Correct the value of ${key}, and check its indentation.`,
  };
}
