import { once } from '../memo.ts';
import type { KeyPath } from '../yaml/value.ts';
import { type Schema, schemaAt } from './schema.ts';
import { builtInApis } from './table.ts';

export interface KnownKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
  /** Served by Kubernetes itself, without a CRD. */
  builtIn: boolean;
}

/** Common kinds whose CRDs are seldom in the repository. A leading `!` marks one that is cluster-scoped. */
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

const rows = [
  ...builtInApis.map(({ group, kind, clusterScoped }) => ({ group, kind, builtIn: true, clusterScoped })),
  // The one kind that left Kubernetes altogether, which repositories still hold.
  { group: 'policy', kind: 'PodSecurityPolicy', builtIn: true, clusterScoped: true },
  ...Object.entries(custom).flatMap(([group, kinds]) =>
    kinds
      .split(/\s+/)
      .map((word) => ({ group, kind: word.replace('!', ''), builtIn: false, clusterScoped: word[0] === '!' })),
  ),
];
const rowsByName = new Map<string, KnownKind & { clusterScoped: boolean }>();
for (const row of rows) once(rowsByName, `${row.group}/${row.kind}`, () => row);

/** Built-in kinds first. One kind can occur in several groups, and custom groups hold more kinds than are listed. */
export const knownKinds: readonly KnownKind[] = [...rowsByName.values()];

/** Undefined for a kind that is not listed: only its CRD knows (see `readCrd`). */
export function scopeOf(group: string, kind: string): 'cluster' | 'namespace' | undefined {
  const row = rowsByName.get(`${group}/${kind}`);
  return row && (row.clusterScoped ? 'cluster' : 'namespace');
}

/** False for a kind that is not listed, since most kinds are namespaced. */
export function isClusterScoped(group: string, kind: string): boolean {
  return scopeOf(group, kind) === 'cluster';
}

/** Served by Kubernetes itself, which includes CustomResourceDefinition and APIService. */
export function isBuiltIn(group: string, kind: string): boolean {
  return rowsByName.get(`${group}/${kind}`)?.builtIn ?? false;
}

/** What a built-in kind holds at the path, in whichever of its versions has the field. */
export function builtInFieldAt(group: string, kind: string, path: KeyPath): Schema | undefined {
  const apis = builtInApis.filter((api) => api.kind === kind && api.group === group);
  return apis.map(({ schema }) => schemaAt(schema, path)).find(Boolean);
}

/**
 * The fields that tell apart the items of the list at the path, the most telling first: `name` for `containers`,
 * `port` and `protocol` for a Service's `ports`. None for any other list, and for a custom kind.
 */
export function mergeKeysAt(group: string, kind: string, path: KeyPath): readonly string[] {
  return builtInFieldAt(group, kind, path)?.keys ?? [];
}
