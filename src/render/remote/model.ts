import type { Repo } from '../../repo/repo.ts';

export interface RemoteChart {
  type: 'chart';
  /** A Helm repository, an OCI registry with or without `oci://`, or a repository's `@name`. */
  url: string;
  name: string;
  /** A version or a range; in a registry also a tag or a digest. */
  version: string;
  /** The URL ends in the chart's name already. */
  isArtifact?: boolean;
}

export type Remote = { type: 'git'; url: string; revision: string } | RemoteChart | RemoteFile;

interface RemoteFile {
  type: 'file';
  url: string;
  /** The server is only asked whether it has the file, so "not found" is an answer and no failure. */
  isOptional?: true;
}

/** A tag or commit of the repository that is checked. It is at hand, or known not to be, and needs no download. */
export interface PinnedRevision {
  type: 'pinned';
  url: string;
  revision: string;
  result(): FetchResult;
}

export type FetchResult = { repo: Repo } | { failure: string } | { missing: true };
