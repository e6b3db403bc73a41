import { stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';

/** They stand in many names of packages and groups, and tell none apart. */
const commonWords = new Set([
  'cluster',
  'manager',
  'openshift',
  'operator',
  'operators',
  'redhat',
  'kubernetes',
  'k8s',
]);

export const operatorLifecycleManager: Controller = {
  common: { 'operators.coreos.com': 'CatalogSource ClusterServiceVersion OperatorGroup Subscription' },
  kinds: {
    'operators.coreos.com/Subscription': {
      // A package is named much like its groups: cluster-logging brings logging.openshift.io.
      makesCrd(value, { group, kind }) {
        const words = stringAt(value, 'spec', 'name')
          .split('-')
          .filter((word) => !commonWords.has(word));
        const labels = group.split(/[.-]/).slice(0, -1);
        // OpenShift's operators share a group, and name a kind after themselves.
        const own = group === 'operator.openshift.io' ? kind.toLowerCase() : '';
        return words.some((word) => labels.includes(word) || own.startsWith(word)) && 'perhaps';
      },
    },
  },
};
