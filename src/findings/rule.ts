import type { Assumption } from '../argo/assumption.ts';
import type { Severity } from '../config/settings.ts';
import type { Application, ArgoObject, Fleet } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import type { TextEdit } from '../yaml/edit.ts';
import type { Place } from '../yaml/origin.ts';
import type { Suppression } from './finding.ts';
import type { IdentityPart } from './identity.ts';
import type { WeighedProblems } from './weigh-problems.ts';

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
 * What must be true for a match to hold, beyond the lines that it points at. A rule states that and no more: the table
 * in certainty.ts decides what becomes of the match under the assumptions of its Applications.
 * - `spec`: no patch is still to come for the Argo CD object, so a field that it lacks is really absent.
 * - `values`: the values in it are the real ones: no blank, encrypted or made-up value, and no placeholder.
 * - `empty`: a field that is null or empty stays so: no value is still to come for it.
 * - `absence`: all of the Application was rendered, so a resource that is not in sight does not exist.
 * - `existence`: every one of its Applications really exists, under that name and on that cluster.
 * - `deployment`: its Application is really deployed, under whatever name and on whatever cluster.
 * - `merge`: what this checkout holds is what Argo CD deploys once it is merged.
 */
export type Premise = 'spec' | 'values' | 'empty' | 'absence' | 'existence' | 'deployment' | 'merge';

/**
 * One occurrence of a fault. Matches of one rule with the same place and `identity` become one finding that lists all
 * their Applications and takes its words from the first of the worst.
 */
export interface Match {
  /** The line that a person would edit. */
  place: Place;
  /** The objects and the field concerned, for the fingerprint: never a file, a line or a generated Application's name. */
  identity: readonly IdentityPart[];
  /** Default: the rule's. */
  severity?: Severity;
  message: string;
  help: string;
  related?: readonly { place: Place; label: string }[];
  applications?: readonly Application[];
  /** The rendered resource that it is about. Only the assumptions of that resource's source then count. */
  resource?: Resource;
  /** The Argo CD object that it is about. Its assumptions then count, and not those of the Applications. */
  object?: ArgoObject;
  premises?: readonly Premise[];
  /** What it rests on, beyond the assumptions of its Applications. */
  assumptions?: readonly Assumption[];
  /** The table has had its say, or has none: a regression or a limit counts under any assumption. */
  isSettled?: boolean;
  /** Other places where the same fault shows, by which precedence.ts knows it in another rule's match. */
  alsoAt?: readonly Place[];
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
  check(fleet: Fleet, base: Fleet | undefined, context: RuleContext): Iterable<Match> | AsyncIterable<Match>;
  /** It reports only when there is a base, or has findings that only a base can show. */
  needsBase?: true | 'partly';
}

/** The run so far: a suppression knows what it silenced once its rule has run. */
interface RuleContext {
  /** What could not be read, expanded or rendered, once the table of assumptions has been applied. */
  problems: WeighedProblems;
  rules: readonly Rule[];
  suppressions: readonly Suppression[];
}
