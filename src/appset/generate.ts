import { describeRequirements, requirementsOf } from '../kube/selector.ts';
import { nearest } from '../nearest.ts';
import { at, isObject, listAt, objectAt } from '../yaml/value.ts';
import { clusterRows } from './clusters.ts';
import type { Filler } from './fill.ts';
import { gitRows } from './git.ts';
import { listRows } from './list.ts';
import { matrixRows } from './matrix.ts';
import { mergeRows } from './merge.ts';
import { onlineRow } from './online.ts';
import type { Row } from './rows.ts';
import type { Failure, Run } from './run.ts';
import { checkedRequirements, select } from './select.ts';
import { generatorTypes } from './vocabulary.ts';
import { type Entry, generatorsIn, type TypedGenerator } from './walk.ts';

/** A matrix or merge may hold one more, and no deeper. */
const deepestCombination = 1;

/** The rows of one generator, after its post-selector. Throws Failure. */
export function generate(run: Run, filler: Filler, generator: TypedGenerator, depth = 0): Row[] {
  const { entry, type, path } = generator;
  const requirements = checkedRequirements(run, at(entry.value, 'selector'), [...entry.path, 'selector'], true);
  const keepsAll = depth === 0 && requirements.length === 0;
  const all = evaluate(run, filler, generator, depth, keepsAll);
  run.spend(all.length, path);
  const rows = select(all, requirements, run.assume('stand-in', [...entry.path, 'selector']));
  if (type === 'clusters') recordSelection(run, generator, all, rows);
  return rows;
}

function evaluate(run: Run, filler: Filler, generator: TypedGenerator, depth: number, keepsAll: boolean): Row[] {
  const { type, path } = generator;
  if (type === 'list') return listRows(run, generator);
  if (type === 'clusters') return clusterRows(run, filler, generator);
  if (type === 'git') return gitRows(run, filler, generator);
  if (type !== 'matrix' && type !== 'merge') return [onlineRow(run, filler, type, generator)];
  if (depth > deepestCombination) throw run.failure(path, { code: 'generators-too-deep', arguments: { type } });
  const rowsOf = (child: Entry) => generate(run, filler, onlyGenerator(run, child), depth + 1);
  return type === 'matrix' ? matrixRows(run, filler, generator, rowsOf, keepsAll) : mergeRows(run, generator, rowsOf);
}

function onlyGenerator(run: Run, child: Entry): TypedGenerator {
  const [first, second] = generatorsIn(child);
  if (!first) throw noGenerator(run, child);
  if (!second) return first;
  throw run.failure(second.path, {
    code: 'two-generators-in-child',
    arguments: { first: first.type, second: second.type },
  });
}

/** For an entry that names no generator. A name that is far from all of ours may belong to a newer Argo CD. */
export function noGenerator(run: Run, { value, path }: Entry): Failure {
  const [type] = Object.keys(isObject(value) ? value : {}).filter((name) => name !== 'selector');
  if (type === undefined) return run.failure(path, { code: 'no-generator', arguments: {} });
  const meant = nearest(type, generatorTypes);
  if (!meant) return run.failure([...path, type], { code: 'unknown-generator', arguments: { type } });
  if (meant === type) return run.failure([...path, type], { code: 'generator-without-map', arguments: { type } });
  return run.failure([...path, type], { code: 'misspelt-generator', arguments: { type, meant } });
}

function recordSelection(run: Run, { spec, path, entry }: TypedGenerator, all: Row[], kept: Row[]): void {
  const isFlat = at(spec, 'flatList') === true;
  const anyIn = (rows: Row[]) => rows.some(({ parameters }) => !isFlat || listAt(parameters, 'clusters').length > 0);
  const key = path.join('.');
  const [owner, ownerPath] = anyIn(all) ? [entry.value, entry.path] : [spec, path];
  run.selections.set(key, {
    path: [...ownerPath, 'selector'],
    selector: describeRequirements(requirementsOf(objectAt(owner, 'selector'))),
    matched: anyIn(kept) || (run.selections.get(key)?.matched ?? false),
  });
}
