import type { Json, JsonObject, KeyPath } from '../../yaml/value.ts';

/** What is known of a controller: its kinds, and what it does with their objects. */
export interface Controller {
  /**
   * For each API group, the kinds that are known to exist although their CRDs are seldom in the repository. A leading
   * `!` marks one that is cluster-scoped.
   */
  common?: Readonly<Record<string, string>>;
  /** API groups whose objects only use or describe others, and make none that anything refers to. */
  passiveGroups?: readonly string[];
  /** The API groups that it serves without CRDs, and in which it has its own rules for names. */
  ownServerGroups?: RegExp;
  /** The apiVersions that it serves no more `since` a release. */
  retired?: readonly { apis: RegExp; since: string; successor: string }[];
  /** The keys by which Helm values name its objects. */
  valueKeys?: readonly ValueKey[];
  /** What it does only once its own settings say so. */
  features?: readonly Feature[];
  /** By `group/Kind`. */
  kinds?: Readonly<Record<string, KindFacts>>;
  /** By `group/Kind`: the fields that Git sets in an object, and that the object itself shows this controller to write. */
  overwrites?: Readonly<Record<string, (value: JsonObject) => Overwrite[]>>;
  /** It overwrites only on the clusters that run it, which an API group or a namespace like this shows. */
  isShownBy?: RegExp;
}

/** Something that objects can ask of a controller, and that is off by default. */
export interface Feature {
  /** The name of the controller's chart and of its image. Without one, Git need not install the controller. */
  installedAs?: readonly string[];
  /** The kinds that can ask for it, as `group/Kind`. */
  kinds: readonly string[];
  /** Where an object asks for it. `name` singles out one of several, and is fit for a pattern. */
  askedBy(own: Placed): { path: KeyPath; name?: string } | undefined;
  /** The key that turns it on unless it is false, in whichever file: values, flags or the controller's own configuration. */
  setting(name: string): RegExp;
  /** What the object does, as a clause that follows its name. */
  use(name: string): string;
  /** What nothing does, as it goes on after "nothing in Git", and a sentence with the consequence. */
  lack: string;
  help: string;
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
  /** The autoscalers that it runs as containers, whose targets stand in their flags. */
  runsAutoscalers?(value: JsonObject): ScalerByFlags[];

  /** The fields in which it names other objects. */
  names?: readonly NameField[];
  /** For a cluster-scoped kind: the namespace in which its controller usually runs, and looks for the Secrets that it names. */
  usualNamespace?: string;
  /** Where its objects list the parts that a reference can single out, as a path with dots. */
  sections?: string;
  /** Why it turns away an object that names it at `path`, if it does. */
  refuses?(own: Placed, user: Placed, path: KeyPath): Refusal | undefined;
  /**
   * Its `spec.selector` picks these by their labels, in the namespaces of its `spec.namespaceSelector`. `ports` has the
   * names of the ports that it scrapes, as a path with dots.
   */
  watches?: { picks: 'pods' | 'Services'; ports: string };
  secret?: MadeSecret;
  /** What it makes that is no object, and that others name: a database. */
  defines?(value: JsonObject): { noun: string; name: string; path: KeyPath }[];
  /** Where it lists further Secrets that are made for it, as a path with dots in which `*` is any item. */
  secretNames?: string;
  /** Its operator makes Services of its name with these endings. It may make more. */
  serviceSuffixes?: readonly string[];
  /** For a store that serves the Secrets of a namespace: that namespace. */
  servedNamespace?(value: JsonObject): string | undefined;
  /** The keys that it fetches, and those that its templates read. Undefined when Git does not show all that it fetches. */
  templateKeys?(value: JsonObject): { fetched: string[]; read: SecretKey[] } | undefined;
  /** What it refuses or cannot use in an object that Kubernetes accepts. `before` is the object that the change replaces. */
  flaws?(own: Placed, before?: Placed): Flaw[];
  /** The requests that it takes, as far as they can be compared with those of another object of the kind. */
  routes?(own: Placed): Route[];
  /** The hosts that it serves over TLS, by the certificates that it offers for them. */
  securedHosts?(value: JsonObject): SecuredHosts[];
  /** Where it splits traffic, as a path with dots in which `*` is any item. */
  weights?: string;
  /** The objects in its namespace that it writes to, besides a Secret that it makes. */
  claims?(value: JsonObject): Claim[];
  /** The defaults that its CRD has inside lists that are replaced whole. */
  listDefaults?: ListDefaults;
  /** Whether it has the controller make the CRD of a kind. `perhaps` when only their names suggest it. */
  makesCrd?(value: JsonObject, kind: { group: string; kind: string }): boolean | 'perhaps';
  /** It brings a namespace of its own name into being. */
  makesNamespace?: true;
  /** Its spec holds only what the API server puts there. */
  hasNoOwnSpec?: true;
  /** An operator runs a database, a queue or a store for it. */
  holdsData?: true;
  /** Whether it tells that operator to leave its claims when it is deleted. */
  keepsClaims?(value: JsonObject): boolean;
  /** It only uses or describes other objects. */
  isPassive?: true;
}

