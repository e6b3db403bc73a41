import type { Controller } from './controller.ts';

export const kyverno: Controller = {
  common: { 'kyverno.io': '!ClusterCleanupPolicy !ClusterPolicy Policy PolicyException' },
};
