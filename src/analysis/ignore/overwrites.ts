import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { type Application, type Fleet, isWhole } from '../../fleet/model.ts';
import { type Hidden, jqCompileError } from '../../ignore/index.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { isObject, type KeyPath } from '../../yaml/value.ts';
import { deadScopesOf } from './dead-scope.ts';
import { deadByText } from './dead-steps.ts';
import { samplesFor } from './effects.ts';
import { stepPaths } from './step-text.ts';

const serverMetadata: readonly unknown[] = [
  'creationTimestamp',
  'deletionGracePeriodSeconds',
  'deletionTimestamp',
  'generation',
  'managedFields',
  'resourceVersion',
  'selfLink',
  'uid',
];
const clusterAnnotations: readonly unknown[] = [
  'deployment.kubernetes.io/revision',
  'kubectl.kubernetes.io/last-applied-configuration',
];

/** The cluster writes, drops or rewrites the field, so applying Git's value changes nothing. */
function isServerOwned(kind: string, path: KeyPath): boolean {
  const inMetadata = path.some((key, index) => path[index - 1] === 'metadata' && serverMetadata.includes(key));
  return (
    inMetadata ||
    path[0] === 'status' ||
    (path[0] === 'spec' && kind === 'Namespace') ||
    (path[1] === 'annotations' && clusterAnnotations.includes(path[2])) ||
    path.at(-1) === 'preserveUnknownFields' ||
    path.at(-1) === 'divisor'
  );
}

/** Something injects this certificate. Git has a dummy for it, or nothing. */
export function isInjected(path: KeyPath): boolean {
  return path.at(-1) === 'caBundle';
}

/** Whether a sync puts Git's value in the cluster, unless it respects the ignore rule. It cannot for `stringData`. */
export function isOverwritten(kind: string, { path, value, rule }: Hidden): boolean {
  const empty = value === null || (isObject(value) && Object.keys(value).length === 0);
  return rule.scope !== 'implicit' && !empty && path[0] !== 'stringData' && !isServerOwned(kind, path);
}

/** The steps that may hide a field that Git sets, in a resource of the Application that was not rendered. */
export async function unseenSteps(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<IgnoreStep[]> {
  if (isWhole(application) || (await deadScopesOf(rule, fleet, [])).length > 0) return [];
  if (rule.name !== '' && samplesFor(rule, application).some(({ example }) => !example)) return [];
  const steps: IgnoreStep[] = [];
  for (const step of rule.steps) {
    const paths = stepPaths(step);
    const isIdle = paths.length > 0 && paths.every(({ path }) => isInjected(path) || isServerOwned(rule.kind, path));
    if (isIdle || hasUnknown(step.text) || deadByText(rule, step)) continue;
    if (step.type !== 'jq' || !(await jqCompileError(step.text))) steps.push(step);
  }
  return steps;
}
