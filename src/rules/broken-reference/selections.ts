import type { Cluster } from '../../cluster/cluster.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { ownName, pathsLike } from '../../kube/controllers/reading.ts';
import { isNetworkPolicy } from '../../kube/network-policies.ts';
import { containersOf, podLabelsOf } from '../../kube/pods.ts';
import { podSelectorOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describeRequirements, labelText, type Requirement, requirementsOf, satisfies } from '../../kube/selector.ts';
import { isSlip } from '../../nearest.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at, type JsonObject, listAt, mapValues, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Fit, Mismatch } from './mismatch.ts';
import { writtenRequirements } from './selectors.ts';

type Labels = Record<string, string>;

export interface Selector {
  picks: 'pods' | 'Services';
  namespaces: readonly string[];
  requirements: readonly Requirement[];
}

/** A selector beside something that it seems to be meant for, and does not pick or cannot scrape. */
export const selections: Fit = {
  async usersOf(cluster, resource) {
    const around = isService(resource) ? await cluster.inNamespace(resource.namespace) : [];
    return around.filter((each) => factsOf(each.resource).watches?.picks === 'Services');
  },
  async mismatchesOf(cluster, user) {
    const selector = selectorOf(user.resource);
    if (!selector) return [];
    const around = await inReachOf(cluster, selector);
    const picked = pickedAmong(around, selector);
    const found =
      picked.length === 0
        ? nearlyPicked(user, selector, around)
        : (missingPorts(user, picked, around) ?? wronglyPicked(user, selector, picked, around));
    if (!found?.absentIn) return found ? [found] : [];
    const names = selector.requirements.flatMap(({ values }) => values);
    const makers = await cluster.possibleMakersOf({ kind: 'Pod', namespace: found.absentIn, names });
    return makers.length > 0 ? [] : [found];
  },
};

export async function pickedBy(cluster: Cluster, selector: Selector): Promise<Deployed[]> {
  return pickedAmong(await inReachOf(cluster, selector), selector);
}

function pickedAmong(around: readonly Deployed[], selector: Selector): Deployed[] {
  return around.filter(({ resource }) => unmet(selector, resource)?.length === 0);
}

async function inReachOf(cluster: Cluster, { namespaces }: Selector): Promise<Deployed[]> {
  return (await Promise.all(namespaces.map((each) => cluster.inNamespace(each)))).flat();
}

export function selectorOf(resource: Resource): Selector | undefined {
  const { value, namespace } = resource;
  const picks = factsOf(resource).watches?.picks;
  const own = podSelectorOf(resource);
  if (own) return { picks: 'pods', namespaces: [namespace], requirements: writtenRequirements(own.requirements) };
  const isPolicy = isNetworkPolicy(resource);
  if (!(picks || isPolicy) || at(value, 'spec', 'namespaceSelector', 'any') === true) return undefined;
  const listed = stringsAt(value, 'spec', 'namespaceSelector', 'matchNames');
  const path = ['spec', isPolicy ? 'podSelector' : 'selector'];
  const requirements = requirementsOf(at(value, ...path)).map((each) => ({ ...each, path: [...path, ...each.path] }));
  return { picks: picks ?? 'pods', namespaces: listed.length > 0 ? listed : [namespace], requirements };
}

function isService({ group, kind }: Resource): boolean {
  return group === '' && kind === 'Service';
}

function labelsAt(value: JsonObject, ...path: string[]): Labels {
  return mapValues(objectAt(value, ...path), labelText);
}

function labelsOf({ picks }: Selector, resource: Resource): Labels | undefined {
  if (picks === 'pods') return podLabelsOf(resource.value);
  return isService(resource) ? labelsAt(resource.value, 'metadata', 'labels') : undefined;
}

/** Undefined for a resource of a sort that the selector does not pick. */
function unmet(
  selector: Selector,
  resource: Resource,
  labels = labelsOf(selector, resource),
): Requirement[] | undefined {
  return (
    labels &&
    selector.requirements.filter(
      (each) => satisfies([each], (key) => (Object.hasOwn(labels, key) ? labels[key] : undefined)) === false,
    )
  );
}

function nearlyPicked(user: Deployed, selector: Selector, around: readonly Deployed[]): Mismatch | undefined {
  // A policy is often named after all of an application, and is for a part of it.
  const meant = user.resource.kind === 'NetworkPolicy' ? undefined : namesakeOf(user, selector, around);
  const hint =
    around.flatMap((each) => hintFrom(each, selector, around) ?? [])[0] ?? (meant && hintFromNamesake(meant, selector));
  return (
    hint && {
      key: 'spec.selector',
      // What relabels the pods under an old selector is for `removedPods`.
      needsEditOf: podSelectorOf(user.resource)?.path,
      message: `${describeResource(user.resource)} selects ${describeRequirements(selector.requirements)}, which no ${selector.picks} in Git have, so it picks none.`,
      ...hint,
    }
  );
}

type Hint = Pick<Mismatch, 'help' | 'path' | 'other' | 'absentIn'>;

