import {
  at,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import type { Controller, NameField, Placed, Refusal, SecretKey } from './controller.ts';
import { injectedBundles, pathsLike } from './reading.ts';

const issuers = ['cert-manager.io/Issuer', 'cert-manager.io/ClusterIssuer'];
const injections = ['inject-ca-from', 'inject-ca-from-secret', 'inject-apiserver-ca'];

const issuedKeys = ['tls.crt', 'tls.key', 'ca.crt'];

export const certManager: Controller = {
  retired: [
    {
      apis: /^cert-manager\.io\/v1[ab]|^certmanager\.k8s\.io\//,
      since: 'cert-manager 1.6',
      successor: 'cert-manager.io/v1',
    },
  ],
  valueKeys: [
    {
      key: /\.(clusterIssuer|cert-manager\.io\/cluster-issuer)$/,
      use: 'issuer',
      kind: 'cert-manager.io/ClusterIssuer',
    },
  ],
  features: [
    {
      installedAs: ['cert-manager', 'cert-manager-controller'],
      kinds: ['gateway.networking.k8s.io/Gateway', ...issuers],
      askedBy({ value }) {
        const key = issuerKeyOf(value);
        const [path] = pathsLike(value, 'spec.acme.solvers.*.http01.gatewayHTTPRoute');
        return key ? { path: ['metadata', 'annotations', key] } : path && { path };
      },
      setting: () => /enable-?Gateway-?API|GatewayAPISupport|config\b.{0,400}?gatewayAPI/is,
      use: () => 'asks cert-manager to work with a Gateway',
      lack: 'turns on its support for the Gateway API. The certificate will not be issued.',
      help: "Set config.enableGatewayAPI in cert-manager's values.",
    },
  ],
  common: { 'cert-manager.io': 'Certificate !ClusterIssuer Issuer', 'trust.cert-manager.io': '!Bundle' },
  kinds: {
    'cert-manager.io/ClusterIssuer': { usualNamespace: 'cert-manager', refuses },
    'cert-manager.io/Issuer': { refuses },
    'cert-manager.io/Certificate': {
      names: [{ use: 'issuer', at: 'spec.issuerRef.name', kinds: issuers }],
      secret: { names: [['spec', 'secretName']], keys, writes: (_, key) => issuedKeys.includes(key) },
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

/** The Secrets that cert-manager fills for a Certificate or an Ingress. */
export function issuedSecretsOf({ value }: Placed): { name: string; hosts: string[]; path: KeyPath }[] {
  const issued = (hosts: string[], ...path: KeyPath) => ({ name: stringAt(value, ...path), hosts, path });
  if (value.kind === certificateKind.kind) return [issued(certifiedHosts(value), 'spec', 'secretName')];
  return (value.kind === 'Ingress' && issuerKeyOf(value) ? pathsLike(value, 'spec.tls.*.secretName') : []).map((path) =>
    issued(stringsAt(value, ...path.slice(0, -1), 'hosts'), ...path),
  );
}

/** The annotation by which the object names its issuer. */
export function issuerKeyOf(value: Json): string | undefined {
  return issuerAnnotations.find(({ key = '' }) => stringAt(value, 'metadata', 'annotations', key) !== '')?.key;
}

/** An ACME issuer needs a solver for each name, and Let's Encrypt a name that is public. */
function refuses(issuer: Placed, { value }: Placed): Refusal | undefined {
  const own = ['spec', 'acme', 'solvers'];
  const solvers = listAt(issuer.value, ...own);
  const isPublic = stringAt(issuer.value, 'spec', 'acme', 'server').includes('letsencrypt.org');
  const faultOf = (path: KeyPath) => {
    const host = stringAt(value, ...path);
    if (solvers.length === 0 || !/^(\*\.)?[a-z\d.-]+$/.test(host)) return undefined;
    if (isPublic && /\.(local|lan|home|internal|localhost|home\.arpa)$/.test(host)) return `${host} is no public name`;
    return solvers.some((solver) => solves(solver, host)) ? undefined : `none of its solvers is for ${host}`;
  };
  const user = ['spec.dnsNames.*', 'spec.tls.*.hosts.*'].flatMap((each) => pathsLike(value, each)).find(faultOf);
  const help = 'Correct the name, or use an issuer or a solver for it. A wildcard needs a dns01 solver.';
  return user && { reason: faultOf(user) ?? '', help, paths: { own, user } };
}

function solves(solver: Json, host: string): boolean {
  const [zones = [], names = []] = ['dnsZones', 'dnsNames'].map((key) => stringsAt(solver, 'selector', key));
  if (host.startsWith('*') && !('dns01' in objectAt(solver))) return false;
  const isIn = (zone: string) => `.${host}`.endsWith(`.${zone.replace(/\.$/, '')}`) || /[^\w.*-]/.test(zone);
  return (
    zones.length + names.length === 0 ||
    zones.some(isIn) ||
    names.some((name) => name === host || /[^\w.*-]/.test(name))
  );
}

function keys(value: JsonObject): SecretKey[] | undefined {
  const hasMore = at(value, 'spec', 'keystores') || at(value, 'spec', 'additionalOutputFormats');
  return hasMore ? undefined : issuedKeys.map((key) => ({ value: key, path: ['spec', 'secretName'] }));
}
