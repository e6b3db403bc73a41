import type { Controller } from './controller.ts';

export const certManager: Controller = {
  common: { 'cert-manager.io': 'Certificate !ClusterIssuer Issuer', 'trust.cert-manager.io': '!Bundle' },
  kinds: { 'cert-manager.io/Certificate': { secret: { names: [['spec', 'secretName']] } } },
};
