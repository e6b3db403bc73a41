import { hasSyncOption } from '../../argo/application.ts';
import { isHook } from '../../argo/hooks.ts';
import { argoKindOf } from '../../argo/objects.ts';
import type { Application } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';

export function isComparable({ name, namespace, value }: Resource): boolean {
  return name !== '' && !hasUnknown(name) && !hasUnknown(namespace) && !isHook(value);
}

/** One finding counts objects of one class: those that deploy others, or all the rest. */
export function classOf(resource: Resource | undefined): 'deployer' | 'plain' {
  const kind = resource && argoKindOf(resource);
  return kind === 'Application' || kind === 'ApplicationSet' ? 'deployer' : 'plain';
}

export function refusesShared({ value }: Application): boolean {
  return hasSyncOption(value, 'FailOnSharedResource=true');
}
