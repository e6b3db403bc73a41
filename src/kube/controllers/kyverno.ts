import type { Controller } from './controller.ts';

const listDefaults = {
  varies: true,
  fields: {
    'spec.rules.*': { skipBackgroundRequests: true },
    'spec.rules.*.validate': { allowExistingViolations: true },
  },
} as const;

export const kyverno: Controller = {
  common: { 'kyverno.io': '!ClusterCleanupPolicy !ClusterPolicy Policy PolicyException' },
  kinds: { 'kyverno.io/ClusterPolicy': { listDefaults }, 'kyverno.io/Policy': { listDefaults } },
};
