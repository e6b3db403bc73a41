import { stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';
import { pathsLike } from './reading.ts';

export const ciliumPolicy = { group: 'cilium.io', kind: 'CiliumNetworkPolicy' };

export const cilium: Controller = {
  common: {
    'cilium.io': '!CiliumClusterwideNetworkPolicy !CiliumIdentity !CiliumLoadBalancerIPPool CiliumNetworkPolicy',
  },
  passiveGroups: ['cilium.io'],
  features: [
    {
      kinds: ['cilium.io/CiliumNetworkPolicy', 'cilium.io/CiliumClusterwideNetworkPolicy'],
      askedBy: ({ value }) => pathsLike(value, 'spec.egress.*.toFQDNs').map((path) => ({ path }))[0],
      setting: () => /\bdns"?:.{0,300}?match(Pattern|Name)/s,
      use: () => 'allows hosts by name',
      lack: 'has a rule for DNS, from which Cilium learns their addresses. Connections to them will be dropped.',
      help: "Allow port 53 of the cluster's DNS, with rules.dns beside the ports.",
    },
    {
      installedAs: ['cilium'],
      kinds: ['networking.k8s.io/Ingress'],
      askedBy: ({ value }) =>
        stringAt(value, 'spec', 'ingressClassName') === 'cilium' ? { path: ['spec', 'ingressClassName'] } : undefined,
      setting: () => /ingressController|enable-ingress-controller/,
      use: () => 'has the class cilium',
      lack: "turns on Cilium's ingress controller. It will not be served.",
      help: "Set ingressController.enabled in Cilium's values, or name another class.",
    },
  ],
};
