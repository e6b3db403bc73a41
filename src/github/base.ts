import { type Clone, FetchError } from './clone.ts';
import type { ProposedChange } from './event.ts';

/** A commit that is present locally, or why there is none and what would mend that. */
export type BaseCommit =
  { commit: string; reason?: undefined } | { commit?: undefined; reason: string; remedy: string };

const checkOutChange = 'Let actions/checkout check out the pull request, as it does by default.';

/** How many commits each attempt to reach the merge base adds to a shallow history. */
const deepenings = [16, 256, 4096];

/** Whether the checkout is the change's head, a merge of it, or a commit that an earlier step made on top. */
export function holdsChange(clone: Clone, { head }: ProposedChange): boolean {
  const { commit } = clone;
  if (commit === undefined) return false;
  return commit === head || clone.parents(commit).includes(head) || clone.mergeBase(commit, head) === head;
}

/** What the checkout would be without the change. `testMerge` is the commit that the event is about. */
export function findBase(clone: Clone, change: ProposedChange, testMerge: string | undefined): BaseCommit {
  const { commit } = clone;
  if (commit === undefined)
    return {
      reason: 'git is missing, or the checkout is no Git repository',
      remedy: 'Install Git 2.31 or later before actions/checkout runs.',
    };
  if (!holdsChange(clone, change))
    return { reason: `the checkout does not hold the commit ${change.head}`, remedy: checkOutChange };
  try {
    const base =
      mergedInto(clone, commit, change) ??
      (change.pull === undefined
        ? change.base
        : forkPoint(clone, commit, change.head, baseTip(clone, change, testMerge)));
    if (base === undefined)
      return { reason: `no commit in common with ${change.baseBranch} was found`, remedy: checkOutChange };
    clone.obtainWithFiles(base);
    return { commit: base };
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    return {
      reason: `it could not be fetched (${error.message})`,
      remedy: 'Give the token "contents: read", and run the job again.',
    };
  }
}

/** The first parent, when the commit merges the change. */
function mergedInto(clone: Clone, commit: string, { head }: ProposedChange): string | undefined {
  const [first, second] = clone.parents(commit);
  return second === head ? first : undefined;
}

/** The test merge knows the base branch better than the event, whose commit may be stale. */
function baseTip(clone: Clone, change: ProposedChange, testMerge: string | undefined): string {
  if (testMerge === undefined || !clone.tryToObtain(testMerge)) return change.base;
  return mergedInto(clone, testMerge, change) ?? change.base;
}

function forkPoint(clone: Clone, commit: string, head: string, tip: string): string | undefined {
  clone.obtain(tip);
  for (const by of deepenings) {
    if (clone.mergeBase(commit, tip) !== undefined || !clone.shallow) break;
    clone.deepen(by, head, tip);
  }
  return clone.mergeBase(commit, tip);
}
