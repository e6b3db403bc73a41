import { type Application, appliedResources } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { exclusionsOf } from './exclusions.ts';

/** Whether Argo CD ever sends the resource to the cluster, under every argocd-cm that may apply. */
export function isApplied(resource: Resource, application: Application): boolean {
  return appliedResources(application).includes(resource) && !exclusionsOf(application, resource).some(Boolean);
}
