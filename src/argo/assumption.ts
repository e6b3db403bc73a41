import type { Place } from '../yaml/origin.ts';

/** We see Git and not the cluster. findings/doubt/classes.ts says what each of these does to a problem or a finding. */
export type AssumptionKind =
  | 'inferred-url'
  | 'other-revision'
  | 'parent-revision'
  | 'other-root'
  | 'stand-in'
  | 'other-stand-in'
  | 'masked-values'
  | 'fitted-path'
  | 'in-cluster-secret'
  | 'guessed-merge'
  | 'guessed-branch'
  | 'guessed-values'
  | 'blank-values'
  | 'encrypted-values'
  | 'placeholder'
  | 'cluster-apis'
  | 'plugin'
  | 'build-options'
  | 'unpatched'
  | 'fragment'
  | 'parent-unbuilt'
  | 'fetched'
  | 'unrendered-part'
  | 'undeployed'
  | 'other-url'
  | 'made-up'
  | 'unknown-deployer'
  | 'switched-off';

/**
 * Something that we took to be true without proof. The object that depends on it carries it, and passes it to all that
 * it deploys.
 */
export interface Assumption {
  kind: AssumptionKind;
  /** The line that made it necessary. Locating is slow, so it waits until somebody asks. */
  place(): Place;
  /** A sentence that says what led to it, where its kind does not say enough. */
  detail?: string;
  /** Of an unknown cluster: what its generator selects, such as `env=prod`. Empty when that is every cluster. */
  selector?: string;
  /** Every value that it stands for is marked as unknown in what was rendered, so the others are real. */
  isMarked?: true;
  /**
   * For `switched-off`: a kustomization or an Application leaves the root out, which is surer than the name of its
   * folder.
   */
  isLeftOut?: true;
  /** For `switched-off`: the file is saved output of `kubectl get`, whose own text is nobody's mistake. */
  isExport?: true;
  /** How the user can settle it. It names no file or object, so that one remedy serves a whole group. */
  remedy: string;
}

/** A root, an Argo CD object, a source or a row of a generator. */
export interface Doubtable {
  readonly assumptions: readonly Assumption[];
}

export function restsOn(object: Doubtable, ...kinds: AssumptionKind[]): boolean {
  return object.assumptions.some(({ kind }) => kinds.includes(kind));
}
