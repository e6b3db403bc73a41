import type { Holder } from '../argo/placeholder.ts';
import type { Located } from '../yaml/origin.ts';
import { canonical } from '../yaml/value.ts';
import { instantiate, templateOf } from './application.ts';
import { eatenByHelm } from './eaten-by-helm.ts';
import { Expander, ExpansionError, forEachRow } from './expander.ts';
import { Filler } from './fill.ts';
import { generate, noGenerator } from './generate.ts';
import type { Expansion, ExpansionContext } from './model.ts';
import { type Draft, resolveStandIns } from './resolve.ts';
import { generatorsIn, topEntries } from './walk.ts';

/** The Applications that the controller would make of a set. */
export function expand(set: Located & Holder, context: ExpansionContext): Expansion {
  const expander = new Expander(set, context);
  let drafts: Draft[] = [];
  try {
    drafts = draftAll(expander);
  } catch (error) {
    if (!(error instanceof ExpansionError)) throw error;
    expander.problems.push(error.problem);
  }
  const unmatched = [...expander.selections.values()].filter(({ matched }) => context.clustersComplete && !matched);
  return {
    applications: resolveStandIns(expander, drafts),
    drafts: drafts.map(({ application }) => application),
    problems: expander.problems,
    collisions: expander.collisions,
    unmatched: unmatched.map(({ selector, path }) => ({
      selector,
      place: expander.place(path),
      isPostSelector: path.at(-2) !== 'clusters',
    })),
    eatenByHelm: () => eatenByHelm(context.repo, set),
    otherRevisions: [...expander.otherRevisions].sort(),
    reads: {
      files: [...expander.files],
      directories: [...expander.directories],
      listings: [...expander.listings.values()],
    },
  };
}

function draftAll(expander: Expander): Draft[] {
  const filler = new Filler(expander);
  let count = 0;
  const batches = topEntries(expander.set).flatMap((entry) => {
    const generators = generatorsIn(entry);
    // The controller passes over such an entry and goes on with the others.
    // `{}` is written on purpose, where an operator or an overlay supplies the generators.
    if (generators.length === 0 && canonical(entry.value) !== '{}') expander.note(noGenerator(expander, entry).problem);
    return generators.map((generator) => {
      const rows = generate(expander, filler, generator);
      count += rows.length;
      expander.reserveApplications(count, generator.path);
      return { rows, template: templateOf(expander.set, generator) };
    });
  });
  return batches.flatMap(({ rows, template }) =>
    forEachRow(expander, rows, (row) => ({
      application: instantiate(expander, filler, template, row),
      conditions: row.conditions ?? [],
    })),
  );
}
