import type { Controller, ListDefaults } from './controller.ts';

const group = 'monitoring.coreos.com';

export const prometheusOperator: Controller = {
  common: { [group]: 'Alertmanager AlertmanagerConfig PodMonitor Prometheus PrometheusRule ServiceMonitor' },
  kinds: {
    [`${group}/PodMonitor`]: { watches: 'pods', listDefaults: relabelings('podMetricsEndpoints') },
    [`${group}/Prometheus`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusAgent`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusRule`]: { isPassive: true },
    [`${group}/ServiceMonitor`]: { watches: 'Services', listDefaults: relabelings('endpoints') },
  },
};

function relabelings(endpoints: string): ListDefaults {
  const action = { action: 'replace' };
  return {
    fields: { [`spec.${endpoints}.*.relabelings.*`]: action, [`spec.${endpoints}.*.metricRelabelings.*`]: action },
  };
}
