import {
  at,
  entriesIn,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  sameValue,
  stringAt,
} from '../yaml/value.ts';
import { withoutDefaults, withoutUnknownFields } from './defaults.ts';
import { builtInFieldAt } from './kinds.ts';
import { compareQuantities } from './quantity.ts';
import { identify } from './resource.ts';
import { folded } from './string-data.ts';

/** An edit of an object that the API server does not take. */
export interface RefusedEdit {
  /**
   * - `fixed`: the field never changes once the object exists.
   * - `sealed`: the object has `immutable: true`.
   * - `shrinks`, `grows`: a claim's size. Growing passes when the claim is bound and its class allows it.
   * - `pins-address`: a Service names its address, which passes when it is the one that it was given.
   * - `names-class`: a claim names a class, which passes unless it was given another as the default.
   * - `headless`: a headless Service cannot become a NodePort or a LoadBalancer.
   * - `stored-version`: a CRD drops the version in which its objects are stored.
   */
  reason: 'fixed' | 'sealed' | 'shrinks' | 'grows' | 'pins-address' | 'names-class' | 'headless' | 'stored-version';
  /** What may not change: `spec.selector`. */
  field: KeyPath;
  /** The first difference within it. One side may lack it. */
  path: KeyPath;
  /** The first Kubernetes that accepts it. */
  acceptedFrom?: string;
}

type Check = (before: JsonObject, after: JsonObject) => RefusedEdit[];

/** Whether the refusal depends on the state of the cluster, which Git does not show. */
export function dependsOnCluster({ reason }: RefusedEdit): boolean {
  return reason === 'grows' || reason === 'pins-address' || reason === 'names-class';
}

/** What the API server refuses when `after` is applied over `before`, as observed on Kubernetes 1.34. */
export function refusedEdits(before: JsonObject, after: JsonObject): RefusedEdit[] {
  const { group, kind } = identify(after);
  return (checks.get(`${group}/${kind}`) ?? []).flatMap((check) => check(before, after));
}

function firstDifference(a: Json | undefined, b: Json | undefined): KeyPath | undefined {
  if (sameValue(a, b)) return undefined;
  for (const [key] of [...entriesIn(b), ...entriesIn(a)]) {
    const below = firstDifference(at(a, key), at(b, key));
    if (below) return [key, ...below];
  }
  return [];
}

function differing(reason: RefusedEdit['reason'], field: KeyPath, a: Json | undefined, b: Json | undefined) {
  const below = firstDifference(a, b);
  return below ? [{ reason, field, path: [...field, ...below] }] : [];
}

function refused(reason: RefusedEdit['reason'], ...field: KeyPath): RefusedEdit[] {
  return [{ reason, field, path: field }];
}

/** The field at a dotted path stays as it is. `fallback` is its default, `free` the paths within it that may change. */
function fixed(dotted: string, { fallback, free = [] }: { fallback?: Json; free?: readonly string[] } = {}): Check {
  const field = dotted.split('.');
  const stored = (value: JsonObject) => {
    const { group, kind } = identify(value);
    const known = withoutUnknownFields(at(value, ...field) ?? null, builtInFieldAt(group, kind, field));
    const compared = free.reduce<Json | undefined>((rest, path) => omit(rest, path.split('.')), known);
    return withoutDefaults(compared, field.at(-1)) ?? fallback;
  };
  return (before, after) => differing('fixed', field, stored(before), stored(after));
}

/** `*` stands for every item of a list. */
function omit(value: Json | undefined, [key = '', ...rest]: readonly string[]): Json | undefined {
  if (key === '*') return listAt(value).map((item) => omit(item, rest) ?? null);
  if (at(value, key) === undefined) return value;
  return { ...objectAt(value), [key]: rest.length > 0 ? (omit(at(value, key), rest) ?? null) : null };
}

/** The field may be filled in once. */
function fixedOnceSet(dotted: string): Check {
  const field = dotted.split('.');
  const isSet = (value: JsonObject) => withoutDefaults(at(value, ...field), field.at(-1)) !== undefined;
  return (before, after) => (isSet(before) ? fixed(dotted)(before, after) : []);
}

const schedulingFields = [
  ...['metadata.labels', 'metadata.annotations'],
  ...['spec.nodeSelector', 'spec.affinity.nodeAffinity', 'spec.tolerations', 'spec.schedulingGates'],
];

const resourceFields = ['spec.containers.*.resources', 'spec.initContainers.*.resources'];

const jobTemplate: Check = (before, after) => {
  if (at(before, 'spec', 'suspend') !== true) return fixed('spec.template')(before, after);
  const apartFrom = (free: string[]) => fixed('spec.template', { free })(before, after);
  const always = apartFrom([...schedulingFields, ...resourceFields]);
  return always.length > 0 ? always : apartFrom(schedulingFields).map((edit) => ({ ...edit, acceptedFrom: '1.36' }));
};

/** An indexed Job may be resized. One that sets neither number has a single completion, and keeps it. */
const jobCompletions: Check = (before, after) => {
  if (stringAt(before, 'spec', 'completionMode') === 'Indexed') return [];
  const fallback =
    (at(before, 'spec', 'parallelism') ?? at(before, 'spec', 'completions') ?? null) === null ? 1 : undefined;
  return fixed('spec.completions', { fallback })(before, after);
};

