import { type Options, UsageError } from '../config/options.ts';
import { diffFleets } from '../diff/index.ts';
import { printableDiff } from '../diff/print.ts';
import type { PrintableDiff } from '../diff/printable.ts';
import { compareFindings } from '../findings/compare/new-and-resolved.ts';
import type { Finding } from '../findings/finding.ts';
import { foldFindings } from '../findings/merge.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { nearest } from '../nearest.ts';
import { outlineMerge } from '../outline/merge.ts';
import type { DiffResult } from '../report/diff.ts';
import { loadBoth, withLoader } from './load.ts';
import { runUnadjusted } from './refusals.ts';

/** The rules whose errors mean that Argo CD will not generate, render or sync something. */
const refusals = [
  'duplicate-name',
  'generator-collision',
  'generator-error',
  'immutable-change',
  'invalid-ignore',
  'invalid-manifest',
  'invalid-resource',
  'invalid-setting',
  'invalid-sync-option',
  'limit-exceeded',
  'missing-server-side-apply',
  'project-violation',
  'removed-api',
  'render-error',
];

/** What Argo CD will do when the base becomes the work tree, and what of that it will refuse. */
export function diff(options: Options & { base: string; app?: string }): Promise<DiffResult> {
  return withLoader(options, async (loader) => {
    if (!loader.base) throw new UsageError('diff needs --base.');
    const { before: base, after: head } = await loadBoth(loader, loader.base);
    const whole = await printableDiff(diffFleets(base, head));
    const chosen = options.app === undefined ? undefined : named(options.app, [base, head]);
    const shown = chosen ? narrowed(whole, chosen) : whole;
    // An old fault elsewhere is no part of this change. A new one that names no Application may hide any.
    const names = new Set((chosen ?? shown.applications).map(({ name }) => name));
    const concerns = ({ applications, new: isNew }: Finding) =>
      applications.some(({ name }) => names.has(name)) || (isNew && (!chosen || applications.length === 0));
    return { diff: shown, outline: outlineMerge(shown), errors: (await refused(base, head)).filter(concerns) };
  });
}

async function refused(base: Fleet, head: Fleet): Promise<Finding[]> {
  const before = await runUnadjusted(refusals, base);
  const after = await runUnadjusted(refusals, head, { fleet: base, results: before });
  const { findings } = compareFindings({ diff: diffFleets(base, head), results: { before, after } });
  return foldFindings(findings).filter(({ severity }) => severity === 'error');
}

function named(name: string, fleets: readonly Fleet[]): Application[] {
  const all = fleets.flatMap(({ applications }) => applications);
  const found = all.filter((application) => application.name === name);
  if (found.length > 0) return found;
  const guess = nearest(name, [...new Set(all.map((application) => application.name))]);
  const hint = guess ? `Did you mean ${guess}?` : 'Run "argo-lookout apps" for the list.';
  throw new UsageError(`--app ${name}: there is no such Application, here or in the base. ${hint}`);
}

function narrowed({ applications, unchecked }: PrintableDiff, chosen: readonly Application[]): PrintableDiff {
  const owners = new Set(
    chosen.flatMap(({ name, set, root }) => [
      `Application ${name}`,
      `ApplicationSet ${set?.name}`,
      `root ${root.path}`,
    ]),
  );
  return {
    applications: applications.filter(({ name }) => owners.has(`Application ${name}`)),
    unchecked: unchecked.filter(({ kind, name }) => owners.has(`${kind} ${name}`)),
    idleFiles: [],
  };
}
