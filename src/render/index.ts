import type { Problem } from '../argo/problem.ts';
import type { Repo } from '../repo/repo.ts';
import type { Manifest } from '../yaml/documents.ts';
import type { Located } from '../yaml/origin.ts';

export interface RenderOptions {
  /** Fetch remote charts, bases and repositories. Without it nothing opens a connection. */
  remote: boolean;
  /** Where renders and downloads are kept between runs; undefined keeps nothing. */
  cacheDirectory: string | undefined;
  /** Called whenever a render is queued or ends. */
  onProgress?(done: number, total: number): void;
}

/** A source of an Application. `local` says that its URL means this checkout. */
export interface SourceInput extends Located {
  local: boolean;
}

export interface RenderRequest {
  repo: Repo;
  source: SourceInput;
  /** All sources of the Application, for `$ref` value files. */
  siblings: readonly SourceInput[];
  /** Taken from `spec.sources`, where an empty tool block still counts. */
  multiple: boolean;
  application: { name: string; project: string; destinationNamespace: string };
  /** argocd-cm's `kustomize.buildOptions`; undefined when no argocd-cm is in sight. */
  buildOptions: string | undefined;
}

export interface Rendering {
  /** `none`: a source that only lends value files. `unknown`: it could not be looked at. */
  tool: 'directory' | 'kustomize' | 'helm' | 'plugin' | 'none' | 'unknown';
  /** All that the source gives when there is no problem; else the part that could be rendered. */
  manifests: readonly Manifest[];
  problems: readonly Problem[];
  /** The files of this repository that the source reads or would read, those that take precedence last. */
  reads: readonly string[];
}

/** Renders each distinct input once, across Applications and across repositories (a base and its head). */
export interface Renderer {
  render(request: RenderRequest): Promise<Rendering>;
  /** Ends child processes and removes temporary folders. */
  close(): Promise<void>;
}

export declare function createRenderer(options: RenderOptions): Renderer;

/** The names that make a directory a kustomization. */
export declare const kustomizationNames: readonly string[];

/** Every file that building the kustomization or chart in `directory` reads, bases first. Runs no tool; never throws. */
export declare function kustomizationReads(repo: Repo, directory: string): readonly string[];
export declare function chartReads(repo: Repo, directory: string): readonly string[];
