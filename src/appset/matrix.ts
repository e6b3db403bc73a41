import { once } from '../memo.ts';
import { canonical, isObject, type KeyPath } from '../yaml/value.ts';
import { reportClashes } from './clashes.ts';
import { attempt, type Expander, ExpansionError, forEachRow } from './expander.ts';
import type { Filler } from './fill.ts';
import { type Generator, joinRows, overlay, type Row } from './rows.ts';
import { isTemplated, mapTemplated } from './templated.ts';
import { entriesOf, type GeneratorEntry } from './walk.ts';

/** Each row of the first child with each that the second gives for it. `keepsAll`: each will be an Application. */
export function matrixRows(
  expander: Expander,
  filler: Filler,
  matrix: Generator,
  rowsOf: (child: GeneratorEntry) => Row[],
  keepsAll: boolean,
): Row[] {
  const children = entriesOf(matrix);
  const [first, second] = children;
  if (!first || !second || children.length > 2)
    throw expander.failure([...matrix.path, 'generators'], {
      code: 'matrix-needs-two',
      arguments: { children: children.length },
    });
  const evaluated = new Map<string, Row[]>();
  const partnersOf = (row: Row): Row[] => {
    const guesses = filler.guesses;
    const entry = interpolate(filler, second, row);
    const isGuess = filler.guesses > guesses;
    const key = entry === second ? '' : canonical(entry.value);
    const rows = once(evaluated, key, () => rowsOf(entry));
    return isGuess ? rows.map((partner) => filler.guessed(partner)) : rows;
  };

  let count = 0;
  const reserve = () =>
    keepsAll ? expander.reserveApplications(count, matrix.path) : expander.reserveRows(count, matrix.path);
  const rows = rowsOf(first);
  const pairs = forEachRow(expander, rows, (row) => {
    const partners = partnersOf(row);
    count += partners.length;
    if (isTemplated(second.value)) reserve();
    return { row, partners };
  });
  reserve();
  reportClashes(expander, matrix, pairs, isTemplated(second.value));
  return pairs.flatMap(({ row, partners }) =>
    partners.map((partner) => joinRows(row, partner, overlay(partner.parameters, row.parameters))),
  );
}

/** The second child with the parameters of a row of the first put in. Its post-selector is left alone. */
function interpolate(filler: Filler, child: GeneratorEntry, { parameters }: Row): GeneratorEntry {
  if (!isObject(child.value) || !isTemplated(child.value) || Object.keys(parameters).length === 0) return child;
  const fill = (text: string, path: KeyPath) => {
    if (path[child.path.length] === 'selector') return text;
    if (path.at(-2) !== 'values' || typeof path.at(-1) !== 'string' || path.includes('elements'))
      return filler.text(text, parameters, () => path);
    // One of `values` that needs a parameter which the first child lacks is left whole for the child's own.
    const value = attempt(() => filler.text(text, parameters, () => path, 'error'));
    return value instanceof ExpansionError ? text : value;
  };
  return { ...child, value: mapTemplated(child.value, child.path, fill) };
}
