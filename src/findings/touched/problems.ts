import { dependsOnFile } from '../../appset/reads.ts';
import { isExcluded } from '../../config/paths.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import { editedPaths } from '../../diff/hunks.ts';
import { editsInput, touchesSource, twinOf } from '../../diff/inputs.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { hasResourcesFinalizer } from '../../diff/removal.ts';
import { pairResources, rendersAlike } from '../../diff/resources.ts';
import {
  type Application,
  type ApplicationSet,
  type Fleet,
  isUnpatched,
  type PlannedApplication,
  type Root,
} from '../../fleet/model.ts';
import { isWithin } from '../../repo/repo.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import type { WeighedProblems } from '../doubt/weighed.ts';
import type { StatedProblem } from '../problems.ts';
import { type Gap, gapOf } from './gap.ts';

type Side = keyof Pair<unknown>;

/** The problems that kept a part from being checked, where the change touches that part. */
export function touchedProblems(diff: FleetDiff, head: WeighedProblems, base: WeighedProblems | undefined): Gap[] {
  const sides = new Sides(diff);
  const own = head.listed.filter(
    ({ code, problem }) =>
      !(code === 'unpatched' && sides.lostPatches(problem)) &&
      (sides.touches(problem, 'after') || sides.mayHideRemoval(problem) || hidesDeletion(diff, problem)),
  );
  // A problem of the base is reported only where the head has none for the same Application, set or root.
  const told = new Set<object | undefined>(
    [...own, ...head.failing.map((problem) => ({ problem }))].map(({ problem }) => subjectOf(problem)),
  );

  const earlier = (
    base ? [...base.listed.map(gapOf), ...base.failing.filter(gaveNothing).map(brokenBase)] : []
  ).flatMap((gap) => {
    const { problem } = gap;
    if (!problem || !sides.touches(problem, 'before') || problem.code === 'schema-not-applied') return [];
    const now = sides.onHead(problem);
    if (!now || told.has(now.subject)) return [];
    const message = `${gap.message} That is on the base branch, so what this change deletes or alters there is not known.`;
    return [{ ...gap, ...now.where, message, problem: undefined }];
  });
  return [...own.map(gapOf), ...earlier, ...head.failing.flatMap((problem) => excludedFailure(diff, problem))];
}

/** An excluded file gets no findings, but a source that it breaks must not pass for checked. */
function excludedFailure({ head }: FleetDiff, problem: WeighedProblems['failing'][number]): Gap[] {
  const { owner, place, identity, message, help, applications, match } = problem;
  if (owner.of !== 'source' || !match.isSettled || problem.cause === 'limit' || !isExcluded(head.settings, place.file))
    return [];
  return [{ place: placeOf(owner.source.origin), identity, message, help, applications }];
}

function subjectOf({ owner }: StatedProblem): Application | ApplicationSet | Root | undefined {
  if (owner.of === 'repository') return undefined;
  return owner.of === 'source' ? owner.application : owner.of === 'set' ? owner.set : owner.root;
}

/**
 * Whether a failure on the base hides what is live: the cluster still has what the last working commit gave. A missing
 * path is taken never to have deployed anything.
 */
function gaveNothing({ owner, cause }: StatedProblem): boolean {
  if (cause === 'path') return false;
  return owner.of === 'source'
    ? owner.source.manifests.length === 0
    : owner.of === 'set' && owner.set.applications.length === 0;
}

function brokenBase(problem: StatedProblem): Gap {
  const { place, identity, message, applications } = problem;
  const help = 'Before you merge, compare it with the cluster, as with argocd app diff --revision.';
  return { place, identity: ['base', ...identity], message, help, applications, problem };
}

/**
 * Whether the diff deletes something below a parent that could have been built, but was not. Such a deletion was worked
 * out from the children as they are written, without the parent's patches.
 */
function hidesDeletion({ changes }: FleetDiff, problem: StatedProblem): boolean {
  if (!problem.isAvoidable) return false;
  const subject = subjectOf(problem);
  const isBelow = ({ parent, root }: Application): boolean =>
    parent ? parent === subject || isBelow(parent) : root === subject;
  return changes.some(
    ({ after, resources }) => after && isBelow(after) && resources.some(({ action }) => action === 'delete'),
  );
}

