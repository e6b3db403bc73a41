import { destinationOf, inCluster, sourceAddresses } from '../argo/application.ts';
import { restsOn } from '../argo/assumption.ts';
import { areOtherEnvironments, environmentsOf } from '../argo/environments.ts';
import type { Fleet, PlannedApplication, Root } from '../fleet/model.ts';
import { Memo, once } from '../memo.ts';

/** What `areAlternatives` compares, for one root or one folder of loose files. */
interface Traits {
  isSwitchedOff: boolean;
  /** The environments that its path names. */
  environments: readonly string[];
  /** The `signaturesOf` its Applications. */
  applications: Set<string>;
}

/** Anything that deploys to a cluster: an Application, or a root that is applied by hand. */
export interface Resident extends Pick<PlannedApplication, 'argocd' | 'root' | 'cluster'> {
  name?: string;
}

export function residentOf(root: Root): Resident {
  return { argocd: root.argocd, root, cluster: inCluster.name };
}

/** Decides which Applications of a fleet deploy to the same cluster. */
export class ClusterIdentity {
  private readonly traits = new Map<string, Traits>();
  private readonly answers = new Memo<boolean>();

  constructor(private readonly fleet: Pick<Fleet, 'declared'>) {}

  /**
   * Whether both deploy to one cluster: same destination, and roots that are not alternatives. They may be of different
   * sides of a change.
   */
  areNeighbours(a: Resident, b: Resident): boolean {
    if (a.cluster !== b.cluster) return false;
    if (a.argocd === b.argocd) return true;
    const [one, other] = [this.traitsOf(a), this.traitsOf(b)];
    return this.answers.get(one, b.argocd, () => !areAlternatives(one, other));
  }

  private traitsOf({ argocd, root, name }: Resident): Traits {
    if (this.traits.size === 0)
      for (const each of this.fleet.declared) {
        const { applications } = once(this.traits, each.argocd, () => traitsOfRoot(each.root));
        for (const signature of signaturesOf(each)) applications.add(signature);
      }
    return once(this.traits, argocd, () => ({ ...traitsOfRoot(root), applications: new Set(name ? [name] : []) }));
  }
}

/**
 * Two Applications count as the same if they share a signature: their name, or their sources with their destination.
 */
export function signaturesOf({ name, cluster, value }: PlannedApplication): string[] {
  return [name, JSON.stringify([cluster, destinationOf(value).namespace, sourceAddresses(value)])];
}

/** Whether two roots are never applied to the same cluster, like the dev and prod copies of one setup. */
function areAlternatives(a: Traits, b: Traits): boolean {
  const [fewer, more] = a.applications.size < b.applications.size ? [a, b] : [b, a];
  return (
    a.isSwitchedOff ||
    b.isSwitchedOff ||
    areOtherEnvironments(a.environments, b.environments) ||
    [...fewer.applications].some((name) => more.applications.has(name))
  );
}

function traitsOfRoot(root: Root): Traits {
  return { isSwitchedOff: restsOn(root, 'switched-off'), environments: environmentsOf(root), applications: new Set() };
}
