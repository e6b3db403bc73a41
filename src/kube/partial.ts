import { at, entriesIn, type JsonObject } from '../yaml/value.ts';
import { identify } from './resource.ts';

const workload = [['spec.selector'], ['spec.template.metadata.labels', 'spec.template.spec.containers']];
const webhooks = [['webhooks.0.clientConfig'], ['webhooks.0.rules', 'webhooks.0.sideEffects']];

/** A manifest that has all the fields of one inner list is meant to make the object, whatever else it lacks. */
const signsOfWhole = new Map<string, readonly (readonly string[])[]>(
  Object.entries({
    '/PersistentVolumeClaim': [['spec.accessModes']],
    '/Pod': [['spec.containers']],
    '/Secret': [['data'], ['stringData']],
    '/Service': [['spec.selector'], ['spec.ports.0.targetPort']],
    'admissionregistration.k8s.io/MutatingWebhookConfiguration': webhooks,
    'admissionregistration.k8s.io/ValidatingWebhookConfiguration': webhooks,
    'apps/DaemonSet': workload,
    'apps/Deployment': workload,
    'apps/ReplicaSet': workload,
    'apps/StatefulSet': workload,
    'autoscaling/HorizontalPodAutoscaler': [['spec.scaleTargetRef'], ['spec.maxReplicas', 'spec.metrics']],
    'batch/CronJob': [['spec.schedule', 'spec.jobTemplate'], ['spec.jobTemplate.spec.template.spec.restartPolicy']],
    'batch/Job': [['spec.template']],
    'storage.k8s.io/StorageClass': [['provisioner'], ['parameters'], ['reclaimPolicy'], ['volumeBindingMode']],
  }),
);

/**
 * Whether a manifest looks as if it only sets some fields of an object that something else made. Applying it leaves
 * the other fields as they are. For a kind that is not listed, that is a manifest of nothing but metadata.
 */
export function isPartial(value: JsonObject): boolean {
  const { group, kind } = identify(value);
  const signs = signsOfWhole.get(`${group}/${kind}`);
  if (!signs) return Object.keys(value).every((key) => ['apiVersion', 'kind', 'metadata'].includes(key));
  const has = (dotted: string) => {
    const field = at(value, ...dotted.split('.').map((key) => (key === '0' ? 0 : key)));
    return typeof field === 'object' ? entriesIn(field).length > 0 : field !== undefined;
  };
  return !signs.some((fields) => fields.every(has));
}
