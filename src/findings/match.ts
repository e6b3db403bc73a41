import type { Doubtable } from '../argo/assumption.ts';
import type { Holder } from '../argo/placeholder.ts';
import type { Neighbour } from '../cluster/lookup.ts';
import type { Severity } from '../config/settings.ts';
import type { Deletion, FleetDiff, Pair } from '../diff/model.ts';
import type { Application, ArgoObject, PlannedApplication } from '../fleet/model.ts';
import type { Resource, ResourceId } from '../kube/resource.ts';
import type { TextEdit } from '../yaml/edit.ts';
import type { Place } from '../yaml/origin.ts';
import type { Json, KeyPath } from '../yaml/value.ts';
import type { IdentityPart } from './identity.ts';

export interface Fix {
  /** An imperative phrase: `add RespectIgnoreDifferences=true`. */
  description: string;
  edits: readonly TextEdit[];
  /** It only clears away what no longer has any effect, so it is made for an old finding too. */
  tidies?: true;
}

export interface Preview {
  /** What the lines belong to: `Deployment shop/web`. The runner adds the Applications. */
  subject: string;
  /** Lines of a diff, each starting with a space, `-` or `+`. */
  lines: readonly string[];
  /** The lines are of a built-in example of the kind (a specimen), not of a rendered resource. */
  example?: boolean;
}

/**
 * What must be true for a match to hold, beyond the lines that it points at. A rule only lists its premises. doubt/
 * then looks for assumptions that undermine them, and lowers or drops the match.
 * - `spec`: no patch is still to come for the Argo CD object, so a field that it lacks is really absent.
 * - `destination`: the Application really has this destination namespace.
 * - `values`: the values in it are the real ones: no blank, encrypted or made-up value, and no placeholder.
 * - `empty`: a field that is null or empty stays so: no value is still to come for it.
 * - `absence`: all of the Application was rendered, so a resource that is not there does not exist.
 * - `existence`: every one of its Applications really exists, under that name and on that cluster.
 * - `deployment`: its Application is really deployed, under whatever name and on whatever cluster.
 * - `merge`: what this checkout holds is what Argo CD deploys once it is merged.
 */
export type Premise = 'spec' | 'destination' | 'values' | 'empty' | 'absence' | 'existence' | 'deployment' | 'merge';

/** What a match was concluded from, besides its Applications. doubt/evidence.ts reads this. */
interface Evidence {
  /** The rendered resource that it is about. Only doubt about that resource's source then counts. */
  resource?: Resource;
  /** The Argo CD object that it is about. Its assumptions then count, in place of those of `applications`. */
  object?: ArgoObject;
  premises?: readonly Premise[];
  /** The faulty field of `resource`, and every value that the verdict depends on. */
  field?: { path: KeyPath; value: Json };
  /** The text that is at fault, where a person may have left a placeholder, and the Argo CD object that has it. */
  written?: { text: string; holder?: Holder };
  /** Other parts of the fleet that must be as they stand here, such as a project or the source of a CRD. */
  reliesOn?: readonly Doubtable[];
  /**
   * Other resources on the cluster that the verdict depends on. One from another root may really be on another cluster.
   */
  neighbours?: readonly Neighbour[];
  /** For the premise `absence`: the other Applications that could hold what is missing. */
  absentFrom?: readonly Application[];
  /** For the same premise: what is missing, since its kind, name or namespace rules out some of what was not rendered. */
  absent?: Pick<ResourceId, 'kind'> & Partial<Pick<ResourceId, 'name' | 'namespace'>>;
  /** For the same premise: the base had it without the help of a plugin, which is then not taken to supply it now. */
  heldOnBase?: boolean;
  /** The rows of a set that show the fault, and how many it has. */
  rows?: { faulty: readonly Doubtable[]; total: number };
  /** The two versions of an Application that were compared. */
  edit?: Pair<Application>;
  /** What sets off the deletion that it is about. */
  deletion?: { diff: FleetDiff; start: Deletion['start'] };
}

/**
 * One occurrence of a fault. Matches of one rule with the same place and `identity` become one finding that lists all
 * their Applications and takes its words from the first of the worst.
 */
export interface Match extends Evidence {
  /** The line that a person would edit. */
  place: Place;
  /** The objects and the field concerned, for the fingerprint: never a file, a line or a generated Application's name. */
  identity: readonly IdentityPart[];
  /** The name of the policy that it breaks, which a suppression can single out. */
  policy?: string;
  /** Default: the rule's. */
  severity?: Severity;
  message: string;
  help: string;
  related?: readonly { place: Place; label: string }[];
  applications?: readonly PlannedApplication[];
  /** Skip doubt: it was weighed already, or this is a regression or a limit, which counts whatever was assumed. */
  isSettled?: boolean;
  /** It is a notice, mostly because doubt lowered it, and is raised to a warning if the base does not have it. */
  warnsIfNew?: boolean;
  /** It is about the change itself, so it is new whatever the base has. */
  isOfChange?: boolean;
  /** Other rules mostly explain its cause better, so it is dropped where one has a new error or warning in its file. */
  isLastResort?: boolean;
  /** Its Applications read files in a way that nobody meant, so the warnings about what they render only follow from it. */
  spoilsRender?: boolean;
  /** Equal for matches on different lines that one edit elsewhere would mend. They are shown as one finding. */
  sharedCause?: string;
  /** Other places where the same fault shows, by which precedence.ts knows it in another rule's match. */
  alsoAt?: readonly Place[];
  /** For a rule whose remedy is to accept it. `help` then leads up to these entries, and is followed by them. */
  acceptedBy?: readonly AcceptingEntry[];
  preview?: Preview;
  fix?: Fix;
}

/** An entry of the `suppress` setting, less its reason. */
export interface AcceptingEntry {
  rule: string;
  policy?: string;
  path?: string;
  resource?: string;
  application?: string;
}

export type RatedMatch = Match & { severity: Severity };
