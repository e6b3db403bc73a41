import type { Controller } from './controller.ts';

export const gatekeeper: Controller = {
  common: { 'templates.gatekeeper.sh': '!ConstraintTemplate' },
};
