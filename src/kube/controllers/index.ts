import { once } from '../../memo.ts';
import { argoCd } from './argo-cd.ts';
import { argoRollouts } from './argo-rollouts.ts';
import { certManager } from './cert-manager.ts';
import { cilium } from './cilium.ts';
import { cloudNativePg } from './cloudnative-pg.ts';
import type { Controller, KindFacts } from './controller.ts';
import { crossplane } from './crossplane.ts';
import { databases } from './databases.ts';
import { externalSecrets } from './external-secrets.ts';
import { flux } from './flux.ts';
import { gatekeeper } from './gatekeeper.ts';
import { gatewayApi } from './gateway-api.ts';
import { ingressNginx } from './ingress-nginx.ts';
import { istio } from './istio.ts';
import { keda } from './keda.ts';
import { kubernetes } from './kubernetes.ts';
import { kyverno } from './kyverno.ts';
import { loadBalancers } from './load-balancers.ts';
import { openShift } from './openshift.ts';
import { operatorLifecycleManager } from './operator-lifecycle-manager.ts';
import { others } from './others.ts';
import { prometheusOperator } from './prometheus-operator.ts';
import { proportionalAutoscaler } from './proportional-autoscaler.ts';
import { parseKind } from './reading.ts';
import { sealedSecrets } from './sealed-secrets.ts';
import { secretStores } from './secret-stores.ts';
import { traefik } from './traefik.ts';

export const controllers: readonly Controller[] = [
  argoCd,
  argoRollouts,
  certManager,
  cilium,
  cloudNativePg,
  crossplane,
  databases,
  externalSecrets,
  flux,
  gatekeeper,
  gatewayApi,
  ingressNginx,
  istio,
  keda,
  kubernetes,
  kyverno,
  loadBalancers,
  openShift,
  operatorLifecycleManager,
  others,
  prometheusOperator,
  proportionalAutoscaler,
  sealedSecrets,
  secretStores,
  traefik,
];

const rows = controllers.flatMap(({ kinds = {} }) =>
  Object.entries(kinds).map(([key, facts]) => {
    const { group, kind } = parseKind(key);
    return { group, kind, facts };
  }),
);

const factsByKind = new Map<string, Map<string, KindFacts>>();
for (const { group, kind, facts } of rows) {
  const byGroup = once(factsByKind, kind, () => new Map());
  byGroup.set(group, { ...byGroup.get(group), ...facts });
}

const nothing: KindFacts = {};

export function factsOf({ group, kind }: { group: string; kind: string }): KindFacts {
  return factsByKind.get(kind)?.get(group) ?? nothing;
}

/** The names of the kinds that have the fact, in whichever group. */
export function kindsWith(fact: keyof KindFacts): string[] {
  return [...new Set(rows.flatMap(({ kind, facts }) => (facts[fact] ? kind : [])))];
}

/** The fact of every kind that has it. */
export function everyFact<Fact extends keyof KindFacts>(fact: Fact): NonNullable<KindFacts[Fact]>[] {
  return rows.map(({ facts }) => facts[fact]).filter((each) => each !== undefined);
}

/** The group is served by an API server of its own, and not through CRDs. */
export function hasOwnServer(group: string): boolean {
  return controllers.some(({ ownServerGroups }) => ownServerGroups?.test(group));
}
