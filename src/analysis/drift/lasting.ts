import { isBuiltIn } from '../../kube/kinds.ts';
import { identify, type Kind } from '../../kube/resource.ts';
import type { Schema } from '../../kube/schema.ts';
import { once } from '../../memo.ts';
import type { JsonObject } from '../../yaml/value.ts';
import { knownDefaults, schemaDefaults, workloadDefaults } from './defaults.ts';
import type { Drift } from './drift.ts';
import { emptyInApplication, emptyInCrd, emptyInService, emptyMetadata } from './empty-values.ts';

const byValue = new WeakMap<JsonObject, Map<Schema | undefined, readonly Drift[]>>();

/**
 * Where the cluster stores an object otherwise than Git has it, in any diff mode: see `modes`. `schema` is that of a
 * custom resource's CRD, when it is at hand.
 */
export function lastingDriftsOf(value: JsonObject, schema?: Schema): readonly Drift[] {
  // ConfigMaps, Secrets and their like are many, and have nothing that could differ.
  if (value.spec === undefined && value.apiVersion === 'v1') return [];
  return once(
    once(byValue, value, () => new Map()),
    schema,
    () => {
      const id = identify(value);
      if (!isCustomKind(id)) return ofBuiltIn(id, value);
      return [
        ...emptyMetadata(value),
        ...(id.group === 'argoproj.io' && id.kind === 'Application' ? emptyInApplication(value) : []),
        ...(schema ? schemaDefaults(value, schema) : knownDefaults(id, value)),
      ];
    },
  );
}

export function isCustomKind({ group, kind }: Kind): boolean {
  return group.includes('.') && !isBuiltIn(group, kind);
}

function ofBuiltIn({ group, kind }: Kind, value: JsonObject): Drift[] {
  if (kind === 'CustomResourceDefinition') return [...emptyMetadata(value), ...emptyInCrd(value)];
  return group === '' && kind === 'Service' ? emptyInService(value) : workloadDefaults(value);
}
