import type { ArgoKind } from '../argo/schema.ts';
import type { ApplicationSet, ArgoObject, PlannedApplication } from '../fleet/model.ts';

export interface WrittenObject {
  kind: ArgoKind;
  object: ArgoObject;
  /** Itself, or those that it generates. */
  applications: readonly PlannedApplication[];
}

/** An Application as the object that somebody wrote. None for a generated one, which its set stands for. */
export function writtenApplication(object: PlannedApplication): WrittenObject[] {
  return object.set ? [] : [{ kind: 'Application', object, applications: [object] }];
}

export function writtenSet(object: ApplicationSet): WrittenObject {
  return { kind: 'ApplicationSet', object, applications: object.applications };
}

export function writtenProject(object: ArgoObject): WrittenObject {
  return { kind: 'AppProject', object, applications: [] };
}
