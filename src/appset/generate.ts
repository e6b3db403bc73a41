import { describeRequirements, requirementsOf } from '../kube/selector.ts';
import { limits } from '../limits.ts';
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
import { type Entry, generatorsIn, generatorTypes, type TypedGenerator } from './walk.ts';

/** A matrix or merge may hold one more, and no deeper. */
const deepestCombination = 1;

/** The rows of one generator, after its post-selector. Throws Failure. */
export function generate(run: Run, filler: Filler, generator: TypedGenerator, depth = 0): Row[] {
  const { entry, type, path } = generator;
  const requirements = checkedRequirements(run, at(entry.value, 'selector'), [...entry.path, 'selector'], true);
  const keepsAll = depth === 0 && requirements.length === 0;
  const all = evaluate(run, filler, generator, depth, keepsAll ? run.context.budget : limits.applications);
  run.spend(all.length, path);
  const rows = select(all, requirements);
  if (type === 'clusters') recordSelection(run, generator, all, rows);
  return rows;
}

function evaluate(run: Run, filler: Filler, generator: TypedGenerator, depth: number, room: number): Row[] {
  const { type, path } = generator;
  if (type === 'list') return listRows(run, generator);
  if (type === 'clusters') return clusterRows(run, filler, generator);
  if (type === 'git') return gitRows(run, filler, generator);
  if (type !== 'matrix' && type !== 'merge') return [onlineRow(run, filler, type, generator)];
  if (depth > deepestCombination)
    throw run.failure(
      path,
      `This ${type} is inside two others, and Argo CD nests only one level. The set creates and updates no Application.`,
      'Flatten the generators, or split the set in two.',
    );
  const rowsOf = (child: Entry) => generate(run, filler, onlyGenerator(run, child), depth + 1);
  return type === 'matrix' ? matrixRows(run, filler, generator, rowsOf, room) : mergeRows(run, generator, rowsOf);
}

function onlyGenerator(run: Run, child: Entry): TypedGenerator {
  const [first, second] = generatorsIn(child);
  if (!first) throw noGenerator(run, child);
  if (!second) return first;
  throw run.failure(
    second.path,
    `One child holds both ${first.type} and ${second.type}, so the set creates and updates no Application.`,
    `Start a new item of generators with "- ${second.type}:".`,
  );
}

/** For an entry that names no generator. A name that is far from all of ours may belong to a newer Argo CD. */
export function noGenerator(run: Run, { value, path }: Entry): Failure {
  const [key] = Object.keys(isObject(value) ? value : {}).filter((name) => name !== 'selector');
  const meant = key === undefined ? undefined : nearest(key, generatorTypes);
  const types = `Use one of ${generatorTypes.join(', ')}.`;
  if (key === undefined) return run.failure(path, 'This entry names no generator, so it gives no Application.', types);
  if (meant === key)
    return run.failure(
      [...path, key],
      `The ${key} generator has no map under it, so Argo CD does not recognise it and it gives no Application.`,
      key === 'clusters'
        ? 'Indent a selector under it, or write clusters: {} for every cluster.'
        : 'Indent its fields under it.',
    );
  const failure = run.failure(
    [...path, key],
    `"${key}" is not a known generator, so ${meant ? 'it gives no Application' : 'its Applications are not known'}.`,
    meant ? `Write ${meant}.` : types,
  );
  if (!meant) failure.problem.kind = 'unchecked';
  return failure;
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
