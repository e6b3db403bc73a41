import type { Assumption, AssumptionKind } from '../argo/assumption.ts';
import { type Holder, placeholderAssumptions } from '../argo/placeholder.ts';
import { limits } from '../limits.ts';
import { type Located, type Place, placeOf } from '../yaml/origin.ts';
import { at, type KeyPath } from '../yaml/value.ts';
import { assumptionsOfFailure, isGuess, isStandInRow, remedies } from './assumptions.ts';
import type { Collision, ExpansionContext } from './model.ts';
import { type CodedSetProblem, type SetProblem, setProblems } from './problems.ts';
import type { Listing } from './reads.ts';
import type { Row } from './rows.ts';

/** Stops the expansion of a set, or of one row where that row is only a guess. */
export class ExpansionError extends Error {
  constructor(
    readonly problem: SetProblem,
    /** It happens whatever the parameters are. */
    readonly always = false,
  ) {
    super(problem.code);
  }

  override get cause() {
    return setProblems[this.problem.code].cause;
  }
}

/** The expansion of one set: what it is given, and what it learns on the way. */
export class Expander {
  readonly goTemplate: boolean;
  readonly problems: SetProblem[] = [];
  readonly collisions: Collision[] = [];
  readonly files = new Set<string>();
  readonly directories = new Set<string>();
  readonly otherRevisions = new Set<string>();
  readonly listings = new Map<string, Listing>();
  /** By the path of each cluster generator. One in a matrix may be evaluated many times. */
  readonly selections = new Map<string, { path: KeyPath; selector: string; matched: boolean }>();
  private rows = 0;

  constructor(
    readonly set: Located & Holder,
    readonly context: ExpansionContext,
  ) {
    this.goTemplate = usesGoTemplate(set);
  }

  place(path: KeyPath): Place {
    return placeOf(this.set.origin, ...path);
  }

  assume(kind: AssumptionKind, path: KeyPath, remedy = remedies.listClusters): Assumption {
    return { kind, place: () => this.place(path), remedy };
  }

  /** A failure that no parameter can cause or cure. */
  failure(path: KeyPath, problem: CodedSetProblem): ExpansionError {
    return new ExpansionError(this.placed(path, problem), true);
  }

  /** A problem of what the set has at `path`. */
  placed(path: KeyPath, problem: CodedSetProblem): SetProblem {
    const place = this.place(path);
    const written = JSON.stringify(at(this.set.value, ...path) ?? '');
    const isOfValue = setProblems[problem.code].cause === 'values';
    return { ...problem, place, assumptions: isOfValue ? placeholderAssumptions(written, () => place, this.set) : [] };
  }

  /** Records a problem that does not stop the set, once for each place. */
  note(problem: SetProblem): void {
    const { file, line } = problem.place;
    const known = this.problems.some(
      ({ code, place }) => code === problem.code && place.file === file && place.line === line,
    );
    if (!known) this.problems.push(problem);
  }

  /** Records a failure that Argo CD shares only if the assumptions hold, so that the set goes on without that row. */
  noteAssuming({ problem }: ExpansionError, assumptions: readonly Assumption[]): void {
    const index = this.collisions.indexOf(problem as Collision);
    const collision = this.collisions[index];
    if (collision) this.collisions[index] = { ...collision, outcome: 'likely', assumptions };
    this.note({ ...problem, assumptions });
  }

  list(listing: Listing): void {
    this.listings.set(`${listing.of} ${listing.pattern}`, listing);
  }

  collide(collision: Collision): void {
    this.collisions.push(collision);
    if (collision.outcome === 'fails') throw new ExpansionError(collision);
  }

  /** Call it before building `count` rows that will all be Applications. */
  reserveApplications(count: number, path: KeyPath): void {
    if (count > this.context.budget)
      throw this.failure(path, { code: 'too-many-generated', arguments: { atLeast: count } });
  }

  /** Call it before building `count` rows of which a selector or a merge may drop any number. */
  reserveRows(count: number, path: KeyPath): void {
    if (this.rows + count > limits.generatorRows) throw this.failure(path, { code: 'too-many-rows', arguments: {} });
  }

  spend(count: number, path: KeyPath): void {
    this.reserveRows(count, path);
    this.rows += count;
  }
}

export function usesGoTemplate(set: Located): boolean {
  return at(set.value, 'spec', 'goTemplate') === true;
}

/** The result of `work`, or the failure that stopped it. A limit is never put up with. */
export function attempt<T>(work: () => T): T | ExpansionError {
  try {
    return work();
  } catch (error) {
    if (error instanceof ExpansionError && error.cause !== 'limit') return error;
    throw error;
  }
}

/** Does some work for each row. A failure stops the set only if it is proved; else just that row is left out. */
export function forEachRow<T>(expander: Expander, rows: readonly Row[], work: (row: Row) => T): T[] {
  const results: T[] = [];
  const failed: Row[] = [];
  let first: ExpansionError | undefined;
  for (const row of rows) {
    const result = attempt(() => work(row));
    if (!(result instanceof ExpansionError)) results.push(result);
    else if (result.always || !(isGuess(row) || (isStandInRow(row) && result.cause === 'unseen'))) throw result;
    else {
      first ??= result;
      failed.push(row);
    }
  }
  if (!first) return results;
  const assumptions = assumptionsOfFailure(failed, rows.length);
  if (assumptions.length === 0 && first.cause !== 'unseen') throw first;
  expander.noteAssuming(first, assumptions);
  return results;
}
