import type { Overwrite } from '../../kube/controllers/controller.ts';
import type { Json, KeyPath } from '../../yaml/value.ts';

/** How Argo CD compares an object: by default, under server-side apply, and with server-side diff. */
export type DiffMode = 'client-side' | 'structured-merge' | 'server-side';

export const everyMode: readonly DiffMode[] = ['client-side', 'structured-merge', 'server-side'];
export const withoutServerSideDiff: readonly DiffMode[] = ['client-side', 'structured-merge'];
export const mergeOnly: readonly DiffMode[] = ['structured-merge'];

/** A field in which the cluster will not agree with Git, however often it is synced. */
export interface Drift extends Pick<Overwrite, 'cure' | 'expression' | 'hint' | 'syncOption'> {
  /** In the object as Git has it. The last key is missing there when the cluster adds the field. */
  path: KeyPath;
  /**
   * - `default`: Git leaves a default out of something that is replaced whole.
   * - `dropped`: the cluster does not keep an empty value.
   * - `filled`: it puts a value in the place of an empty one.
   * - `overwritten`: a controller writes the field.
   */
  cause: 'default' | 'dropped' | 'filled' | 'overwritten';
  /** A phrase that a sentence can go on with: `the API server drops it`. */
  reason: string;
  /** What the cluster holds there, or an example, when Git tells. */
  live?: Json;
  /** Those in which it shows as a difference. */
  modes: readonly DiffMode[];
  /** Other versions of the CRD have other defaults, so writing this one out may not be enough. */
  varies?: boolean;
}