/** An address that Git does not name, or stops naming, stays as it is. */
const serviceAddress: Check = (before, after) => {
  const [was, is] = [stringAt(before, 'spec', 'clusterIP'), stringAt(after, 'spec', 'clusterIP')];
  const types = [before, after].map((value) => stringAt(value, 'spec', 'type'));
  if (types.includes('ExternalName')) return [];
  if (was === 'None' && is === '' && types[0] !== types[1] && (types[1] === 'NodePort' || types[1] === 'LoadBalancer'))
    return refused('headless', 'spec', 'type');
  if (is === '' || is === was) return [];
  return refused(was === '' && is !== 'None' ? 'pins-address' : 'fixed', 'spec', 'clusterIP');
};

const balancerClass: Check = (before, after) => {
  const stays = [before, after].every((value) => stringAt(value, 'spec', 'type') === 'LoadBalancer');
  return stays ? fixed('spec.loadBalancerClass')(before, after) : [];
};

const claimSize: Check = (before, after) => {
  const field = ['spec', 'resources', 'requests', 'storage'];
  const order = compareQuantities(at(after, ...field), at(before, ...field));
  return order ? refused(order < 0 ? 'shrinks' : 'grows', ...field) : [];
};

const claimClass: Check = (before, after) => {
  const field = ['spec', 'storageClassName'];
  if (typeof at(before, ...field) === 'string') return fixed(field.join('.'))(before, after);
  return typeof at(after, ...field) === 'string' ? refused('names-class', ...field) : [];
};

/** The API server copies `dataSource` and `dataSourceRef` into each other, so either may come or go beside the other. */
const claimSource: Check = (before, after) => {
  const isNamed = at(after, 'spec', 'dataSourceRef') && !at(before, 'spec', 'dataSource');
  return isNamed ? fixed('spec.dataSourceRef')(before, after) : [];
};

const volumeSources = ['awsElasticBlockStore', 'csi', 'fc', 'gcePersistentDisk', 'hostPath', 'iscsi', 'local', 'nfs'];

const sealedData: Check = (before, after) => {
  if (before.immutable !== true) return [];
  const data = (value: JsonObject, field: string) => objectAt(folded(value), field);
  return [
    ...(after.immutable === true ? [] : refused('sealed', 'immutable')),
    ...['data', 'binaryData'].flatMap((field) => differing('sealed', [field], data(before, field), data(after, field))),
  ];
};

const storedVersion: Check = (before, after) => {
  const kept = listAt(after, 'spec', 'versions').map((version) => stringAt(version, 'name'));
  const index = listAt(before, 'spec', 'versions').findIndex(
    (version) => at(version, 'storage') === true && !kept.includes(stringAt(version, 'name')),
  );
  const field = ['spec', 'versions'];
  return index < 0 ? [] : [{ reason: 'stored-version', field, path: [...field, index, 'name'] }];
};

const selector = fixed('spec.selector');

const checks = new Map<string, readonly Check[]>(
  Object.entries({
    'apps/Deployment': [selector],
    'apps/DaemonSet': [selector],
    'apps/ReplicaSet': [selector],
    'apps/StatefulSet': [
      selector,
      fixed('spec.serviceName'),
      fixed('spec.podManagementPolicy', { fallback: 'OrderedReady' }),
      fixed('spec.volumeClaimTemplates', { free: ['*.kind', '*.status'] }),
    ],
    'batch/Job': [
      jobTemplate,
      jobCompletions,
      fixed('spec.completionMode', { fallback: 'NonIndexed' }),
      fixed('spec.podFailurePolicy', { free: ['rules.*.onPodConditions.*.status'] }),
    ],
    '/Pod': ['spec.containers', 'spec.initContainers'].map((list) => fixed(list, { free: ['*.image'] })),
    '/Service': [serviceAddress, balancerClass],
    '/PersistentVolumeClaim': [
      claimSize,
      claimClass,
      fixedOnceSet('spec.volumeName'),
      claimSource,
      fixed('spec.accessModes'),
      fixed('spec.selector'),
      fixed('spec.volumeMode', { fallback: 'Filesystem' }),
    ],
    '/PersistentVolume': [
      ...volumeSources.map((source) => fixed(`spec.${source}`, { free: ['controllerExpandSecretRef'] })),
      fixed('spec.volumeMode', { fallback: 'Filesystem' }),
      fixedOnceSet('spec.nodeAffinity'),
    ],
    '/Secret': [fixed('type', { fallback: 'Opaque' }), sealedData],
    '/ConfigMap': [sealedData],
    'storage.k8s.io/StorageClass': [
      fixed('provisioner'),
      fixed('parameters'),
      fixed('reclaimPolicy', { fallback: 'Delete' }),
      fixed('volumeBindingMode', { fallback: 'Immediate' }),
    ],
    'apiextensions.k8s.io/CustomResourceDefinition': [fixed('spec.scope'), fixed('spec.names.kind'), storedVersion],
    'scheduling.k8s.io/PriorityClass': [
      fixed('value', { fallback: 0 }),
      fixed('preemptionPolicy', { fallback: 'PreemptLowerPriority' }),
    ],
    'networking.k8s.io/IngressClass': [fixed('spec.controller')],
    'node.k8s.io/RuntimeClass': [fixed('handler')],
  }),
);
