import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LimitError, mebibytes } from '../../limits.ts';
import { type Entry, Repo, RepoError } from '../../repo/repo.ts';

const block = 512;

/**
 * The files of a .tgz below its single top folder, as helm packages a chart. Nothing is written to disk, so names and
 * links are confined like those of any repository. Throws RepoError or LimitError.
 */
export function readArchive(compressed: Buffer, maxBytes: number): Repo {
  const tar = inflate(compressed, maxBytes);
  const entries = new Map<string, Entry>();
  const folders: string[] = [];
  let extended = new Map<string, string>();
  for (let offset = 0; offset + block <= tar.length && tar[offset] !== 0; ) {
    const header = tar.subarray(offset, offset + block);
    const field = (start: number, length: number) => textOf(header.subarray(start, start + length));
    const [size, type] = [Number.parseInt(field(124, 12), 8), field(156, 1)];
    if (!(size >= 0)) throw new RepoError('it is not a tar archive');
    const body = tar.subarray(offset + block, offset + block + size);
    offset += block + Math.ceil(size / block) * block;
    if (type === 'x') extended = paxRecords(body);
    else if (type === 'L') extended.set('path', textOf(body));
    else {
      const prefix = field(257, 6) === 'ustar' ? field(345, 155) : '';
      const path = belowTop(extended.get('path') ?? posix.join(prefix, field(0, 100)));
      if (path && type === '5') folders.push(path);
      if (path && type === '2')
        entries.set(path, { type: 'link', target: extended.get('linkpath') ?? field(157, 100) });
      if (path && (type === '0' || type === ''))
        entries.set(path, { type: 'file', size: () => size, read: () => body });
      extended = new Map();
    }
  }
  // Git has no empty folders: that is how it writes a submodule.
  const parents = new Set([...entries.keys(), ...folders].map((path) => posix.dirname(path)));
  for (const folder of folders) if (!parents.has(folder)) entries.set(folder, { type: 'submodule' });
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

function textOf(bytes: Buffer): string {
  return bytes.toString().split('\0', 1)[0] ?? '';
}

function paxRecords(body: Buffer): Map<string, string> {
  const records = body.toString().matchAll(/^\d+ (path|linkpath)=(.*)$/gm);
  return new Map(Array.from(records, ([, key = '', value = '']) => [key, value]));
}

const maxPathLength = 4096;

function belowTop(path: string): string | undefined {
  const names = path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
  return names.includes('..') || path.length > maxPathLength ? undefined : names.slice(1).join('/');
}
