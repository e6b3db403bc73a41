import type { Cluster } from '../../cluster/cluster.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import type { Resource, ResourceId } from '../../kube/resource.ts';
import type { KeyPath } from '../../yaml/value.ts';

/** A resource does not fit another that it is meant to work with. */
export interface Mismatch {
  /** Tells the mismatches of one resource apart. */
  key: string;
  message: string;
  help: string;
  /** The field at fault in the resource, and the one that it disagrees with in the other. */
  path: KeyPath;
  other: Deployed & { path: KeyPath };
  /** What the field names. */
  target?: ResourceId;
  /** It counts only if the change edits this field of the resource, or adds the resource. */
  needsEditOf?: KeyPath;
  /** It holds only if nothing is unrendered in this namespace. */
  absentIn?: string;
}

/** One way in which two resources must fit. */
export interface Fit {
  mismatchesOf(cluster: Cluster, user: Deployed): Promise<Mismatch[]>;
  /** The resources that an edit to this one may stop fitting it. */
  usersOf?(cluster: Cluster, resource: Resource): Promise<readonly Deployed[]>;
}
