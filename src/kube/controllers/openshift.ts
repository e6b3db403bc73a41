import { at, type JsonObject, type KeyPath, listAt, stringAt } from '../../yaml/value.ts';
import type { Controller, Overwrite } from './controller.ts';
import { backendAt, injectedBundles } from './reading.ts';

export const openShift: Controller = {
  common: {
    'apps.openshift.io': 'DeploymentConfig',
    'build.openshift.io': 'BuildConfig',
    'config.openshift.io': '!APIServer !ClusterVersion !OAuth !Proxy !Scheduler',
    'console.openshift.io': '!ConsoleLink !ConsoleNotification !ConsolePlugin',
    'image.openshift.io': 'ImageStream',
    'machineconfiguration.openshift.io': '!KubeletConfig !MachineConfig !MachineConfigPool',
    'project.openshift.io': '!Project',
    'route.openshift.io': 'Route',
    'security.openshift.io': '!SecurityContextConstraints',
    'user.openshift.io': '!Group !User',
  },
  kinds: {
    'apps.openshift.io/DeploymentConfig': { hasReplicas: true, rollsOut: true },
    'project.openshift.io/Project': { makesNamespace: true, hasNoOwnSpec: true },
    'project.openshift.io/ProjectRequest': { makesNamespace: true },
    'route.openshift.io/Route': {
      names: ['spec.to.name', 'spec.alternateBackends.*.name'].map((path) => ({ ...backendAt(path), port: namedPort })),
    },
  },
  overwrites: {
    ...injectedBundles(
      'OpenShift injects its service CA there',
      (annotations) => annotations['service.beta.openshift.io/inject-cabundle'] === 'true',
    ),
    '/ServiceAccount': pullSecrets,
  },
  ownServerGroups: /\.openshift\.io$/,
  isShownBy: /\.openshift\.io$|^openshift-/,
};

/** The annotation by which OpenShift writes a workload's image from an ImageStream. */
export const imageTriggers = 'image.openshift.io/triggers';

/** Its `targetPort` is a port of the Service by name, but a port of the pods by number. */
function namedPort(_: KeyPath, route: JsonObject): KeyPath | undefined {
  const targetPort = ['spec', 'port', 'targetPort'];
  return typeof at(route, ...targetPort) === 'string' ? targetPort : undefined;
}

function pullSecrets(value: JsonObject): Overwrite[] {
  if (!Array.isArray(value.imagePullSecrets)) return [];
  const names = listAt(value, 'imagePullSecrets').map((each) => stringAt(each, 'name'));
  const reason = 'OpenShift adds a pull secret of its own to that list';
  if (names.length === 0) return [{ path: ['imagePullSecrets'], reason, cure: 'delete', isOnlyClientSide: true }];
  if (names.some((name) => name.includes('-dockercfg-'))) return [];
  return [
    {
      path: ['imagePullSecrets', names.length],
      reason,
      live: { name: `${stringAt(value, 'metadata', 'name')}-dockercfg-x7k2p` },
      cure: 'ignore',
      expression: '.imagePullSecrets[]? | select(.name | contains("-dockercfg-"))',
      syncOption: 'ApplyOutOfSyncOnly=true',
    },
  ];
}
