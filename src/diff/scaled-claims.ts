import { hasSyncOption } from '../argo/application.ts';
import { type Application, ignoreRuleSetsOf } from '../fleet/model.ts';
import { applyIgnoreRules, hiding } from '../ignore/apply.ts';
import { losesClaimsWhenScaled } from '../kube/pods.ts';
import { type Resource, toResource } from '../kube/resource.ts';
import { originOf } from '../yaml/origin.ts';
import { at, type KeyPath, listAt, objectAt, stringAt } from '../yaml/value.ts';
import type { Deletion, Pair, ResourceChange, Timing } from './model.ts';

const replicasPath = ['spec', 'replicas'];
const startPath = ['spec', 'ordinals', 'start'];

/** The claims of more pods than this are not listed. */
const mostPods = 100;

/**
 * Under `whenScaled: Delete`, Kubernetes deletes the claims of the pods that an edit takes from a StatefulSet.
 * `owner.after` applies the edit, and may have taken the StatefulSet over.
 */
export async function scaledAwayClaims(
  owner: Pair<Application>,
  { before, after }: Pair<Resource>,
  timing: () => Timing & Pick<Deletion, 'uncertain'>,
): Promise<ResourceChange[]> {
  if (!losesClaimsWhenScaled(after)) return [];
  const [old, now] = [ordinalsOf(before), ordinalsOf(after)];
  const path = old.start === now.start ? replicasPath : startPath;
  const isIgnored = path === replicasPath && (await isCountIgnored(owner.after, after));
  if (isIgnored && hasSyncOption(owner.after.value, 'RespectIgnoreDifferences=true')) return [];
  const removal: Deletion = {
    action: 'delete',
    why: 'scaled',
    ...timing(),
    // Something else sets the count, so Git does not show which pods there are.
    ...(isIgnored && { uncertain: true }),
    start: {
      application: owner.before,
      resource: before,
      edit: { after, by: owner.after, field: { before: path, after: path } },
    },
  };
  const ends = Array.from({ length: Math.min(old.count, mostPods / 2) }, (_, index) => [index, old.count - 1 - index]);
  return [...new Set(ends.flat())]
    .map((index) => old.start + index)
    .filter((ordinal) => ordinal < now.start || ordinal >= now.start + now.count)
    .sort((a, b) => a - b)
    .flatMap((ordinal) => claimsOf(before, ordinal))
    .map((claim) => ({ action: 'delete', before: claim, resource: claim, fields: [], removal }));
}

/** Whichever argocd-cm applies. */
async function isCountIgnored(application: Application, workload: Resource): Promise<boolean> {
  const value = { ...workload.value, spec: { replicas: 1, ...objectAt(workload.value, 'spec') } };
  const outcomes = await Promise.all(
    ignoreRuleSetsOf(application).map((rules) => applyIgnoreRules(rules, { ...workload, value })),
  );
  return outcomes.every((outcome) => hiding(outcome, replicasPath));
}

function ordinalsOf({ value }: Resource): { start: number; count: number } {
  const numberAt = (path: KeyPath, unset: number) => Number(at(value, ...path) ?? unset);
  return { start: numberAt(startPath, 0), count: numberAt(replicasPath, 1) };
}

function claimsOf({ value, origin, name, namespace }: Resource, ordinal: number): Resource[] {
  return listAt(value, 'spec', 'volumeClaimTemplates').map((template, index) => {
    const metadata = { name: `${stringAt(template, 'metadata', 'name')}-${name}-${ordinal}` };
    const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec: objectAt(template, 'spec') };
    return toResource({ value: claim, origin: originOf(origin, 'spec', 'volumeClaimTemplates', index) }, namespace);
  });
}
