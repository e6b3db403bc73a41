import type { Controller } from './controller.ts';

const group = 'monitoring.coreos.com';

export const prometheusOperator: Controller = {
  common: { [group]: 'Alertmanager AlertmanagerConfig PodMonitor Prometheus PrometheusRule ServiceMonitor' },
  kinds: {
    [`${group}/Prometheus`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusAgent`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusRule`]: { isPassive: true },
  },
};
