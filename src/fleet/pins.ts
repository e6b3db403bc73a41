import { once } from '../memo.ts';
import type { PinnedRevision } from '../render/remote/downloads.ts';
import { findLocalRevision, type RevisionFinder, readCommit } from '../repo/commit.ts';
import { type Repo, RepoError } from '../repo/repo.ts';
import { stringAt } from '../yaml/value.ts';
import type { Application, ArgoObject, Fleet } from './model.ts';

/**
 * The tags and commits of this repository that a change moves a source or a git generator from or to. Those are read from
 * Git. Any other is read from the checkout, so that an edit to its files is checked before it is released.
 */
export class Pins {
  private readonly revisions = new Map<string, PinnedRevision | undefined>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly top: string,
    private readonly workTree: Repo,
    private readonly find: RevisionFinder = (revision) => findLocalRevision(top, revision),
  ) {}

  /** Undefined when the source is read from the checkout. An Application follows the generator of its set. */
  of({ name, set }: Pick<Application, 'name' | 'set'>, revision: string): PinnedRevision | undefined {
    const isAsked =
      this.asked.has(keyOf('Application', name, revision)) || (set && this.asked.has(keyOf('set', set.name, revision)));
    return isAsked ? this.revisions.get(revision) : undefined;
  }

  /** The same for a git generator. */
  filesFor({ name }: ArgoObject, revision: string): Repo | undefined {
    const result = this.asked.has(keyOf('set', name, revision)) ? this.revisions.get(revision)?.result() : undefined;
    return result && 'repo' in result ? result.repo : undefined;
  }

  /** True when that changes what anything is read from. */
  addEdited(base: Fleet, head: Fleet): boolean {
    const [before, after] = [revisionsNamed(base), revisionsNamed(head)];
    const added = [...after].flatMap(([key, now]) => {
      const old = before.get(key);
      if (!old || String(old.revisions) === String(now.revisions)) return [];
      return [...old.revisions, ...now.revisions].map((revision) =>
        this.add(keyOf(now.of, now.name, revision), revision),
      );
    });
    return added.includes(true);
  }

  private add(key: string, revision: string): boolean {
    if (this.asked.has(key)) return false;
    this.asked.add(key);
    return once(this.revisions, revision, () => this.read(revision)) !== undefined;
  }

  private read(revision: string): PinnedRevision | undefined {
    const found = this.find(revision);
    const pinned = { type: 'pinned', url: 'of this repository', revision } as const;
    if (!found || !('commit' in found)) return found && { ...pinned, result: () => found };
    try {
      const repo = readCommit(this.top, found.commit, this.workTree);
      return { ...pinned, result: () => ({ repo }) };
    } catch (error) {
      if (!(error instanceof RepoError)) throw error;
      return { ...pinned, result: () => ({ failure: error.message }) };
    }
  }
}

function keyOf(of: string, name: string, last: string): string {
  return [of, name, last].join('\n');
}

function revisionsNamed({ applications, sets }: Fleet) {
  const named = [
    ...applications.map((each) => ({
      of: 'Application',
      name: each.name,
      root: each.root,
      revisions: otherRevisionsOf(each),
    })),
    ...sets.map((each) => ({ of: 'set', name: each.name, root: each.root, revisions: each.expansion.otherRevisions })),
  ];
  return new Map(named.map(({ of, name, root, revisions }) => [keyOf(of, name, root.path), { of, name, revisions }]));
}

/** The revisions of this repository, other than the checkout's, that its sources name. */
export function otherRevisionsOf({ sources }: Application): string[] {
  const named = sources.filter(({ namesOtherRevision }) => namesOtherRevision);
  return [...new Set(named.map(({ value }) => stringAt(value, 'targetRevision')))].sort();
}
