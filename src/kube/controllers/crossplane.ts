import type { Controller } from './controller.ts';

export const crossplane: Controller = {
  common: {
    'apiextensions.crossplane.io': '!CompositeResourceDefinition !Composition !EnvironmentConfig',
    'pkg.crossplane.io': '!Configuration !DeploymentRuntimeConfig !Function !Provider',
  },
};
