import { groupBy } from '../../lists.ts';
import {
  at,
  canonical,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  sameValue,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import type { Controller, Flaw, Overwrite, Placed, Refusal, Route } from './controller.ts';
import { backendAt, hostsOverlap, itemPaths, pathsLike, qualifiedName } from './reading.ts';

export const istio: Controller = {
  common: {
    'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
    'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  },
  passiveGroups: ['networking.istio.io', 'security.istio.io'],

  kinds: {
    'networking.istio.io/Gateway': { refuses, flaws: repeatedPortNames },
    'networking.istio.io/VirtualService': {
      weights: 'spec.http.*.route.*.weight',
      flaws: (own) => [...foreignSniHosts(own), ...shadowedRoutes(own)],
      routes,
      names: [
        { use: 'parent', at: 'spec.gateways.*', kinds: ['networking.istio.io/Gateway'], read: gatewayOf },
        ...['http', 'tcp', 'tls'].map((protocol) => ({
          ...backendAt(`spec.${protocol}.*.route.*.destination.host`),
          port: (path: KeyPath) => [...path.slice(0, -1), 'port', 'number'],
          read: serviceOf,
        })),
      ],
    },
  },
  overwrites: { 'admissionregistration.k8s.io/ValidatingWebhookConfiguration': failurePolicies },
};

/** Its validators let everything pass until istiod is ready. It finds them by their revision label. */
function failurePolicies(value: JsonObject): Overwrite[] {
  if (!('istio.io/rev' in objectAt(value, 'metadata', 'labels'))) return [];
  return itemPaths(value, 'webhooks')
    .filter((webhook) => stringAt(value, ...webhook, 'name').endsWith('validation.istio.io'))
    .filter((webhook) => at(value, ...webhook, 'failurePolicy') === 'Ignore')
    .map((webhook) => ({
      path: [...webhook, 'failurePolicy'],
      reason: 'istiod turns it to Fail once it is ready',
      live: 'Fail',
      cure: 'write',
      hint: "Istio's charts take the value base.validationFailurePolicy: Fail.",
    }));
}

/** A host of a Gateway may have a namespace before it. */
function refuses(gateway: Placed, { value }: Placed): Refusal | undefined {
  const served = pathsLike(gateway.value, 'spec.servers.*.hosts.*');
  const names = served.map((path) => qualifiedName(stringAt(gateway.value, ...path)).name);
  const hosts = stringsAt(value, 'spec', 'hosts');
  const [own] = served;
  if (!own || hosts.length === 0 || hosts.some((host) => names.some((name) => hostsOverlap(host, name))))
    return undefined;
  if (listAt(value, 'spec', 'gateways').length > 1) return undefined;
  return {
    reason: `it serves ${[...new Set(names)].slice(0, 3).join(', ')}, and not ${hosts.join(', ')}`,
    help: 'Correct the host name, or add it to the Gateway.',
    paths: { own, user: ['spec', 'hosts', 0] },
  };
}

function repeatedPortNames({ value }: Placed): Flaw[] {
  return groupBy(pathsLike(value, 'spec.servers.*.port.name'), (path) => stringAt(value, ...path)).flatMap(
    ([, path]) =>
      path
        ? {
            path,
            problem: `has two ports named ${stringAt(value, ...path)}. Istio refuses that.`,
            help: 'Give each its own name.',
          }
        : [],
  );
}

/** The first route that matches a request takes it. */
function shadowedRoutes({ value }: Placed): Flaw[] {
  const routes = itemPaths(value, 'spec', 'http');
  const takesAll = (route: KeyPath) =>
    [null, [{ uri: { prefix: '/' } }]].some((each) => sameValue(at(value, ...route, 'match') ?? null, each));
  const path = routes.slice(0, -1).find(takesAll);
  const problem = 'has a route that takes all requests before others, which then get none.';
  return path ? [{ path, problem, help: 'Move it to the end.' }] : [];
}

function foreignSniHosts({ value }: Placed): Flaw[] {
  const hosts = stringsAt(value, 'spec', 'hosts');
  return pathsLike(value, 'spec.tls.*.match.*.sniHosts.*').flatMap((path) => {
    const name = stringAt(value, ...path);
    if (hosts.some((host) => host === name || (host.startsWith('*') && name.endsWith(host.slice(1))))) return [];
    return {
      path,
      problem: `matches the SNI host ${name}, which is none of its hosts. Istio refuses that.`,
      help: 'Write the same name in both places.',
    };
  });
}

function routes({ value, namespace }: Placed): Route[] {
  const gateways = stringsAt(value, 'spec', 'gateways').flatMap((text) => gatewayOf(text) ?? []);
  const scopes = gateways.flatMap((gateway) =>
    listAt(value, 'spec', 'http').map((rule) =>
      canonical([gateway.namespace ?? namespace, gateway.name, at(rule, 'match') ?? null]),
    ),
  );
  return pathsLike(value, 'spec.hosts.*').flatMap((path) =>
    scopes.map((scope) => ({ host: stringAt(value, ...path), scope, path })),
  );
}

/** `mesh` stands for the sidecars. */
function gatewayOf(text: string): { name: string; namespace?: string } | undefined {
  const gateway = qualifiedName(text);
  return text === 'mesh' || gateway.name.includes('.') ? undefined : gateway;
}

/** Any other host is one of a ServiceEntry, or outside the cluster. */
function serviceOf(host: string): { name: string; namespace?: string } | undefined {
  const [, name, namespace] = /^([^.]+)(?:\.([^.]+)\.svc\.cluster\.local)?$/.exec(host) ?? [];
  return name === undefined ? undefined : { name, namespace };
}
