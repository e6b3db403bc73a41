import page from '../../docs/rules/excluded-resource.md';
import { exclusionsOf } from '../analysis/exclusions.ts';
import { syncedByKind } from '../analysis/resources-by-kind.ts';
import { additionalExclusionsKey, type Exclusion, exclusionsKey } from '../argo/cm/resource-filter.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { type Origin, placeOf } from '../yaml/origin.ts';

interface Loss {
  application: Application;
  resource: Resource;
  exclusion: Exclusion;
}

/** Inclusions that leave out more kinds than this are themselves the fault. */
const mostKindsForgotten = 5;

export const excludedResource: Rule = {
  id: 'excluded-resource',
  severity: 'warning',
  page,
  *line(applications) {
    const byInclusions = new Map<Origin, Loss[]>();
    for (const loss of applications.flatMap(lossesOf)) {
      if (loss.exclusion.by === 'resource.inclusions') append(byInclusions, loss.exclusion.origin, loss);
      else yield onResource(loss);
    }
    for (const [origin, losses] of byInclusions) {
      const kinds = [...new Set(losses.map(({ resource }) => resource.kind))];
      yield* kinds.length > mostKindsForgotten ? [onInclusions(origin, kinds, losses)] : losses.map(onResource);
    }
  },
};

/** A kind counts when every argocd-cm that may apply keeps it out. */
function lossesOf(application: Application): Loss[] {
  return syncedByKind(application.resources).flatMap((resources) => {
    const exclusions = exclusionsOf(application, resources[0]);
    const exclusion = exclusions.every(Boolean) && (exclusions.find((each) => each?.by === 'stock') ?? exclusions[0]);
    if (!exclusion) return [];
    return resources.map((resource) => ({ application, resource, exclusion }));
  });
}

function onResource({ application, resource, exclusion }: Loss): Match {
  return {
    place: placeOf(resource.origin, 'kind'),
    identity: [`${resource.group}/${resource.kind}`, named(describeResource(resource))],
    applications: [application],
    resource,
    ...explain(exclusion, resource),
  };
}

function onInclusions(origin: Origin, kinds: readonly string[], losses: readonly Loss[]): Match {
  return {
    place: placeOf(origin),
    identity: ['resource.inclusions'],
    message: `resource.inclusions keeps out every kind that it does not list, so ${losses.length} resources of ${kinds.length} kinds are never applied, among them ${kinds.slice(0, 3).join(', ')}.`,
    help: `List every kind that is deployed, or remove the key. To bring back an excluded kind, edit ${exclusionsKey} instead.`,
    applications: [...new Set(losses.map(({ application }) => application))],
  };
}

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
    case additionalExclusionsKey:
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
