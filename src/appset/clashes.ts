import type { Assumption } from '../argo/assumption.ts';
import { once } from '../memo.ts';
import { hasUnknown, openKey } from '../template/unknown.ts';
import { at, isObject, type Json, type JsonObject, objectAt, sameValue, stringAt } from '../yaml/value.ts';
import { isGuess, isStandInRow, joinAssumptions } from './assumptions.ts';
import type { Expander } from './expander.ts';
import type { Collision } from './model.ts';
import type { Generator, Row } from './rows.ts';
import { parametersRead } from './walk.ts';

/** A row of a matrix's first child, and the rows of the second that it meets. */
interface Pair {
  row: Row;
  partners: readonly Row[];
}

/** A parameter to which the two children give different values. */
interface Clash {
  keys: string[];
  first: { row: Row; value: Json };
  second: { row: Row; value: Json };
}

/** Reports the parameters that both children of a matrix give. `linked`: the second child reads the first. */
export function reportClashes(expander: Expander, matrix: Generator, pairs: readonly Pair[], linked: boolean): void {
  const counts = expander.goTemplate ? couldBeMeant(expander, matrix, pairs) : () => true;
  const clashes = new Map<string, Clash>();
  for (const { row, partners } of pairs)
    for (const partner of partners)
      forEachDifference(row.parameters, partner.parameters, [], (keys, first, second) => {
        const clash = { keys, first: { row, value: first }, second: { row: partner, value: second } };
        // All of `path`, `path.basename` and `path[0]` have one cause.
        const name = keys[0]?.replace(/^path[.[].*|^nameNormalized$/s, (key) => key.slice(0, 4)) ?? '';
        const known = clashes.get(name);
        if ((!known || (isCertain(clash) && !isCertain(known))) && counts(keys)) clashes.set(name, clash);
      });
  for (const clash of clashes.values()) expander.collide(describe(expander, clash, linked));
}

function forEachDifference(
  a: JsonObject,
  b: JsonObject,
  above: string[],
  found: (keys: string[], a: Json, b: Json) => void,
): void {
  for (const [key, first] of Object.entries(a)) {
    const second = at(b, key);
    if (second === undefined || first === second || key === openKey) continue;
    if (isObject(first) && isObject(second)) forEachDifference(first, second, [...above, key], found);
    else if (!sameValue(first, second)) found([...above, key], first, second);
  }
}

/** The losing value matters if the template reads the parameter, unless it is a default that some rows fall back on. */
function couldBeMeant(expander: Expander, matrix: Generator, pairs: readonly Pair[]): (keys: string[]) => boolean {
  const { value } = expander.set;
  const own = objectAt(value, ...matrix.path.slice(0, 4), 'template');
  const chains = parametersRead(expander.set, [
    objectAt(value, 'spec', 'template'),
    stringAt(value, 'spec', 'templatePatch'),
    own,
  ]);
  const answers = new Map<string, boolean>();
  return (keys) => {
    const name = JSON.stringify(keys);
    return once(
      answers,
      name,
      () =>
        chains.some(
          (chain) => chain.length > 0 && chain.slice(0, keys.length).every((key, index) => key === keys[index]),
        ) && pairs.every(({ row }) => at(row.parameters, ...keys) !== undefined),
    );
  };
}

function isCertain({ first, second }: Clash): boolean {
  return [first, second].every(({ row, value }) => !isStandInRow(row) && !isGuess(row) && !hasUnknown(value));
}

function assumptionsOf(expander: Expander, clash: Clash): readonly Assumption[] {
  if (isCertain(clash)) return [];
  const ofRows = joinAssumptions(clash.first.row.assumptions, clash.second.row.assumptions);
  // A set that a stand-in deploys has unknown values of its own.
  return ofRows.length > 0 ? ofRows : [expander.assume('stand-in', clash.first.row.from)];
}

function describe(expander: Expander, clash: Clash, linked: boolean): Collision {
  const { keys, first, second } = clash;
  const key = keys.join('.');
  // A list element is where a parameter can be renamed.
  const isListed = ({ row }: Clash['first']) => row.from.includes('list');
  const [edited, other] = isListed(first) && !isListed(second) ? [first, second] : [second, first];
  const unknowns = [first, second].filter(({ value }) => hasUnknown(value)).length;
  const mayAgree = unknowns === 2 || (unknowns === 1 && linked);
  return {
    code: 'matrix-clash',
    arguments: {
      key,
      first: first.value,
      second: second.value,
      goTemplate: expander.goTemplate,
      isGitPath: /^path\b/.test(key) && /^(git|oci)$/.test(String(edited.row.from.at(-1))),
    },
    key,
    outcome: mayAgree ? 'possible' : !expander.goTemplate && isCertain(clash) ? 'fails' : 'likely',
    assumptions: assumptionsOf(expander, clash),
    place: expander.place([...edited.row.from, ...keys]),
    related: [{ place: expander.place([...other.row.from, ...keys]), label: `also gives ${key}` }],
  };
}
