import page from '../../docs/rules/removed-api.md';
import { isApplied } from '../analysis/applied.ts';
import { isUnsettled } from '../analysis/unsettled.ts';
import { evidenceOfCrd } from '../analysis/validation.ts';
import { argoKindOf } from '../argo/objects.ts';
import { clusterOf } from '../cluster/cluster.ts';
import type { Deployed } from '../cluster/lookup.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Fleet } from '../fleet/model.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { lapseOf, type UnservedApi } from '../kube/served.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { Memo } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';

type Words = Pick<Match, 'severity' | 'message' | 'help' | 'related' | 'reliesOn' | 'neighbours' | 'premises'>;

const lapses = new Memo<UnservedApi | undefined>();

export const removedApi: Rule = {
  id: 'removed-api',
  severity: 'error',
  page,
  async resource(deployed, { fleet }) {
    const { application, resource } = deployed;
    const { kind } = resource;
    const version = kubernetesVersionOf(fleet.settings.kubernetesVersion);
    const apiVersion = stringAt(resource.value, 'apiVersion');
    const lapse = lapses.get(version, `${apiVersion}/${kind}`, () => lapseOf(apiVersion, kind, version));
    const words = lapse
      ? aboutBuiltIn(resource, apiVersion, lapse, version.minor)
      : await aboutCustom(deployed, apiVersion, fleet);
    if (!words || apiVersion === '' || isUnsettled([apiVersion, kind]) || !isApplied(resource, application)) return [];
    const isMisspelt = lapse?.instead !== undefined && lapse.instead.kind !== kind;
    return [
      {
        ...words,
        // A newer Kubernetes may have a kind of that name.
        ...(isMisspelt && version.isPastKnown && { severity: 'warning' as const }),
        place: placeOf(resource.origin, isMisspelt ? 'kind' : 'apiVersion'),
        identity: [named(`${kind} ${resource.name}`), apiVersion],
        applications: [application],
        resource,
      },
    ];
  },
};

function aboutBuiltIn(resource: Resource, apiVersion: string, lapse: UnservedApi, running: string): Words {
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

async function aboutCustom(deployed: Deployed, apiVersion: string, fleet: Fleet): Promise<Words | undefined> {
  const { application, resource } = deployed;
  if (!resource.group.includes('.') || argoKindOf(resource)) return undefined;
  const crds = await clusterOf(fleet, application).crdsFor(deployed);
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
    ...evidenceOfCrd(first),
    premises: first.application === application ? [] : ['merge'],
  };
}
