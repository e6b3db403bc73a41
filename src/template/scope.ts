import { append } from '../lists.ts';

/** The variables in sight. A later declaration hides an earlier one until its block ends. */
export class Scope<T> {
  private readonly declared: string[] = [];
  private readonly cells = new Map<string, { value: T }[]>();

  /** `$` always exists. */
  constructor(root: T) {
    this.declare('$', root);
  }

  declare(name: string, value: T): void {
    this.declared.push(name);
    append(this.cells, name, { value });
  }

  find(name: string): { value: T } | undefined {
    return this.cells.get(name)?.at(-1);
  }

  /** Runs a block, then forgets what it declared. */
  within<R>(block: () => R): R {
    const before = this.declared.length;
    try {
      return block();
    } finally {
      for (const name of this.declared.splice(before)) this.cells.get(name)?.pop();
    }
  }
}
