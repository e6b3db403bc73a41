import type { Controller, KindFacts } from './controller.ts';

const group = 'monitoring.coreos.com';

export const prometheusOperator: Controller = {
  common: { [group]: 'Alertmanager AlertmanagerConfig PodMonitor Prometheus PrometheusRule ServiceMonitor' },
  kinds: {
    [`${group}/PodMonitor`]: monitor('pods', 'podMetricsEndpoints'),
    [`${group}/Prometheus`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusAgent`]: { scalePath: ['spec', 'shards'] },
    [`${group}/PrometheusRule`]: { isPassive: true },
    [`${group}/ServiceMonitor`]: monitor('Services', 'endpoints'),
  },
};

function monitor(picks: 'pods' | 'Services', endpoints: string): KindFacts {
  const [each, action] = [`spec.${endpoints}.*`, { action: 'replace' }];
  return {
    watches: { picks, ports: `${each}.port` },
    listDefaults: { fields: { [`${each}.relabelings.*`]: action, [`${each}.metricRelabelings.*`]: action } },
  };
}

export const monitorKinds = ['ServiceMonitor', 'PodMonitor'].map((kind) => ({ group: 'monitoring.coreos.com', kind }));
