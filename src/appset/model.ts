import type { Problem } from '../argo/problem.ts';
import type { Locality } from '../repo/identity.ts';
import type { Repo } from '../repo/repo.ts';
import type { Located, Place } from '../yaml/origin.ts';
import type { JsonObject } from '../yaml/value.ts';

export interface Cluster {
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
  clusters: readonly Cluster[];
  /** The clusters come from the `clusters` setting, so there is no other and no stand-in is added. */
  clustersComplete: boolean;
  /** `applicationsetcontroller.enable.new.git.file.globbing` */
  newGlobbing: boolean;
  /** How many more Applications may be generated before the limit is reached. */
  budget: number;
}

/** How far a set of parameters, or what is made from it, can be trusted. */
export interface Basis {
  /** Made from a stand-in. */
  assumed: boolean;
  /**
   * Why even its known values may be wrong. `files`: they were read from this checkout, which may not be what Argo CD
   * reads. `local`: in-cluster may have a Secret that is not in Git. `merge`: which rows meet is a guess.
   * `branch`: a template decided something by an unknown value.
   */
  doubt?: 'files' | 'local' | 'merge' | 'branch';
  /** Equal where the very same stand-ins were used. */
  standIn?: string;
  /** `any`: it stands for every cluster that a selector admits. `one`: for a single cluster. */
  cluster?: 'any' | 'one';
}

/** A whole Application object. Its origin leads into the set's template. */
export interface Generated extends Located, Basis {
  /** The rendered templatePatch, with its field names as written. */
  patch?: JsonObject;
}

/** Children of a matrix that give the same parameter, or rows of a merge that cannot be told apart. */
export interface Collision {
  key: string;
  /** `fails`: generation stops. `likely`: a value is lost, or it fails unless an assumption is wrong. */
  outcome: 'fails' | 'likely' | 'possible';
  message: string;
  help: string;
  place: Place;
  related: readonly { place: Place; label: string }[];
}

export interface Expansion {
  /** As generated: duplicates included. None when generation fails. */
  applications: readonly Generated[];
  /** One for each set of parameters: before unknown paths were tried and needless stand-ins dropped. */
  drafts: readonly Generated[];
  problems: readonly Problem[];
  /** One that fails is also the set's last problem. */
  collisions: readonly Collision[];
  /** The selectors that leave none of a complete list of clusters. */
  unmatched: readonly { selector: string; place: Place; isPostSelector: boolean }[];
  /** The files that git generators read. */
  reads: readonly string[];
}

/** Whether a fault that shows in some of a set's rows or drafts will show in Argo CD. */
export function isProved(faulty: readonly Basis[], total: number): boolean {
  if (faulty.some(({ doubt }) => !doubt)) return true;
  return faulty.length === total && faulty.some(({ doubt }) => doubt === 'merge');
}
