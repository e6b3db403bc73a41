import { formatPath, sameValue, stringAt } from '../yaml/value.ts';
import { fieldsOf } from './fields.ts';
import { isBuiltIn } from './kinds.ts';
import type { Reference } from './reference.ts';
import { referencesOf } from './references.ts';
import type { Resource } from './resource.ts';
import { isDnsSubdomain } from './selector.ts';

/** By the end of a field's name, what it may name. */
const kindsByField = [
  { kind: 'Secret', field: /secret(Name|(Ref)?\.name)?$/i },
  { kind: 'ConfigMap', field: /configMap(Name|(Ref)?\.name)?$/i },
  { kind: 'PersistentVolumeClaim', field: /(claim|pvc)(Name)?$/i },
];

/**
 * The edited fields of a custom resource or of a chart's values that may name an object, as far as their keys tell. One is a
 * reference only if its old text was the name of such an object: any other may be the credential itself.
 */
export function guessedReferences(before: Resource, after: Resource): Record<'before' | 'after', Reference>[] {
  if (isBuiltIn(after.group, after.kind)) return [];
  const known = new Set(referencesOf(after).map(({ path }) => formatPath(path)));
  return fieldsOf(after).flatMap(({ path, name, value }) => {
    const kind = typeof value === 'string' && kindsByField.find(({ field }) => field.test(name))?.kind;
    const old = stringAt(before.value, ...path);
    if (
      !kind ||
      sameValue(old, value) ||
      known.has(formatPath(path)) ||
      !/^[a-z]+\d?([.-][a-z]+\d?)+$/.test(value) ||
      !isDnsSubdomain(old)
    )
      return [];
    const reference = ({ namespace }: Resource, name: string): Reference => ({
      use: 'setting',
      target: { group: '', kind, namespace, name },
      path,
      optional: false,
    });
    return { before: reference(before, old), after: reference(after, value) };
  });
}
