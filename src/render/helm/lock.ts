import { compareCodeUnits, jsonEscape, sha256 } from '../../text.ts';
import { at, isObject, type Json, listAt, stringAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';

/** Whether `helm dependency build` would find that the lock file was made for other dependencies than these. */
export function isStale(lock: Json, declared: readonly Json[]): boolean {
  // Helm first turns such a name into the URL that it was given on that machine.
  if (declared.some((dependency) => /^(@|alias:)/.test(stringAt(dependency, 'repository')))) return false;
  const wanted = declared.map(asHelmHoldsIt);
  const locked = Array.isArray(at(lock, 'dependencies')) ? listAt(lock, 'dependencies').map(asHelmHoldsIt) : null;
  // The second is Helm 2's.
  return ![[wanted, locked], { dependencies: wanted }].map(digestOf).includes(stringAt(lock, 'digest'));
}

/** With the fields in the order of Helm's own type, and without those that Go leaves out when they are empty. */
function asHelmHoldsIt(dependency: Json) {
  const text = (key: string) => textOf(at(dependency, key)).replace(/\s/g, ' ');
  const list = (key: string, convert: (item: Json) => Json) => {
    const items = listAt(dependency, key).map(convert);
    return items.length > 0 ? items : undefined;
  };
  return {
    name: text('name'),
    version: text('version') || undefined,
    repository: text('repository'),
    condition: text('condition') || undefined,
    tags: list('tags', textOf),
    enabled: at(dependency, 'enabled') === true || undefined,
    'import-values': list('import-values', withSortedKeys),
    alias: text('alias') || undefined,
  };
}

function withSortedKeys(value: Json): Json {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareCodeUnits(a, b))) : value;
}

function digestOf(value: unknown): string {
  return `sha256:${sha256(JSON.stringify(value).replace(/[<>&]/g, jsonEscape))}`;
}