/** Finds what a problem belongs to on the other side of the change. */
class Sides {
  private readonly applications: Record<Side, ReadonlyMap<Application, Application>>;
  private readonly fleets: Pair<Fleet>;
  private readonly examined: ReadonlySet<Application>;

  constructor(private readonly diff: FleetDiff) {
    this.examined = new Set([...diff.examined.before, ...diff.examined.after]);
    this.fleets = { before: diff.base, after: diff.head };
    this.applications = {
      before: new Map(diff.compared.map(({ before, after }) => [before, after])),
      after: new Map(diff.compared.map(({ before, after }) => [after, before])),
    };
  }

  touches({ owner, code, place, folder = place.file }: StatedProblem, side: Side): boolean {
    const edited = [...editedPaths(this.diff)];
    const [fleet, otherFleet] = [this.fleets[side], this.fleets[side === 'after' ? 'before' : 'after']];
    switch (owner.of) {
      case 'repository':
        return edited.some((path) => isWithin(path, folder));
      case 'root': {
        const other = otherFleet.roots.find(({ path }) => path === owner.root.path);
        // Another root may have reached it on the base.
        if (!other) return owner.root.reads.some((path) => edited.includes(path));
        const [own, twin] = [
          { part: owner.root, fleet },
          { part: other, fleet: otherFleet },
        ];
        return !other.problems.some((each) => each.code === code) || editsInput(this.diff, code, own, twin);
      }
      case 'set': {
        const other = this.otherSet(owner.set, side);
        if (!other || !sameValue(owner.set.value.spec, other.value.spec)) return true;
        return [owner.set, other].some(({ expansion }) => edited.some((path) => dependsOnFile(expansion.reads, path)));
      }
      case 'source':
        return (
          this.examined.has(owner.application) &&
          touchesSource(this.diff, code, { ...owner, fleet }, this.applications[side].get(owner.application))
        );
    }
  }

  /** The change breaks the kustomization that patches this source's Application, which is reported instead. */
  lostPatches({ owner }: StatedProblem): boolean {
    const before = owner.of === 'source' ? this.applications.after.get(owner.application) : undefined;
    return before !== undefined && !isUnpatched(before);
  }

  /** A resource is no longer rendered, and the diff cannot call it removed, since the unrendered part may still give it. */
  mayHideRemoval({ owner }: StatedProblem): boolean {
    const before = owner.of === 'source' && this.applications.after.get(owner.application);
    if (!before || rendersAlike({ before, after: owner.application })) return false;
    const { removed } = pairResources({ before, after: owner.application });
    const change = removed.length > 0 ? this.diff.changes.find((each) => each.before === before) : undefined;
    return removed.some((resource) => !change?.resources.some((each) => each.before === resource));
  }

  /**
   * Where in the head to report a problem of the base. Undefined when the merge does nothing to its root, set or
   * source.
   */
  onHead({ owner }: StatedProblem): { subject: object; where: Pick<Gap, 'place' | 'applications'> } | undefined {
    const shown = (subject: object, place: Place, applications: readonly PlannedApplication[] = []) => ({
      subject,
      where: { place, applications },
    });
    if (owner.of === 'repository') return undefined;
    if (owner.of === 'root') {
      const root = this.diff.head.roots.find(({ path }) => path === owner.root.path);
      const file = root?.reads.find((path) => editedPaths(this.diff).has(path));
      return root && file ? shown(root, { file, line: 1, column: 1 }) : undefined;
    }
    if (owner.of === 'set') {
      const set = this.otherSet(owner.set, 'before');
      return set && shown(set, placeOf(set.origin, 'spec', 'generators'), set.applications);
    }
    const { application: before, source } = owner;
    const after = this.diff.applications.after.has(before) ? this.applications.before.get(before) : undefined;
    if (after) {
      const twin = twinOf(source, before, after);
      return shown(after, twin ? placeOf(twin.origin) : placeOf(after.origin, 'spec'), [after]);
    }
    const removal = this.diff.changes.find((change) => change.before === before)?.removal;
    const isCascade = removal?.action === 'delete' && hasResourcesFinalizer(before);
    return isCascade ? shown(before, deletionPlace(this.diff, removal.start), [before]) : undefined;
  }

  private otherSet(set: ApplicationSet, side: Side): ApplicationSet | undefined {
    return this.diff.sets[side === 'after' ? 'before' : 'after'].get(set);
  }
}
