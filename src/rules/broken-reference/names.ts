import { type BroughtResource, earlierOf, type ResourceEdit } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { sourceOf } from '../../fleet/model.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { isBuiltIn, isClusterScoped } from '../../kube/kinds.ts';
import { hasPart, type Provision, provisionsOf } from '../../kube/provisions.ts';
import type { Reference } from '../../kube/reference.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { maskedPath } from '../../kube/secrets.ts';
import { isSlip } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { formerTarget, lookalikeOf, renamed, withLookalike } from './lookalikes.ts';
import { accountedFor, keyOf, mayBeOutside, replacedBy, without } from './replacements.ts';
import { mayComeUnseen, wantedObject } from './unseen.ts';

const noPods = 'New pods will not start';
const noRequests = 'Requests to it will fail';
const consequences: Record<Reference['use'], string> = {
  volume: noPods,
  file: 'The container will not get that file',
  environment: noPods,
  account: noPods,
  'pull-secret': 'Private images will not be pulled',
  backend: noRequests,
  certificate: 'Its hosts will not get that certificate',
  scale: 'Nothing will be scaled',
  class: 'It will not be admitted or served',
  storage: 'New claims will stay pending',
  parent: 'The route will get no traffic',
  filter: 'The route will not be served',
  role: 'The binding will grant nothing',
  subject: 'The account that was meant will lack those rights',
  issuer: 'The certificate will not be issued',
  store: 'The Secret will not be synced',
  rollout: 'The Rollout will be degraded',
  setting: 'Its controller will fail',
  address: 'Connections to it will fail',
  database: 'It will have no effect',
};

/** A bound claim needs its class no more, and an account that is gone needs no rights. An address may be unused. */
const dispensableUses: readonly Reference['use'][] = ['storage', 'subject', 'address'];

/** These are often made outside Git, or have a fallback, so only a lookalike in the same Application counts. */
const fallbackUses: readonly Reference['use'][] = ['pull-secret', 'certificate'];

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
      // The reference may be on another cluster than the removed object, and that cluster may still have its target.
      const own = clusterOf(diff.head, application);
      if (await own.provides(reference)) continue;
      const part = (await own.provides({ target: old.target })) ? reference.part : undefined;
      if (!part && (await mayComeUnseen(diff, application, wantedObject(old.target), true))) continue;
      if (!part && reference.use === 'file') continue;
      const lookalike = part
        ? undefined
        : ((await renamed(diff, own, edit, old.target)) ??
          (await lookalikeOf(own, applications.after ?? application, reference)));
      if (!part && (!lookalike || lookalike.isWeak) && dispensableUses.includes(reference.use)) continue;
      if (!part && fallbackUses.includes(reference.use) && (lookalike?.application !== application || lookalike.isWeak))
        continue;
      const path = old.parts?.find(({ value }) => value === part?.value)?.path ?? old.path;
      const naming = placeOf(resource.origin, ...(part ?? reference).path);
      const maker = before.kind === old.target.kind ? '' : ` (from ${before.kind} ${before.name})`;
      const match: Match = {
        // If the target moved, the line to edit is the reference that still names its old place.
        place:
          lookalike?.differs === 'namespace'
            ? naming
            : resourcePlace(diff, applications, edit, { before: path, after: path }),
        identity: identityOf(reference, part),
        // Whoever guards an object and then takes it out of Git means it to stay in the cluster.
        severity: removal?.why === 'guard' ? 'notice' : undefined,
        message: `This change takes away ${describeTarget(reference, part)}${maker}, which ${describeResource(resource)} still names. ${consequences[reference.use]} once it is gone.`,
        help: 'Keep it, or change what names it as well.',
        related: lookalike?.differs === 'namespace' ? [] : [{ place: naming, label: describeResource(resource) }],
        applications: [application],
        resource,
        heldOnBase: old.target.kind !== 'Secret',
        ...(await evidenceOf(diff, own, old.target, part)),
      };
      yield withLookalike(match, lookalike);
    }
  }
}

/**
 * The change brings a reference to something that Git does not provide. Much is made outside Git, so that counts only in
 * place of one that resolved, or beside an object that seems to be meant.
 */
