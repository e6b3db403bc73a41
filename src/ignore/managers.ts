import type { IgnoreStep } from '../argo/ignore-rule.ts';
import { readYaml, YamlError } from '../yaml/parse.ts';
import { at, canonical, isObject, type Json, type KeyPath, listAt, stringAt } from '../yaml/value.ts';

/** Argo CD itself owns every field that Git sets. */
export function trustsArgoCd(step: IgnoreStep): boolean {
  return step.type === 'manager' && step.text === 'argocd-controller';
}

/** The fields that `metadata.managedFields` gives to a manager. Argo CD hides each one that differs from Git. */
export function ownedPaths(value: Json, manager: string): KeyPath[] {
  return listAt(value, 'metadata', 'managedFields')
    .filter((entry) => stringAt(entry, 'manager') === manager)
    .flatMap((entry) => ownedWithin(value, at(entry, 'fieldsV1'), []));
}

function ownedWithin(value: Json | undefined, fields: Json | undefined, path: KeyPath): KeyPath[] {
  if (!isObject(fields)) return [];
  return Object.entries(fields).flatMap(([member, inner]) => {
    const key = keyOf(value, member);
    if (key === undefined || at(value, key) === undefined || !isObject(inner)) return [];
    if (Object.keys(inner).length === 0) return [[...path, key]];
    // The fields that identify a list item are equal on both sides, so they are never hidden.
    const identity = member.startsWith('k:') ? operand(member) : undefined;
    const owned = ownedWithin(at(value, key), inner, [...path, key]);
    return owned.filter((found) => at(identity, ...found.slice(path.length + 1)) === undefined);
  });
}

/** A member is `f:` and a field, `i:` and an index, `k:` and an item's keys, or `v:` and an item. */
function keyOf(value: Json | undefined, member: string): string | number | undefined {
  if (member.startsWith('f:')) return member.slice(2);
  if (!Array.isArray(value)) return undefined;
  const wanted = operand(member);
  if (member.startsWith('i:')) return Number(wanted);
  if (member.startsWith('v:')) return value.findIndex((item) => canonical(item) === canonical(wanted));
  if (!isObject(wanted)) return undefined;
  return value.findIndex((item) => Object.entries(wanted).every(([key, field]) => at(item, key) === field));
}

function operand(member: string): Json | undefined {
  const value = readYaml(member.slice(2));
  return value instanceof YamlError ? undefined : value;
}
