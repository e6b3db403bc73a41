import page from '../../docs/rules/removed-api.md';
import { isApplied } from '../analysis/applied.ts';
import { crdsFor, sourcesOfCrd } from '../analysis/cluster-crds.ts';
import { isUnsettled } from '../analysis/unsettled.ts';
import { argoKindOf } from '../argo/objects.ts';
import { named } from '../findings/identity.ts';
import type { Match, Rule } from '../findings/rule.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { type Lapse, lapseOf } from '../kube/served.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { once } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';

type Words = Pick<Match, 'severity' | 'message' | 'help' | 'related' | 'reliesOn' | 'premises'>;

export const removedApi: Rule = {
  id: 'removed-api',
  severity: 'error',
  page,
  *check(fleet) {
    const version = kubernetesVersionOf(fleet.settings.kubernetesVersion);
    const lapses = new Map<string, Lapse | undefined>();
    for (const application of fleet.applications) {
      for (const resource of application.resources) {
        const { kind } = resource;
        const apiVersion = stringAt(resource.value, 'apiVersion');
        const lapse = once(lapses, `${apiVersion}/${kind}`, () => lapseOf(apiVersion, kind, version));
        const words = lapse
          ? aboutBuiltIn(resource, apiVersion, lapse, version.minor)
          : aboutCustom(resource, apiVersion, application, fleet);
        if (!words || apiVersion === '' || isUnsettled([apiVersion, kind])) continue;
        if (!isApplied(resource, application)) continue;
        const isMisspelt = lapse?.instead !== undefined && lapse.instead.kind !== kind;
        yield {
          ...words,
          // A newer Kubernetes may have a kind of that name.
          ...(isMisspelt && version.isPastKnown && { severity: 'warning' }),
          place: placeOf(resource.origin, isMisspelt ? 'kind' : 'apiVersion'),
          identity: [named(`${kind} ${resource.name}`), apiVersion],
          applications: [application],
          resource,
        };
      }
    }
  },
};

function aboutBuiltIn(resource: Resource, apiVersion: string, lapse: Lapse, running: string): Words {
  const uses = `${describeResource(resource)} uses ${apiVersion}`;
  const { instead } = lapse;
  if (lapse.type === 'nonexistent') {
    return {
      message: `${uses}, in which Kubernetes ${running} has no ${resource.kind}, so the sync fails.`,
      help: instead?.kind === resource.kind ? `Use ${instead.apiVersion}.` : `Did you mean ${instead?.kind}?`,
    };
  }
  if (lapse.type === 'to-be-added') {
    return {
      message: `${uses}, which has that kind only from Kubernetes ${lapse.version}, so the sync fails on ${running}.`,
      help: `${instead ? `Use ${instead.apiVersion}, or raise` : 'Raise'} kubernetesVersion in the settings once the clusters are upgraded.`,
    };
  }
  const move = instead
    ? `Move to ${instead.apiVersion}, whose fields may differ.`
    : 'No stable version replaces it: remove the resource.';
  if (lapse.type === 'to-be-removed') {
    return {
      severity: 'notice',
      message: `${uses}, which Kubernetes ${lapse.version} drops for that kind. The sync will fail after that upgrade.`,
      help: move,
    };
  }
  return {
    message: `${uses}, which Kubernetes ${lapse.version} dropped for that kind, so the sync fails on ${running}.`,
    help: `${move} If the clusters are older, set kubernetesVersion in the settings.`,
  };
}

function aboutCustom(
  resource: Resource,
  apiVersion: string,
  application: Application,
  fleet: Fleet,
): Words | undefined {
  if (!resource.group.includes('.') || argoKindOf(resource)) return undefined;
  const crds = crdsFor(fleet, application, resource);
  const served = crds.flatMap(({ crd }) =>
    crd.versions.filter((each) => each.served).map(({ name }) => `${crd.group}/${name}`),
  );
  const [first] = crds;
  if (!first || served.includes(apiVersion) || isUnsettled(served)) return undefined;
  return {
    message: `${describeResource(resource)} uses ${apiVersion}, which its CRD does not serve, so the sync fails.`,
    help:
      served.length > 0
        ? `Move to ${[...new Set(served)].join(' or ')}, whose fields may differ.`
        : 'Serve that version in the CRD.',
    related: [{ place: placeOf(first.resource.origin, 'spec', 'versions'), label: 'the versions of the CRD' }],
    reliesOn: sourcesOfCrd(first),
    premises: first.application === application ? [] : ['merge'],
  };
}
