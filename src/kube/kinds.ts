export interface KnownKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
  /** Served by Kubernetes itself, without a CRD. */
  builtIn: boolean;
}

// In both tables a leading `!` marks a kind that is cluster-scoped.
const builtIn = {
  '': `Binding !ComponentStatus ConfigMap Endpoints Event LimitRange !Namespace !Node !PersistentVolume
    PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`,
  'admissionregistration.k8s.io': `!MutatingAdmissionPolicy !MutatingAdmissionPolicyBinding !MutatingWebhookConfiguration
    !ValidatingAdmissionPolicy !ValidatingAdmissionPolicyBinding !ValidatingWebhookConfiguration`,
  'apiextensions.k8s.io': '!CustomResourceDefinition',
  'apiregistration.k8s.io': '!APIService',
  apps: 'ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet',
  autoscaling: 'HorizontalPodAutoscaler',
  batch: 'CronJob Job',
  'certificates.k8s.io': '!CertificateSigningRequest !ClusterTrustBundle',
  'coordination.k8s.io': 'Lease',
  'discovery.k8s.io': 'EndpointSlice',
  'events.k8s.io': 'Event',
  'flowcontrol.apiserver.k8s.io': '!FlowSchema !PriorityLevelConfiguration',
  'networking.k8s.io': 'Ingress !IngressClass !IPAddress NetworkPolicy !ServiceCIDR',
  'node.k8s.io': '!RuntimeClass',
  policy: 'PodDisruptionBudget !PodSecurityPolicy',
  'rbac.authorization.k8s.io': '!ClusterRole !ClusterRoleBinding Role RoleBinding',
  'resource.k8s.io': '!DeviceClass ResourceClaim ResourceClaimTemplate !ResourceSlice',
  'scheduling.k8s.io': '!PriorityClass',
  'storage.k8s.io': '!CSIDriver !CSINode CSIStorageCapacity !StorageClass !VolumeAttachment !VolumeAttributesClass',
};

const custom = {
  'apiextensions.crossplane.io': '!CompositeResourceDefinition !Composition !EnvironmentConfig',
  'apps.openshift.io': 'DeploymentConfig',
  'argoproj.io': `AnalysisTemplate Application ApplicationSet AppProject ArgoCD !ClusterAnalysisTemplate
    !ClusterWorkflowTemplate CronWorkflow EventBus EventSource Rollout Sensor Workflow WorkflowTemplate`,
  'autoscaling.k8s.io': 'VerticalPodAutoscaler',
  'bitnami.com': 'SealedSecret',
  'build.openshift.io': 'BuildConfig',
  'cert-manager.io': 'Certificate !ClusterIssuer Issuer',
  'cilium.io': '!CiliumClusterwideNetworkPolicy !CiliumIdentity !CiliumLoadBalancerIPPool CiliumNetworkPolicy',
  'config.openshift.io': '!APIServer !ClusterVersion !OAuth !Proxy !Scheduler',
  'console.openshift.io': '!ConsoleLink !ConsoleNotification !ConsolePlugin',
  'external-secrets.io': '!ClusterExternalSecret !ClusterSecretStore ExternalSecret PushSecret SecretStore',
  'gateway.networking.k8s.io': 'Gateway !GatewayClass GRPCRoute HTTPRoute ReferenceGrant TCPRoute TLSRoute',
  'image.openshift.io': 'ImageStream',
  'kafka.strimzi.io': 'Kafka KafkaNodePool KafkaTopic KafkaUser',
  'karpenter.k8s.aws': '!EC2NodeClass',
  'karpenter.sh': '!NodePool',
  'keda.sh': '!ClusterTriggerAuthentication ScaledJob ScaledObject TriggerAuthentication',
  'kyverno.io': '!ClusterCleanupPolicy !ClusterPolicy Policy PolicyException',
  'machineconfiguration.openshift.io': '!KubeletConfig !MachineConfig !MachineConfigPool',
  'monitoring.coreos.com': 'Alertmanager AlertmanagerConfig PodMonitor Prometheus PrometheusRule ServiceMonitor',
  'networking.istio.io': 'DestinationRule EnvoyFilter Gateway ServiceEntry VirtualService',
  'operators.coreos.com': 'CatalogSource ClusterServiceVersion OperatorGroup Subscription',
  'pkg.crossplane.io': '!Configuration !DeploymentRuntimeConfig !Function !Provider',
  'project.openshift.io': '!Project',
  'route.openshift.io': 'Route',
  'security.istio.io': 'AuthorizationPolicy PeerAuthentication',
  'security.openshift.io': '!SecurityContextConstraints',
  'serving.knative.dev': 'Service',
  'snapshot.storage.k8s.io': 'VolumeSnapshot !VolumeSnapshotClass !VolumeSnapshotContent',
  'tekton.dev': '!ClusterTask Pipeline PipelineRun Task TaskRun',
  'templates.gatekeeper.sh': '!ConstraintTemplate',
  'traefik.io': 'IngressRoute Middleware',
  'trust.cert-manager.io': '!Bundle',
  'user.openshift.io': '!Group !User',
};

function rowsOf(table: Record<string, string>, builtIn: boolean) {
  return Object.entries(table).flatMap(([group, kinds]) =>
    kinds.split(/\s+/).map((word) => ({ group, kind: word.replace('!', ''), builtIn, clusterScoped: word[0] === '!' })),
  );
}

const rows = [...rowsOf(builtIn, true), ...rowsOf(custom, false)];
const rowsByName = new Map(rows.map((row) => [`${row.group}/${row.kind}`, row]));

/** Built-in kinds first. One kind can occur in several groups, and custom groups hold more kinds than are listed. */
export const knownKinds: readonly KnownKind[] = rows;

/** False for a kind that is not listed: only the cluster knows its scope, and most kinds are namespaced. */
export function isClusterScoped(group: string, kind: string): boolean {
  return rowsByName.get(`${group}/${kind}`)?.clusterScoped ?? false;
}

/** Served by Kubernetes itself, which includes CustomResourceDefinition and APIService. */
export function isBuiltIn(group: string, kind: string): boolean {
  return rowsByName.get(`${group}/${kind}`)?.builtIn ?? false;
}
