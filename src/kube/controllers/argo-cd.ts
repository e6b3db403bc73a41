import type { Controller } from './controller.ts';

export const argoCd: Controller = {
  common: { 'argoproj.io': 'Application ApplicationSet AppProject ArgoCD' },
  kinds: {
    'argoproj.io/Application': { isPassive: true },
    'argoproj.io/ApplicationSet': { isPassive: true },
    'argoproj.io/AppProject': { isPassive: true },
  },
};
