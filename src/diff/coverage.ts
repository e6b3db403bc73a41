import { restsOn } from '../argo/assumption.ts';
import { type Application, isWhole, type Source } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { causeOf } from '../render/problems.ts';
import { ancestorsOf, type Repo } from '../repo/repo.ts';
import type { Located } from '../yaml/origin.ts';
import { sameValue, stringAt } from '../yaml/value.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff, Pair } from './model.ts';

/**
 * Whether a resource that only `own` shows is really absent from `other`, and not just out of sight. A source that
 * neither side can look into does not hide it, as long as the change leaves that source alone.
 */
export function resourceAbsenceTest(own: Application, other: Application): (object: Located) => boolean {
  if (isWhole(other)) return () => true;
  const gaps = other.sources.filter(({ problems }) => problems.length > 0);
  const twins = gaps.map((gap) => own.sources.find(({ value }) => sameValue(value, gap.value)));
  const isOutOfReach = gaps.every(({ problems }) => problems.every((problem) => causeOf(problem) === 'unseen'));
  if (gaps.length === 0 || !isOutOfReach || !twins.every((twin) => twin?.problems.length)) return () => false;
  const unsure = new Set(twins.flatMap((twin) => twin?.manifests.map(({ value }) => value) ?? []));
  return ({ value }) => !unsure.has(value);
}

export function isComplete({ before, after }: Partial<Pair<Application>>): boolean {
  return [before, after].every((side) => !side || isWhole(side));
}

/** A source whose fields or files the change edits, and that one side could not render as Argo CD would. */
export function uncheckedSource(
  fleets: Pick<FleetDiff, 'base' | 'head'>,
  { before, after }: { before?: Application; after: Application },
): Source | undefined {
  const edited = editedPaths(fleets);
  const [old, { sources }] = [before?.sources ?? [], after];
  const isEdited = (source: Source, others: readonly Source[], repo: Repo) =>
    !others.some(({ value }) => sameValue(value, source.value)) ||
    source.reads.some((path) => edited.has(path)) ||
    // What a plugin or a failing tool would have read is not known.
    (source.local && source.reads.length === 0 && editedFolders(edited).has(repo.realPath(pathOf(source)) ?? ''));
  const editedGap = (own: readonly Source[], others: readonly Source[], repo: Repo) =>
    own.find((source) => source.problems.length > 0 && isEdited(source, others, repo));
  // Every revision of this repository is rendered from the checkout, so two of them look alike.
  const isRepinned = (source: Source) => {
    const twins = old.filter((each) => each.local && source.local && pathOf(each) === pathOf(source));
    return (
      twins.length > 0 &&
      !twins.some((twin) => revisionOf(twin) === revisionOf(source)) &&
      [source, ...twins].some((each) => restsOn(each, 'other-revision', 'inferred-url'))
    );
  };
  const wasUnchecked = editedGap(old, sources, fleets.base.repo);
  return (
    editedGap(sources, old, fleets.head.repo) ??
    sources.find(isRepinned) ??
    (wasUnchecked && (sources[old.indexOf(wasUnchecked)] ?? sources[0]))
  );
}

const pathOf = ({ value }: Source) => stringAt(value, 'path');
const revisionOf = ({ value }: Source) => stringAt(value, 'targetRevision');

const foldersByPaths = new WeakMap<ReadonlySet<string>, Set<string>>();

function editedFolders(paths: ReadonlySet<string>): ReadonlySet<string> {
  return once(foldersByPaths, paths, () => new Set([...paths].flatMap((path) => [path, ...ancestorsOf(path)])));
}
