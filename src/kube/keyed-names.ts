import { isObject, type KeyPath, objectAt, stringAt } from '../yaml/value.ts';
import { factsOf } from './controllers/index.ts';
import { type Field, fieldsWithFilesOf } from './fields.ts';
import { isBuiltIn } from './kinds.ts';
import { provisionsOf } from './provisions.ts';
import { referencesOf } from './references.ts';
import type { Resource } from './resource.ts';
import { labelText } from './selector.ts';

/** A name, and the sort of thing that its key says it is the name of. */
export interface KeyedName {
  /** The last word that counts: `issuer` for `clusterIssuerName`, for `issuers` and for the kind ClusterIssuer. */
  noun: string;
  name: string;
  path: KeyPath;
  /** Set where it is known: for an object, and for a field with a `namespace` beside it. */
  namespace?: string;
  /** The name of the variable whose value it is. */
  variable?: string;
}

export interface Definition extends KeyedName {
  /** The kind of an object. Absent for an entry of a list or a map. */
  kind?: string;
}

const synonyms = new Map(Object.entries({ db: 'database', pvc: 'claim', configmap: 'map', classes: 'class' }));

function nounOf(key: string): string {
  const words = (key.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const last = words.findLast((word) => !/^(names?|refs?|uid|id|identifier)$/.test(word)) ?? '';
  return synonyms.get(last) ?? last.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
}

/** Their lists hold settings and the like, and an equal text in another field is chance. */
const vagueNouns =
  /^(|app|application|env|group|host|image|item|key|label|namespace|param|parameter|project|type|user|value)$/;

const plainName = /^[A-Za-z][\w .-]{0,80}["']?$/;

/** How a dashboard of Grafana names one. */
const datasource = /"datasource": *\{[^{}]{0,200}"uid": *"(?!grafana")(\w[\w-]*)"/g;

/** The fields that may name something, other than those that `referencesOf` knows, and those for what it makes. */
export function namesUsedBy(resource: Resource): KeyedName[] {
  const { group, kind } = resource;
  if (kind.endsWith('Secret') || (group === 'argoproj.io' && kind.startsWith('App'))) return [];
  const known = new Set([...referencePathsOf(resource), ...provisionsOf(resource).map(({ path }) => path.join())]);
  const isFree = ({ name }: Field) => !isBuiltIn(group, kind) || /\.env\.value$|^ConfigMap \.data\./.test(name);
  const picksItself = isBuiltIn(group, kind) || factsOf(resource).watches || kind.endsWith('NetworkPolicy');
  return fieldsWithFilesOf(resource).flatMap((field): KeyedName | KeyedName[] => {
    const { path, key, value, holder } = field;
    if (typeof value === 'string' && key.endsWith('json'))
      return [...new Set(Array.from(value.matchAll(datasource), ([, uid = '']) => uid))].map((name) => ({
        noun: 'datasource',
        name,
        path,
      }));
    if (typeof value !== 'string' || !plainName.test(value) || known.has(path.join()) || !isFree(field)) return [];
    if (holder?.key === 'matchLabels') return picksItself ? [] : { noun: 'label', name: `${key}=${value}`, path };
    const namespace = (key === 'name' && stringAt(holder?.value, 'namespace')) || undefined;
    const noun = nounOf(tellingKeyOf(field));
    const variable = (key === 'value' && stringAt(holder?.value, 'name')) || undefined;
    // By a variable such as OTEL_SERVICE_NAME a program gives itself a name.
    const isVague = vagueNouns.test(noun) || (noun === 'service' && (variable !== undefined || kind === 'ConfigMap'));
    return isVague || path[0] === 'metadata' ? [] : { noun, name: value, path, namespace, variable };
  });
}

function referencePathsOf(resource: Resource): Set<string | undefined> {
  return new Set(referencesOf(resource).flatMap(({ path, part }) => [path.join(), part?.path.join()]));
}

/** For `name` that is the kind beside it or the key above it, and for the `value` of a variable the variable's name. */
function tellingKeyOf({ key, holder }: Field): string {
  if (key === 'value') return stringAt(holder?.value, 'name');
  if (key !== 'name' || !holder) return key;
  return isEntry(holder) ? '' : stringAt(holder.value, 'kind') || holder.key;
}

/** An item of a list that defines things, and does not refer to them. */
function isEntry({ key, path }: Field): boolean {
  return typeof path.at(-1) === 'number' && !key.endsWith('Refs');
}

/** An item that only points at a Secret or a ConfigMap, as in `imagePullSecrets`. */
function namesObject({ key, value }: Field): boolean {
  const isPointer = Object.keys(objectAt(value)).every((each) =>
    /^(name|namespace|key|kind|type|optional)$/.test(each),
  );
  return isPointer && ['secret', 'map'].includes(nounOf(key));
}

/** The objects that a resource is or makes, and the other names by which it is known. */
export function objectsDefinedBy(resource: Resource): Definition[] {
  const { kind, namespace, value } = resource;
  const noun = nounOf(kind);
  const aliases = [['spec'], ['spec', noun]]
    .flatMap((map) => ['name', 'uid'].map((key) => [...map, key]))
    .map((path) => ({ noun, name: stringAt(value, ...path), path }));
  return [
    ...provisionsOf(resource).map(({ target, path }) => ({ ...target, noun: nounOf(target.kind), path })),
    ...[...aliases, ...(factsOf(resource).defines?.(value) ?? [])].map((each) => ({ ...each, namespace })),
  ].filter(({ name }) => name !== '');
}

/** Those, its labels, and the named entries of its lists and maps. */
export function namesDefinedBy(resource: Resource): Definition[] {
  const known = referencePathsOf(resource);
  const entries = (resource.kind.endsWith('Secret') ? [] : fieldsWithFilesOf(resource)).flatMap((field) => {
    const { path, key, value, holder } = field;
    if (!holder || known.has(path.join())) return [];
    if (/^(?!match).*labels$/i.test(holder.key)) return { noun: 'label', name: `${key}=${labelText(value)}`, path };
    if (typeof value === 'string')
      return /^(name|uid)$/.test(key) && isEntry(holder) && !namesObject(holder)
        ? { noun: nounOf(holder.key), name: value, path }
        : [];
    return isObject(value) && path.at(-1) === key && /s$|^service$/.test(holder.key)
      ? { noun: nounOf(holder.key), name: key, path }
      : [];
  });
  return [...objectsDefinedBy(resource), ...entries];
}

export function isNamedBy(use: KeyedName, { noun, name, namespace }: Definition): boolean {
  return use.noun === noun && use.name === name && (!use.namespace || !namespace || use.namespace === namespace);
}
