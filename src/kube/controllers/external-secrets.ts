import { groupBy } from '../../lists.ts';
import { syntaxErrorIn } from '../../template/index.ts';
import { linesOf } from '../../text.ts';
import {
  at,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  nestedKeysOf,
  objectAt,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import type { Controller, Flaw, NameField, Placed, Refusal, SecretKey } from './controller.ts';
import { keysAt, ownName, pathsLike } from './reading.ts';

const template = ['spec', 'target', 'template'];
const dashedField = /\{\{-?\s*\.(\w+(?:-\w+)+)[\s|}]/;
/** What keeps a template from Helm, left in one that Helm has not rendered. */
const escapedField = /^\{\{-?\s*[`"]\{\{\s*\.(\w+)[^`"]*\}\}[`"]\s*-?\}\}$/;
const strategies = { conversionStrategy: 'Default', decodingStrategy: 'None' };

export const externalSecrets: Controller = {
  retired: [
    { apis: /^external-secrets\.io\/v1beta1$/, since: 'External Secrets 0.17', successor: 'external-secrets.io/v1' },
  ],
  common: { 'external-secrets.io': '!ClusterExternalSecret !ClusterSecretStore ExternalSecret PushSecret SecretStore' },
  kinds: {
    'external-secrets.io/ClusterSecretStore': { servedNamespace, refuses },
    'external-secrets.io/SecretStore': { servedNamespace, flaws: foreignNamespaces },
    'external-secrets.io/ExternalSecret': {
      names: ['spec.secretStoreRef.name', 'spec.data.*.sourceRef.storeRef.name'].map(storeAt),
      secret: {
        names: [['spec', 'target', 'name'], ownName],
        template,
        keys,
        hiddenKeys: fetchedKeys,
        remoteNames,
        writes,
      },
      templateKeys,
      flaws: (own) => [...templateFlaws(own), ...repeatedKeys(own)],
      listDefaults: {
        varies: true,
        fields: {
          'spec.data.*.remoteRef': { ...strategies, metadataPolicy: 'None' },
          'spec.dataFrom.*.extract': { ...strategies, metadataPolicy: 'None' },
          'spec.dataFrom.*.find': strategies,
        },
      },
    },
  },
};

function storeAt(path: string): NameField {
  return {
    use: 'store',
    at: path,
    kinds: ['external-secrets.io/SecretStore', 'external-secrets.io/ClusterSecretStore'],
  };
}

function servedNamespace(value: JsonObject): string | undefined {
  const provider = at(value, 'spec', 'provider', 'kubernetes');
  return provider ? stringAt(provider, 'remoteNamespace') || 'default' : undefined;
}

/** Only a ClusterSecretStore may read its credentials from another namespace. */
function foreignNamespaces({ value, namespace }: Placed): Flaw[] {
  return nestedKeysOf(at(value, 'spec', 'provider'), ['spec', 'provider'])
    .filter(
      (field) => stringAt(field.value, 'name') !== '' && !['', namespace].includes(stringAt(field.value, 'namespace')),
    )
    .slice(0, 1)
    .map(({ path }) => ({
      path: [...path, 'namespace'],
      problem:
        'names an object of another namespace, which only a ClusterSecretStore may. The store will not become ready.',
      help: 'Put that object in its own namespace, or make it a ClusterSecretStore.',
    }));
}

function remoteNames(value: JsonObject): string[] {
  return ['spec.data.*.remoteRef.key', 'spec.dataFrom.*.extract.key']
    .flatMap((pattern) => pathsLike(value, pattern))
    .map((path) => stringAt(value, ...path));
}

function fetchedKeys(value: JsonObject): SecretKey[] {
  return listAt(value, 'spec', 'data').map((entry, index) => ({
    value: stringAt(entry, 'secretKey'),
    path: ['spec', 'data', index, 'secretKey'],
  }));
}

function keys(value: JsonObject): SecretKey[] | undefined {
  const target = objectAt(value, 'spec', 'target');
  if (listAt(target, 'template', 'templateFrom').length > 0 || target.creationPolicy === 'Merge') return undefined;
  const templated = keysAt(value, [...template, 'data']) ?? [];
  // A template's keys replace those that were fetched.
  if (templated.length > 0 && stringAt(target, 'template', 'mergePolicy') !== 'Merge') return templated;
  return listAt(value, 'spec', 'dataFrom').length > 0 ? undefined : [...fetchedKeys(value), ...templated];
}

function templateKeys(value: JsonObject): { fetched: string[]; read: SecretKey[] } | undefined {
  if (listAt(value, 'spec', 'dataFrom').length > 0) return undefined;
  const read = (keysAt(value, [...template, 'data']) ?? []).flatMap(({ path }) => {
    const text = stringAt(value, ...path);
    // Within these the dot is something else, or the key may be meant to be absent.
    if (/\{\{-?\s*(range|with|define|if)\b|\bdefault\b/.test(text)) return [];
    return [...text.matchAll(/\{\{-?\s*\.(\w+)[\s|}]/g)].map(([, key = '']) => ({ value: key, path }));
  });
  return { fetched: fetchedKeys(value).map((key) => key.value), read };
}

/** A parser's message may quote the template, which may hold a secret, so only its line is given. */
function templateFlaws({ value }: Placed): Flaw[] {
  const fetched = fetchedKeys(value).map((key) => key.value);
  return (keysAt(value, [...template, 'data']) ?? []).flatMap(({ value: key, path }) => {
    const text = stringAt(value, ...path);
    const escaped = escapedField.exec(text.trim())?.[1] ?? '';
    if (fetched.includes(escaped))
      return {
        path,
        problem: `quotes the template of ${key} as if for Helm, which does not render it. The Secret will hold that text in place of the value.`,
        help: `Write {{ .${escaped} }} alone.`,
      };
    // The operator has many functions, but none that is called without an argument under the name of a key.
    const isFunction = (name: string) =>
      !fetched.includes(name) || !new RegExp(`\\{\\{-?\\s*${name}\\s*[-|}]`).test(text);
    const error = text.includes('{{') ? syntaxErrorIn(text, isFunction) : undefined;
    if (!error) return [];
    const dashed = dashedField.exec(text)?.[1];
    return {
      path,
      problem: `has a template for ${key} that Go cannot parse. The Secret will not be synced.`,
      help: dashed
        ? `A field cannot have a dash. Write index . "${dashed}" in its place.`
        : `Check line ${linesOf(text.slice(0, error.offset + 1)).length} of it. A key needs a dot before it, and braces that are meant for another program need quoting.`,
    };
  });
}

function repeatedKeys({ value }: Placed): Flaw[] {
  return groupBy(fetchedKeys(value), (key) => key.value)
    .flatMap(([, second]) => (second?.value ? second : []))
    .map(({ value: key, path }) => ({
      path,
      problem: `fetches two values under the key ${key}. The Secret gets only one of them.`,
      help: 'Give each its own secretKey.',
    }));
}

/** A condition may also pick namespaces by their labels or by a pattern, which is not judged. */
function refuses({ value }: Placed, user: Placed, path: KeyPath): Refusal | undefined {
  const conditions = listAt(value, 'spec', 'conditions');
  const isOpen = (each: Json) =>
    Object.keys(objectAt(each)).join() !== 'namespaces' || stringsAt(each, 'namespaces').includes(user.namespace);
  if (conditions.length === 0 || conditions.some(isOpen)) return undefined;
  return {
    reason: `its conditions do not list the namespace ${user.namespace}`,
    help: 'Add the namespace to them.',
    paths: { own: ['spec', 'conditions'], user: path },
  };
}

function writes(value: JsonObject, key: string): boolean {
  const policy = stringAt(value, 'spec', 'target', 'creationPolicy');
  if (policy !== 'Merge') return policy !== 'None';
  return (keysAt(value, [...template, 'data']) ?? fetchedKeys(value)).some((each) => each.value === key);
}
