import { argoKindOf } from '../argo/objects.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import { groupServedBy } from '../kube/crds.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import type { Resource } from '../kube/resource.ts';
import type { Candidates } from './candidates.ts';
import { listedKinds } from './cluster.ts';
import type { Resident } from './identity.ts';
import { kindsShownBy } from './kinds.ts';
import { rendersOf } from './load.ts';
import { makesNamespace } from './namespaces.ts';

/** A resource that a change adds, removes or edits. */
export interface Difference {
  resource: Resource;
  /** More than an edit: it is added or removed, starts or stops being applied, or starts or stops being a hook. */
  comesOrGoes: boolean;
}

/** Selects the Applications whose findings a difference may alter. Concerns with equal keys select the same ones. */
export interface Concern {
  key: string;
  choose(candidates: Candidates): Iterable<PlannedApplication>;
}

/**
 * For `--affected`: the other Applications that must be checked again because this resource differs. It is the reverse
 * of the questions in cluster.ts, which a rule asks about an Application's namespaces, objects and kinds.
 */
export function concernsOf(fleet: Fleet, holder: Resident, { resource, comesOrGoes }: Difference): Concern[] {
  const { identity } = rendersOf(fleet);
  const onCluster = (key: string, choose: Concern['choose']): Concern => ({
    key: `${holder.argocd}\n${holder.cluster}\n${key}`,
    choose: (all) => [...choose(all)].filter((each) => identity.areNeighbours(holder, each)),
  });
  const { kind, namespace, name, value } = resource;

  const group = groupServedBy(value);
  const users = Object.entries(listedKinds).find(([listed]) => listed === kind)?.[1];
  const customKinds = (comesOrGoes || group !== undefined ? kindsShownBy(resource) : []).filter(
    (each) => !isBuiltIn(each.group, each.kind) && !argoKindOf(resource),
  );
  return [
    ...(namespace === '' ? [] : [onCluster(`reaches ${namespace}`, (all) => all.reaching(namespace))]),
    ...(namespace === '' && comesOrGoes ? [onCluster(`holds ${kind} ${name}`, (all) => all.holding(resource))] : []),
    ...(users ? [onCluster(`uses ${kind}`, (all) => all.holdingKind(...users))] : []),
    // Rules look these three up across all clusters.
    ...(makesNamespace(resource) && comesOrGoes ? [namespaceConcern(name)] : []),
    ...(group === undefined ? [] : [inFleet(`uses ${group}`, (all) => all.mentioning(group))]),
    ...customKinds.map((each) => inFleet(`ignores ${each.kind}`, (all) => all.ignoringKind(each.kind))),
  ];
}

/** The Applications that must be checked again when a namespace starts or stops being created. */
export function namespaceConcern(namespace: string): Concern {
  return inFleet(`needs ${namespace}`, (all) => all.reaching(namespace));
}

function inFleet(key: string, choose: Concern['choose']): Concern {
  return { key, choose };
}
