import type { Assumption } from '../../argo/assumption.ts';
import type { Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import type { Repo } from '../../repo/repo.ts';
import { type Place, placeAt } from '../../yaml/origin.ts';
import type { KeyPath } from '../../yaml/value.ts';
import { type Application, type Fleet, sourceOf } from '../model.ts';

const remedy = "Set the chart's own switch for that kind of cluster, or give the source the cluster's apiVersions.";

/**
 * What it rests on that a resource has a field. Charts ask which APIs the cluster serves and leave keys out by that, as
 * many do with `fsGroup` on OpenShift, and we render for a cluster that has only the built-in ones.
 */
export function assumptionsOfField(
  { repo }: Fleet,
  application: Application,
  resource: Resource,
  path: KeyPath,
): Assumption[] {
  const reads = sourceOf(application, resource)?.reads ?? [];
  const place = once(known, reads, () => omittedKeys(repo, reads)).get(String(path.at(-1)));
  return place ? [{ kind: 'cluster-apis', place, remedy }] : [];
}

const known = new WeakMap<readonly string[], ReadonlyMap<string, () => Place>>();

function omittedKeys(repo: Repo, reads: readonly string[]): Map<string, () => Place> {
  const templates = reads.filter((path) => /(^|\/)templates\//.test(path)).flatMap((path) => repo.readable(path) ?? []);
  if (!templates.some(({ text }) => text.includes('.Capabilities.APIVersions'))) return new Map();
  const omissions = templates.flatMap((file) =>
    [...file.text.matchAll(/\b(?:omit|unset) [^}\n]*/g)].map((call) => ({ file, call })),
  );
  return new Map(
    omissions.flatMap(({ file, call }) =>
      [...call[0].matchAll(/"(\w+)"/g)].map(([, key = '']) => [key, () => placeAt(file, call.index)] as const),
    ),
  );
}
