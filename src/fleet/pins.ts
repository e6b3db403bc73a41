import { once } from '../memo.ts';
import type { PinnedRevision } from '../render/remote/downloads.ts';
import { findLocalRevision, type RevisionFinder, readCommit } from '../repo/commit.ts';
import { type Repo, RepoError } from '../repo/repo.ts';
import { stringAt } from '../yaml/value.ts';
import type { Application, Fleet } from './model.ts';

/**
 * The tags and commits of this repository that a change moves a source from or to. Those sources are read from Git. Any
 * other is read from the checkout, so that an edit to its files is checked before it is released.
 */
export class Pins {
  private readonly revisions = new Map<string, PinnedRevision | undefined>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly top: string,
    private readonly workTree: Repo,
    private readonly find: RevisionFinder = (revision) => findLocalRevision(top, revision),
  ) {}

  /** Undefined when the source is read from the checkout. */
  of(application: string, revision: string): PinnedRevision | undefined {
    return this.asked.has(`${application}\n${revision}`) ? this.revisions.get(revision) : undefined;
  }

  /** True when that changes what a source is read from. */
  addEdited(base: Fleet, head: Fleet): boolean {
    const [before, after] = [revisionsByApplication(base), revisionsByApplication(head)];
    let isNew = false;
    for (const [key, now] of after) {
      const old = before.get(key);
      if (!old || String(old.revisions) === String(now.revisions)) continue;
      for (const { name, inPlace } of [old, now])
        for (const revision of inPlace) isNew = this.add(name, revision) || isNew;
    }
    return isNew;
  }

  private add(application: string, revision: string): boolean {
    const key = `${application}\n${revision}`;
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

function revisionsByApplication({ applications }: Fleet) {
  return new Map(
    applications.map((application) => [
      `${application.name}\n${application.root.path}`,
      {
        name: application.name,
        revisions: otherRevisionsOf(application),
        inPlace: otherRevisionsOf({ sources: application.sources.filter(({ local }) => local) }),
      },
    ]),
  );
}

/** The revisions of this repository, other than the checkout's, that its sources name. */
export function otherRevisionsOf({ sources }: Pick<Application, 'sources'>): string[] {
  const named = sources.filter(({ namesOtherRevision }) => namesOtherRevision);
  return [...new Set(named.map(({ value }) => stringAt(value, 'targetRevision')))].sort();
}
