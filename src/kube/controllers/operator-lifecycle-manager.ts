import type { Controller } from './controller.ts';

export const operatorLifecycleManager: Controller = {
  common: { 'operators.coreos.com': 'CatalogSource ClusterServiceVersion OperatorGroup Subscription' },
};
