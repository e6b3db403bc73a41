import type { Problem } from '../argo/problem.ts';
import type { Repo } from '../repo/repo.ts';
import type { Located } from '../yaml/origin.ts';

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
  locality(repoURL: string, revision: string): 'here' | 'assumed' | 'elsewhere';
  clusters: readonly Cluster[];
  /** The clusters come from the `clusters` setting, so there is no other and no stand-in is added. */
  clustersComplete: boolean;
  /** `applicationsetcontroller.enable.new.git.file.globbing` */
  newGlobbing: boolean;
  /** How many more Applications may be generated before the limit is reached. */
  budget: number;
}

/** A whole Application object. Its origin leads into the set's template. */
export interface Generated extends Located {
  /** Made from a stand-in. */
  assumed: boolean;
}

export interface Expansion {
  /** As generated: duplicates included. None when generation fails. */
  applications: readonly Generated[];
  problems: readonly Problem[];
  /** The files that git generators read. */
  reads: readonly string[];
}

export declare function expand(set: Located, context: ExpansionContext): Expansion;

/** The set's template as an Application, with every placeholder unknown. */
export declare function literalTemplate(set: Located): Located;

/** The cluster that a Secret registers, if it does. */
export declare function clusterOf(secret: Located): Cluster | undefined;
