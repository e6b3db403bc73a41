import { comparableChanges, lastingKeyOf, partsByKey, type ResourceEdit } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import { type Deployed, deployedBy, partsOf } from '../../cluster/lookup.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { mayBeWritten } from '../../fleet/files/written.ts';
import type { Application } from '../../fleet/model.ts';
import {
  type Definition,
  isNamedBy,
  type KeyedName,
  namesDefinedBy,
  namesUsedBy,
  objectsDefinedBy,
} from '../../kube/keyed-names.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type Resource, type ResourceId } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { indexBy } from '../../lists.ts';
import { perObject } from '../../memo.ts';
import { nearest } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type KeyPath, sameValue } from '../../yaml/value.ts';
import { wantedObject } from './unseen.ts';

type Held<T> = T & { resource: Resource };

/** A field that named this on the base, and may name nothing now. `old` is the field's earlier text, if the change edits it. */
interface Suspect {
  use: Held<KeyedName>;
  definition: Held<Definition>;
  old?: Held<KeyedName>;
}

/**
 * A field that we do not know names something, as its key and the base show, and after the change names nothing.
 * Its text may be a credential, and is not quoted.
 */
export async function* lostKeyedNames(diff: FleetDiff): AsyncGenerator<Match> {
  for (const { before, after } of comparableChanges(diff)) {
    const [olds, parts] = [partsByKey(before), partsByKey(after)];
    const edits = [...olds]
      .map(([key, old]) => ({ before: old, after: parts.get(key) }))
      .filter((each) => !sameValue(each.before.value, each.after?.value));
    const suspects = [...(await turnedUses(diff, before, edits)), ...abandonedUses(olds, parts, edits)];
    for (const { use, definition, old } of suspects) {
      if (await definitionOf(clusterOf(diff.head, after), after, use)) continue;
      if (!definition.kind && !isWholeList(use, definition, old)) continue;
      const { resource, path } = use;
      const { kind, noun, namespace = '' } = definition;
      const wanted = kind && { kind, namespace: use.namespace ?? namespace, name: use.name };
      if (wanted && (await isMadeElsewhere(diff, deployedBy(after, resource), wanted, !old))) continue;
      const field = `${use.variable ? `the variable ${use.variable}` : describeField(resource, path)} of ${describeResource(resource)}`;
      const what = kind ?? noun;
      const [edited, other] = old ? [old, definition] : [definition, use];
      const sides = { before: edited.resource, after: parts.get(lastingKeyOf(edited.resource)) };
      yield {
        place: resourcePlace(diff, { before, after }, sides, { before: edited.path, after: old ? path : edited.path }),
        identity: [named(`${resource.kind} ${resource.name}`), fieldName(path)],
        message: old
          ? `Before this change ${field} named ${/^[aeio]/i.test(what) ? 'an' : 'a'} ${what} in Git. Now it names none that Git provides.`
          : `This change takes away the ${what} that ${field} still names.`,
        help: 'Correct the name, or add what it names. If that is made outside Git, suppress this finding.',
        related: [{ place: placeOf(other.resource.origin, ...other.path), label: describeResource(other.resource) }],
        applications: [after],
        resource,
        premises: ['values', 'merge'],
        isLastResort: true,
      };
    }
  }
}

/**
 * Whether Git shows all the entries that the field may name. A chart that was not fetched has more of its own, and a
 * variable may be for another server.
 */
function isWholeList(use: Held<KeyedName>, { resource }: Held<Definition>, old?: KeyedName): boolean {
  const isSetting = use.variable !== undefined || (use.resource.kind === valuesKind && resource.kind !== valuesKind);
  if (isSetting && resource !== use.resource) return JSON.stringify(use.resource.value).includes(resource.name);
  return !old || use.resource.kind !== valuesKind || nearest(use.name, [old.name]) !== undefined;
}

/** The keys inside a file that a field holds may be secret, so only the file is named. */
function describeField({ value }: Resource, path: KeyPath): string {
  const end = path.findIndex((_, index) => typeof at(value, ...path.slice(0, index)) === 'string');
  return end < 0 ? describePath(value, path) : `a field in ${describePath(value, path.slice(0, end))}`;
}

