import type { Resource } from '../../kube/resource.ts';
import { firstValue } from '../../yaml/parse.ts';
import { formatPointer } from '../../yaml/pointer.ts';
import { type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';

/** An entry of `ignoreDifferences`, on one line, that hides these fields of this resource and no others. */
export function ignoreEntryFor({ group, kind, name, value }: Resource, written: readonly KeyPath[]): string {
  // Rules see a Secret's `stringData` as `data`.
  const paths = written.map((path) =>
    kind === 'Secret' && path[0] === 'stringData' ? ['data', ...path.slice(1)] : path,
  );
  const isInList = (path: KeyPath) => path.some((key) => typeof key === 'number');
  const steps = {
    jsonPointers: paths.filter((path) => !isInList(path)).map(formatPointer),
    jqPathExpressions: paths.filter(isInList).map((path) => expressionFor(value, path)),
  };
  const fields = [
    ...Object.entries({ group, kind, name }).flatMap(([key, text]) => (text ? [`${key}: ${scalar(text)}`] : [])),
    ...Object.entries(steps).flatMap(([key, list]) =>
      list.length > 0 ? [`${key}: [${[...new Set(list)].map(scalar).join(', ')}]`] : [],
    ),
  ];
  return `{${fields.join(', ')}}`;
}

/** A list item is picked by its name, since positions shift. */
function expressionFor(value: JsonObject, path: KeyPath): string {
  const steps = path.map((key, index) => {
    if (typeof key === 'string') return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `.${JSON.stringify(key)}`;
    const name = stringAt(value, ...path.slice(0, index + 1), 'name');
    if (name === '' || path[index + 1] === 'name') return `[${key}]`;
    return `[]? | select(.name == ${JSON.stringify(name)})${index < path.length - 1 ? ' | ' : ''}`;
  });
  return steps.join('');
}

function scalar(text: string): string {
  const isPlain = /^[A-Za-z/][\w./~-]*$/.test(text) && firstValue(text) === text;
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
