import { stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';

export const argoRollouts: Controller = {
  common: { 'argoproj.io': 'AnalysisTemplate !ClusterAnalysisTemplate Rollout' },
  kinds: {
    'argoproj.io/Rollout': {
      hasReplicas: true,
      rollsOut: true,
      waitsForPods: true,
      scales: {
        type: 'rollout',
        field: 'workloadRef',
        managers: ['rollouts-controller'],
        range(value) {
          const scaleDown = stringAt(value, 'spec', 'workloadRef', 'scaleDown');
          return ['onsuccess', 'progressively'].includes(scaleDown) ? { min: 0, max: 0 } : undefined;
        },
      },
    },
  },
};
