import { hasSyncOption } from '../../argo/application.ts';
import { compareOptions, syncOptionsAnnotation } from '../../argo/sync-options.ts';
import { hasServerSideDiffByDefault } from '../../fleet/installations/server-side-diff.ts';
import type { Fleet, PlannedApplication } from '../../fleet/model.ts';
import { annotationItems } from '../../kube/resource.ts';
import { compareVersions } from '../../text.ts';
import type { JsonObject } from '../../yaml/value.ts';
import type { DiffMode } from './drift.ts';

export const serverSideApply = 'ServerSideApply=true';
export const serverSideDiff = 'ServerSideDiff=true';

export function diffModeOf(fleet: Fleet, application: PlannedApplication, object: JsonObject): DiffMode {
  const mode = localDiffModeOf(application, object);
  return diffsServerSide(fleet, application, mode === 'structured-merge') ? 'server-side' : mode;
}

/** The mode without server-side diff. Neither `Replace=true` nor `ServerSideApply=false` on the object changes it. */
export function localDiffModeOf(application: PlannedApplication, object: JsonObject): DiffMode {
  const appliesServerSide =
    hasSyncOption(application.value, serverSideApply) ||
    annotationItems(object, syncOptionsAnnotation).includes(serverSideApply);
  return appliesServerSide ? 'structured-merge' : 'client-side';
}

/** From 3.6, server-side apply brings server-side diff with it. Only a version that the settings state is relied on. */
export function diffsServerSide(fleet: Fleet, { value }: PlannedApplication, appliesServerSide = true): boolean {
  const options = annotationItems(value, compareOptions);
  if (options.includes('ServerSideDiff=false')) return false;
  return (
    options.includes(serverSideDiff) ||
    (appliesServerSide && compareVersions(fleet.settings.argocdVersion ?? '0', '3.6') >= 0) ||
    hasServerSideDiffByDefault(fleet)
  );
}
