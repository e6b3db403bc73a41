import { stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, Placed } from './controller.ts';
import { ownName } from './reading.ts';

export const argoCd: Controller = {
  common: { 'argoproj.io': 'Application ApplicationSet AppProject ArgoCD' },
  kinds: {
    '/ConfigMap': { flaws: unlabelledSettings },
    'argoproj.io/Application': { isPassive: true },
    'argoproj.io/ApplicationSet': { isPassive: true },
    'argoproj.io/AppProject': { isPassive: true },
  },
};

/** Argo CD sees only the ConfigMaps with its label. A manifest that never had it may be applied over one that has. */
function unlabelledSettings({ value }: Placed, before?: Placed): Flaw[] {
  const path = ['metadata', 'labels', 'app.kubernetes.io/part-of'];
  const isSettings = /^argocd-(rbac-)?cm$/.test(stringAt(value, ...ownName));
  if (!isSettings || stringAt(before?.value, ...path) !== 'argocd' || stringAt(value, ...path) === 'argocd') return [];
  return [
    {
      path,
      problem: 'loses the label app.kubernetes.io/part-of: argocd. Argo CD will no longer find it.',
      help: 'Keep the label.',
    },
  ];
}
