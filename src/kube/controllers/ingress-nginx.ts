import { objectAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';

export const ingressNginx: Controller = {
  features: [
    {
      installedAs: ['ingress-nginx'],
      kinds: ['networking.k8s.io/Ingress'],
      askedBy: ({ value }) =>
        Object.keys(objectAt(value, 'metadata', 'annotations'))
          .filter((key) => /^nginx\.ingress\.kubernetes\.io\/\w+-snippet$/.test(key))
          .map((key) => ({ path: ['metadata', 'annotations', key] }))[0],
      setting: () => /allow-?snippet-?annotations/i,
      use: () => 'has a snippet',
      lack: 'sets allow-snippet-annotations. Since 1.9, ingress-nginx refuses such an Ingress.',
      help: 'Use an annotation that does the same, or allow snippets in the controller.',
    },
  ],
};
