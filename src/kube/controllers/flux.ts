import type { Controller } from './controller.ts';

const sources = ['HelmRepository', 'GitRepository', 'OCIRepository'].map((kind) => `source.toolkit.fluxcd.io/${kind}`);
const release = 'helm.toolkit.fluxcd.io/HelmRelease';

export const flux: Controller = {
  kinds: {
    [release]: {
      names: [
        { use: 'setting', at: 'spec.chart.spec.sourceRef.name', kinds: sources },
        { use: 'setting', at: 'spec.chartRef.name', kinds: sources },
        { use: 'setting', at: 'spec.dependsOn.*.name', kinds: [release] },
        {
          use: 'setting',
          at: 'spec.valuesFrom.*.name',
          kinds: ['/ConfigMap', '/Secret'],
          part: { type: 'key', field: 'valuesKey' },
        },
      ],
    },
  },
};