export async function* broughtReferences(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, after } = brought;
  const application = applications.after;
  const before = earlierOf(diff, brought);
  const [was, is] = [before ? referencesOf(before).filter(isNeeded) : [], referencesOf(after).filter(isNeeded)];
  const [base, head] = [
    clusterOn(diff, 'before', applications.before ?? application),
    clusterOf(diff.head, application),
  ];
  for (const reference of without(is, was)) {
    if (lacksNamespace(reference.target) || (await head.provides(reference))) continue;
    if (!(await isControllerAtHome(head, after))) continue;
    const replaced = before ? replacedBy(reference, { before, after }, { before: was, after: is }) : [];
    const provided = replaced[(await Promise.all(replaced.map((each) => base.provides(each)))).indexOf(true)];
    const part = (await head.provides({ target: reference.target })) ? reference.part : undefined;
    if (!part && reference.use === 'file') continue;
    // A key or port that was missing before the two moved together is an old fault.
    const isSame = (each: Reference) => each.target.name === reference.target.name && each.part?.value === part?.value;
    const moved = part && !provided ? replaced.find(isSame) : undefined;
    if (moved && (await base.provides({ target: moved.target }))) continue;
    const old = provided ?? (part ? undefined : await accountedFor(diff, base, replaced, reference));
    const near = part ? undefined : await lookalikeOf(head, application, reference);
    const former = !part && old && (!near || near.isWeak) ? await formerTarget(head, old, reference) : undefined;
    const lookalike = former ?? near;
    const isOwn = lookalike?.isSpare || (lookalike?.application === application && !lookalike.isWeak);
    if (!part && fallbackUses.includes(reference.use) && !isOwn) continue;
    const known = part ? await partsOf(head, reference.target) : [];
    const meantPart = known.find((each) => isSlip(each, String(part?.value)));
    // Git shows all of such an object, while a person or a controller may add keys to a plain Secret.
    const isProven =
      part && (reference.target.kind !== 'Secret' || (await head.holdersOf(reference.target)).length === 0);
    if (!lookalike && !meantPart && !isProven && (!old || (await mayBeOutside(head, reference, old)))) continue;
    // `removedTargets` reports a target that the base had. One that the base named but lacked is made outside Git.
    const used = (await base.referencesTo(reference.target)).map((user) => user.reference);
    const wasNamed = used.some((each) => isNeeded(each) && keyOf(each) === keyOf(reference));
    if ((await base.provides(reference)) || (wasNamed && !(isProven && old) && !lookalike?.isSpare)) continue;
    // An object of the same name and the other kind, such as a ClusterIssuer for an Issuer, must not count as a
    // possible maker. Nor does an operator explain a slip in a name that resolved.
    const isMeant = lookalike?.differs === 'kind' || (provided && lookalike?.differs === 'spelling');
    const isAbsent = !part && (!isMeant || lookalike?.isWeak);
    const wanted = { ...wantedObject(reference.target), by: after };
    if (isAbsent && (await mayComeUnseen(diff, application, wanted, false))) continue;
    const isPartEdited = part && (!old || (old.part && part.value !== old.part.value));
    const [from, to] = isPartEdited ? [old?.part ?? part, part] : [old ?? reference, reference];
    const named = `${describeResource(after)} name ${describeTarget(reference, part)}, which nothing in Git provides`;
    const instead = !old || (part && !isPartEdited) ? '' : `, in place of ${describeTarget(old, part && old.part)}`;
    const { premises = [], ...evidence } = await evidenceOf(diff, head, reference.target, part);
    const hasMoved = old && !provided && old.target.namespace !== reference.target.namespace;
    const match: Match = {
      place: resourcePlace(diff, applications, brought, { before: from.path, after: to.path }),
      identity: identityOf(reference, part),
      message: `This change makes ${named}${instead}. ${consequences[reference.use]} without it.`,
      help: part
        ? adviceOn(part, known, meantPart)
        : 'Correct the name, or add what it names. If that is made outside Git, suppress this finding.',
      applications: [application],
      resource: after,
      heldOnBase: provided !== undefined && reference.target.kind !== 'Secret',
      ...evidence,
      premises: hasMoved ? [...premises, 'destination'] : premises,
    };
    yield withLookalike(match, lookalike);
  }
}

