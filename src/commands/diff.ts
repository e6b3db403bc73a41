import { type Options, UsageError } from '../config/options.ts';
import { counterparts } from '../diff/counterparts.ts';
import { diffFleets } from '../diff/index.ts';
import type { FleetDiff } from '../diff/model.ts';
import { printableDiff } from '../diff/print.ts';
import type { PrintableDiff } from '../diff/printable.ts';
import { compareFindings } from '../findings/compare/new-and-resolved.ts';
import type { Finding } from '../findings/finding.ts';
import { foldFindings } from '../findings/merge.ts';
import { type PlannedApplication, renderAll } from '../fleet/model.ts';
import { outlineMerge } from '../outline/merge.ts';
import type { DiffResult } from '../report/diff.ts';
import { loadBoth, withLoader } from './load.ts';
import { applicationsCalled } from './named.ts';
import { runUnadjusted } from './unadjusted.ts';

/** The rules whose errors mean that Argo CD will not generate, render or sync something. */
const refusingRules = [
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
    const changes = await diffFleets(await counterparts(base, head), {
      before: await renderAll(base.declared),
      after: await renderAll(head.declared),
    });
    const whole = await printableDiff(changes);
    const chosen =
      options.app === undefined
        ? undefined
        : applicationsCalled(options.app, [...base.applications, ...head.applications], ', here or in the base');
    const shown = chosen ? narrowed(whole, chosen) : whole;
    // An old fault elsewhere is no part of this change. A new one that names no Application may hide any.
    const names = new Set((chosen ?? shown.applications).map(({ name }) => name));
    const concerns = ({ applications, new: isNew }: Finding) =>
      applications.some(({ name }) => names.has(name)) || (isNew && (!chosen || applications.length === 0));
    return { diff: shown, outline: outlineMerge(shown), errors: (await refused(changes)).filter(concerns) };
  });
}

async function refused(changes: FleetDiff): Promise<Finding[]> {
  const before = await runUnadjusted(refusingRules, changes.base);
  const after = await runUnadjusted(refusingRules, changes.head, { diff: changes, before });
  const { findings } = compareFindings({ diff: changes, results: { before, after } });
  return foldFindings(findings).filter(({ severity }) => severity === 'error');
}

function narrowed({ applications, unchecked }: PrintableDiff, chosen: readonly PlannedApplication[]): PrintableDiff {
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
