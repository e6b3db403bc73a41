import { diffArrays } from 'diff';
import { once } from '../memo.ts';
import { git, pathPrefix } from '../repo/git.ts';
import { decode } from '../repo/repo.ts';
import type { Result } from '../report/result.ts';
import { linesOf } from '../text.ts';

export interface FileLine {
  file: string;
  line: number;
}

/** A line of the head commit. It is not `exact` when the head lacks it, and it is then the nearest above. */
interface HeadLine {
  line: number;
  exact: boolean;
}

const diffMilliseconds = 2000;

/**
 * Turns places in the checkout into places on GitHub, where paths start at the root of the Git repository and lines
 * are those of the head commit. The checkout is usually a merge, whose lines differ where the base branch has moved on.
 */
export class HeadPlaces {
  private readonly prefix: string;
  /** How each file differs in the head: `M` when it is edited, `D` when it is missing. */
  private readonly differences = new Map<string, string>();
  private readonly maps = new Map<string, HeadLine[]>();

  constructor(
    private readonly result: Pick<Result, 'top' | 'repo'>,
    private readonly head: string | undefined,
  ) {
    this.prefix = pathPrefix(result.top);
    const listed = head && git(result.top, 'diff-tree', '-r', '-z', '--name-status', 'HEAD', head);
    for (const [, status = '', path = ''] of (listed ?? '').matchAll(/(\w)\0([^\0]+)\0/g)) {
      this.differences.set(path, status);
    }
  }

  path(file: string): string {
    return this.prefix + file;
  }

  /** False for a file that the base branch added or renamed after the change began. */
  headHas(file: string): boolean {
    return this.differences.get(this.path(file)) !== 'D';
  }

  nearestLine(place: FileLine): number {
    return this.headLine(place).line;
  }

  exactLine(place: FileLine): number | undefined {
    const { line, exact } = this.headLine(place);
    return exact ? line : undefined;
  }

  private headLine({ file, line }: FileLine): HeadLine {
    if (this.differences.get(this.path(file)) !== 'M') return { line, exact: this.headHas(file) };
    const map = once(this.maps, file, () => this.mapLines(file));
    return map[line - 1] ?? { line, exact: false };
  }

  private mapLines(file: string): HeadLine[] {
    const here = this.result.repo.readable(file)?.text;
    const there = git(this.result.top, 'cat-file', 'blob', `${this.head}:${this.path(file)}`);
    if (here === undefined || there === undefined) return [];
    const parts = diffArrays(linesOf(here), linesOf(decode(Buffer.from(there))), { timeout: diffMilliseconds });
    const map: HeadLine[] = [];
    let line = 0;
    for (const { added, removed, count } of parts ?? []) {
      for (let index = 0; index < count; index++) {
        if (!removed) line++;
        if (!added) map.push({ line: Math.max(line, 1), exact: !removed });
      }
    }
    return map;
  }
}
