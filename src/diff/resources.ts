import { isHook } from '../argo/hooks.ts';
import { type Application, appliedKey, appliedResources, type PlannedApplication } from '../fleet/model.ts';
import { kindsWith } from '../kube/controllers/index.ts';
import { podTemplatePath } from '../kube/pods.ts';
import type { Resource } from '../kube/resource.ts';
import { startsWith, stringAt } from '../yaml/value.ts';
import { changedFields } from './fields.ts';
import type { FieldChange, Pair, ResourceChange } from './model.ts';
import { type Pairing, pairUp } from './pairing.ts';
import { hasVolatileName } from './volatile.ts';

/** Kustomize's hash, or a chart's checksum. */
const hashSuffix = /-([24-9bcdfghkmt]{10}|(?=[a-f]*\d)[\da-f]{8,64})$/;

function withoutHash(resource: Resource): string {
  const isGenerated = resource.group === '' && ['ConfigMap', 'Secret'].includes(resource.kind);
  return appliedKey(isGenerated ? { ...resource, name: resource.name.replace(hashSuffix, '-#') } : resource);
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
      ? appliedKey({ ...resource, name: '#' })
      : appliedKey(resource);
  const keys = before.cluster === after.cluster ? [appliedKey, withoutHash, withoutRandomName] : [];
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

const rollingKinds = kindsWith('rollsOut');

export function restartsPods({ kind, value }: Resource, fields: readonly FieldChange[]): boolean {
  const template = rollingKinds.includes(kind) && podTemplatePath(value);
  const waits = stringAt(value, 'spec', 'updateStrategy', 'type') === 'OnDelete';
  return !!template && !waits && fields.some(({ after }) => startsWith(after, template));
}

export async function renderBoth({ before, after }: Pair<PlannedApplication>): Promise<Pair<Application>> {
  const sides = await Promise.all([before.rendered(), after.rendered()]);
  return { before: sides[0], after: sides[1] };
}
