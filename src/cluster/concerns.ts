import { destinationOf } from '../argo/application.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { argoKindOf } from '../argo/objects.ts';
import type { Fleet } from '../fleet/model.ts';
import { groupServedBy, readCrd } from '../kube/crds.ts';
import { isBuiltIn, scopeOf } from '../kube/kinds.ts';
import { referencesOf } from '../kube/references.ts';
import type { Resource } from '../kube/resource.ts';
import { both, type Candidacy, either, mayHold, mayHoldKind, mayMention, mayReach } from './candidates.ts';
import { listedKinds } from './cluster.ts';
import type { Resident } from './identity.ts';
import { rendersOf } from './load.ts';
import { makesNamespace } from './namespaces.ts';

/** The Applications that may ask a question to which some resource is part of the answer. `key` stands for the test. */
export interface Concern {
  key: string;
  candidacy(): Candidacy;
}

/**
 * Whom it may concern that a resource comes, goes or is edited. This is the reverse of every question that an Application's
 * rules can put to its cluster: they ask about the namespaces that it reaches, the kinds that it holds, and their CRDs.
 */
export function concernsOf(fleet: Fleet, holder: Resident, resource: Resource): Concern[] {
  const { identity } = rendersOf(fleet);
  const onCluster = (key: string, candidacy: () => Candidacy): Concern => ({
    key: `${holder.argocd}\n${holder.cluster}\n${key}`,
    candidacy: () => both((each) => identity.areNeighbours(holder, each), candidacy()),
  });
  const { kind, namespace, name, value } = resource;
  const namespaces = new Set([namespace, ...referencesOf(resource).map(({ target }) => target.namespace)]);
  const group = groupServedBy(value);
  const users = Object.entries(listedKinds).find(([listed]) => listed === kind)?.[1];
  return [
    ...[...namespaces].filter(Boolean).map((each) => onCluster(`reaches ${each}`, () => mayReach(each))),
    ...(namespace === '' ? [onCluster(`holds ${kind} ${name}`, () => mayHold(resource))] : []),
    ...(users ? [onCluster(`uses ${kind}`, () => mayHoldKind(...users))] : []),
    ...(makesNamespace(resource) ? [namespaceConcern(name)] : []),
    // The scope of a kind is taken from any cluster.
    ...(group === undefined
      ? []
      : [
          {
            key: `group ${group}`,
            candidacy: () => either(mayMention(group), ignoresKind(readCrd(value)?.kind ?? '')),
          },
        ]),
    ...(isBuiltIn(resource.group, kind) || argoKindOf(resource)
      ? []
      : [{ key: `kind ${kind}`, candidacy: () => ignoresKind(kind) }]),
  ];
}

/** That a namespace is made, or no longer is. */
export function namespaceConcern(namespace: string): Concern {
  return {
    key: `needs ${namespace}`,
    candidacy: () => either(({ value }) => destinationOf(value).namespace === namespace, mayReach(namespace)),
  };
}

/** An ignore rule with a misspelt group or kind is judged by the kinds that the repository has. */
function ignoresKind(kind: string): Candidacy {
  const isLike = (rule: IgnoreRule) => kind !== '' && rule.kind.toLowerCase().startsWith(kind.toLowerCase());
  return ({ ignoreRules }) => ignoreRules.some((rule) => isLike(rule) && scopeOf(rule.group, rule.kind) === undefined);
}
