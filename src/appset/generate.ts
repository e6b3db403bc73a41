import { describeRequirements, requirementsOf } from '../kube/selector.ts';
import { nearest } from '../nearest.ts';
import { at, isObject, listAt, objectAt } from '../yaml/value.ts';
import { clusterRows } from './clusters.ts';
import type { Expander, ExpansionError } from './expander.ts';
import type { Filler } from './fill.ts';
import { gitRows, ociRow } from './git.ts';
import { listRows } from './list.ts';
import { matrixRows } from './matrix.ts';
import { mergeRows } from './merge.ts';
import { onlineRow } from './online.ts';
import type { Row } from './rows.ts';
import { checkedRequirements, select } from './select.ts';
import { generatorTypes } from './vocabulary.ts';
import { type GeneratorEntry, generatorsIn, type TypedGenerator } from './walk.ts';

/** A matrix or merge may hold one more, and no deeper. */
const deepestCombination = 1;

/** The rows of one generator, after its post-selector. Throws ExpansionError. */
export function generate(expander: Expander, filler: Filler, generator: TypedGenerator, depth = 0): Row[] {
  const { entry, type, path } = generator;
  const requirements = checkedRequirements(expander, at(entry.value, 'selector'), [...entry.path, 'selector'], true);
  const keepsAll = depth === 0 && requirements.length === 0;
  const all = evaluate(expander, filler, generator, depth, keepsAll);
  expander.spend(all.length, path);
  const rows = select(all, requirements, expander.assume('stand-in', [...entry.path, 'selector']));
  if (type === 'clusters') recordSelection(expander, generator, all, rows);
  return rows;
}

function evaluate(
  expander: Expander,
  filler: Filler,
  generator: TypedGenerator,
  depth: number,
  keepsAll: boolean,
): Row[] {
  const { type, path } = generator;
  if (type === 'list') return listRows(expander, generator);
  if (type === 'clusters') return clusterRows(expander, filler, generator);
  if (type === 'git') return gitRows(expander, filler, generator);
  if (type === 'oci') return [ociRow(expander, filler, generator)];
  if (type !== 'matrix' && type !== 'merge') return [onlineRow(expander, filler, type, generator)];
  if (depth > deepestCombination) throw expander.failure(path, { code: 'generators-too-deep', arguments: { type } });
  const rowsOf = (child: GeneratorEntry) => generate(expander, filler, onlyGenerator(expander, child), depth + 1);
  return type === 'matrix'
    ? matrixRows(expander, filler, generator, rowsOf, keepsAll)
    : mergeRows(expander, generator, rowsOf);
}

function onlyGenerator(expander: Expander, child: GeneratorEntry): TypedGenerator {
  const [first, second] = generatorsIn(child);
  if (!first) throw noGenerator(expander, child);
  if (!second) return first;
  throw expander.failure(second.path, {
    code: 'two-generators-in-child',
    arguments: { first: first.type, second: second.type },
  });
}

/** For an entry that names no generator. A name that is far from all of ours may belong to a newer Argo CD. */
export function noGenerator(expander: Expander, { value, path }: GeneratorEntry): ExpansionError {
  const [type] = Object.keys(isObject(value) ? value : {}).filter((name) => name !== 'selector');
  if (type === undefined) return expander.failure(path, { code: 'no-generator', arguments: {} });
  const meant = nearest(type, generatorTypes);
  if (!meant) return expander.failure([...path, type], { code: 'unknown-generator', arguments: { type } });
  if (meant === type) return expander.failure([...path, type], { code: 'generator-without-map', arguments: { type } });
  return expander.failure([...path, type], { code: 'misspelt-generator', arguments: { type, meant } });
}

function recordSelection(expander: Expander, { spec, path, entry }: TypedGenerator, all: Row[], kept: Row[]): void {
  const isFlat = at(spec, 'flatList') === true;
  const anyIn = (rows: Row[]) => rows.some(({ parameters }) => !isFlat || listAt(parameters, 'clusters').length > 0);
  const key = path.join('.');
  const [owner, ownerPath] = anyIn(all) ? [entry.value, entry.path] : [spec, path];
  expander.selections.set(key, {
    path: [...ownerPath, 'selector'],
    selector: describeRequirements(requirementsOf(objectAt(owner, 'selector'))),
    matched: anyIn(kept) || (expander.selections.get(key)?.matched ?? false),
  });
}
