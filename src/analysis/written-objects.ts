import type { ArgoKind } from '../argo/schema.ts';
import type { Application, ArgoObject, Fleet } from '../fleet/model.ts';
import { formatPath, type KeyPath } from '../yaml/value.ts';

export interface WrittenObject {
  kind: ArgoKind;
  object: ArgoObject;
  /** Itself, or those that it generates. */
  applications: readonly Application[];
}

/** The Argo CD objects that somebody wrote: a set stands for the Applications that it generates. */
export function writtenObjects({ applications, sets, projects }: Fleet): WrittenObject[] {
  return [
    ...applications.flatMap((object) =>
      object.set ? [] : [{ kind: 'Application' as const, object, applications: [object] }],
    ),
    ...sets.map((object) => ({ kind: 'ApplicationSet' as const, object, applications: object.applications })),
    ...projects.map((object) => ({ kind: 'AppProject' as const, object, applications: [] })),
  ];
}

/** For a report's `applications`. The template of a set that generates nothing is no Application. */
export function reachOf(application: Application): Application[] {
  return application.set?.applications.length === 0 ? [] : [application];
}

/** For an identity: a path without list positions, which change when items are added. */
export function fieldName(path: KeyPath): string {
  return formatPath(path.filter((key) => typeof key === 'string'));
}

/** Whether a name looks as it would with one of its parts left empty: `web-`. */
export function hasGap(name: string): boolean {
  return /^$|^[-.]|[-.]$|\.[-.]|-\./.test(name);
}
