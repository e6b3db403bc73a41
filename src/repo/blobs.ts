import { gitBytes } from './git.ts';
import { RepoError } from './repo.ts';

/** Small blobs are read together, since starting git costs far more than reading one. */
const smallBytes = 1024 * 1024;
const batchBytes = 64 * 1024 * 1024;

/** Some of Git's blobs, as they are stored: no filter runs. */
export class Blobs {
  private readonly sizes = new Map<string, number>();
  private readonly contents = new Map<string, Buffer>();

  constructor(
    private readonly directory: string,
    ids: readonly string[],
  ) {
    const listing = ids.length > 0 ? this.catFile('--batch-check', ids).toString() : '';
    for (const [, id = '', size] of listing.matchAll(/^(\w+) blob (\d+)$/gm)) this.sizes.set(id, Number(size));
  }

  /** False when it is missing and Git could not fetch it. */
  has(id: string): boolean {
    return this.sizes.has(id);
  }

  size(id: string): number {
    return this.sizes.get(id) ?? 0;
  }

  /** Throws RepoError. */
  read(id: string): Buffer {
    if (this.has(id) && !this.contents.has(id)) this.load(this.batchWith(id));
    const content = this.contents.get(id);
    if (!content) throw new RepoError('Git lacks its content');
    return content;
  }

  private batchWith(wanted: string): string[] {
    const ids = [wanted];
    let bytes = 0;
    for (const [id, size] of this.size(wanted) > smallBytes ? [] : this.sizes) {
      if (size > smallBytes || id === wanted || this.contents.has(id)) continue;
      bytes += size;
      if (bytes > batchBytes) break;
      ids.push(id);
    }
    return ids;
  }

  private load(ids: readonly string[]): void {
    const output = this.catFile('--batch', ids);
    for (let start = 0; start < output.length; ) {
      const body = output.indexOf('\n', start) + 1;
      const [id = '', type, size] = output.toString('latin1', start, body - 1).split(' ');
      start = type === 'blob' ? body + Number(size) + 1 : body;
      if (type === 'blob') this.contents.set(id, output.subarray(body, start - 1));
    }
  }

  private catFile(option: string, ids: readonly string[]): Buffer {
    const output = gitBytes(this.directory, ['cat-file', option, '--buffer'], { input: `${ids.join('\n')}\n` });
    return output ?? Buffer.alloc(0);
  }
}
