import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LimitError, limits, mebibytes } from '../limits.ts';
import { once } from '../memo.ts';
import { type FileDocument, readDocuments } from '../yaml/documents.ts';
import type { TextFile } from '../yaml/origin.ts';

export type Entry =
  | { type: 'file'; size(): number; read(): Buffer }
  | { type: 'link'; target: string }
  /** A submodule whose files are not here. */
  | { type: 'submodule' };

/** A path that is missing, unreadable or leads out of the repository. */
export class RepoError extends Error {}

/**
 * The files of a work tree or a commit. Paths are relative to the top, with `/`; the top itself is `.`. Links are
 * resolved within the table of entries and never by the system, so no path can lead outside or into `.git`.
 */
export class Repo {
  /** Every file, sorted, including links to files. Linked directories are not entered. */
  readonly files: readonly string[];
  private readonly children = new Map<string, Set<string>>([['.', new Set()]]);
  private readonly texts = new Map<string, TextFile>();
  private readonly digests = new Map<string, string>();

  constructor(readonly entries: ReadonlyMap<string, Entry>) {
    for (const path of entries.keys()) this.register(path);
    this.files = [...entries]
      .filter(([path, { type }]) => type === 'file' || this.kind(path) === 'file')
      .map(([path]) => path)
      .sort();
  }

  /** Every directory but the top, sorted. As in Git, a directory exists when it holds a file. */
  get directories(): string[] {
    return [...this.children.keys()].filter((path) => path !== '.').sort();
  }

  /** What a path leads to. `submodule` is anything in a submodule that is not checked out. */
  kind(path: string): 'file' | 'directory' | 'submodule' | 'outside' | 'missing' {
    const real = this.realPath(path);
    if (real === undefined) return 'outside';
    if (this.children.has(real)) return 'directory';
    const type = this.entries.get(real)?.type;
    return type === 'file' || type === 'submodule' ? type : 'missing';
  }

  /** The path with `..` and links resolved; undefined when it leaves the repository or enters `.git`. */
  realPath(path: string): string | undefined {
    if (this.children.has(path) || this.entries.get(path)?.type === 'file') return path;
    if (posix.isAbsolute(path)) return undefined;
    const pending = path.split('/').reverse();
    const done: string[] = [];
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue;
      if (name.toLowerCase() === '.git' || (name === '..' && done.pop() === undefined)) return undefined;
      if (name === '..') continue;
      const entry = this.entries.get([...done, name].join('/'));
      if (entry?.type !== 'link') done.push(name);
      else if (posix.isAbsolute(entry.target) || ++links > limits.linksInPath) return undefined;
      else pending.push(...entry.target.split('/').reverse());
      if (entry?.type === 'submodule') break;
    }
    return done.join('/') || '.';
  }

  /** The names directly in a directory, sorted; none when it is no directory. */
  list(directory: string): string[] {
    return [...(this.children.get(this.realPath(directory) ?? '') ?? [])].sort();
  }

  /** Throws RepoError or LimitError. */
  bytes(path: string): Buffer {
    const real = this.realPath(path);
    if (real === undefined) throw new RepoError(`${path} leads outside the repository`);
    const entry = this.entries.get(real);
    if (entry?.type !== 'file') throw new RepoError(`${path} is not a file in the repository`);
    try {
      if (entry.size() <= limits.fileBytes) return entry.read();
    } catch (cause) {
      throw new RepoError(`${path} cannot be read (${(cause as NodeJS.ErrnoException).code ?? cause})`, { cause });
    }
    throw new LimitError(`${path} is larger than the limit of ${mebibytes(limits.fileBytes)} for a file`);
  }

  /** Throws RepoError or LimitError. */
  file(path: string): TextFile {
    const real = this.realPath(path) ?? path;
    return once(this.texts, real, () => ({ path: real, text: decode(this.bytes(path)) }));
  }

  /** The file, or undefined when it is missing, unreadable or too large. */
  readable(path: string): TextFile | undefined {
    try {
      return this.file(path);
    } catch (error) {
      if (error instanceof RepoError || error instanceof LimitError) return undefined;
      throw error;
    }
  }

  /** Empty when the file is missing, unreadable or too large. */
  text(path: string): string {
    return this.readable(path)?.text ?? '';
  }

  /** None when the file is missing, unreadable or too large. */
  documents(path: string): readonly FileDocument[] {
    const file = this.readable(path);
    return file ? readDocuments(file) : [];
  }

  /** A hash of a file's content. Throws RepoError or LimitError. */
  digest(path: string): string {
    return once(this.digests, path, () => createHash('sha256').update(this.bytes(path)).digest('base64'));
  }

  private register(path: string): void {
    const parent = posix.dirname(path);
    const siblings = this.children.get(parent) ?? new Set();
    if (!this.children.has(parent)) this.register(parent);
    this.children.set(parent, siblings.add(posix.basename(path)));
  }
}

/** UTF-8, or what a byte order mark names. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Whether `path` is `directory` or lies below it. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '.' || path === directory || path.startsWith(`${directory}/`);
}

/** The directories that hold a path, nearest first. */
export function ancestorsOf(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}
