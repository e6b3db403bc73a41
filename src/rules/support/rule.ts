import type { Severity } from '../../config/settings.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import type { TextEdit } from '../../yaml/edit.ts';
import type { Place } from '../../yaml/origin.ts';
import type { Suppression } from './finding.ts';

export interface Fix {
  /** An imperative phrase: `add RespectIgnoreDifferences=true`. */
  description: string;
  edits: readonly TextEdit[];
}

export interface Preview {
  /** What the lines belong to: `Deployment shop/web`. The runner adds the Applications. */
  subject: string;
  /** Lines of a diff, each starting with a space, `-` or `+`. */
  lines: readonly string[];
  /** Of a specimen, not of a rendered resource. */
  example?: boolean;
}

/**
 * One sighting of a fault. Reports of one rule with the same place and `identity` become one finding that lists all
 * their Applications and takes its words from the first of the worst.
 */
export interface Report {
  /** The line that a person would edit. */
  place: Place;
  /** The objects and the field concerned, for the fingerprint: never a file, a line or a generated Application's name. */
  identity: readonly string[];
  /** Default: the rule's. */
  severity?: Severity;
  message: string;
  help: string;
  related?: readonly { place: Place; label: string }[];
  applications?: readonly Application[];
  preview?: Preview;
  fix?: Fix;
}

export interface Rule {
  id: string;
  /** `off` makes the rule opt-in. */
  severity: Severity | 'off';
  /** docs/rules/<id>.md. Its first paragraph is the summary. */
  page: string;
  /** `base` is the fleet before the change, when there is one. */
  check(fleet: Fleet, base: Fleet | undefined, run: Run): Iterable<Report> | AsyncIterable<Report>;
  /** It reports only when there is a base. */
  needsBase?: boolean;
}

/** The run so far: a suppression knows what it silenced once its rule has run. */
interface Run {
  rules: readonly Rule[];
  suppressions: readonly Suppression[];
}
