import { type JsonObject, stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';

export const crossplane: Controller = {
  common: {
    'apiextensions.crossplane.io': '!CompositeResourceDefinition !Composition !EnvironmentConfig',
    'pkg.crossplane.io': '!Configuration !DeploymentRuntimeConfig !Function !Provider',
  },
  kinds: {
    'apiextensions.crossplane.io/CompositeResourceDefinition': {
      makesCrd: (value, { group, kind }) =>
        group === stringAt(value, 'spec', 'group') &&
        ['names', 'claimNames'].some((names) => kind === stringAt(value, 'spec', names, 'kind')),
    },
    'pkg.crossplane.io/Provider': { makesCrd: (value, { group }) => isProvidedBy(value, group) && 'perhaps' },
  },
};

/** The package `provider-aws-s3` brings groups such as `s3.aws.upbound.io` and `aws.upbound.io`. */
function isProvidedBy(provider: JsonObject, group: string): boolean {
  const labels = /^(.+?)(\.m)?\.(crossplane|upbound)\.io$/.exec(group)?.[1]?.split('.');
  const words = /\bprovider-([\w-]+)[^/]*$/.exec(stringAt(provider, 'spec', 'package'))?.[1]?.split('-');
  if (!labels || !words) return false;
  return labels.every((label) => words.includes(label)) || words.every((word) => labels.includes(word));
}
