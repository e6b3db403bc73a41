import type { Controller } from './controller.ts';

export const istio: Controller = {
  common: {
    'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
    'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  },
  passiveGroups: ['networking.istio.io', 'security.istio.io'],
};
