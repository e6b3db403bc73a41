import page from '../../docs/rules/excluded-resource.md';
import { exclusionsOf } from '../analysis/exclusions.ts';
import { syncedByKind } from '../analysis/resources-by-kind.ts';
import { type Exclusion, exclusionsKey } from '../argo/cm/resource-filter.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { placeOf } from '../yaml/origin.ts';

export const excludedResource: Rule = {
  id: 'excluded-resource',
  severity: 'warning',
  page,
  *check(fleet) {
    for (const application of fleet.applications) {
      for (const resources of syncedByKind(application.resources)) {
        const exclusions = exclusionsOf(application, resources[0]);
        const weakest = exclusions.find((each) => each?.by === 'stock') ?? exclusions[0];
        if (!weakest || exclusions.includes(undefined)) continue;
        for (const resource of resources) {
          yield {
            place: placeOf(resource.origin, 'kind'),
            identity: [`${resource.group}/${resource.kind}`, describeResource(resource)],
            applications: [application],
            resource,
            ...explain(weakest, resource),
          };
        }
      }
    }
  },
};

function explain(exclusion: Exclusion, resource: Resource): Pick<Match, 'severity' | 'message' | 'help' | 'related'> {
  const { group, kind } = resource;
  const lost = `${describeResource(resource)} is never applied, although the sync succeeds`;
  const related = 'origin' in exclusion ? [{ place: placeOf(exclusion.origin), label: exclusion.by }] : [];
  switch (exclusion.by) {
    case 'core':
      return {
        message: `${lost}: Argo CD always leaves out the kind ${kind}.`,
        help: 'No setting changes that. Remove it from the source, and create it some other way if it is needed.',
      };
    case 'stock':
      return {
        severity: 'notice',
        message: `With the ${exclusionsKey} that Argo CD 3 ships, ${lost}. This repository shows no list that replaces them.`,
        help: `Set ${exclusionsKey} in argocd-cm to a list without ${kind}. For Argo CD 2, set argocdVersion in the settings.`,
      };
    case exclusionsKey:
      return {
        message: `${lost}: ${exclusion.by} in argocd-cm covers ${kind}.`,
        help: `Take ${kind} out of ${exclusion.by}, or remove the resource from the source.`,
        related,
      };
    default:
      return {
        message: `${lost}: ${exclusion.by} in argocd-cm does not list ${kind}.`,
        help: `Add {apiGroups: ["${group}"], kinds: [${kind}]} to ${exclusion.by}, or remove the resource from the source.`,
        related,
      };
  }
}
