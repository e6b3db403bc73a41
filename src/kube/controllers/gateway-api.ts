import type { Controller, NameField } from './controller.ts';
import { backendAt } from './reading.ts';

const group = 'gateway.networking.k8s.io';

const routeDefaults = {
  'spec.parentRefs.*': { group, kind: 'Gateway' },
  'spec.rules.*.backendRefs.*': { group: '', kind: 'Service', weight: 1 },
};
const anyPath = { type: 'PathPrefix', value: '/' };
const httpDefaults = {
  ...routeDefaults,
  'spec.rules.*': { matches: [{ path: anyPath }] },
  'spec.rules.*.matches.*': { path: anyPath },
  'spec.rules.*.matches.*.path': anyPath,
  'spec.rules.*.matches.*.headers.*': { type: 'Exact' },
  'spec.rules.*.matches.*.queryParams.*': { type: 'Exact' },
  'spec.rules.*.filters.*.requestRedirect': { statusCode: 302 },
};
const grpcDefaults = {
  ...routeDefaults,
  'spec.rules.*.matches.*.method': { type: 'Exact' },
  'spec.rules.*.matches.*.headers.*': { type: 'Exact' },
};
const names: NameField[] = [
  { use: 'parent', at: 'spec.parentRefs.*.name', kinds: [`${group}/Gateway`], section: 'sectionName' },
  backendAt('spec.rules.*.backendRefs.*.name'),
];
const route = { names, weights: 'spec.rules.*.backendRefs.*.weight', listDefaults: { fields: routeDefaults } };

export const gatewayApi: Controller = {
  common: { [group]: 'Gateway !GatewayClass GRPCRoute HTTPRoute ReferenceGrant TCPRoute TLSRoute' },
  passiveGroups: [group],
  kinds: {
    [`${group}/Gateway`]: {
      names: [{ use: 'class', at: 'spec.gatewayClassName', kinds: [`${group}/GatewayClass`] }],
      sections: 'spec.listeners.*.name',
      listDefaults: { fields: { 'spec.listeners.*.tls.certificateRefs.*': { group: '', kind: 'Secret' } } },
    },
    [`${group}/HTTPRoute`]: { ...route, listDefaults: { fields: httpDefaults } },
    [`${group}/GRPCRoute`]: { ...route, listDefaults: { fields: grpcDefaults } },

    [`${group}/TCPRoute`]: route,
    [`${group}/TLSRoute`]: route,
    [`${group}/UDPRoute`]: route,
  },
};
