import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { certificateKind, certifiedHosts, issuedSecretsOf } from '../../kube/controllers/cert-manager.ts';
import type { SecuredHosts } from '../../kube/controllers/controller.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { describeResource } from '../../kube/resource.ts';
import { secretMadeFrom } from '../../kube/secret-makers.ts';
import { hostsServedBy, wildcardFor } from '../../kube/served-hosts.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import type { Fit, Mismatch } from './mismatch.ts';

/** A route serves its hosts with a certificate that is for none of them. */
export const certificateHosts: Fit = {
  async usersOf(cluster, resource) {
    const secret = resource.kind === certificateKind.kind ? secretMadeFrom(resource) : undefined;
    return secret ? cluster.referencesTo(secret) : [];
  },
  async mismatchesOf(cluster, user) {
    const { resource } = user;
    const found: Mismatch[] = [];
    for (const secured of factsOf(resource).securedHosts?.(resource.value) ?? []) {
      const { hosts, path, listed = [] } = secured;
      const certificates = await certificatesFor(cluster, resource.namespace, secured);
      const [certificate] = certificates;
      const names = certificate
        ? certificates.flatMap((each) => certifiedHosts(each.resource.value))
        : listed.map((each) => stringAt(resource.value, ...each));
      if (!arePlain(hosts) || !arePlain(names) || coversAny(names, hosts)) continue;
      // Some controllers choose among all certificates by host name, and most have a default one.
      const all = await cluster.instancesOf(certificateKind);
      if (all.some((each) => coversAny(certifiedHosts(each.resource.value), hosts))) continue;
      const source = certificate ? `${describeResource(certificate.resource)} is` : 'its tls section is';
      found.push({
        key: `certificate for ${hosts[0]}`,
        message: `${describeResource(resource)} serves ${few(hosts)}, but ${source} for ${few(names)}. Clients will get a certificate for another name.`,
        help: 'Write the same host name in both places. A wildcard stands for one label only.',
        path,
        other: certificate ? { ...certificate, path: ['spec', 'dnsNames'] } : { ...user, path: listed[0] ?? path },
      });
    }
    return found;
  },
};

/** cert-manager is asked twice to fill one Secret, for other hosts. */
export const sharedCertificates: Fit = {
  async mismatchesOf(cluster, { resource }) {
    const own = issuedSecretsOf(resource);
    const around = own.length > 0 ? await cluster.inNamespace(resource.namespace) : [];
    return own.flatMap(({ name, hosts, path }) =>
      around.flatMap((other): Mismatch | [] => {
        const rival = issuedSecretsOf(other.resource).find((each) => each.name === name);
        // Two Certificates are for shared-resource. One that is named like its Secret is left alone by an Ingress.
        const certificates = [resource, other.resource].filter(({ kind }) => kind === certificateKind.kind);
        if (!rival || other.resource === resource || certificates[1] || certificates[0]?.name === name) return [];
        if (!certificates[0] && (!arePlain([...hosts, ...rival.hosts]) || coversAny(rival.hosts, hosts))) return [];
        return {
          key: `certificate in ${name}`,
          message: `${describeResource(resource)} and ${describeResource(other.resource)} both have cert-manager fill Secret ${name}. Only one will get its certificate.`,
          help: 'Give each its own Secret, or take the issuer off the Ingress.',
          path,
          other: { ...other, path: rival.path },
        };
      }),
    );
  },
};

/** The change takes a name from a Certificate, and a route keeps a host that no other is for. */
export async function* uncertifiedHosts(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  if (before.kind !== certificateKind.kind || !after || !applications.after) return;
  const kept = certifiedHosts(after.value);
  const dropped = certifiedHosts(before.value).filter((name) => !kept.includes(name));
  if (dropped.length === 0 || !arePlain(kept)) return;
  const cluster = clusterOf(diff.head, applications.after);
  const names = (await cluster.instancesOf(certificateKind)).flatMap((each) => certifiedHosts(each.resource.value));
  const routes = (await Promise.all(dropped.map((name) => cluster.serversBelow(name)))).flat();
  for (const { resource } of routes.filter((each) => !JSON.stringify(each.resource.value).match(ownCertificate))) {
    const lost = hostsServedBy(resource).find(({ host }) => coversAny(dropped, [host]) && !coversAny(names, [host]));
    if (!lost) continue;
    const path = ['spec', 'dnsNames'];
    yield {
      place: resourcePlace(diff, applications, edit, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'spec.dnsNames'],
      message: `After this change ${describeResource(after)} is not for ${lost.host}, which ${describeResource(resource)} serves. No other Certificate in Git is.`,
      help: 'Keep the name. A wildcard stands for one label only.',
      related: [{ place: placeOf(resource.origin, ...lost.path), label: describeResource(resource) }],
      applications: [applications.after],
      resource: after,
      premises: ['values', 'merge'],
      isLastResort: true,
    };
    return;
  }
}

/** A route with this has a certificate issued for itself. */
const ownCertificate = /issuer|acme|certresolver/i;

/** None unless Git has a Certificate for each of the Secrets. */
async function certificatesFor(cluster: Cluster, namespace: string, { secrets }: SecuredHosts) {
  const beside = secrets.length > 0 ? await cluster.providersBeside({ ...certificateKind, namespace, name: '' }) : [];
  const found = secrets.map((name) => beside.filter((each) => secretMadeFrom(each.resource)?.name === name));
  return found.every((each) => each.length > 0) ? found.flat() : [];
}

/** Full host names: no placeholder, and no short name that a controller completes. */
function arePlain(hosts: readonly string[]): boolean {
  return hosts.length > 0 && hosts.every((host) => /^(\*|[a-z\d-]+)(\.[a-z\d-]+)+$/.test(host));
}

function coversAny(names: readonly string[], hosts: readonly string[]): boolean {
  const covers = (name: string, host: string) =>
    name === host || name === wildcardFor(host) || (host.startsWith('*') && name.endsWith(host.slice(1)));
  return names.some((name) => hosts.some((host) => covers(name, host)));
}

function few(hosts: readonly string[]): string {
  const distinct = [...new Set(hosts)];
  return distinct.slice(0, 3).join(', ') + (distinct.length > 3 ? ' and more' : '');
}
