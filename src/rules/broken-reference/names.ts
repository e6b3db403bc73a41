import { clusterOf } from '../../cluster/cluster.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { hasPart, type Provision, provisionsOf } from '../../kube/provisions.ts';
import { type Reference, referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { ResourceEdit } from './edits.ts';
import { mayComeUnseen, wantedObject } from './unseen.ts';

const noPods = 'New pods will not start';
const consequences: Record<Reference['use'], string> = {
  volume: noPods,
  environment: noPods,
  account: noPods,
  'pull-secret': noPods,
  backend: 'Requests to it will fail',
  certificate: 'Requests to it will fail',
  scale: 'Nothing will be scaled',
};

/** The change takes away an object, a key or a port that something still names. */
export async function* removedTargets(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after, removal } = edit;
  const remaining = after && applications.after?.cluster === applications.before.cluster ? provisionsOf(after) : [];
  for (const old of provisionsOf(before)) {
    const kept = remaining.find(({ target }) => resourceKey(target) === resourceKey(old.target));
    if (kept && keepsParts(old, kept)) continue;
    const head = clusterOn(diff, 'after', applications.before);
    for (const { application, resource, reference } of await head.referencesTo(old.target)) {
      if (!isNeeded(reference) || !hasPart(old, reference.part)) continue;
      // Its own cluster may have more than that of what is taken away.
      const own = clusterOf(diff.head, application);
      if (await own.provides(reference)) continue;
      const part = (await own.provides({ target: old.target })) ? reference.part : undefined;
      if (!part && (await mayComeUnseen(diff, application, wantedObject(old.target), true))) continue;
      const path = old.parts?.find(({ value }) => value === part?.value)?.path ?? old.path;
      const maker = before.kind === old.target.kind ? '' : ` (from ${before.kind} ${before.name})`;
      yield {
        place: resourcePlace(diff, applications, edit, { before: path, after: path }),
        identity: identityOf(reference, part),
        // Whoever guards an object and then takes it out of Git means it to stay in the cluster.
        severity: removal?.why === 'guard' ? 'notice' : undefined,
        message: `This change takes away ${describeTarget(reference, part)}${maker}, which ${describeResource(resource)} still names. ${consequences[reference.use]} once it is gone.`,
        help: 'Keep it, or change what names it as well.',
        related: [{ place: placeOf(resource.origin, ...(part ?? reference).path), label: describeResource(resource) }],
        applications: [application],
        resource,
        absentFrom: part ? [] : await own.deployingTo(old.target.namespace),
        premises: ['absence', 'values', 'merge'],
      };
    }
  }
}

/** The change turns a reference from something that Git provides to something that it does not. */
export async function* editedReferences(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  if (!after || !application) return;
  const [was, is] = [referencesOf(before).filter(isNeeded), referencesOf(after).filter(isNeeded)];
  const dropped = without(was, is);
  for (const reference of dropped.length > 0 ? without(is, was) : []) {
    const [base, head] = [clusterOf(diff.base, applications.before), clusterOf(diff.head, application)];
    const replaced = dropped.filter((each) => slotOf(before, each) === slotOf(after, reference));
    const old = replaced[(await Promise.all(replaced.map((each) => base.provides(each)))).indexOf(true)];
    // What the base provided is for `removedTargets`. What it used without providing comes from outside Git.
    if (!old || (await head.provides(reference)) || (await base.provides(reference))) continue;
    const used = (await base.referencesTo(reference.target)).map((user) => user.reference);
    if (used.some((each) => isNeeded(each) && keyOf(each) === keyOf(reference))) continue;
    const part = (await head.provides({ target: reference.target })) ? reference.part : undefined;
    if (!part && (await mayComeUnseen(diff, application, wantedObject(reference.target), false))) continue;
    const isPartEdited = part && old.part && part.value !== old.part.value;
    const [from, to] = isPartEdited ? [old.part ?? old, part] : [old, reference];
    const named = `${describeResource(after)} name ${describeTarget(reference, part)}, which nothing in Git provides`;
    const instead = part && !isPartEdited ? '' : `, in place of ${describeTarget(old, part && old.part)}`;
    yield {
      place: resourcePlace(diff, applications, edit, { before: from.path, after: to.path }),
      identity: identityOf(reference, part),
      message: `This change makes ${named}${instead}. ${consequences[reference.use]} without it.`,
      help: 'Correct the name, or add what it names. If that is made outside Git, suppress this finding.',
      applications: [application],
      resource: after,
      absentFrom: part ? [] : await head.deployingTo(reference.target.namespace),
      premises: ['absence', 'values', 'merge'],
    };
  }
}

function keepsParts(old: Provision, kept: Provision): boolean {
  return !kept.parts || (old.parts?.every(({ value }) => kept.parts?.some((part) => part.value === value)) ?? false);
}

function keyOf({ target, part }: Reference): string {
  return JSON.stringify([resourceKey(target), part?.value]);
}

function without(references: readonly Reference[], others: readonly Reference[]): Reference[] {
  const keys = new Set(others.map(keyOf));
  return references.filter((each) => !keys.has(keyOf(each)));
}

/** Equal for two references in the same role: the path, with a container, variable or volume by its name. */
function slotOf({ value }: Resource, { path }: Reference): string {
  const named = path.map((key, index) => {
    const item = at(value, ...path.slice(0, index + 1));
    // An item whose own name is the reference has no other.
    return typeof key === 'string' ? key : index < path.length - 2 ? stringAt(item, 'name') : '';
  });
  return named.join('\n');
}

function identityOf({ target }: Reference, part: Reference['part']): Match['identity'] {
  return [named(`${target.kind} ${target.name}`), ...(part ? [part.type, String(part.value)] : [])];
}

function describeTarget({ target }: Reference, part: Reference['part']): string {
  return `${part ? `the ${part.type} ${part.value} of ` : ''}${describeResource(target)}`;
}

/** What the resource does not work without. A route's certificate is usually made for it, and often has a fallback. */
function isNeeded({ optional, use }: Reference): boolean {
  return !optional && use !== 'certificate';
}
