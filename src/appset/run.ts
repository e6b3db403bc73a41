import type { Problem } from '../argo/problem.ts';
import { limits } from '../limits.ts';
import { type Located, type Place, placeOf } from '../yaml/origin.ts';
import { at, type KeyPath } from '../yaml/value.ts';
import { type Collision, type ExpansionContext, isProved } from './model.ts';
import type { Row } from './rows.ts';

/** Stops the expansion of a set, or of one row where that row is only a guess. */
export class Failure extends Error {
  constructor(
    readonly problem: Problem,
    /** It happens whatever the parameters are. */
    readonly always = false,
  ) {
    super(problem.message);
  }
}

/** The expansion of one set: what it is given, and what it learns on the way. */
export class Run {
  readonly goTemplate: boolean;
  readonly problems: Problem[] = [];
  readonly collisions: Collision[] = [];
  readonly reads = new Set<string>();
  /** By the path of each cluster generator. One in a matrix may be evaluated many times. */
  readonly selections = new Map<string, { path: KeyPath; selector: string; matched: boolean }>();
  private rows = 0;

  constructor(
    readonly set: Located,
    readonly context: ExpansionContext,
  ) {
    this.goTemplate = usesGoTemplate(set);
  }

  place(path: KeyPath): Place {
    return placeOf(this.set.origin, ...path);
  }

  failure(path: KeyPath, message: string, help: string): Failure {
    return new Failure({ kind: 'error', message, help, place: this.place(path) }, true);
  }

  /** Records a problem that does not stop the set, once for each place. */
  note(problem: Problem): void {
    const { file, line } = problem.place;
    const known = this.problems.some(
      ({ kind, place }) => kind === problem.kind && place.file === file && place.line === line,
    );
    if (!known) this.problems.push(problem);
  }

  /** Records a failure that Argo CD may not share, because it rests on a guess. */
  excuse({ problem }: Failure): void {
    if (problem.kind === 'unchecked') this.note(problem);
    else {
      const message = `Part of the ApplicationSet could not be expanded with the values assumed here. ${problem.message}`;
      const help = 'If the values come from clusters, list those in the clusters setting.';
      this.note({ ...problem, kind: 'unchecked', message, help });
    }
  }

  collide(collision: Collision): void {
    this.collisions.push(collision);
    const { outcome, message, help, place } = collision;
    if (outcome === 'fails') throw new Failure({ kind: 'error', message, help, place });
  }

  /** Call it before building `count` rows, of which `room` may be kept. */
  reserve(count: number, path: KeyPath, room: number = limits.applications): void {
    if (count > room) throw this.tooMany(`gives at least ${count.toLocaleString('en')} Applications`, path);
  }

  spend(count: number, path: KeyPath): void {
    this.rows += count;
    if (this.rows > limits.generatorRows)
      throw this.tooMany(`goes through more than ${limits.generatorRows.toLocaleString('en')} rows`, path);
  }

  private tooMany(what: string, path: KeyPath): Failure {
    return new Failure({
      kind: 'limit',
      message: `This ApplicationSet ${what}, which takes the run past the limit of ${limits.applications.toLocaleString('en')} generated Applications.`,
      help: 'Narrow the generators, or check one folder of the repository at a time.',
      place: this.place(path),
    });
  }
}

export function usesGoTemplate(set: Located): boolean {
  return at(set.value, 'spec', 'goTemplate') === true;
}

/** The result of `work`, or the failure that stopped it. A limit is never put up with. */
export function attempt<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure && error.problem.kind !== 'limit') return error;
    throw error;
  }
}

/** Does some work for each row. A failure stops the set only if it is proved; else just that row is left out. */
export function forEachRow<T>(run: Run, rows: readonly Row[], work: (row: Row) => T): T[] {
  const results: T[] = [];
  const failed: Row[] = [];
  let first: Failure | undefined;
  for (const row of rows) {
    const result = attempt(() => work(row));
    if (!(result instanceof Failure)) results.push(result);
    else if (result.always || (!row.doubt && !(row.assumed && result.problem.kind === 'unchecked'))) throw result;
    else {
      first ??= result;
      failed.push(row);
    }
  }
  if (first && first.problem.kind !== 'unchecked' && isProved(failed, rows.length)) throw first;
  if (first) run.excuse(first);
  return results;
}