type Edit = Pick<ResourceEdit, 'before' | 'after'>;

function heldBy<T>(resource: Resource | undefined, find: (resource: Resource) => readonly T[]): Held<T>[] {
  return resource ? find(resource).map((each) => ({ ...each, resource })) : [];
}

const keyOf = ({ noun, name, namespace }: KeyedName) => `${noun} ${namespace} ${name}`;

function lackedBy<T extends KeyedName>(others: readonly KeyedName[], names: readonly T[]): T[] {
  const keys = new Set(others.map(keyOf));
  return names.filter((each) => !keys.has(keyOf(each)));
}

/** The fields that the change gives another text. */
async function turnedUses(diff: FleetDiff, application: Application, edits: readonly Edit[]): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  // A label may change its key too.
  const slotOf = ({ noun, path }: KeyedName) => [noun, ...(noun === 'label' ? path.slice(0, -1) : path)].join();
  for (const { before, after } of edits) {
    const [olds, uses] = [heldBy(before, namesUsedBy), heldBy(after, namesUsedBy)];
    const dropped = new Map(lackedBy(uses, olds).map((each) => [slotOf(each), each]));
    for (const use of lackedBy(olds, uses)) {
      const old = dropped.get(slotOf(use));
      const definition = old && (await definitionOf(clusterOf(diff.base, application), application, old));
      if (definition) suspects.push({ use, definition, old });
    }
  }
  return suspects;
}

/** The fields that still name what the change takes away. */
function abandonedUses(
  olds: ReadonlyMap<string, Resource>,
  parts: ReadonlyMap<string, Resource>,
  edits: readonly Edit[],
): Suspect[] {
  const lost = edits.flatMap(({ before, after }) =>
    lackedBy(heldBy(after, namesDefinedBy), heldBy(before, namesDefinedBy)),
  );
  const lostByName = indexBy(lost, ({ name }) => name);
  return (lost.length > 0 ? [...parts] : []).flatMap(([key, resource]) => {
    const uses = heldBy(resource, namesUsedBy);
    const added = new Set(lackedBy(heldBy(olds.get(key), namesUsedBy), uses));
    return uses.flatMap((use) => {
      const definition = added.has(use) ? undefined : lostByName.get(use.name)?.find((each) => isNamedBy(use, each));
      return definition ? { use, definition } : [];
    });
  });
}

const definitionsByName = perObject((application: Application) =>
  indexBy(
    partsOf(application).flatMap((each) => heldBy(each, namesDefinedBy)),
    ({ name }) => name,
  ),
);

/** An entry counts in the Application alone, and an object wherever the field can reach it. */
async function definitionOf(
  cluster: Cluster,
  application: Application,
  use: Held<KeyedName>,
): Promise<Held<Definition> | undefined> {
  const namespace = use.namespace ?? use.resource.namespace;
  const isIt = (each: Held<Definition>) =>
    isNamedBy(use, each) && !(each.resource === use.resource && each.path.join() === use.path.join());
  return (
    definitionsByName(application).get(use.name)?.find(isIt) ??
    (await cluster.definersOf(use, namespace))
      .flatMap(({ resource }) => heldBy(resource, objectsDefinedBy))
      .find((each) => isIt(each) && (!each.kind || ['', namespace].includes(each.namespace ?? '')))
  );
}

async function isMadeElsewhere(
  diff: FleetDiff,
  { application, resource }: Deployed,
  target: Omit<ResourceId, 'group'>,
  wasInGit: boolean,
): Promise<boolean> {
  const makers = await clusterOf(diff.head, application).possibleMakersOf(wantedObject(target));
  if (makers.some((each) => each.resource !== resource) || (!wasInGit && mayBeWritten(diff.head, target))) return true;
  // What the base named and lacked is made outside Git.
  const base = clusterOn(diff, 'before', application);
  return !wasInGit && (await base.referencesTo({ ...target, group: '' })).length > 0;
}