function hintFrom(deployed: Deployed, selector: Selector, around: readonly Deployed[]): Hint | undefined {
  const { resource } = deployed;
  const [requirement, second] = unmet(selector, resource) ?? [];
  if (!requirement) return undefined;
  const [wanted = ''] = requirement.values;
  const labels = isService(resource) ? ['metadata', 'labels', requirement.key] : ownName;
  const hint = (help: string) => ({ help, path: requirement.path, other: { ...deployed, path: labels } });
  const slip = Object.entries(labelsOf(selector, resource) ?? {}).find(([key, value]) =>
    key === requirement.key ? isSlip(value, wanted) : value === wanted && isSlip(key, requirement.key),
  );
  if (slip && !second) return hint(`Did you mean ${slip.join(': ')}?`);
  if (!isService(resource) || unmet(selector, resource, labelsAt(resource.value, 'spec', 'selector'))?.length !== 0)
    return undefined;
  return {
    ...hint(`Those are the labels of the pods of Service ${resource.name}. Give the Service itself those labels too.`),
    absentIn: servesUnseenPods(resource, around) ? resource.namespace : undefined,
  };
}

/** The chart or operator that makes those pods is likely to give them a Service of its own as well. */
function servesUnseenPods(resource: Resource, around: readonly Deployed[]): boolean {
  const selector = isService(resource) ? selectorOf(resource) : undefined;
  return selector !== undefined && pickedAmong(around, selector).length === 0;
}

/** Pods count only where they have each label in another form: one that they lack altogether may be given to them later. */
function hintFromNamesake(namesake: Deployed, selector: Selector): Hint | undefined {
  const labels = labelsOf(selector, namesake.resource) ?? {};
  const failing = unmet(selector, namesake.resource) ?? [];
  const isNear = ({ key, values: [wanted = ''] }: Requirement) =>
    selector.picks === 'Services' || Object.hasOwn(labels, key) || Object.values(labels).includes(wanted);
  if (!failing[0] || !failing.every(isNear)) return undefined;
  const has = Object.entries(labels).map((label) => label.join('='));
  return {
    help: `Is ${describeResource(namesake.resource)} meant? ${selector.picks === 'pods' ? 'Its pods have' : 'It has'} ${has.join(',') || 'no labels'}.`,
    path: failing[0].path,
    other: { ...namesake, path: ownName },
    absentIn: namesake.resource.namespace,
  };
}

/** What the selector's owner is named after in its Application, and does not pick. For a Service, nor does any other. */
function namesakeOf({ application, resource: owner }: Deployed, selector: Selector, around: readonly Deployed[]) {
  const stemOf = ({ name }: Resource) => name.replace(/-(deploy(ment)?|pdb|(service-?)?monitor|service|svc)$/, '');
  const stem = stemOf(owner);
  const isNamesake = (resource: Resource) =>
    selector.picks === 'pods'
      ? factsOf(resource).rollsOut &&
        (stemOf(resource) === stem || at(podLabelsOf(resource.value), selector.requirements[0]?.key ?? '') === stem)
      : isService(resource) && stemOf(resource) === stem;
  const namesake = around.find(
    (each) => each.application === application && each.resource.name.startsWith(stem) && isNamesake(each.resource),
  );
  if (!namesake || unmet(selector, namesake.resource)?.length === 0) return undefined;
  return isService(owner) && servicesOf(namesake, around).length > 0 ? undefined : namesake;
}

function servicesOf({ resource: workload }: Deployed, around: readonly Deployed[]): Deployed[] {
  return around.filter(({ resource }) => {
    const selector = isService(resource) ? selectorOf(resource) : undefined;
    return selector && unmet(selector, workload)?.length === 0;
  });
}

/** A Service that was copied from another still selects the pods of that one. */
function wronglyPicked(
  user: Deployed,
  selector: Selector,
  picked: readonly Deployed[],
  around: readonly Deployed[],
): Mismatch | undefined {
  const [[first], meant] = [picked, isService(user.resource) ? namesakeOf(user, selector, around) : undefined];
  const hint = meant && hintFromNamesake(meant, selector);
  if (!first || !hint || picked.some((each) => servicesOf(each, around).length < 2)) return undefined;
  const message = `${describeResource(user.resource)} sends its traffic to ${describeResource(first.resource)}, which has a Service of its own.`;
  return { ...hint, key: 'other pods', message, absentIn: undefined };
}

/** Charts list ports that may be switched off, so a monitor counts only when it finds none at all. */
function missingPorts(
  { resource }: Deployed,
  picked: readonly Deployed[],
  around: readonly Deployed[],
): Mismatch | undefined {
  const pattern = factsOf(resource).watches?.ports;
  const paths = pattern ? pathsLike(resource.value, pattern) : [];
  const [[path], [first]] = [paths, picked];
  if (!path || !first || paths.length < listAt(resource.value, ...path.slice(0, -2)).length) return undefined;
  const wanted = paths.map((each) => stringAt(resource.value, ...each));
  const names = picked.flatMap((each) => portNamesOf(each.resource));
  if (wanted.some((name) => name === '' || names.includes(name)) || hasUnknown([wanted, names])) return undefined;
  return {
    key: 'port',
    message: `${describeResource(resource)} scrapes the port named ${wanted.join(' or ')}, which ${describeResource(first.resource)} lacks, so it collects no metrics.`,
    help: names.length > 0 ? `The ports are named ${[...new Set(names)].join(', ')}.` : 'Give the port that name.',
    path,
    other: { ...first, path: isService(first.resource) ? ['spec', 'ports', 0, 'name'] : ownName },
    absentIn: picked.every((each) => servesUnseenPods(each.resource, around)) ? first.resource.namespace : undefined,
  };
}

function portNamesOf(resource: Resource): string[] {
  const { value } = resource;
  const holders = isService(resource) ? [value.spec] : containersOf(value).map(({ container }) => container);
  return holders.flatMap((holder) => listAt(holder, 'ports')).flatMap((port) => stringAt(port, 'name') || []);
}
