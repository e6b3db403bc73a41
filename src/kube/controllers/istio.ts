import {
  at,
  canonical,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import type { Controller, Flaw, Overwrite, Placed, Route } from './controller.ts';
import { backendAt, itemPaths, pathsLike, qualifiedName } from './reading.ts';

export const istio: Controller = {
  common: {
    'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
    'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  },
  passiveGroups: ['networking.istio.io', 'security.istio.io'],

  kinds: {
    'networking.istio.io/VirtualService': {
      weights: 'spec.http.*.route.*.weight',
      flaws,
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

function flaws({ value }: Placed): Flaw[] {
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
