import { argoKindOf } from '../argo/objects.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import { groupServedBy } from '../kube/crds.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { referencesOf } from '../kube/references.ts';
import type { Resource } from '../kube/resource.ts';
import type { Candidates } from './candidates.ts';
import { listedKinds } from './cluster.ts';
import type { Resident } from './identity.ts';
import { kindsShownBy } from './kinds.ts';
import { rendersOf } from './load.ts';
import { makesNamespace } from './namespaces.ts';

/** A resource that the other side lacks, or has otherwise. */
export interface Difference {
  resource: Resource;
  /** It is not merely edited: on only one side does its holder have it, apply it, or have it as a hook. */
  comesOrGoes: boolean;
}

/** The Applications that may ask a question to which something is part of the answer. `key` stands for that. */
export interface Concern {
  key: string;
  choose(candidates: Candidates): Iterable<PlannedApplication>;
}

/**
 * Whom it may concern that a resource comes, goes or is edited. This is the reverse of every question that the rules for
 * an Application can put to its cluster: about the namespaces that it reaches, the objects that it holds, and its kinds.
 */
export function concernsOf(fleet: Fleet, holder: Resident, { resource, comesOrGoes }: Difference): Concern[] {
  const { identity } = rendersOf(fleet);
  const onCluster = (key: string, choose: Concern['choose']): Concern => ({
    key: `${holder.argocd}\n${holder.cluster}\n${key}`,
    choose: (all) => [...choose(all)].filter((each) => identity.areNeighbours(holder, each)),
  });
  const { kind, namespace, name, value } = resource;
  const namespaces = new Set([namespace, ...referencesOf(resource).map(({ target }) => target.namespace)]);
  const group = groupServedBy(value);
  const users = Object.entries(listedKinds).find(([listed]) => listed === kind)?.[1];
  const customKinds = (comesOrGoes || group !== undefined ? kindsShownBy(resource) : []).filter(
    (each) => !isBuiltIn(each.group, each.kind) && !argoKindOf(resource),
  );
  return [
    ...[...namespaces].filter(Boolean).map((each) => onCluster(`reaches ${each}`, (all) => all.reaching(each))),
    ...(namespace === '' && comesOrGoes ? [onCluster(`holds ${kind} ${name}`, (all) => all.holding(resource))] : []),
    ...(users ? [onCluster(`uses ${kind}`, (all) => all.holdingKind(...users))] : []),
    // These three are asked of the whole fleet.
    ...(makesNamespace(resource) && comesOrGoes ? [namespaceConcern(name)] : []),
    ...(group === undefined ? [] : [inFleet(`uses ${group}`, (all) => all.mentioning(group))]),
    ...customKinds.map((each) => inFleet(`ignores ${each.kind}`, (all) => all.ignoringKind(each.kind))),
  ];
}

/** That a namespace is made, or no longer is. */
export function namespaceConcern(namespace: string): Concern {
  return inFleet(`needs ${namespace}`, (all) => all.reaching(namespace));
}

function inFleet(key: string, choose: Concern['choose']): Concern {
  return { key, choose };
}
