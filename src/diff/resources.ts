import { isHook, syncStepOf } from '../argo/hooks.ts';
import type { Application } from '../fleet/model.ts';
import { podTemplatePath } from '../kube/pods.ts';
import { type Resource, resourceKey } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { startsWith, stringAt } from '../yaml/value.ts';
import { changedFields } from './fields.ts';
import type { FieldChange, Pair, ResourceChange } from './model.ts';
import { type Pairing, pairUp } from './pairing.ts';
import { hasVolatileName } from './volatile.ts';

/** Kustomize's hash, or a chart's checksum. */
const hashSuffix = /-([24-9bcdfghkmt]{10}|(?=[a-f]*\d)[\da-f]{8,64})$/;

const appliedByList = new WeakMap<readonly Resource[], readonly Resource[]>();

/** What a sync applies: of two resources with one identity the last, and no hook that is not part of it. */
export function appliedResources({ resources }: Application): readonly Resource[] {
  return once(appliedByList, resources, () => {
    const keyOf = (each: Resource) => `${identityOf(each)} ${isHook(each.value)}`;
    return [...new Map(resources.filter(({ value }) => syncStepOf(value)).map((each) => [keyOf(each), each])).values()];
  });
}

function identityOf(resource: Resource): string {
  return `${resourceKey(resource)} ${resource.name ? '' : stringAt(resource.value, 'metadata', 'generateName')}`;
}

function withoutHash(resource: Resource): string {
  const isGenerated = resource.group === '' && ['ConfigMap', 'Secret'].includes(resource.kind);
  return identityOf(isGenerated ? { ...resource, name: resource.name.replace(hashSuffix, '-#') } : resource);
}

/** Equal renders share their values, so this is quick. */
export function rendersAlike({ before, after }: Pair<Application>): boolean {
  const isSame = ({ value, namespace }: Resource, index: number) =>
    value === before.resources[index]?.value && namespace === before.resources[index].namespace;
  return (
    before.cluster === after.cluster &&
    before.resources.length === after.resources.length &&
    after.resources.every(isSame)
  );
}

/** Which resources of an Application are the same on both sides, changed or not. None are, on another cluster. */
export function pairResources({ before, after }: Pair<Application>): Pairing<Resource> {
  const withoutRandomName = (resource: Resource) =>
    [before, after].some((side) => hasVolatileName(side, resource))
      ? identityOf({ ...resource, name: '#' })
      : identityOf(resource);
  const keys = before.cluster === after.cluster ? [identityOf, withoutHash, withoutRandomName] : [];
  return pairUp(appliedResources(before), appliedResources(after), keys);
}

/** The two are paired, so whether the namespace is written out or comes from the destination is no difference. */
export function resourceFields({ before, after }: Pair<Resource>): readonly FieldChange[] {
  const fields = changedFields(before.value, after.value);
  return fields.filter(({ path }) => path !== 'metadata.namespace');
}

/** Whether these changes start a sync. A hook does not, and a resource that a guard keeps from pruning does. */
export function startsSync(changes: readonly ResourceChange[]): boolean {
  return changes.some(
    ({ action, removal, resource }) => (action !== 'leave' || removal?.why === 'guard') && !isHook(resource.value),
  );
}

const rollingKinds = ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout', 'DeploymentConfig'];

export function restartsPods({ kind, value }: Resource, fields: readonly FieldChange[]): boolean {
  const template = rollingKinds.includes(kind) && podTemplatePath(value);
  const waits = stringAt(value, 'spec', 'updateStrategy', 'type') === 'OnDelete';
  return !!template && !waits && fields.some(({ after }) => startsWith(after, template));
}
