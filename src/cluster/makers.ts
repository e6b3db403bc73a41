import type { Fleet } from '../fleet/model.ts';
import { asksForCertificates } from '../kube/controllers/cert-manager.ts';
import { controllers, factsOf } from '../kube/controllers/index.ts';
import { secretAskedFor } from '../kube/controllers/secret-stores.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { podLabelsOf } from '../kube/pods.ts';
import { provisionsOf } from '../kube/provisions.ts';
import { referencesOf } from '../kube/references.ts';
import type { Resource } from '../kube/resource.ts';
import { secretMadeFrom } from '../kube/secret-makers.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { entriesIn, type Json, listAt, objectAt, stringAt } from '../yaml/value.ts';

/** What is missing: a named object, or, with the kind Pod, pods that have one of these label values. */
export interface Wanted {
  kind: string;
  namespace: string;
  names: readonly string[];
  /** The resource that wants it. A Job that mentions the name does not make what it needs itself. */
  by?: Resource;
}

const passiveGroups = new Set(controllers.flatMap((controller) => controller.passiveGroups ?? []));

/** Whichever operator it is for, it only says what to watch. */
const monitor = /^\w+Monitor$/;

const copiers = /reflect|replicat|kubed/;

/** Whether the resource may bring about what is wanted, in a way that Git does not spell out. */
export function mayMake(resource: Resource, { kind, namespace, names, by }: Wanted): boolean {
  if (resource === by && resource.kind.endsWith('Job')) return false;
  const made = provisionsOf(resource).map(({ target }) => target);
  if (made.some((each) => each.kind === kind && (names.includes(each.name) || hasUnknown(each.name))))
    return hasUnknown([resource.name, resource.namespace]) || (resource.namespace !== namespace && isCopied(resource));
  if (resource.kind === kind || (resource.namespace !== namespace && resource.namespace !== '')) return false;
  if (isBuiltIn(resource.group, resource.kind))
    return kind !== 'Pod' && names.some((name) => builtInMayMake(resource, name));
  // The operator of a kind whose Services all have an ending makes none without one, unless its spec asks for that.
  if (kind === 'Service' && factsOf(resource).serviceSuffixes)
    return names.some(
      (name) =>
        name.startsWith(`${resource.name}-`) ||
        (name !== resource.name && holds(resource.value.spec, (text) => text === name)),
    );
  const reads = (name: string) =>
    referencesOf(resource).some(({ target }) => target.kind === kind && target.name === name);
  return names.some((name) => operatorMayMake(resource, name) && !reads(name)) && !isUnderstood(resource);
}

/** Operators take a name from their resource's spec, or make it from the resource's own. */
function operatorMayMake({ name, value }: Resource, wanted: string): boolean {
  const isNamedAfter = `-${wanted.replaceAll('.', '-')}-`.includes(`-${name.replaceAll('.', '-')}-`);
  return isNamedAfter || holds(value.spec, (text) => text === wanted);
}

/**
 * We know all that this kind creates, so any other name in the resource is a reference and not something that it makes.
 */
function isUnderstood(resource: Resource): boolean {
  const { group, kind, value } = resource;
  if (passiveGroups.has(group) || factsOf(resource).isPassive || monitor.test(kind)) return true;
  return (
    Boolean(secretMadeFrom(resource) ?? podLabelsOf(value)) ||
    referencesOf(resource).some(({ use }) => !['setting', 'storage', 'address'].includes(use))
  );
}

/** An operator may make objects of any name for it. */
export function isOperated(resource: Resource): boolean {
  return !isBuiltIn(resource.group, resource.kind) && !isUnderstood(resource);
}

/** A controller copies it into other namespaces. */
function isCopied({ value }: Resource): boolean {
  return copiers.test(
    JSON.stringify(value, (key, field) => (/^(encrypted|string)?data$/i.test(key) ? undefined : field)),
  );
}

/**
 * A built-in kind makes an object through an annotation, a StatefulSet's claim template, or a Job's command.
 */
