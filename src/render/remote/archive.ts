import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { LimitError, mebibytes } from '../../limits.ts';
import { type Entry, Repo, RepoError } from '../../repo/repo.ts';

/**
 * The files of a .tgz below its single top folder, as helm packages a chart. Nothing is written to disk, so names and
 * links are confined like those of any repository. Throws RepoError or LimitError.
 */
export function readArchive(compressed: Buffer, maxBytes: number): Repo {
  const tar = inflate(compressed, maxBytes);
  const entries = new Map<string, Entry>();
  const folders: string[] = [];
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on('entry', (entry: ReadEntry) => {
    const path = belowTop(entry.path);
    const chunks: Buffer[] = [];
    entry.on('data', (chunk) => chunks.push(chunk));
    if (!path) return;
    if (entry.type === 'Directory') folders.push(path);
    else if (entry.type === 'SymbolicLink') entries.set(path, { type: 'link', target: entry.linkpath ?? '' });
    else if (/File$/.test(entry.type))
      entries.set(path, { type: 'file', size: () => entry.size, read: () => Buffer.concat(chunks) });
  });
  // The parser would inflate a second layer of gzip by itself, past our limit.
  let isValid = tar[0] !== 0x1f;
  parser.on('error', () => {
    isValid = false;
  });
  if (isValid) parser.end(tar);
  if (!isValid) throw new RepoError('it is not a tar archive');
  // Git has no empty folders: that is how it writes a submodule.
  const parents = new Set([...entries.keys(), ...folders].map((path) => posix.dirname(path)));
  for (const folder of folders) if (!parents.has(folder)) entries.set(folder, { type: 'closed' });
  return new Repo(entries);
}

function inflate(compressed: Buffer, maxOutputLength: number): Buffer {
  try {
    return gunzipSync(compressed, { maxOutputLength });
  } catch (cause) {
    if (cause instanceof RangeError) throw new LimitError(`it unpacks past the limit of ${mebibytes(maxOutputLength)}`);
    throw new RepoError('it is not a gzip archive', { cause });
  }
}

const maxPathLength = 4096;

function belowTop(path: string): string | undefined {
  const names = path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
  return names.includes('..') || path.length > maxPathLength ? undefined : names.slice(1).join('/');
}