/** The change adds an object that an older reference of its Application lacks, but in another namespace or misspelt. */
export async function* strayTargets(diff: FleetDiff): AsyncGenerator<Match> {
  for (const { before, after: application, resources } of diff.changes) {
    const created = resources.flatMap(({ action, resource }) => (action === 'create' ? provisionsOf(resource) : []));
    if (!before || !application || created.length === 0) continue;
    const edited = new Set(resources.map(({ after }) => after));
    const own = new Set(application.resources.flatMap(provisionsOf).map(({ target }) => resourceKey(target)));
    const isNear = ({ kind, name }: ResourceId) =>
      created.some(({ target }) => target.kind === kind && (target.name === name || isSlip(target.name, name)));
    const [base, head] = [clusterOn(diff, 'before', before), clusterOf(diff.head, application)];
    for (const resource of application.resources.filter((each) => !edited.has(each)))
      for (const reference of referencesOf(resource)) {
        const { target } = reference;
        if (!isNeeded(reference) || own.has(resourceKey(target)) || !isNear(target)) continue;
        if ((await head.provides({ target })) || (await base.provides({ target }))) continue;
        const lookalike = await lookalikeOf(head, application, reference);
        if (!lookalike || !edited.has(lookalike.resource) || (await head.referencesTo(lookalike.target)).length > 0)
          continue;
        if (await mayComeUnseen(diff, application, wantedObject(target), false)) continue;
        const field = lookalike.differs === 'namespace' ? ['metadata', 'namespace'] : lookalike.path;
        yield {
          place: resourcePlace(
            diff,
            { before, after: application },
            { after: lookalike.resource },
            { before: field, after: field },
          ),
          identity: identityOf(reference, undefined),
          message: `This change adds ${describeResource(lookalike.target)}, which nothing names, while ${describeResource(resource)} names ${describeResource(target)}, which nothing in Git provides.`,
          help: 'Give the two the same name and namespace.',
          related: [{ place: placeOf(resource.origin, ...reference.path), label: describeResource(resource) }],
          applications: [application],
          resource,
          premises: ['values', 'merge'],
        };
      }
  }
}

/** Its Application gives it none, which invalid-resource reports. */
function lacksNamespace({ group, kind, namespace }: ResourceId): boolean {
  return namespace === '' && isBuiltIn(group, kind) && !isClusterScoped(group, kind);
}

/** A controller that runs in another namespace than usual looks for Secrets there. */
async function isControllerAtHome(cluster: Cluster, resource: Resource): Promise<boolean> {
  const { usualNamespace } = factsOf(resource);
  if (usualNamespace === undefined) return true;
  return (await cluster.deployingTo(usualNamespace)).length + (await cluster.inNamespace(usualNamespace)).length > 0;
}

/** The keys, ports or sections that the object has, as they may be shown. */
async function partsOf(cluster: Cluster, target: ResourceId): Promise<string[]> {
  return (await cluster.providersBeside(target)).flatMap(({ resource }) =>
    provisionsOf(resource)
      .flatMap((each) => (resourceKey(each.target) === resourceKey(target) ? (each.parts ?? []) : []))
      .filter(({ isTarget }) => !isTarget)
      .map(({ value, path }) => String(path.at(-1) === value ? maskedPath(resource.value, path).at(-1) : value)),
  );
}

function adviceOn({ type }: Part, known: readonly string[], meant: string | undefined): string {
  if (meant) return `Did you mean ${meant}?`;
  const has = known.length > 0 && known.length <= 6 ? ` It has ${known.join(', ')}.` : '';
  return `Correct the ${type}, or add it.${has}`;
}

/** What a missing object, or a missing part of one, is concluded from. */
async function evidenceOf(
  { changes }: FleetDiff,
  cluster: Cluster,
  target: ResourceId,
  part: Reference['part'],
): Promise<Pick<Match, 'absentFrom' | 'absent' | 'premises'>> {
  const premises = ['absence', 'values', 'merge'] as const;
  if (part) {
    // The object is in sight, but a Kustomize generator may add its keys to those of a base that is not.
    const holders = part.type === 'key' ? await cluster.holdersOf(target) : [];
    const generated = holders.filter(
      ({ application, resource }) => sourceOf(application, resource)?.tool === 'kustomize',
    );
    return generated.length > 0 ? { premises } : { premises: ['values', 'merge'] };
  }
  // A change may move a cluster-scoped object to any Application that it edits.
  const edited = changes.flatMap(({ after }) => after ?? []);
  return {
    premises,
    absent: target,
    absentFrom: target.namespace === '' ? edited : await cluster.deployingTo(target.namespace),
  };
}

type Part = NonNullable<Reference['part']>;

function keepsParts(old: Provision, kept: Provision): boolean {
  return (
    !kept.parts ||
    (old.parts?.every(({ value, isTarget }) =>
      kept.parts?.some((part) => part.value === value && part.isTarget === isTarget),
    ) ??
      false)
  );
}

function identityOf({ target }: Reference, part: Reference['part']): Match['identity'] {
  return [named(`${target.kind} ${target.name}`), ...(part ? [part.type, String(part.value)] : [])];
}

function describeTarget({ target }: Reference, part: Reference['part']): string {
  return `${part ? `the ${part.type} ${part.value} of ` : ''}${describeResource(target)}`;
}

function isNeeded({ optional }: Reference): boolean {
  return !optional;
}