function builtInMayMake({ kind, name, value }: Resource, wanted: string): boolean {
  const claims = listAt(value, 'spec', 'volumeClaimTemplates').map((each) => stringAt(each, 'metadata', 'name'));
  if (claims.some((claim) => wanted.startsWith(`${claim}-${name}-`))) return true;
  if (kind === 'Ingress')
    return (
      asksForCertificates(value) && listAt(value, 'spec', 'tls').some((each) => stringAt(each, 'secretName') === wanted)
    );
  if (kind === 'Deployment') return secretAskedFor(value) === wanted;
  if (kind === 'Service') return Object.values(objectAt(value, 'metadata', 'annotations')).includes(wanted);
  const mentions = (text: string) => text !== wanted && text.split(/[^\w.-]+/).includes(wanted);
  return (kind === 'Job' || kind === 'CronJob') && holds(value.spec, mentions);
}

function holds(value: Json | undefined, test: (text: string) => boolean): boolean {
  return typeof value === 'string' ? test(value) : entriesIn(value).some(([, field]) => holds(field, test));
}

/** `a-b` gives `a`, `a-b` and `b`. Operators build names around that of their resource, which may be any of these. */
export function partsOfName(name: string): string[] {
  const words = name.split(/[-.]/);
  return words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1).join('-')),
  );
}

const [anyNamespace, anyName] = ['*', '?'];

/** Index keys for a resource. Whenever `mayMake` is true of it, one of these is among the `wantedKeys`. */
export function makerKeys(resource: Resource): string[] {
  const { group, kind, namespace, name, value } = resource;
  const made = provisionsOf(resource).map(({ target }) => (hasUnknown(target.name) ? anyName : target.name));
  const travels = hasUnknown([name, namespace]) || made.includes(anyName) || isCopied(resource);
  const isMaker = isBuiltIn(group, kind)
    ? makingKinds.includes(kind) || secretAskedFor(value) !== ''
    : !isUnderstood(resource);
  const words = isMaker ? [name, ...textWords([value.spec ?? null, objectAt(value, 'metadata', 'annotations')])] : [];
  const keyIn = (scope: string) => (word: string) => `${scope} ${word.replaceAll('.', '-')}`;
  return [
    ...new Set([...(travels ? made.map(keyIn(anyNamespace)) : []), ...words.map(keyIn(namespace || anyNamespace))]),
  ];
}

const makingKinds = ['StatefulSet', 'Ingress', 'Service', 'Job', 'CronJob'];

export function wantedKeys({ namespace, names }: Wanted): string[] {
  const words = [anyName, ...new Set(names.flatMap(partsOfName))];
  return [namespace, anyNamespace].flatMap((scope) => words.map((word) => `${scope} ${word}`));
}

function textWords(value: Json): string[] {
  return typeof value === 'string'
    ? value.split(/[^\w.-]+/)
    : entriesIn(value).flatMap(([, field]) => textWords(field));
}

const provisionsByRoots = new WeakMap<Fleet['roots'], Map<string, Resource[]>>();

/**
 * The resources of any root that provide what is wanted. A root does not say to which cluster and namespace it is
 * applied.
 */
export function providedByHand({ roots }: Fleet, { kind, names }: Wanted): Resource[] {
  const index = once(provisionsByRoots, roots, () => {
    const byName = new Map<string, Resource[]>();
    for (const resource of roots.flatMap(({ resources }) => resources))
      for (const { target } of provisionsOf(resource)) append(byName, `${target.kind} ${target.name}`, resource);
    return byName;
  });
  return names.flatMap((name) => index.get(`${kind} ${name}`) ?? []);
}

const argoCdServices = ['server', 'repo-server', 'dex-server', 'redis', 'metrics', 'server-metrics'];

/** Argo CD runs where the Applications live, and has these Services there although it is seldom installed from Git. */
export function isOfArgoCd({ declared, installations }: Fleet, { kind, namespace, names }: Wanted): boolean {
  const isUsual = kind === 'Service' && argoCdServices.some((each) => names.includes(`argocd-${each}`));
  return isUsual && installations.length === 0 && declared.some((each) => (each.namespace || 'argocd') === namespace);
}
