import { isUnsettled } from '../../analysis/unsettled.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import { grants, referenceGrant } from '../../kube/controllers/gateway-api.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { ownName } from '../../kube/controllers/reading.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type ResourceId } from '../../kube/resource.ts';
import { type JsonObject, objectAt } from '../../yaml/value.ts';
import type { Fit, Mismatch } from './mismatch.ts';

/** An object turns away one that names it, as a Gateway does a route from another namespace. */
export const admissions: Fit = {
  async usersOf(cluster, resource) {
    if (resource.kind === 'Namespace') return cluster.inNamespace(resource.name);
    return factsOf(resource).refuses ? cluster.referencesTo(resource) : [];
  },
  async mismatchesOf(cluster, { resource }) {
    const found: Mismatch[] = [];
    for (const { target, path } of factsOf(resource).names ? referencesOf(resource) : []) {
      const { refuses } = factsOf(target);
      if (!refuses) continue;
      const holders = await cluster.holdersOf(target);
      if (holders.length === 0) continue;
      const [home] = await cluster.holdersOf(namespaceNamed(resource.namespace));
      const namespaceLabels = await namespaceLabelsOn(cluster, resource.namespace);
      const refusals = holders.map((each) => refuses(each.resource, { ...resource, namespaceLabels }, path));
      const [[holder], [refusal]] = [holders, refusals];
      if (!holder || !refusal || refusals.includes(undefined) || isUnsettled(refusal.reason)) continue;
      found.push({
        key: `refused by ${target.kind} ${target.name}`,
        message: `${describeResource(target)} will not accept ${describeResource(resource)}: ${refusal.reason}.`,
        help: refusal.help,
        path: refusal.paths.user,
        other:
          home && refusal.isByLabels
            ? { ...home, path: ['metadata', 'labels'] }
            : { ...holder, path: refusal.paths.own },
      });
    }
    return found;
  },
};

function namespaceNamed(name: string): ResourceId {
  return { group: '', kind: 'Namespace', namespace: '', name };
}

/** Undefined unless Git has one Namespace of that name. Argo CD adds the labels that the Applications there manage. */
export async function namespaceLabelsOn(cluster: Cluster, name: string): Promise<JsonObject | undefined> {
  const [home, second] = await cluster.holdersOf(namespaceNamed(name));
  if (!home || second) return undefined;
  const managed = (await cluster.deployingTo(name)).map((each) =>
    objectAt(each.value, 'spec', 'syncPolicy', 'managedNamespaceMetadata', 'labels'),
  );
  return Object.assign({}, ...managed, objectAt(home.resource.value, 'metadata', 'labels'));
}

/** In the Gateway API, a backend or a certificate in another namespace needs a ReferenceGrant there. */
export const referenceGrants: Fit = {
  async mismatchesOf(cluster, { resource }) {
    const references = resource.group === referenceGrant.group ? referencesOf(resource) : [];
    // The routes of a mesh have a Service for their parent, and need no grant.
    if (resource.kind !== 'Gateway' && !references.some(({ use }) => use === 'parent')) return [];
    const found: Mismatch[] = [];
    for (const { use, target, path } of references) {
      if (!['backend', 'certificate'].includes(use) || target.namespace === resource.namespace) continue;
      const given = await cluster.providersBeside({ ...target, ...referenceGrant });
      // A chart that makes the target may make its grant too, unless Git keeps the grants of that namespace.
      const [holder] = [...(await cluster.holdersOf(target)), ...given];
      const mayGrant = ({ resource: { value } }: Deployed) => grants(value, resource, target) || isUnsettled(value);
      if (!holder || given.some(mayGrant) || cluster.byHand.some((each) => each.resource.kind === referenceGrant.kind))
        continue;
      found.push({
        key: `grant for ${target.kind} ${target.name}`,
        message: `${describeResource(resource)} names ${describeResource(target)} in another namespace, and no ReferenceGrant there allows that. The reference will not be resolved.`,
        help: `Add a ReferenceGrant to ${target.namespace}, from ${resource.kind} in ${resource.namespace} to ${target.kind}.`,
        path,
        other: { ...holder, path: ownName },
        absentIn: given.length > 0 ? undefined : target.namespace,
        target,
      });
    }
    return found;
  },
};
