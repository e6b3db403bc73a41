import type { Origin } from '../yaml/origin.ts';
import type { IgnoreRule } from './ignore-rule.ts';
import type { Problem } from './problem.ts';

/** One key of argocd-cm's `data`. Its origin is that of the value, and paths go on into the YAML that it holds. */
export interface CmEntry {
  key: string;
  value: string;
  origin: Origin;
}

export interface ArgocdCm {
  /** The final `data`. */
  entries: ReadonlyMap<string, CmEntry>;
  /** The rules of the comparison, the implicit `/status` included. */
  rules: readonly IgnoreRule[];
  /** The effective `ignoreResourceUpdates` rules, which never alter a comparison. */
  updateRules: readonly IgnoreRule[];
  /** What makes the settings unloadable. The rules are those of the keys that do load. */
  errors: readonly (Problem & { key: string })[];
  /** Rules of the legacy block that a split key replaces. */
  replaced: readonly { legacy: IgnoreRule; by: CmEntry }[];
}

/** A later entry replaces an earlier one of the same key. `version` is the `argocdVersion` setting. */
export declare function readArgocdCm(entries: Iterable<CmEntry>, version?: string): ArgocdCm;
