import { compareVersions } from '../../text.ts';
import { at, isObject, type Json, type JsonObject, listAt, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import { compareQuantities } from '../quantity.ts';
import { describeRequirements, faultOf, requirementsOf, satisfies } from '../selector.ts';
import { secretTypeFaults, sizeFaults } from './data.ts';
import { among, between, type Demand, handledBy, isSet, needs, needsOneOf, oneOf, spelt } from './demand-forms.ts';
import { badValue, conflict, gatedValue, type InvalidField, missing, notAmong } from './invalid-field.ts';
import {
  absolutePath,
  addressRange,
  dataKey,
  dnsLabel,
  hostName,
  keyFaults,
  labelFaults,
  metadataFaults,
  portName,
  relativePath,
  resourceName,
  schedule,
  textFaults,
} from './names.ts';
import { serviceTypeFaults } from './services.ts';

const tiesLocalToNode: Demand = (spec) =>
  isSet(spec.local) && !isSet(spec.nodeAffinity) ? [missing(['nodeAffinity'])] : [];

/** Only a RoleBinding lends its own namespace to its subjects. */
const placesAccounts: Demand = (binding) =>
  listAt(binding, 'subjects').flatMap((subject, index) =>
    at(subject, 'kind') === 'ServiceAccount' && !isSet(at(subject, 'namespace'))
      ? missing(['subjects', index, 'namespace'])
      : [],
  );

const succeedsAtOnce: Demand = (container) =>
  ['livenessProbe', 'startupProbe'].flatMap((name) => {
    const count = at(container, name, 'successThreshold');
    return typeof count === 'number' && count > 1 ? [badValue([name, 'successThreshold'], count, 'must be 1')] : [];
  });

function selects(name: string): Demand {
  return (value) =>
    requirementsOf(value[name]).flatMap((requirement) => {
      const { key, operator, values, path } = requirement;
      const invalid = faultOf(requirement, false);
      const judged = [key, operator, ...values];
      return invalid ? [conflict([name, ...path], judged, `is no valid selector: ${invalid}`, 'Correct it.')] : [];
    });
}

const selectsSomething: Demand = ({ selector }) => {
  if (!isObject(selector) || requirementsOf(selector).length > 0) return [];
  const fault = missing(['selector'], "Put the pods' labels under matchLabels.");
  return [
    {
      ...fault,
      reason: 'is empty without matchLabels or matchExpressions',
      anyOf: ['matchLabels', 'matchExpressions'],
    },
  ];
};

const selectsItsPods: Demand = ({ selector, template }) => {
  const requirements = template ? requirementsOf(selector) : [];
  const labels = objectAt(template, 'metadata', 'labels');
  const labelOf = (key: string) => (Object.hasOwn(labels, key) ? stringAt(labels, key) : undefined);
  return requirements.flatMap((requirement) => {
    const path = ['selector', ...requirement.path];
    const { key, values } = requirement;
    const judged = [key, ...values, labelOf(key) ?? Object.keys(labels)];
    if (faultOf(requirement, false) || satisfies([requirement], labelOf) !== false) return [];
    const has = labelOf(key) === undefined ? `no label ${key}` : `${key}=${labelOf(key)}`;
    const reason = `asks for ${describeRequirements([requirement])}, but the pod template has ${has}`;
    return [conflict(path, judged, reason, 'Give the template the labels that the selector asks for.')];
  });
};

function restartsBy(...policies: string[]): Demand {
  const path = ['template', 'spec', 'restartPolicy'];
  return (value) => {
    const policy = stringAt(value, ...path);
    // Any other word is not in the field's enum.
    if (policies.includes(policy || 'Always') || !/^(Always|Never|OnFailure|)$/.test(policy)) return [];
    const help = `Set restartPolicy to ${policies.join(' or ')}.`;
    return [
      policy ? badValue(path, policy, `must be ${policies.join(' or ')} in this kind`, help) : missing(path, help),
    ];
  };
}

const requestsWithinLimits: Demand = ({ requests, limits }) =>
  Object.entries(objectAt(requests))
    .filter(([name, request]) => compareQuantities(request, at(limits, name)) === 1)
    .map(([name, request]) =>
      badValue(
        ['requests', name],
        request,
        `must not be above the limit, ${at(limits, name)}`,
        'Lower the request, or raise the limit.',
      ),
    );

/** Devices and huge pages cannot be overcommitted. */
const limitsDevices: Demand = ({ requests, limits }) =>
  Object.entries(objectAt(requests))
    .filter(([name]) => /^hugepages-|\//.test(name) && !name.includes('kubernetes.io/'))
    .filter(([name, request]) => !isSet(at(limits, name)) || compareQuantities(request, at(limits, name)) === -1)
    .map(([name, request]) =>
      conflict(
        ['requests', name],
        [request, limits ?? null],
        'needs an equal limit',
        `Give limits.${name} the same value.`,
      ),
    );

const escalatesIfPrivileged: Demand = ({ privileged, capabilities, allowPrivilegeEscalation }) => {
  const cause =
    privileged === true ? 'privileged' : stringsAt(capabilities, 'add').find((each) => each === 'CAP_SYS_ADMIN');
  return cause && allowPrivilegeEscalation === false
    ? [conflict(['allowPrivilegeEscalation'], false, `cannot be false beside ${cause}`, 'Remove one of the two.')]
    : [];
};

const minimumWithinMaximum: Demand = ({ minReplicas, maxReplicas }) =>
  typeof minReplicas === 'number' && typeof maxReplicas === 'number' && minReplicas > maxReplicas
    ? [
        badValue(
          ['minReplicas'],
          minReplicas,
          `must not be above maxReplicas, ${maxReplicas}`,
          'Lower it, or raise maxReplicas.',
        ),
      ]
    : [];

const scalesToZero: Demand = ({ minReplicas }, version) =>
  minReplicas === 0 && compareVersions(version, '1.37') < 0 ? [gatedValue(['minReplicas'], 0, 'HPAScaleToZero')] : [];

/** With no pods, only a metric from outside them can scale the workload up again. No feature gate lifts that. */
const scalesFromZero: Demand = (value, version) => {
  const isFromOutside = (metric: Json) => ['Object', 'External'].includes(stringAt(metric, 'type'));
  if (value.minReplicas !== 0 || listAt(value, 'metrics').some(isFromOutside)) return scalesToZero(value, version);
  return [
    conflict(['minReplicas'], 0, 'may be 0 only with an Object or External metric', 'Raise it, or add such a metric.'),
  ];
};

const rollsOnlyIfAsked: Demand = ({ type, rollingUpdate }) =>
  (type === 'Recreate' || type === 'OnDelete') && isSet(rollingUpdate)
    ? [
        conflict(
          ['rollingUpdate'],
          null,
          `cannot be set when the type is ${type}`,
          'Remove it. In a patch, write "rollingUpdate: null".',
        ),
      ]
    : [];

const namesItsPorts: Demand = (value) => {
  const ports = listAt(value, 'ports');
  const help = 'Name each port of a Service that has several.';
  return ports.flatMap((port, index) =>
    ports.length > 1 && !at(port, 'name') ? [missing(['ports', index, 'name'], help)] : [],
  );
};

const namesPortsOnce: Demand = (value) => {
  const names = listAt(value, 'ports').map((port) => stringAt(port, 'name'));
  return names.flatMap((name, index) =>
    name !== '' && names.indexOf(name) < index
      ? [
          badValue(
            ['ports', index, 'name'],
            name,
            "must differ from the other ports' names",
            'Give each port its own name.',
          ),
        ]
      : [],
  );
};

const namesHosts: Demand = (value) =>
  listAt(value, 'hosts').flatMap((_, index) => textFaults(value, ['hosts', index], hostName));

const bindsClusterRole: Demand = (value) =>
  at(value, 'roleRef', 'kind') === 'Role' ? [notAmong(['roleRef', 'kind'], 'Role', ['ClusterRole'])] : [];

const workload = [
  needs('selector', 'template'),
  selects('selector'),
  selectsSomething,
  selectsItsPods,
  restartsBy('Always'),
  between('replicas', 0),
];
const hasPod: Demand = ({ spec }) => (isSet(spec) ? [] : [{ ...missing(['spec']), anyOf: ['containers'] }]);
const withSpec = `apps.v1.DaemonSet apps.v1.Deployment apps.v1.ReplicaSet apps.v1.StatefulSet batch.v1.CronJob batch.v1.Job
  autoscaling.v1.HorizontalPodAutoscaler autoscaling.v2.HorizontalPodAutoscaler batch.v1.JobTemplateSpec core.v1.Pod
  core.v1.PersistentVolume core.v1.PersistentVolumeClaim core.v1.Service`;
const autoscaler = [needs('maxReplicas', 'scaleTargetRef'), between('maxReplicas', 1), minimumWithinMaximum];
const webhook = [needs('name', 'clientConfig', 'sideEffects', 'admissionReviewVersions')];
const resourceNames: Demand = (value) =>
  ['requests', 'limits'].flatMap((name) => keyFaults(value, [name], resourceName));
const probe = [needs('port'), between('port', 1, 65535), spelt('port', portName)];
const keyRef = [needs('name', 'key'), spelt('key', dataKey)];
const keyed: Demand = (value) =>
  ['data', 'binaryData', 'stringData'].flatMap((name) => keyFaults(value, [name], dataKey));

/**
 * What the API server demands of its own types beyond their schemas, whose `required` is unreliable both ways.
 * scripts/record-kubernetes/differential.js tries these on a real one.
 */
const demands: Record<string, readonly Demand[]> = {
  ...Object.fromEntries(withSpec.split(/\s+/).map((type) => [type, [needs('spec')]])),
  'admissionregistration.v1.MutatingWebhook': webhook,
  'admissionregistration.v1.RuleWithOperations': [among('scope', '*', 'Cluster', 'Namespaced')],
  'admissionregistration.v1.ValidatingWebhook': webhook,
  'apps.v1.DaemonSetSpec': workload,
  'apps.v1.DeploymentSpec': workload,
  'apps.v1.DeploymentStrategy': [rollsOnlyIfAsked],
  'apps.v1.ReplicaSetSpec': workload,
  'apps.v1.StatefulSetSpec': workload,
  'apps.v1.StatefulSetUpdateStrategy': [rollsOnlyIfAsked],
  'autoscaling.v1.HorizontalPodAutoscalerSpec': [...autoscaler, scalesToZero],
  'autoscaling.v2.CrossVersionObjectReference': [needs('kind', 'name')],
  'autoscaling.v2.HPAScalingPolicy': [needs('type', 'value', 'periodSeconds')],
  'autoscaling.v2.HorizontalPodAutoscalerSpec': [...autoscaler, scalesFromZero],
  'autoscaling.v2.MetricSpec': [
    needs('type'),
    among('type', 'ContainerResource', 'External', 'Object', 'Pods', 'Resource'),
  ],
  'autoscaling.v2.MetricTarget': [needs('type'), among('type', 'AverageValue', 'Utilization', 'Value')],
  'batch.v1.CronJobSpec': [needs('schedule', 'jobTemplate'), spelt('schedule', schedule)],
  'batch.v1.JobSpec': [needs('template'), restartsBy('Never', 'OnFailure')],
  'core.v1.ConfigMap': [keyed, sizeFaults],
  'core.v1.ConfigMapEnvSource': [needs('name')],
  'core.v1.ConfigMapKeySelector': keyRef,
  'core.v1.ConfigMapVolumeSource': [needs('name')],
  'core.v1.Container': [needs('name', 'image'), spelt('name', dnsLabel), succeedsAtOnce, namesPortsOnce],
  'core.v1.ContainerPort': [needs('containerPort'), between('containerPort', 1, 65535), spelt('name', portName)],
  'core.v1.EnvFromSource': [needsOneOf(['configMapRef', 'secretRef'], 'has no source')],
  'core.v1.EnvVar': [needs('name'), oneOf('value', 'valueFrom')],
  'core.v1.EnvVarSource': [
    needsOneOf(['secretKeyRef', 'configMapKeyRef', 'fieldRef', 'resourceFieldRef', 'fileKeyRef'], 'has no source'),
  ],
  'core.v1.HostPathVolumeSource': [needs('path')],
  'core.v1.HTTPGetAction': probe,
  'core.v1.LifecycleHandler': handledBy('exec', 'httpGet', 'tcpSocket', 'sleep'),
  'core.v1.NFSVolumeSource': [spelt('path', absolutePath)],
  'core.v1.PersistentVolumeClaimSpec': [needs('accessModes', 'resources')],
  'core.v1.PersistentVolumeClaimVolumeSource': [needs('claimName')],
  'core.v1.PersistentVolumeSpec': [needs('accessModes', 'capacity'), tiesLocalToNode],
  'core.v1.PodAffinityTerm': [needs('topologyKey')],
  'core.v1.PodSpec': [needs('containers'), (value) => labelFaults(value, ['nodeSelector'])],
  'core.v1.PodTemplateSpec': [metadataFaults, hasPod],
  'core.v1.Probe': handledBy('exec', 'httpGet', 'tcpSocket', 'grpc'),
  'core.v1.ResourceRequirements': [requestsWithinLimits, limitsDevices, resourceNames],
  'core.v1.Secret': [keyed, sizeFaults, secretTypeFaults],
  'core.v1.SecretEnvSource': [needs('name')],
  'core.v1.SecretKeySelector': keyRef,
  'core.v1.SecretVolumeSource': [needs('secretName')],
  'core.v1.SecurityContext': [escalatesIfPrivileged],
  'core.v1.ServicePort': [
    needs('port'),
    between('port', 1, 65535),
    spelt('name', dnsLabel),
    spelt('targetPort', portName),
    between('targetPort', 0, 65535),
  ],
  'core.v1.ServiceSpec': [
    namesItsPorts,
    namesPortsOnce,
    serviceTypeFaults,
    (value) => labelFaults(value, ['selector']),
  ],
  'core.v1.TCPSocketAction': probe,
  'core.v1.Volume': [
    needs('name'),
    spelt('name', dnsLabel),
    oneOf(
      'emptyDir',
      'hostPath',
      'configMap',
      'secret',
      'projected',
      'persistentVolumeClaim',
      'nfs',
      'csi',
      'ephemeral',
    ),
  ],
  'core.v1.VolumeMount': [needs('name', 'mountPath'), spelt('subPath', relativePath)],
  'networking.v1.HTTPIngressPath': [needs('pathType', 'backend'), spelt('path', absolutePath)],
  'networking.v1.HTTPIngressRuleValue': [needs('paths')],
  'networking.v1.IngressRule': [spelt('host', hostName)],
  'networking.v1.IngressServiceBackend': [needs('name', 'port'), spelt('name', dnsLabel)],
  'networking.v1.IngressSpec': [needsOneOf(['rules', 'defaultBackend'], 'routes nothing')],
  'networking.v1.IngressTLS': [namesHosts],
  'networking.v1.IPBlock': [spelt('cidr', addressRange)],
  'networking.v1.NetworkPolicyPeer': [needsOneOf(['podSelector', 'namespaceSelector', 'ipBlock'], 'names no peer')],
  'networking.v1.NetworkPolicySpec': [selects('podSelector')],
  'networking.v1.ServiceBackendPort': [spelt('name', portName)],
  'policy.v1.PodDisruptionBudgetSpec': [oneOf('minAvailable', 'maxUnavailable'), selects('selector')],
  'rbac.v1.ClusterRoleBinding': [bindsClusterRole, placesAccounts],
  'rbac.v1.PolicyRule': [needs('verbs')],
  'rbac.v1.RoleRef': [
    needs('kind', 'name'),
    among('kind', 'ClusterRole', 'Role'),
    among('apiGroup', 'rbac.authorization.k8s.io'),
  ],
  'rbac.v1.Subject': [needs('kind', 'name'), among('kind', 'Group', 'ServiceAccount', 'User')],
  'storage.v1.StorageClass': [needs('provisioner')],
};

/** The faults of a value of the named type, all of whose fields have the right types. */
export function demandsOn(type: string, value: JsonObject, version: string): InvalidField[] {
  const faults: InvalidField[] = [];
  for (const demand of demands[type] ?? []) for (const fault of demand(value, version)) faults.push(fault);
  return faults;
}
