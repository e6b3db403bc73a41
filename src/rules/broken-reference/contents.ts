import { destinationOf } from '../../argo/application.ts';
import { appliedResources } from '../../diff/resources.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { podLabelsOf } from '../../kube/pods.ts';
import { hasPart, type Provision, provisionsOf } from '../../kube/provisions.ts';
import { type PodSelector, podSelectorOf, type Reference, referencesOf } from '../../kube/references.ts';
import { type Resource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { satisfies } from '../../kube/selector.ts';
import { append } from '../../lists.ts';
import { Memo } from '../../memo.ts';

/** A resource, and the Application that deploys it. */
export interface Deployed {
  application: Application;
  resource: Resource;
}

/** Kubernetes puts these in every namespace. */
const alwaysThere = new Set(['ServiceAccount default', 'ConfigMap kube-root-ca.crt']);

/** Controllers give pods these labels, so no template has them. */
const addedLabel =
  /^(statefulset\.kubernetes\.io\/|apps\.kubernetes\.io\/|batch\.kubernetes\.io\/|job-name$|controller-|(rollouts-)?pod-template-hash$)/;

const known = new Memo<Contents>();

/** What one side of a change deploys to the cluster that this Application deploys to. */
export function contentsOf(fleet: Fleet, { argocd, cluster }: Application): Contents {
  return known.get(fleet, `${argocd}\n${cluster}`, () => {
    const applications = fleet.applications.filter((each) => each.argocd === argocd && each.cluster === cluster);
    return new Contents(applications);
  });
}

export class Contents {
  readonly deployed: readonly Deployed[];
  private readonly provisions = new Map<string, Provision[]>();
  private readonly users = new Map<string, (Deployed & { reference: Reference })[]>();

  constructor(private readonly applications: readonly Application[]) {
    this.deployed = applications.flatMap((application) =>
      appliedResources(application).map((resource) => ({ application, resource })),
    );
    for (const each of this.deployed) {
      for (const provision of provisionsOf(each.resource))
        append(this.provisions, resourceKey(provision.target), provision);
      for (const reference of neededBy(each.resource))
        append(this.users, resourceKey(reference.target), { ...each, reference });
    }
  }

  provides({ target, part }: Pick<Reference, 'target' | 'part'>): boolean {
    if (alwaysThere.has(`${target.kind} ${target.name}`)) return true;
    return this.provisions.get(resourceKey(target))?.some((provision) => hasPart(provision, part)) ?? false;
  }

  usersOf(target: ResourceId): readonly (Deployed & { reference: Reference })[] {
    return this.users.get(resourceKey(target)) ?? [];
  }

  selectorsIn(namespace: string): (Deployed & { selector: PodSelector })[] {
    return this.deployed.flatMap((each) => {
      const selector = each.resource.namespace === namespace && podSelectorOf(each.resource);
      return selector ? [{ ...each, selector }] : [];
    });
  }

  hasPodsFor(selector: PodSelector, namespace: string): boolean {
    return this.deployed.some(({ resource }) => resource.namespace === namespace && selects(selector, resource));
  }

  /** Those whose destination it is. Any part of them that was not rendered may put anything there. */
  applicationsIn(namespace: string): Application[] {
    return this.applications.filter(({ value }) => destinationOf(value).namespace === namespace);
  }
}

/** What the resource does not work without. A route's certificate is usually made for it, and often has a fallback. */
export function neededBy(resource: Resource): Reference[] {
  return referencesOf(resource).filter(({ optional, use }) => !optional && use !== 'certificate');
}

/** Whether the selector picks the pods of this workload, or may. */
export function selects({ requirements }: PodSelector, workload: Resource): boolean {
  const labels = podLabelsOf(workload.value);
  if (!labels) return false;
  const written = requirements.filter(({ key }) => !addedLabel.test(key));
  return satisfies(written, (key) => (Object.hasOwn(labels, key) ? labels[key] : undefined)) !== false;
}
