import type { Application, ApplicationSet, Fleet, PlannedApplication, Source } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import type { KeyPath } from '../yaml/value.ts';
import type { Pairing } from './pairing.ts';

/** One thing, as the base and the head have it. */
export interface Pair<T> {
  before: T;
  after: T;
}

/** Pairs the Applications and sets of the head with those of the base. It is worked out before rendering. */
export interface Counterparts {
  base: Fleet;
  head: Fleet;
  /** Every declared Application that both sides have, changed or not. So is one that is renamed, or switched on or off. */
  pairs: readonly Pair<PlannedApplication>[];
  /** By name alone, as Argo CD goes. `added` and `removed` hold only those that the other side is known to lack. */
  applications: Pairing<PlannedApplication>;
  sets: Pairing<ApplicationSet>;
  /** From an Application of the base to the one that deploys the same to the same place under another name. */
  renamed: ReadonlyMap<PlannedApplication, PlannedApplication>;
}

/** What a merge does. Rules read this; it holds the real values, a Secret's too. */
export interface FleetDiff extends Counterparts {
  /** The declared Applications of each side that may differ from the other. The rest are alike, and need no render. */
  examined: Pair<readonly Application[]>;
  /** The examined Applications that both sides have. */
  compared: readonly Pair<Application>[];
  /** The Applications that change. A rename is a `delete` and a `create`. */
  changes: readonly ApplicationChange[];
}

export interface ApplicationChange {
  /** `delete`: it leaves Git. `removal` says whether it leaves the cluster too. */
  action: 'create' | 'update' | 'delete';
  before?: Application;
  after?: Application;
  /** The later of the two. */
  application: Application;
  /** Of the Application object. An `update` has one when the object passes to another parent or set. */
  removal?: Removal;
  /** The Application that deploys the same to the same place under another name. */
  renamedTo?: PlannedApplication;
  sync: 'automated' | 'manual';
  /** All of it was rendered, on each side that has it. */
  complete: boolean;
  /** A source that the change edits and that was not rendered, so that more may change than is shown. */
  uncheckedSource?: Source;
  /** Of its own manifest. */
  fields: readonly FieldChange[];
  resources: readonly ResourceChange[];
  /** What its sync deletes and makes anew because of `Force`, edited or not. */
  forced: readonly (Pair<Resource> & { removal: Deletion })[];
  /** How many fields are left out because they differ at every render. */
  volatile: number;
}

export interface ResourceChange {
  action: 'create' | 'update' | 'delete' | 'leave';
  before?: Resource;
  /** The resource stays in Git. A `delete` has one too when it becomes a hook, or goes with something else and is made anew. */
  after?: Resource;
  /** The later of the two. */
  resource: Resource;
  /** Between `before` and `after`. When the name is among them, `after` is a new object that replaces the old one. */
  fields: readonly FieldChange[];
  /** For `delete` and `leave`. */
  removal?: Removal;
  /** Another Application that has the resource after the change. `shared`: it had it before, too. */
  heir?: { application: Application; shared: boolean };
}

/** `sync`: at a later sync that a person starts. `confirmation`: once a person approves it. */
export type When = 'merge' | 'sync' | 'confirmation';

export interface Timing {
  when: When;
  /** `window`: a sync window may put it off, but it needs nobody. `promotion`: the merge only writes to `hydrateTo`. */
  waitsFor?: 'window' | 'promotion';
}

/**
 * - `pruned`: its Application prunes it. `pruned-first`: the same, before it gets the policy or project that would keep it.
 * - `finalizer`: it goes with its Application. `namespace`, `crd`: with its Namespace or CRD. `scaled`: with its pod.
 * - `set`: its ApplicationSet deletes it. `root-chart`: it leaves a chart that is installed by hand.
 * - `hook`: it becomes one. `force`: the sync option `Force` makes it anew.
 */
export interface Deletion extends Timing {
  action: 'delete';
  why:
    | 'pruned'
    | 'pruned-first'
    | 'finalizer'
    | 'namespace'
    | 'crd'
    | 'scaled'
    | 'set'
    | 'root-chart'
    | 'hook'
    | 'force';
  /** It may well not happen: it takes a race, or rests on something that Git does not show. */
  uncertain?: true;
  /**
   * The first cause: a resource that leaves its Application or is edited, or an Application that its set or root drops.
   */
  start: {
    application: Application;
    resource?: Resource;
    /** Without a `field`, the resource's annotations are the cause. `by` is the Application that applies it. */
    edit?: { after: Resource; by?: Application; field?: Pair<KeyPath> };
    /** `resource` is pruned without what it owns. */
    orphans?: true;
    /** It is the root chart that drops the Application, or its set. */
    inRootChart?: true;
  };
}

/**
 * - `no-prune`: its Application syncs by itself and does not prune. `guard`: an annotation or option that the base had.
 * - `crd`, `hook`: Argo CD does not track the one, or prune the other. `skip`: it gains the hook `Skip`.
 * - `managed-namespace`: `managedNamespaceMetadata` keeps it. `system-namespace`: Kubernetes refuses to delete it.
 * - `emptied`: automated sync refuses to prune everything. `extraneous`: its removal starts no sync. In both cases the
 *   next sync that does run prunes it.
 * - `no-finalizer`: its Application goes and takes nothing along. `owner-stays`: its Application or set stays.
 * - `by-hand`: no Application deploys it. `set-policy`: its ApplicationSet may not delete. `orphaned`: its set goes without it.
 * - `not-permitted`: its Application's project refuses its kind or namespace. `cluster-removed`: Argo CD loses its cluster.
 * - `other-cluster`: its Application turns to another cluster. `adopted`: another Application takes it over in time.
 */
export interface Leaving {
  action: 'leave';
  why:
    | 'no-prune'
    | 'guard'
    | 'crd'
    | 'hook'
    | 'skip'
    | 'managed-namespace'
    | 'system-namespace'
    | 'emptied'
    | 'extraneous'
    | 'no-finalizer'
    | 'owner-stays'
    | 'by-hand'
    | 'set-policy'
    | 'orphaned'
    | 'not-permitted'
    | 'cluster-removed'
    | 'other-cluster'
    | 'adopted';
}

/** What happens to a live object once its Application, set or root no longer has it. */
export type Removal = Deletion | Leaving;

/** A field that differs between two versions of an object. List items move, so it has a key path in each. */
export interface FieldChange {
  /** `reordered`: a list whose items are told apart by their keys has them in another order. */
  type: 'added' | 'changed' | 'removed' | 'reordered';
  /** For an added or removed list item, the side that lacks it has the path of the list. */
  before: KeyPath;
  after: KeyPath;
  /** For people, with list items by their keys: `spec.template.spec.containers[web].env[LOG_LEVEL].value`. */
  path: string;
}
