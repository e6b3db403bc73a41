import { at, type JsonObject, objectAt, stringAt } from '../../yaml/value.ts';
import type { Controller, Overwrite } from './controller.ts';
import { itemPaths } from './reading.ts';

export const istio: Controller = {
  common: {
    'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
    'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  },
  passiveGroups: ['networking.istio.io', 'security.istio.io'],
  kinds: { 'networking.istio.io/VirtualService': { weights: 'spec.http.*.route.*.weight' } },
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
