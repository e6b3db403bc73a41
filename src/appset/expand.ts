import type { Holder } from '../argo/placeholder.ts';
import type { Located } from '../yaml/origin.ts';
import { canonical } from '../yaml/value.ts';
import { instantiate, templateOf } from './application.ts';
import { eatenByHelm } from './eaten-by-helm.ts';
import { Filler } from './fill.ts';
import { generate, noGenerator } from './generate.ts';
import type { Expansion, ExpansionContext } from './model.ts';
import { type Draft, resolveStandIns } from './resolve.ts';
import { Failure, forEachRow, Run } from './run.ts';
import { generatorsIn, topEntries } from './walk.ts';

/** The Applications that the controller would make of a set. */
export function expand(set: Located & Holder, context: ExpansionContext): Expansion {
  const run = new Run(set, context);
  let drafts: Draft[] = [];
  try {
    drafts = draftAll(run);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    run.problems.push(error.problem);
  }
  const unmatched = [...run.selections.values()].filter(({ matched }) => context.clustersComplete && !matched);
  return {
    applications: resolveStandIns(run, drafts),
    drafts: drafts.map(({ application }) => application),
    problems: run.problems,
    collisions: run.collisions,
    unmatched: unmatched.map(({ selector, path }) => ({
      selector,
      place: run.place(path),
      isPostSelector: path.at(-2) !== 'clusters',
    })),
    eatenByHelm: eatenByHelm(context.repo, set),
    reads: { files: [...run.files], directories: [...run.directories], listings: [...run.listings.values()] },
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
      run.reserveApplications(count, generator.path);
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
