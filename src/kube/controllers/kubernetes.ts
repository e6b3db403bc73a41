import { at, isObject, type JsonObject } from '../../yaml/value.ts';
import type { Controller, Overwrite } from './controller.ts';
import { countOf } from './reading.ts';

const target = { field: 'scaleTargetRef' };

/** The controllers of Kubernetes itself, so that one question serves built-in and custom kinds alike. */
export const kubernetes: Controller = {
  kinds: {
    '/Namespace': { makesNamespace: true, hasNoOwnSpec: true, holdsData: true },
    '/PersistentVolume': { holdsData: true },
    '/PersistentVolumeClaim': { holdsData: true },
    '/Pod': { waitsForPods: true },
    'apps/DaemonSet': { waitsForPods: true, rollsOut: true },
    'apps/Deployment': { waitsForPods: true, rollsOut: true, hasReplicas: true },
    'apps/ReplicaSet': { waitsForPods: true, hasReplicas: true },
    'apps/StatefulSet': { waitsForPods: true, rollsOut: true, hasReplicas: true },
    'autoscaling/HorizontalPodAutoscaler': {
      target,
      scales: {
        ...target,
        type: 'hpa',
        managers: ['kube-controller-manager'],
        range: (value) => ({
          min: countOf(at(value, 'spec', 'minReplicas'), 1),
          max: countOf(at(value, 'spec', 'maxReplicas')),
        }),
      },
    },
    'batch/Job': { waitsForPods: true },
  },
  overwrites: { 'rbac.authorization.k8s.io/ClusterRole': aggregatedRules },
};

function aggregatedRules({ aggregationRule, rules }: JsonObject): Overwrite[] {
  if (!isObject(aggregationRule) || rules === undefined) return [];
  return [{ path: ['rules'], reason: 'Kubernetes fills them in from its aggregationRule', cure: 'delete' }];
}
