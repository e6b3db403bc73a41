import { matchGlob } from '../argo/glob.ts';
import type { PlannedApplication } from '../fleet/model.ts';
import type { ResourceId } from '../kube/resource.ts';

/** An `application` pattern of the settings goes by the name of an Application, or of its set. */
export function matchesApplication(pattern: string, { name, set }: PlannedApplication): boolean {
  return matchGlob(pattern, name) || (set !== undefined && matchGlob(pattern, set.name));
}

/** `Kind/name` or `Kind/namespace/name`, with a pattern in each part. */
export function matchesResource(pattern: string, { kind, namespace, name }: ResourceId): boolean {
  const patterns = pattern.split('/');
  const parts = patterns.length === 2 ? [kind, name] : [kind, namespace, name];
  return parts.every((part, index) => matchGlob(patterns[index] ?? '', part));
}
