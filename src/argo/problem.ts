import type { Place } from '../yaml/origin.ts';

/** Something that stopped a file, a source or a set from being read in full. */
export interface Problem {
  /**
   * `error`: Argo CD fails in the same way. `syntax`: the same, because a file does not parse. `missing`: the same,
   * because a path does not exist. `limit`: past one of our limits. `unchecked`: we cannot tell.
   */
  kind: 'error' | 'syntax' | 'missing' | 'limit' | 'unchecked';
  message: string;
  help: string;
  place: Place;
}
