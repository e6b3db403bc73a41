import { argoKindOf } from '../../argo/objects.ts';
import type { Severity } from '../../config/settings.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { unreadDocuments } from '../../diff/unread.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { type Application, sourceOf } from '../../fleet/model.ts';
import type { FileRole, RepeatedKeys } from '../../fleet/repeated-keys.ts';
import { describeResource, resourceKey } from '../../kube/resource.ts';
import { duplicatesOf } from '../../yaml/documents.ts';
import { placeOf } from '../../yaml/origin.ts';
import { joinedWords, matchOf, notWithinLost, wordsIfJoined } from './matches.ts';

/** An error where what is lost decides what gets deployed at all, and a warning where it is one of its values. */
const roles: Record<FileRole, { subject: string; severity: Severity }> = {
  kustomization: { subject: 'the kustomization', severity: 'error' },
  override: { subject: 'the source override', severity: 'error' },
  chart: { subject: "the chart's metadata", severity: 'warning' },
  values: { subject: 'the value file', severity: 'warning' },
  generator: { subject: "the generator's file", severity: 'warning' },
  manifest: { subject: 'the manifest', severity: 'notice' },
};

/** These files may hold anything, secrets too, so the lost value is pointed at and not shown. */
export function fileMatches({ role, object, duplicates, applications }: RepeatedKeys): Match[] {
  const { subject, severity } = roles[role];
  return notWithinLost(duplicates).map((duplicate) => ({
    ...matchOf(duplicate, object || subject, applications, severity),
    ...wordsIfJoined(duplicates, object || subject),
  }));
}

/** The keys that a change repeats in a values file which nothing in sight reads, as when a cluster's labels choose it. */
export function unreadValueMatches(diff: FleetDiff): Match[] {
  return unreadDocuments(diff).flatMap(({ path, before, after }) => {
    const known = new Set(before.flatMap(({ duplicates }) => duplicates.map((each) => each.path.join())));
    const duplicates = after.flatMap((each) => duplicatesOf(each)).filter((each) => !known.has(each.path.join()));
    return path.includes('values') ? fileMatches({ role: 'values', object: '', duplicates, applications: [] }) : [];
  });
}

/** A template comes to print several objects with no `---` between them. */
export function joinedObjects({ changes }: FleetDiff): Match[] {
  const joinedIn = (application: Application) =>
    application.resources.filter(
      (resource) =>
        resource.duplicates?.some(({ path }) => path.join() === 'kind') &&
        sourceOf(application, resource)?.tool === 'helm' &&
        !argoKindOf(resource),
    );
  return changes.flatMap(({ before, after }) => {
    const known = new Set(before && joinedIn(before).map(resourceKey));
    return (after ? joinedIn(after) : [])
      .filter((resource) => !known.has(resourceKey(resource)))
      .map((resource) => ({
        place: placeOf(resource.origin, 'kind'),
        identity: [named(`${resource.kind} ${resource.name}`), 'kind'],
        severity: 'warning',
        ...joinedWords(describeResource(resource)),
        applications: after ? [after] : [],
        resource,
      }));
  });
}
