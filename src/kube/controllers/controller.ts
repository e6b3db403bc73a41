import type { JsonObject, KeyPath } from '../../yaml/value.ts';

/** What is known of a controller: its kinds, and what it does with their objects. */
export interface Controller {
  /**
   * For each API group, the kinds that are known to exist although their CRDs are seldom in the repository. A leading
   * `!` marks one that is cluster-scoped.
   */
  common?: Readonly<Record<string, string>>;
  /** API groups whose objects only use or describe others, and make none that anything refers to. */
  passiveGroups?: readonly string[];
  /** By `group/Kind`. */
  kinds?: Readonly<Record<string, KindFacts>>;
}

/** What a controller does with the objects of one kind. */
export interface KindFacts {
  /** It runs `spec.replicas` pods. */
  hasReplicas?: true;
  /** It replaces its pods when its template changes. */
  rollsOut?: true;
  /** Argo CD takes it for healthy only once its pods have started. */
  waitsForPods?: true;
  /** Where it keeps its pods' `metadata` and `spec`, if that is not where a built-in workload does. */
  podTemplate?: KeyPath;
  /** The field that an autoscaler writes, if that is not `spec.replicas`. */
  scalePath?: readonly string[];
  /** The workload that it names, and that must exist. */
  target?: WorkloadReference;
  scales?: Scaler;
  /** The Services that it sends traffic to. */
  backends?(value: JsonObject): Backend[];
  secret?: MadeSecret;
  /** It brings a namespace of its own name into being. */
  makesNamespace?: true;
  /** Its spec holds only what the API server puts there. */
  hasNoOwnSpec?: true;
  /** An operator runs a database, a queue or a store for it. */
  holdsData?: true;
  /** It only uses or describes other objects. */
  isPassive?: true;
}

export interface WorkloadReference {
  /** The field of the spec that has the workload's `apiVersion`, `kind` and `name`. */
  field: string;
  defaults?: { apiVersion: string; kind: string };
}

/** How an object sets the replica count of another. */
export interface Scaler extends WorkloadReference {
  /** A HorizontalPodAutoscaler, a KEDA ScaledObject, or a Rollout that scales its `workloadRef` down. */
  type: 'hpa' | 'keda' | 'rollout';
  /** The field managers under which it writes the count. */
  managers: readonly string[];
  /** Undefined when it leaves the count alone. */
  range(value: JsonObject): ReplicaRange | undefined;
}

/** A bound is undefined when it is no number. */
export interface ReplicaRange {
  min: number | undefined;
  max: number | undefined;
}

export interface Backend {
  /** Of the map that has the Service's `name`. */
  path: KeyPath;
  /** Empty or absent for the object's own. */
  namespace?: string;
  /** Of the name or number of the Service's port. */
  port?: KeyPath;
}

/** A Secret that the controller makes in the object's namespace. */
interface MadeSecret {
  /** The fields that may name it: the first that is set. */
  names: readonly KeyPath[];
  /** Where the object spells out the Secret's metadata and, as plain text, its `data`. */
  template?: KeyPath;
  /** Undefined when Git does not show them all. */
  keys?(value: JsonObject): SecretKey[] | undefined;
  /** The keys whose values are encrypted or kept elsewhere. */
  hiddenKeys?(value: JsonObject): SecretKey[];
}

export interface SecretKey {
  value: string;
  /** Where the object names it. */
  path: KeyPath;
}
