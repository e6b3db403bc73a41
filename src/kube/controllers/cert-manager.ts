import { type JsonObject, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Controller, NameField } from './controller.ts';
import { injectedBundles } from './reading.ts';

const issuers = ['cert-manager.io/Issuer', 'cert-manager.io/ClusterIssuer'];
const injections = ['inject-ca-from', 'inject-ca-from-secret', 'inject-apiserver-ca'];

export const certManager: Controller = {
  valueKeys: [
    {
      key: /\.(clusterIssuer|cert-manager\.io\/cluster-issuer)$/,
      use: 'issuer',
      kind: 'cert-manager.io/ClusterIssuer',
    },
  ],
  common: { 'cert-manager.io': 'Certificate !ClusterIssuer Issuer', 'trust.cert-manager.io': '!Bundle' },
  kinds: {
    'cert-manager.io/ClusterIssuer': { usualNamespace: 'cert-manager' },
    'cert-manager.io/Certificate': {
      names: [{ use: 'issuer', at: 'spec.issuerRef.name', kinds: issuers }],
      secret: { names: [['spec', 'secretName']], writes: (_, key) => ['tls.crt', 'tls.key', 'ca.crt'].includes(key) },
    },
  },
  overwrites: injectedBundles('cert-manager injects the CA there', (annotations) =>
    injections.some((name) => (annotations[`cert-manager.io/${name}`] || 'false') !== 'false'),
  ),
};

export const certificateKind = { group: 'cert-manager.io', kind: 'Certificate' };

export function certifiedHosts(certificate: JsonObject): string[] {
  const names = [...stringsAt(certificate, 'spec', 'dnsNames'), stringAt(certificate, 'spec', 'commonName')];
  return names.filter((name) => name !== '');
}

/** How an Ingress or a Gateway chooses an issuer. */
export const issuerAnnotations: readonly NameField[] = [
  {
    use: 'issuer',
    at: 'metadata.annotations',
    key: 'cert-manager.io/cluster-issuer',
    kinds: ['cert-manager.io/ClusterIssuer'],
  },
  { use: 'issuer', at: 'metadata.annotations', key: 'cert-manager.io/issuer', kinds: issuers },
];

/** Its annotations have cert-manager, or an operator like it, make the Secrets of its certificates. */
export function asksForCertificates(value: JsonObject): boolean {
  return Object.keys(objectAt(value, 'metadata', 'annotations')).some((key) => /issuer|acme|cert\./.test(key));
}
