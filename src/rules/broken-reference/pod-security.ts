import { levelOf, violationOf } from '../../kube/pod-security.ts';
import { podSpecPath } from '../../kube/pods.ts';
import { describeResource } from '../../kube/resource.ts';
import type { Fit } from './mismatch.ts';

/** A workload's pods break the level of Pod Security that their Namespace enforces. */
export const podSecurity: Fit = {
  async usersOf(cluster, resource) {
    return resource.kind === 'Namespace' && levelOf(resource.value) ? cluster.inNamespace(resource.name) : [];
  },
  async mismatchesOf(cluster, { resource }) {
    if (!podSpecPath(resource.value) || !violationOf(resource.value, 'restricted')) return [];
    const [home, second] = await cluster.holdersOf({
      group: '',
      kind: 'Namespace',
      namespace: '',
      name: resource.namespace,
    });
    const level = home && !second && levelOf(home.resource.value);
    const violation = level && violationOf(resource.value, level);
    if (!home || !violation) return [];
    return [
      {
        key: 'pod security',
        message: `The Namespace ${resource.namespace} enforces the ${level} level of Pod Security, and ${describeResource(resource)} ${violation.reason}. Its new pods will be refused.`,
        help: 'Correct the pod, or lower the level of the Namespace.',
        path: violation.path,
        other: { ...home, path: ['metadata', 'labels', 'pod-security.kubernetes.io/enforce'] },
      },
    ];
  },
};
