import type { Assumption } from '../argo/assumption.ts';
import type { Locality } from '../repo/identity.ts';
import type { Repo } from '../repo/repo.ts';
import type { TemplateWork } from '../template/budget.ts';
import type { Located, Place } from '../yaml/origin.ts';
import type { JsonObject, KeyPath } from '../yaml/value.ts';
import type { SetProblem } from './problems.ts';
import type { SetReads } from './reads.ts';

export interface RegisteredCluster {
  name: string;
  server: string;
  project?: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
}

export interface ExpansionContext {
  repo: Repo;
  /** Whether a URL and revision mean this checkout: for certain, by assumption, or not at all. */
  locality(repoURL: string, revision: string): Locality;
  /** The files of a tag or commit that is read from Git, in place of the checkout. */
  filesAt?(revision: string): Repo | undefined;
  clusters: readonly RegisteredCluster[];
  /** The clusters come from the `clusters` setting, so there is no other and no stand-in is added. */
  clustersComplete: boolean;
  /** `applicationsetcontroller.enable.new.git.file.globbing` */
  newGlobbing: boolean;
  /** How many more Applications may be generated before the limit is reached. */
  budget: number;
  /** What the sets of this run have spent on templates, beyond the allowance of each. */
  templateWork: TemplateWork;
}

/** What a set of parameters, or what is made from it, rests on. */
export interface Basis {
  /** At most one of each kind. */
  assumptions: readonly Assumption[];
  /** Equal where the very same stand-ins were used. */
  standIn?: string;
  /**
   * `any`: it stands for every cluster that a selector admits. `one`: for a single cluster. `own`: for Argo CD's
   * own, with none of the name and labels that a Secret outside Git may give it.
   */
  cluster?: 'any' | 'one' | 'own';
}

/** A whole Application object. Its origin leads into the set's template. */
export interface Generated extends Located, Basis {
  /** The rendered templatePatch, with its field names as written. */
  patch?: JsonObject;
  /** The fields of the template that the patch deletes by a key with nothing under it. */
  erased?: readonly KeyPath[];
}

/** Children of a matrix that give the same parameter, or rows of a merge that cannot be told apart. */
export type Collision = SetProblem & {
  key: string;
  /** `fails`: generation stops. `likely`: a value is lost, or it fails if the assumptions hold. `possible`: the two values may yet agree. */
  outcome: 'fails' | 'likely' | 'possible';
  assumptions: readonly Assumption[];
  related: readonly { place: Place; label: string }[];
};

export interface Expansion {
  /** As generated: duplicates included. None when generation fails. */
  applications: readonly Generated[];
  /** One for each set of parameters: before unknown paths were tried and needless stand-ins dropped. */
  drafts: readonly Generated[];
  problems: readonly SetProblem[];
  /** One that stops the set is also its last problem. */
  collisions: readonly Collision[];
  /** The selectors that leave none of a complete list of clusters. */
  unmatched: readonly { selector: string; place: Place; isPostSelector: boolean }[];
  /** The set's own placeholders that stand bare in a chart's template, where Helm replaces them with nothing. */
  eatenByHelm(): readonly { file: string; line: number; placeholder: string }[];
  reads: SetReads;
  /** The revisions of this repository, other than the checkout's, that its git generators name. */
  otherRevisions: readonly string[];
}
