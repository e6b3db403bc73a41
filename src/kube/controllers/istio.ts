import { at, type JsonObject, type KeyPath, objectAt, stringAt } from '../../yaml/value.ts';
import type { Controller, Overwrite } from './controller.ts';
import { backendAt, itemPaths } from './reading.ts';

export const istio: Controller = {
  common: {
    'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
    'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  },
  passiveGroups: ['networking.istio.io', 'security.istio.io'],

  kinds: {
    'networking.istio.io/VirtualService': {
      weights: 'spec.http.*.route.*.weight',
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

/** `mesh` stands for the sidecars. */
function gatewayOf(text: string): { name: string; namespace?: string } | undefined {
  const [name = '', namespace] = text.split('/').reverse();
  return text === 'mesh' || name.includes('.') ? undefined : { name, namespace };
}

/** Any other host is one of a ServiceEntry, or outside the cluster. */
function serviceOf(host: string): { name: string; namespace?: string } | undefined {
  const [, name, namespace] = /^([^.]+)(?:\.([^.]+)\.svc\.cluster\.local)?$/.exec(host) ?? [];
  return name === undefined ? undefined : { name, namespace };
}
