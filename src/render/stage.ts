import { LimitError, limits } from '../limits.ts';
import { RepoError } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { readDocuments } from '../yaml/documents.ts';
import type { Place, TextFile } from '../yaml/origin.ts';
import { dependsOnUnknown, pathFault, syntaxFault, tooLarge, unchecked, within } from './faults.ts';
import type { Fault, PerSource, Tree } from './model.ts';
import { type Downloads, describeRemote, type Remote } from './remote/downloads.ts';
import type { StagedFile } from './run/runner.ts';

/** How a file starts whose real content is not in the checkout. */
const standIns = ['version https://git-lfs.', '\0GITCRYPT\0'];

/** All that one render reads. The tool runs on a copy of these files and is given a path to nothing else. */
export class Stage {
  /** By their path in the copy. */
  readonly files = new Map<string, StagedFile>();
  /** The paths in the checkout. */
  readonly reads = new Set<string>();
  readonly faults: Fault[] = [];
  /** Something is left out, but the rest can be rendered. */
  partial = false;
  /** Nothing can be rendered. */
  blocked = false;
  /** Some of the input comes from the network. */
  fetched = false;
  private readonly pending: Promise<unknown>[] = [];

  constructor(
    private readonly downloads?: Downloads,
    /** How many rounds of downloads led here. */
    private readonly depth = 0,
  ) {}

  /** Walks the input, again and again while that turns up more to download. */
  static async gather<T>(downloads: Downloads | undefined, walk: (stage: Stage) => T): Promise<[Stage, T]> {
    for (let depth = 0; ; depth++) {
      const stage = new Stage(downloads, depth);
      const result = walk(stage);
      if (stage.pending.length === 0) return [stage, result];
      await Promise.all(stage.pending);
    }
  }

  block(fault: Fault): undefined {
    this.blocked = true;
    this.faults.push(fault);
  }

  leaveOut(fault: Fault): undefined {
    this.partial = true;
    this.faults.push(fault);
  }

  /** Whether the path leads to what is wanted; blocks the render when it does not. */
  expect(tree: Tree, path: string, wanted: 'file' | 'directory', place: PerSource<Place>): boolean {
    const fault = pathFault(tree, path, wanted, place);
    if (fault) this.block(fault);
    return !fault;
  }

  /** The text of a file that decides the render. */
  read(tree: Tree, path: string, place: PerSource<Place>): TextFile | undefined {
    const file = this.access(tree, path, place, () => tree.repo.file(path));
    if (!file || !standIns.some((start) => file.text.startsWith(start))) return file;
    const message = `${path} is a Git LFS pointer or is encrypted with git-crypt.`;
    return this.block(unchecked(message, 'Check out its real content first.', tree.entry ?? place));
  }

  copy(tree: Tree, path: string, to: string, place: PerSource<Place>): void {
    const digest = this.access(tree, path, place, () => tree.repo.digest(path));
    if (digest && !this.files.has(to)) this.files.set(to, { digest, bytes: () => tree.repo.bytes(path) });
  }

  /** Copies a file that the tool parses. Only aliases can make it much larger than it looks, so those are checked. */
  copyYaml(tree: Tree, path: string, to: string, place: PerSource<Place>): TextFile | undefined {
    const file = this.read(tree, path, place);
    if (!file) return undefined;
    this.copy(tree, path, to, place);
    const aliased = /[:,[-]\s?\*[\w-]+\s?[,\]}\n]/.test(file.text) && file.text.includes('&');
    const error = aliased ? readDocuments(file).find((document) => document.error?.limit)?.error : undefined;
    if (error) this.block(within(tree, syntaxFault(error)));
    return file;
  }

  write(to: string, text: string): void {
    this.files.set(to, text);
  }

  /** The files of something remote, or why they cannot be had. */
  download(remote: Remote, place: PerSource<Place>): Tree | Fault {
    const subject = describeRemote(remote);
    if (hasUnknown({ ...remote })) return dependsOnUnknown(subject, place);
    if (this.depth >= limits.downloadDepth) {
      const message = `${subject} was left out: downloads name further ones past the limit of ${limits.downloadDepth} levels.`;
      return unchecked(message, 'Look for remote bases that name one another.', place);
    }
    const download = this.downloads?.get(remote);
    if (!download) {
      const help = 'Pass --remote, or set `remote: true` on the Action, to fetch and check it.';
      return unchecked(`${subject} is not in this repository.`, help, place);
    }
    const result = download.result;
    if (!result) this.pending.push(download.done);
    if (result && 'repo' in result) {
      this.fetched = true;
      return { repo: result.repo, entry: place };
    }
    const help = `Check that it exists, and that this machine has the network access and credentials for it.`;
    return unchecked(`${subject} could not be fetched: ${result?.failure}.`, help, place);
  }

  private access<T>(tree: Tree, path: string, place: PerSource<Place>, read: () => T): T | undefined {
    if (!this.expect(tree, path, 'file', place)) return undefined;
    if (!tree.entry) this.reads.add(tree.repo.realPath(path) ?? path);
    try {
      return read();
    } catch (error) {
      if (error instanceof LimitError) return this.block(tooLarge(error.message, tree.entry ?? place));
      if (!(error instanceof RepoError)) throw error;
      return this.block(within(tree, unchecked(`${error.message}.`, 'Make the file readable.', place)));
    }
  }
}
