import { stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';

export const gatekeeper: Controller = {
  common: { 'templates.gatekeeper.sh': '!ConstraintTemplate' },
  kinds: {
    'templates.gatekeeper.sh/ConstraintTemplate': {
      makesCrd: (value, { group, kind }) =>
        group === 'constraints.gatekeeper.sh' && kind === stringAt(value, 'spec', 'crd', 'spec', 'names', 'kind'),
    },
  },
};
