import { posix } from 'node:path';
import { type Assumption, type AssumptionKind, type Doubtable, restsOn } from '../../argo/assumption.ts';
import { twinOf } from '../../diff/inputs.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { type Pairing, pairUp } from '../../diff/pairing.ts';
import type { ApplicationSet, Fleet, PlannedSource, Root, Source } from '../../fleet/model.ts';
import { append } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, canonical } from '../../yaml/value.ts';
import type { ProblemOwner, StatedProblem } from '../problems.ts';
import { type Doubt, doubtsOf, type Failure } from './classes.ts';

type Part = Root | ApplicationSet | Source;

/** Under these assumptions we made up a part of the input or left one out, which may itself cause the failure. */
const madeUp: readonly AssumptionKind[] = [
  'masked-values',
  'unrendered-part',
  'in-cluster-secret',
  'guessed-merge',
  'guessed-branch',
];

/**
 * A change that adds one of these alters how the source is read, so a failure after it is not counted as a regression.
 */
const transforming: readonly AssumptionKind[] = ['switched-off', 'plugin', 'encrypted-values', 'unpatched'];

/** What worked on the base and fails now is an error, unless the failure may be of our own making. Then it is a warning. */
export function doubtOnRegression(assumptions: readonly Assumption[], cause: Failure): Doubt | undefined {
  const assumption = assumptions.find(
    ({ kind }) =>
      (madeUp.includes(kind) && cause !== 'syntax') ||
      (kind === 'other-revision' && cause === 'path') ||
      (kind === 'blank-values' && cause === 'values'),
  );
  const [doubt] = assumption ? doubtsOf(assumption) : [];
  return doubt && { ...doubt, effect: 'warning' };
}

/** Gives a test of whether a problem stops something that worked on the base. */
export function regressionTest(
  { base, compared, sets }: FleetDiff,
  baseProblems: readonly StatedProblem[],
): (problem: StatedProblem) => boolean {
  const applications = new Map(compared.map(({ before, after }) => [after, before]));
  const earlierSets = new Map([...sets.before, ...renamedSets(sets)]);
  const roots = new Map(base.roots.map((root) => [root.path, root]));

  const byPart = new Map<Part | undefined, StatedProblem[]>();
  for (const problem of baseProblems) append(byPart, partOf(problem.owner), problem);
  const faultyFiles = new Set(baseProblems.flatMap(({ cause, place }) => (cause === 'unseen' ? [] : place.file)));

  /** On the base the part had no fault, and either rendered something or was unchecked for the same reason as now. */
  const worked = (before: Part, problem: StatedProblem, now: readonly { code: string }[]) => {
    const isSameGap = (code: string) => !restsOn(problem, 'plugin') && now.some((each) => each.code === code);
    const gaps = byPart.get(before) ?? [];
    return gaps.every(({ cause, code }) => cause === 'unseen' && (givesAnything(before) || isSameGap(code)));
  };

  return (problem) => {
    const { owner, place } = problem;
    switch (owner.of) {
      case 'repository':
        return (
          !faultyFiles.has(place.file) &&
          earlierReaders(base, problem).some((reader) => !isTransformed(reader, problem, 'unpatched'))
        );
      case 'root': {
        const before = roots.get(owner.root.path);
        return (
          !!before && worked(before, problem, owner.root.problems) && !isTransformed(before, problem, 'switched-off')
        );
      }
      case 'set': {
        const before = earlierSets.get(owner.set);
        if (!before || !worked(before, problem, owner.set.expansion.problems)) return false;
        return !isTransformed(before, problem, underSameRoot(before, owner.set));
      }
      case 'source': {
        const application = applications.get(owner.application);
        const before = application && twinOf(owner.source, owner.application, application);
        if (!before || !worked(before, problem, owner.source.problems) || isClearedAway(before, problem)) return false;
        return !isTransformed(before, problem, underSameRoot(application, owner.application));
      }
    }
  };
}

/** Gives a test of whether the base lacks a problem, in any Application. */
export function noveltyTest(baseProblems: readonly StatedProblem[]): (problem: StatedProblem) => boolean {
  const keyOf = ({ code, identity }: StatedProblem) => JSON.stringify([code, identity]);
  const known = new Set(baseProblems.map(keyOf));
  return (problem) => !known.has(keyOf(problem));
}

function partOf(owner: ProblemOwner): Part | undefined {
  if (owner.of === 'repository') return undefined;
  return owner.of === 'root' ? owner.root : owner.of === 'set' ? owner.set : owner.source;
}

/** People take an Application out of what deploys it, and later delete or move its files but not its manifest. */
function isClearedAway(before: Source, { code, cause, assumptions }: StatedProblem): boolean {
  const isMissing = cause === 'path' || code === 'file-missing';
  return isMissing && [before.assumptions, assumptions].every((all) => all.some(({ isLeftOut }) => isLeftOut));
}

function givesAnything(part: Part): boolean {
  return ('expansion' in part ? part.applications : 'manifests' in part ? part.manifests : part.resources).length > 0;
}

function isTransformed(before: Doubtable, { assumptions }: StatedProblem, except?: AssumptionKind): boolean {
  return assumptions.some(({ kind }) => kind !== except && transforming.includes(kind) && !restsOn(before, kind));
}

/**
 * The assumption to disregard when the root is unchanged. Really switching something off gives it another root, by a
 * move or by unlisting it. A root that stays in place may look switched off only because it broke, which is a
 * regression.
 */
function underSameRoot(before: { root: Root }, now: { root: Root }): AssumptionKind | undefined {
  return before.root.path === now.root.path ? 'switched-off' : undefined;
}

function renamedSets({ removed, added }: Pairing<ApplicationSet>): ReadonlyMap<ApplicationSet, ApplicationSet> {
  return pairUp(removed, added, [
    ({ value }) => canonical(at(value, 'spec', 'generators') ?? null),
    ({ origin }) => placeOf(origin).file,
  ]).before;
}

/**
 * The roots and sources that read the problem's file on the base. If nothing deploys the file now, the change may have
 * retired it, so only a root in the file's own folder counts.
 */
function earlierReaders({ roots, applications }: Fleet, problem: StatedProblem): (Root | PlannedSource)[] {
  const { file } = problem.place;
  const readers = restsOn(problem, 'undeployed')
    ? roots.filter(({ path }) => path === posix.dirname(file))
    : [...roots, ...applications.flatMap(({ sources }) => sources)];
  return readers.filter(({ reads }) => reads.includes(file));
}
