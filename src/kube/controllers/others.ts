import { stringAt } from '../../yaml/value.ts';
import type { Controller } from './controller.ts';
import { backendAt, injectedBundles } from './reading.ts';

/** Controllers of which a fact or two is known. One gets a file of its own when there is more to say. */
export const others: Controller = {
  common: {
    'argoproj.io': '!ClusterWorkflowTemplate CronWorkflow EventBus EventSource Sensor Workflow WorkflowTemplate',
    'autoscaling.k8s.io': 'VerticalPodAutoscaler',
    'karpenter.k8s.aws': '!EC2NodeClass',
    'karpenter.sh': '!NodePool',
    'serving.knative.dev': 'Service',
    'snapshot.storage.k8s.io': 'VolumeSnapshot !VolumeSnapshotClass !VolumeSnapshotContent',
    'tekton.dev': '!ClusterTask Pipeline PipelineRun Task TaskRun',
  },
  features: [
    {
      installedAs: ['gateway-helm'],
      kinds: ['gateway.envoyproxy.io/Backend'],
      askedBy: ({ value }) => (value.spec ? { path: ['kind'] } : undefined),
      setting: () => /enableBackend/,
      use: () => 'is of an extension of Envoy Gateway',
      lack: 'turns that on. Routes to it will not be served.',
      help: "Set config.envoyGateway.extensionApis.enableBackend in Envoy Gateway's values.",
    },
  ],
  kinds: {
    'autoscaling.k8s.io/VerticalPodAutoscaler': { target: { field: 'targetRef' } },
    'hnc.x-k8s.io/SubnamespaceAnchor': { makesNamespace: true },
    'kargo.akuity.io/Project': { makesNamespace: true },
    'kro.run/ResourceGraphDefinition': {
      makesCrd: (value, { group, kind }) =>
        kind === stringAt(value, 'spec', 'schema', 'kind') &&
        group === (stringAt(value, 'spec', 'schema', 'group') || 'kro.run'),
    },
    'kubeflow.org/Profile': { makesNamespace: true },
    'projectcontour.io/HTTPProxy': { names: [backendAt('spec.routes.*.services.*.name')] },
    'volsync.backube/ReplicationDestination': { isPassive: true },
    'volsync.backube/ReplicationSource': { isPassive: true },
  },
  // A line break, in base64: what operators that make their own certificate ship in its place.
  overwrites: injectedBundles(
    'that is a placeholder, for a controller to replace with its CA',
    (_, bundle) => bundle === 'Cg==',
  ),
};

/** The policies of network plugins that hold in every namespace. */
export const clusterPolicyKinds = [
  { group: 'cilium.io', kind: 'CiliumClusterwideNetworkPolicy' },
  { group: 'projectcalico.org', kind: 'GlobalNetworkPolicy' },
  { group: 'crd.projectcalico.org', kind: 'GlobalNetworkPolicy' },
  { group: 'policy.networking.k8s.io', kind: 'AdminNetworkPolicy' },
];
