import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import type { ResourceId } from '../argo/resource.ts';
import type { Json, JsonObject, KeyPath } from '../yaml/value.ts';

export interface Target extends ResourceId {
  value: JsonObject;
}

/** A field that a step removes. The path counts in the object as it was before any step ran. */
export interface Hidden {
  path: KeyPath;
  value: Json;
  rule: IgnoreRule;
  step: IgnoreStep;
}

export interface Outcome {
  hidden: readonly Hidden[];
  /** The object once the rules have run. */
  result: Json;
  /** jq steps that failed on this object, and so hid nothing. */
  failures: readonly { rule: IgnoreRule; step: IgnoreStep; message: string; limit: boolean }[];
}

export declare function ruleMatches(rule: IgnoreRule, resource: ResourceId): boolean;

/** Runs the rules that match. Each distinct piece of work is done once, and calls made together share one jq run. */
export declare function applyRules(rules: readonly IgnoreRule[], target: Target): Promise<Outcome>;

/** The entry that hides the field at `path`, by removing it or one of its parents. */
export declare function hiding(outcome: Outcome, path: KeyPath): Hidden | undefined;

/** Why Argo CD cannot compile the expression, if so. */
export declare function jqCompileError(expression: string): Promise<string | undefined>;

/** The given fields with just their parents, as the lines of a diff (`-` marks them). Secret values are masked. */
export declare function previewLines(value: JsonObject, paths: readonly KeyPath[]): string[];

/** An edit as the lines of a diff, limited to the given fields and their parents. Secret values are masked. */
export declare function editLines(before: JsonObject, after: JsonObject, paths: readonly KeyPath[]): string[];

/** Small examples of the kinds that a rule matches, for when its own resources cannot be rendered. */
export declare function specimensFor(rule: IgnoreRule): Target[];

/**
 * With RespectIgnoreDifferences=true, the list that Argo CD takes whole from the cluster because `path` is removed from
 * inside it, if any.
 */
export declare function frozenList(target: Target, path: KeyPath): KeyPath | undefined;
