import { once } from '../memo.ts';
import { at, isObject, type Json, type JsonObject, listAt, objectAt, stringAt, stringsAt } from '../yaml/value.ts';
import type { Schema, ValueType } from './schema.ts';
import { builtInType } from './table.ts';

/** What a CustomResourceDefinition says of its kind. */
export interface Crd {
  group: string;
  kind: string;
  clusterScoped: boolean;
  versions: readonly CrdVersion[];
}

interface CrdVersion {
  /** `v1` */
  name: string;
  served: boolean;
  /** The field that an autoscaler writes. */
  scalePath: readonly string[] | undefined;
  schema: Schema;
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
        schema: objectSchema(
          at(value, 'spec', 'preserveUnknownFields') === true ? undefined : at(version, 'schema', 'openAPIV3Schema'),
        ),
      };
    }),
  }));
}

const anything: Schema = { type: 'any' };
const keepsUnknown = 'x-kubernetes-preserve-unknown-fields';
const types: readonly ValueType[] = ['object', 'array', 'string', 'integer', 'number', 'boolean'];

/** Of a whole custom resource. */
export function objectSchema(openApi: Json | undefined): Schema {
  const schema = readSchema(isObject(openApi) ? openApi : { type: 'object', [keepsUnknown]: true }, false);
  return withFields(schema, { apiVersion: anything, kind: anything, metadata: builtInType('meta.v1.ObjectMeta') });
}

function readSchema(openApi: Json | undefined, isInLoose: boolean): Schema {
  if (!isObject(openApi)) return anything;
  const isOpen = openApi[keepsUnknown] === true;
  const inner = (part: Json | undefined) => readSchema(part, isInLoose || isOpen);
  const type = openApi['x-kubernetes-int-or-string'] ? 'int-or-string' : types.find((each) => each === openApi.type);
  const common = { openApi, enum: Array.isArray(openApi.enum) ? openApi.enum : undefined };
  if (type === 'array') {
    const listType = openApi['x-kubernetes-list-type'];
    const keys = listType === 'map' ? stringsAt(openApi, 'x-kubernetes-list-map-keys') : undefined;
    // The items of an open list are open too.
    const items = isOpen ? anything : inner(openApi.items);
    return { ...common, type, items, keys, isSet: listType === 'set' };
  }
  if (type !== 'object') return { ...common, type: type ?? 'any' };
  const properties = Object.entries(objectAt(openApi, 'properties'));
  const schema: Schema = {
    ...common,
    type,
    fields: lazily(() => new Map(properties.map(([name, field]) => [name, inner(field)]))),
    items: isOpen || openApi.additionalProperties ? inner(openApi.additionalProperties) : undefined,
    isLoose: isInLoose || properties.length === 0,
  };
  const isEmbedded = openApi['x-kubernetes-embedded-resource'] === true;
  return isEmbedded ? withFields(schema, { apiVersion: anything, kind: anything, metadata: anything }) : schema;
}

function withFields(schema: Schema, fields: Record<string, Schema>): Schema {
  return { ...schema, fields: lazily(() => new Map([...(schema.fields?.() ?? []), ...Object.entries(fields)])) };
}

function lazily<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** Of a CRD or an APIService; undefined for any other object. */
export function groupServedBy(value: JsonObject): string | undefined {
  return value.kind === 'CustomResourceDefinition' || value.kind === 'APIService'
    ? stringAt(value, 'spec', 'group')
    : undefined;
}

/**
 * What a CRD or an APIService adds to `.Capabilities.APIVersions`. An APIService does not show its kinds. A name with
 * anything unusual in it never reaches Helm's command line.
 */
export function apisServedBy(value: JsonObject): string[] {
  const crd = readCrd(value);
  const versions = crd?.versions.filter(({ served }) => served).map(({ name }) => `${crd.group}/${name}`) ?? [];
  const apis =
    value.kind === 'APIService'
      ? [`${stringAt(value, 'spec', 'group')}/${stringAt(value, 'spec', 'version')}`]
      : versions.flatMap((version) => [version, `${version}/${crd?.kind}`]);
  return apis.filter((api) => /^[\w./-]+$/.test(api));
}
