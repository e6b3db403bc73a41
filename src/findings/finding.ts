import type { Lapse } from '../config/in-force.ts';
import type { Severity } from '../config/settings.ts';
import type { Place } from '../yaml/origin.ts';
import type { AcceptingEntry, Fix, Match } from './match.ts';

/** One name can occur in several roots. */
export interface ApplicationRef {
  name: string;
  root: string;
  /** Made from a stand-in; absent otherwise. */
  assumed?: true;
}

export interface Finding
  extends Place,
    Pick<Match, 'warnsIfNew' | 'isOfChange' | 'isLastResort' | 'spoilsRender' | 'sharedCause'> {
  rule: string;
  severity: Severity;
  message: string;
  help: string;
  /** `help` without the entries of `acceptedBy` at its end, for a view that shows those as a block. */
  briefHelp?: string;
  /** The entries of `suppress` that accept it. */
  acceptedBy: readonly AcceptingEntry[];
  related: readonly { file: string; line: number; label: string }[];
  applications: readonly ApplicationRef[];
  /** A hash of the rule and the match's identity. Findings in different places can share it. */
  identity: string;
  /** What `identity` is a hash of, besides the rule. */
  identityParts: readonly string[];
  /** Of the rendered resources that it is about. */
  resourceKeys: readonly string[];
  /** A hash of the identity without its `named` parts, so it is equal for all objects that are made from one line. */
  cause: string;
  /** The identity, made unique within the run. */
  fingerprint: string;
  /** Set only when there is a base. */
  new?: boolean;
  /** The deleted file that held the resource, when the change has no edited line to point at. */
  deletedFile?: string;
  /** It is judged on a built-in example of the kind, for lack of a rendered resource. */
  isOfSpecimen?: boolean;
  /** A diff whose first line names the resource. */
  preview?: string;
  fix?: Fix;
}

/** Ends the message of a finding in a file that no Application deploys. */
export const checkedAlone = 'No rendered Application has this file, so it was checked by itself.';

export interface Unchecked {
  file: string;
  line: number;
  applications: readonly ApplicationRef[];
  /** The problem's code, or the kind of the assumption that may have caused it. */
  code: string;
  /** The heading of all that have this code. */
  title: string;
  reason: string;
  help: string;
  /** It stopped a file, a root or a set, so there may be Applications that we do not know of. */
  hidesApplications: boolean;
}

/** A suppression comment or an entry of the `suppress` setting. */
export interface Suppression {
  kind: 'comment' | 'setting';
  rule: string;
  /** Of the `policies` setting, when it is for only one of them. */
  policy?: string;
  /** Patterns; settings only. */
  application?: string;
  path?: string;
  resource?: string;
  reason: string;
  place: Place;
  /** An entry's position in the settings file, and why it is not in force, if it is not. */
  index?: number;
  lapse?: Lapse;
  /** The findings that it silences. */
  silenced: readonly Finding[];
}
