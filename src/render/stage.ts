import { LimitError, limits } from '../limits.ts';
import { RepoError } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { readDocuments } from '../yaml/documents.ts';
import type { Place, TextFile } from '../yaml/origin.ts';
import type { PerSource, Tree, UnplacedProblem } from './model.ts';
import { type Downloads, nameOf, type Remote } from './remote/downloads.ts';
import type { StagedFile } from './run/runner.ts';
import { type NamedBy, pathProblem, within, yamlProblem } from './unplaced.ts';

/** How a file starts whose real content is not in the checkout. */
const standIns = ['version https://git-lfs.', '\0GITCRYPT\0'];

/** All that one render reads. The tool runs on a copy of these files and is given a path to nothing else. */
export class Stage {
  /** By their path in the copy. */
  readonly files = new Map<string, StagedFile>();
  /** The paths in the checkout. */
  readonly reads = new Set<string>();
  readonly problems: UnplacedProblem[] = [];
  /** Why the first part was left out. The rest can be rendered. */
  leftOut: UnplacedProblem | undefined;
  /** Nothing can be rendered. */
  blocked = false;
  /** The first entry whose files come from the network. */
  fetched: PerSource<Place> | undefined;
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

  block(problem: UnplacedProblem): undefined {
    this.blocked = true;
    this.problems.push(problem);
  }

  leaveOut(problem: UnplacedProblem): undefined {
    this.leftOut ??= problem;
    this.problems.push(problem);
  }

  /** Whether the path leads to what is wanted; blocks the render when it does not. */
  expect(tree: Tree, path: string, wanted: 'file' | 'directory', place: PerSource<Place>, namedBy?: NamedBy): boolean {
    const problem = pathProblem(tree, path, wanted, place, namedBy);
    if (problem) this.block(problem);
    return !problem;
  }

  /** The text of a file that decides the render. */
  read(tree: Tree, path: string, place: PerSource<Place>): TextFile | undefined {
    const file = this.access(tree, path, place, () => tree.repo.file(path));
    if (!file || !standIns.some((start) => file.text.startsWith(start))) return file;
    return this.block(within(tree, { code: 'content-elsewhere', arguments: { path }, place }));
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
    if (error) this.block(within(tree, yamlProblem(error)));
    return file;
  }

  write(to: string, text: string): void {
    this.files.set(to, text);
  }

  /** The files of something remote, or why they cannot be had. */
  download(remote: Remote, place: PerSource<Place>): Tree | UnplacedProblem {
    const name = nameOf(remote);
    if (hasUnknown({ ...remote })) return { code: 'unknown-value', arguments: { part: 'remote', remote: name }, place };
    if (this.depth >= limits.downloadDepth) return { code: 'downloads-too-deep', arguments: { remote: name }, place };
    const download = this.downloads?.get(remote);
    if (!download) return { code: `${remote.type}-not-fetched`, arguments: { remote: name }, place };
    const result = download.result;
    if (!result) this.pending.push(download.done);
    if (result && 'repo' in result) {
      this.fetched ??= place;
      return { repo: result.repo, entry: place };
    }
    return { code: 'download-failed', arguments: { remote: name, reason: result?.failure ?? '' }, place };
  }

  private access<T>(tree: Tree, path: string, place: PerSource<Place>, read: () => T): T | undefined {
    if (!this.expect(tree, path, 'file', place)) return undefined;
    if (!tree.entry) this.reads.add(tree.repo.realPath(path) ?? path);
    try {
      return read();
    } catch (error) {
      if (!(error instanceof LimitError || error instanceof RepoError)) throw error;
      const code = error instanceof LimitError ? 'file-limit' : 'unreadable';
      return this.block(within(tree, { code, arguments: { reason: error.message }, place }));
    }
  }
}
