import type { FleetDiff } from '../../diff/model.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { isBuiltIn } from '../../kube/kinds.ts';
import { podLabelsOf } from '../../kube/pods.ts';
import { provisionsOf } from '../../kube/provisions.ts';
import { referencesOf } from '../../kube/references.ts';
import { type Resource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { secretMadeFrom } from '../../kube/secret-makers.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { entriesIn, type Json, listAt, objectAt, stringAt } from '../../yaml/value.ts';
import { contentsOf } from './contents.ts';

/** What is missing: a named object, or, with the kind Pod, pods that have one of these label values. */
export interface Wanted {
  kind: string;
  namespace: string;
  names: readonly string[];
}

/** Their objects only use or describe others, and make none that anything refers to. */
const passiveGroups =
  /^(cilium\.io|traefik\.(io|containo\.us)|(networking|security)\.istio\.io|gateway\.networking\.k8s\.io)$/;
const passiveKinds =
  /^(Application|ApplicationSet|AppProject|\w+Monitor|PrometheusRule|Replication(Source|Destination))$/;
const copiers = /reflect|replicat|kubed/;

export function wantedObject({ kind, namespace, name }: ResourceId): Wanted {
  return { kind, namespace, names: [name] };
}

/**
 * Whether something that Git does not spell out may supply it after the change: an operator, a Job, a
 * person. `wasInGit`: the base had it, so whatever the base had beside it is not its maker.
 */
export function mayComeUnseen(diff: FleetDiff, application: Application, wanted: Wanted, wasInGit: boolean): boolean {
  if (hasUnknown([...wanted.names])) return true;
  const bystanders = new Set(wasInGit ? possibleMakers(diff.base, application, wanted) : []);
  return possibleMakers(diff.head, application, wanted).some((key) => !bystanders.has(key));
}

function possibleMakers(fleet: Fleet, application: Application, wanted: Wanted): string[] {
  const byHand = fleet.roots.flatMap(({ resources }) => resources);
  const isWanted = ({ kind, name }: ResourceId) => kind === wanted.kind && wanted.names.includes(name);
  return [
    ...byHand.filter((each) => provisionsOf(each).some(({ target }) => isWanted(target))),
    ...contentsOf(fleet, application).deployed.flatMap(({ resource }) => (mayMake(resource, wanted) ? [resource] : [])),
  ].map(resourceKey);
}

function mayMake(resource: Resource, { kind, namespace, names }: Wanted): boolean {
  const made = provisionsOf(resource).map(({ target }) => target);
  if (made.some((each) => each.kind === kind && (names.includes(each.name) || hasUnknown(each.name))))
    return hasUnknown([resource.name, resource.namespace]) || (resource.namespace !== namespace && isCopied(resource));
  if (resource.namespace !== namespace && resource.namespace !== '') return false;
  if (isBuiltIn(resource.group, resource.kind))
    return kind !== 'Pod' && names.some((name) => builtInMayMake(resource, name));
  return names.some((name) => operatorMayMake(resource, name)) && !isUnderstood(resource);
}

/** Operators take a name from their resource's spec, or make it from the resource's own. */
function operatorMayMake({ name, value }: Resource, wanted: string): boolean {
  const isNamedAfter = `-${wanted.replaceAll('.', '-')}-`.includes(`-${name.replaceAll('.', '-')}-`);
  return isNamedAfter || holds(value.spec, (text) => text === wanted);
}

/** We know what it makes, if anything: any other name in it is one that it uses. */
function isUnderstood(resource: Resource): boolean {
  const { group, kind, value } = resource;
  if (passiveGroups.test(group) || passiveKinds.test(kind)) return true;
  return Boolean(secretMadeFrom(resource) ?? podLabelsOf(value)) || referencesOf(resource).length > 0;
}

/** A controller copies it into other namespaces. */
function isCopied({ value }: Resource): boolean {
  return copiers.test(
    JSON.stringify(value, (key, field) => (/^(encrypted|string)?data$/i.test(key) ? undefined : field)),
  );
}

/** By an annotation that asks for a certificate, as a StatefulSet's claim, or from a Job's command. */
function builtInMayMake({ kind, name, value }: Resource, wanted: string): boolean {
  const claims = listAt(value, 'spec', 'volumeClaimTemplates').map((each) => stringAt(each, 'metadata', 'name'));
  if (claims.some((claim) => wanted.startsWith(`${claim}-${name}-`))) return true;
  if (kind === 'Ingress') return listAt(value, 'spec', 'tls').some((each) => stringAt(each, 'secretName') === wanted);
  if (kind === 'Service') return Object.values(objectAt(value, 'metadata', 'annotations')).includes(wanted);
  const mentions = (text: string) => text !== wanted && text.split(/[^\w.-]+/).includes(wanted);
  return (kind === 'Job' || kind === 'CronJob') && holds(value.spec, mentions);
}

function holds(value: Json | undefined, test: (text: string) => boolean): boolean {
  return typeof value === 'string' ? test(value) : entriesIn(value).some(([, field]) => holds(field, test));
}
