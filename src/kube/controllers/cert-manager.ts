import type { Controller } from './controller.ts';
import { injectedBundles } from './reading.ts';

const injections = ['inject-ca-from', 'inject-ca-from-secret', 'inject-apiserver-ca'];

export const certManager: Controller = {
  common: { 'cert-manager.io': 'Certificate !ClusterIssuer Issuer', 'trust.cert-manager.io': '!Bundle' },
  kinds: {
    'cert-manager.io/Certificate': {
      names: [
        {
          use: 'issuer',
          at: 'spec.issuerRef.name',
          kinds: ['cert-manager.io/Issuer', 'cert-manager.io/ClusterIssuer'],
        },
      ],
      secret: { names: [['spec', 'secretName']], writes: (_, key) => ['tls.crt', 'tls.key', 'ca.crt'].includes(key) },
    },
  },
  overwrites: injectedBundles('cert-manager injects the CA there', (annotations) =>
    injections.some((name) => (annotations[`cert-manager.io/${name}`] || 'false') !== 'false'),
  ),
};
