import type { Located } from '../yaml/origin.ts';
import { canonical } from '../yaml/value.ts';
import { instantiate, templateOf } from './application.ts';
import { Filler } from './fill.ts';
import { generate, noGenerator } from './generate.ts';
import type { Expansion, ExpansionContext } from './model.ts';
import { type Draft, resolveStandIns } from './resolve.ts';
import { Failure, forEachRow, Run } from './run.ts';
import { generatorsIn, topEntries } from './walk.ts';

export { literalTemplate } from './application.ts';
export { clusterOf } from './clusters.ts';
export type { Cluster, Expansion, ExpansionContext, Generated } from './model.ts';

/** The Applications that the controller would make of a set. */
export function expand(set: Located, context: ExpansionContext): Expansion {
  const run = new Run(set, context);
  let drafts: Draft[] = [];
  let failed = false;
  try {
    drafts = draftAll(run);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    run.problems.push(error.problem);
    failed = true;
  }
  const unmatched = [...run.selections.values()].filter(({ matched }) => context.clustersComplete && !matched);
  return {
    applications: resolveStandIns(drafts, context),
    drafts: drafts.map(({ application }) => application),
    problems: run.problems,
    // A collision that was thrown but did not stop the set arose in a row that is only a guess.
    collisions: run.collisions.map((each) =>
      each.outcome === 'fails' && !failed ? { ...each, outcome: 'likely' } : each,
    ),
    unmatched: unmatched.map(({ selector, path }) => ({
      selector,
      place: run.place(path),
      isPostSelector: path.at(-2) !== 'clusters',
    })),
    reads: [...run.reads],
  };
}

function draftAll(run: Run): Draft[] {
  const filler = new Filler(run);
  let count = 0;
  const batches = topEntries(run.set).flatMap((entry) => {
    const generators = generatorsIn(entry);
    // The controller passes over such an entry and goes on with the others.
    // `{}` is written on purpose, where an operator or an overlay supplies the generators.
    if (generators.length === 0 && canonical(entry.value) !== '{}') run.note(noGenerator(run, entry).problem);
    return generators.map((generator) => {
      const rows = generate(run, filler, generator);
      count += rows.length;
      run.reserve(count, generator.path, run.context.budget);
      return { rows, template: templateOf(run.set, generator) };
    });
  });
  return batches.flatMap(({ rows, template }) =>
    forEachRow(run, rows, (row) => ({
      application: instantiate(run, filler, template, row),
      conditions: row.conditions ?? [],
    })),
  );
}
