import type { Place } from '../yaml/origin.ts';
import type { Assumption } from './assumption.ts';

/**
 * What a problem comes from, which is all that findings/doubt/ needs to know of it.
 * - `syntax`: a file does not parse, whatever reads it.
 * - `files`: the files do not build, whatever the Application gives them, as when a kustomization names a missing file.
 * - `path`: a path that the Application or the set itself names is not there.
 * - `values`: it fails with the values, parameters or overrides that it was given, and might work with others.
 * - `limit`: the input is past one of our limits.
 * - `unseen`: nothing is known to be wrong, but we cannot look.
 */
export type Cause = 'syntax' | 'files' | 'path' | 'values' | 'limit' | 'unseen';

export interface Words {
  message: string;
  help: string;
}

/** The problems that one part of the program can meet, by code. Words are made last, and nothing reads them back. */
export type ProblemTable = Record<
  string,
  {
    cause: Cause;
    /** Of an `unseen` problem: the heading of all that have its code. Their `help` is the same, too. */
    title?: string;
    /** Of an `unseen` problem: the run could have seen it, given a tool, the network or a readable file. */
    isAvoidable?: true;
    /** The code under which another part of the program meets the same fault. The two have the same arguments. */
    sameAs?: string;
    /** The arguments that are no part of its identity: they do not tell one fault from another, or may hold a secret. */
    incidental?: readonly string[];
    /** Its arguments are names or versions, so their digits and slashes belong to its identity. */
    isVerbatim?: true;
    words(values: never): Words;
  }
>;

/** A code of the table, with the arguments that it takes. */
export type Coded<Table extends ProblemTable> = {
  [Code in keyof Table & string]: { code: Code; arguments: Parameters<Table[Code]['words']>[0] };
}[keyof Table & string];

/** Something that stopped a file, a source or a set from being read in full. It stays as it was found. */
export type ProblemOf<Table extends ProblemTable> = Coded<Table> & {
  place: Place;
  /** What it rests on, beyond the assumptions of whatever it belongs to. */
  assumptions?: readonly Assumption[];
};

export function wordsIn<Table extends ProblemTable>(table: Table, problem: Coded<Table>): Words {
  return (table[problem.code] as Table[string]).words(problem.arguments as never);
}
