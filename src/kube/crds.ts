import { once } from '../memo.ts';
import { at, type JsonObject, listAt, stringAt } from '../yaml/value.ts';

/** What a CustomResourceDefinition says of its kind. */
export interface Crd {
  group: string;
  kind: string;
  clusterScoped: boolean;
  versions: readonly CrdVersion[];
}

export interface CrdVersion {
  /** `v1` */
  name: string;
  served: boolean;
  /** The field that an autoscaler writes. */
  scalePath: readonly string[] | undefined;
}

const crds = new WeakMap<JsonObject, Crd>();

/** Undefined for any other object. */
export function readCrd(value: JsonObject): Crd | undefined {
  if (value.kind !== 'CustomResourceDefinition') return undefined;
  return once(crds, value, () => ({
    group: stringAt(value, 'spec', 'group'),
    kind: stringAt(value, 'spec', 'names', 'kind'),
    clusterScoped: at(value, 'spec', 'scope') === 'Cluster',
    versions: listAt(value, 'spec', 'versions').map((version) => {
      const scalePath = stringAt(version, 'subresources', 'scale', 'specReplicasPath');
      return {
        name: stringAt(version, 'name'),
        served: at(version, 'served') === true,
        scalePath: /^\.spec\.[\w.]+$/.test(scalePath) ? scalePath.split('.').slice(1) : undefined,
      };
    }),
  }));
}