/** An object, with the namespace that it ends up in. */
export interface Placed {
  namespace: string;
  /** Those of its Namespace, when Git has that. */
  namespaceLabels?: JsonObject;
  value: JsonObject;
}

export interface Flaw {
  path: KeyPath;
  /** A clause that follows the object's name, and then a sentence with the consequence. It quotes nothing secret. */
  problem: string;
  help: string;
  /** The field has yet to be filled in, which whatever deploys the object may still do. */
  isBlank?: true;
  /** It holds only for a whole object or all values of a chart, and not for a patch or a file by itself. */
  isOfWhole?: true;
}

/** Requests that an object takes. */
export interface Route {
  /** A host name, or the IP address of a load balancer. */
  host: string;
  /** Equal for two routes that take the same requests to that host through the same controller. */
  scope: string;
  path: KeyPath;
}

export interface Refusal {
  /** A clause: `it admits only routes of its own namespace`. */
  reason: string;
  help: string;
  /** The fields that disagree, in the object that refuses and in the one that names it. */
  paths: { own: KeyPath; user: KeyPath };
  /** It goes by the labels of the other's Namespace. */
  isByLabels?: true;
}

export interface SecuredHosts {
  hosts: readonly string[];
  /** Of the first host. */
  path: KeyPath;
  /** The Secrets, in the object's namespace, that hold the certificates. */
  secrets: readonly string[];
  /** The fields in which the object itself says which hosts those are issued for. */
  listed?: readonly KeyPath[];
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

export interface ScalerByFlags {
  type: 'proportional';
  managers: readonly string[];
  /** Of the flag that names the target. */
  reference: KeyPath;
  /** The namespace is empty for the autoscaler's own. */
  target: { group: string; kind: string; namespace: string; name: string };
}

/** A bound is undefined when it is no number. */
export interface ReplicaRange {
  min: number | undefined;
  max: number | undefined;
}

/** What an object needs another for. */
export type Use =
  | 'volume'
  | 'file'
  | 'environment'
  | 'account'
  | 'pull-secret'
  | 'backend'
  | 'certificate'
  | 'scale'
  | 'class'
  | 'storage'
  | 'parent'
  | 'filter'
  | 'role'
  | 'subject'
  | 'issuer'
  | 'store'
  | 'rollout'
  | 'setting'
  | 'address'
  | 'database';

/** A field that holds the name of another object. A field `name` goes by the `kind`, `group` and `namespace` beside it. */
export interface NameField {
  use: Use;
  /** A path with dots, in which `*` is any item of a list. */
  at: string;
  /** The key that has the name, when `at` leads to a map such as the annotations. `KEY-kind` and `KEY-group` stand beside it. */
  key?: string;
  /** Each as `group/Kind`. The first is the default. */
  kinds: readonly string[];
  /** The field that has the name or number of the Service's port. `path` is that of the name. */
  port?(path: KeyPath, value: JsonObject): KeyPath | undefined;
  /** The field beside the name that singles out one of the object's keys or `sections`. */
  part?: { type: 'key' | 'section'; field: string };
  /** The key that the controller reads from the Secret. */
  needsKey?: string;
  /** For a text that may be more than a name. Undefined when it means no object of the cluster. */
  read?(text: string): { name: string; namespace?: string } | undefined;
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
  /** The names of what it fetches from its store. */
  remoteNames?(value: JsonObject): string[];
  /** Whether it replaces or removes this key of a Secret that exists. Default: every key. */
  writes?(value: JsonObject, key: string): boolean;
}

export interface SecretKey {
  value: string;
  /** Where the object names it. */
  path: KeyPath;
}

/** A field that a controller writes. */
export interface Overwrite {
  path: KeyPath;
  /** A phrase that a sentence can go on with: `cert-manager injects the CA there`. */
  reason: string;
  /** What it writes, or an example of that. */
  live?: Json;
  /** Delete the field, write `live` there, take the whole object out of Git, or keep the field and ignore it. */
  cure: 'delete' | 'write' | 'remove-object' | 'ignore';
  /** The jq path expression that hides what it writes, where the path does not tell. */
  expression?: string;
  /** A sentence that goes with the cure. */
  hint?: string;
  /** The sync option that keeps a sync from overwriting the field once it is ignored, if not the usual one. */
  syncOption?: string;
  /** Server-side apply does not send the value that Git has, as it is empty. */
  isOnlyClientSide?: boolean;
}

/** Another object, and what the controller writes there. */
export interface Claim {
  group: string;
  kind: string;
  name: string;
  overwrites(target: JsonObject): Overwrite[];
}

interface ListDefaults {
  /** For the maps at each path, in which `*` is any item, the defaults of their fields. */
  fields: Readonly<Record<string, JsonObject>>;
  /** They differ from one version of the CRD to the next, so writing them out may not be enough. */
  varies?: true;
}

/** How charts commonly name a key of their values whose text is the name of an object. */
interface ValueKey {
  /** For the last two keys of the path, joined by a dot. List indexes do not count. */
  key: RegExp;
  /** `made`: the chart makes the object. */
  use: Use | 'made';
  /** As `group/Kind`. */
  kind: string;
}
