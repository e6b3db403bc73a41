import { annotation } from '../kube/resource.ts';
import type { JsonObject } from '../yaml/value.ts';

/** Hooks are never compared with the cluster, so ignore rules and self-heal do not concern them. */
export function isHook(value: JsonObject): boolean {
  const helm = annotation(value, 'helm.sh/hook');
  return annotation(value, 'argocd.argoproj.io/hook') !== '' || (helm !== '' && helm !== 'crd-install');
}
