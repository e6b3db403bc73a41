/** The cluster that a chart is rendered for when the source names none: a current one, with only built-in kinds. */
export const defaultKubeVersion = '1.34.0';

/** Helm knows the built-in groups by itself, but Argo CD also passes each kind, and charts ask for these. */
export const defaultApiVersions = Object.entries({
  v1: 'ConfigMap Namespace PersistentVolumeClaim Pod Secret Service ServiceAccount',
  'admissionregistration.k8s.io/v1':
    'MutatingWebhookConfiguration ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration',
  'apiextensions.k8s.io/v1': 'CustomResourceDefinition',
  'apiregistration.k8s.io/v1': 'APIService',
  'apps/v1': 'DaemonSet Deployment ReplicaSet StatefulSet',
  'autoscaling/v1': 'HorizontalPodAutoscaler',
  'autoscaling/v2': 'HorizontalPodAutoscaler',
  'batch/v1': 'CronJob Job',
  'discovery.k8s.io/v1': 'EndpointSlice',
  'networking.k8s.io/v1': 'Ingress IngressClass NetworkPolicy',
  'policy/v1': 'PodDisruptionBudget',
  'rbac.authorization.k8s.io/v1': 'ClusterRole ClusterRoleBinding Role RoleBinding',
  'scheduling.k8s.io/v1': 'PriorityClass',
  'storage.k8s.io/v1': 'CSIDriver StorageClass',
}).flatMap(([version, kinds]) => [version, ...kinds.split(' ').map((kind) => `${version}/${kind}`)]);
