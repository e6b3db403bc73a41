import { nearest } from '../../nearest.ts';
import type { Json, KeyPath } from '../../yaml/value.ts';
import type { ValueType } from '../schema.ts';

/** Why the API server would not store an object as it is written. */
export interface InvalidField {
  /**
   * - `unknown`: the kind has no such field.
   * - `type`: the value cannot be decoded.
   * - `value`, `key`: the value at the path, or the last key of the path, is not allowed.
   * - `missing`: a required field is absent or empty.
   * - `conflict`: the field disagrees with another.
   * - `repeated`: the item has the key of an earlier one.
   * - `size`: the object holds too much. `unsendable`: kubectl cannot apply it with this field.
   */
  type: 'unknown' | 'type' | 'value' | 'key' | 'missing' | 'conflict' | 'repeated' | 'size' | 'unsendable';
  path: KeyPath;
  /** All that was judged. A part of it may be unknown to us. */
  judged: Json;
  /** A clause to follow the field's name, or for a `type` or a `value` the value: `must be one of TCP, UDP`. */
  reason: string;
  help: string;
  /** What becomes of it under client-side and under server-side apply. Default: `refused`. */
  clientSide?: FieldOutcome;
  serverSide?: FieldOutcome;
  /** It is like nothing that the field table has, so a Kubernetes newer than the table may know it. */
  mayBeNew?: boolean;
  /** The schema may be older than the CRD on the cluster, which may allow it. */
  mayBeRelaxed?: true;
  /** Only a CRD is known to refuse it, and none is in sight for the kind. */
  mayBeAllowed?: true;
  /** A cluster that has a feature gate on accepts it. */
  needsGate?: boolean;
  /** Of a wrong type: the right one. */
  expected?: ValueType;
  /** Of a missing part: the fields within it, any of which would supply it. */
  anyOf?: readonly string[];
  /** Of an unknown field: the field that it seems meant to be. */
  meant?: KeyPath;
  /** Of an unknown field: the field that it is meant to be is required. */
  isRequired?: boolean;
}

/** `dropped`: the object is stored without the field. `podless`: it is stored, but can create no pods. */
export type FieldOutcome = 'refused' | 'dropped' | 'podless' | 'accepted';

export function missing(path: KeyPath, help = `Add ${path.at(-1)}.`): InvalidField {
  return { type: 'missing', path, judged: null, reason: 'is required', help };
}

export function badValue(path: KeyPath, judged: Json, reason: string, help = 'Correct the value.'): InvalidField {
  return { type: 'value', path, judged, reason, help };
}

export function gatedValue(path: KeyPath, judged: Json, gate: string): InvalidField {
  const help = 'Use another value, unless the clusters have that gate on.';
  return {
    ...badValue(path, judged, `needs the feature gate ${gate}, which is off by default`, help),
    needsGate: true,
  };
}

export function notAmong(path: KeyPath, judged: Json, allowed: readonly string[]): InvalidField {
  const meant = nearest(String(judged), allowed);
  const fault = badValue(path, judged, `must be one of ${allowed.join(', ')}`, `Use ${meant ?? 'one of those'}.`);
  return { ...fault, mayBeNew: !meant };
}

export function conflict(path: KeyPath, judged: Json, reason: string, help: string): InvalidField {
  return { type: 'conflict', path, judged, reason, help };
}

/** The faults of a part of an object, with paths from the top of the object. */
export function within(prefix: KeyPath, faults: readonly InvalidField[]): InvalidField[] {
  return faults.map((fault) => ({ ...fault, path: [...prefix, ...fault.path] }));
}
