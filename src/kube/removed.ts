/** A version of a built-in kind that was gone before the field table begins, or that goes after it ends. */
export interface RemovedApi {
  apiVersion: string;
  kind: string;
  /** The first Kubernetes that does not serve it. */
  removedIn: string;
}

const rbac = 'ClusterRole ClusterRoleBinding Role RoleBinding';
const flowControl = 'FlowSchema PriorityLevelConfiguration';

const removals: Record<string, Record<string, string>> = {
  '1.16': {
    'apps/v1beta1': 'ControllerRevision Deployment StatefulSet',
    'apps/v1beta2': 'ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet',
    'extensions/v1beta1': 'DaemonSet Deployment NetworkPolicy PodSecurityPolicy ReplicaSet',
  },
  '1.22': {
    'admissionregistration.k8s.io/v1beta1': 'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
    'apiextensions.k8s.io/v1beta1': 'CustomResourceDefinition',
    'apiregistration.k8s.io/v1beta1': 'APIService',
    'certificates.k8s.io/v1beta1': 'CertificateSigningRequest',
    'coordination.k8s.io/v1beta1': 'Lease',
    'extensions/v1beta1': 'Ingress',
    'networking.k8s.io/v1beta1': 'Ingress IngressClass',
    'rbac.authorization.k8s.io/v1beta1': rbac,
    'scheduling.k8s.io/v1beta1': 'PriorityClass',
    'storage.k8s.io/v1beta1': 'CSIDriver CSINode StorageClass VolumeAttachment',
  },
  '1.25': {
    'autoscaling/v2beta1': 'HorizontalPodAutoscaler',
    'batch/v1beta1': 'CronJob',
    'discovery.k8s.io/v1beta1': 'EndpointSlice',
    'events.k8s.io/v1beta1': 'Event',
    'node.k8s.io/v1beta1': 'RuntimeClass',
    'policy/v1beta1': 'PodDisruptionBudget PodSecurityPolicy',
  },
  '1.26': { 'autoscaling/v2beta2': 'HorizontalPodAutoscaler', 'flowcontrol.apiserver.k8s.io/v1beta1': flowControl },
  '1.27': { 'storage.k8s.io/v1beta1': 'CSIStorageCapacity' },
  '1.29': { 'flowcontrol.apiserver.k8s.io/v1beta2': flowControl },
  '1.38': {
    'admissionregistration.k8s.io/v1alpha1': 'MutatingAdmissionPolicy MutatingAdmissionPolicyBinding',
    'coordination.k8s.io/v1alpha2': 'LeaseCandidate',
    'resource.k8s.io/v1beta1': 'DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice',
  },
};

export const removedApis: readonly RemovedApi[] = Object.entries(removals).flatMap(([removedIn, apis]) =>
  Object.entries(apis).flatMap(([apiVersion, kinds]) =>
    kinds.split(' ').map((kind) => ({ apiVersion, kind, removedIn })),
  ),
);
