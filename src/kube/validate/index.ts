import { Memo, once } from '../../memo.ts';
import { nearest } from '../../nearest.ts';
import { compareVersions } from '../../text.ts';
import {
  formatPath,
  type JsonObject,
  type KeyPath,
  listAt,
  sameValue,
  startsWith,
  stringAt,
} from '../../yaml/value.ts';
import { containersOf, podSpecPath } from '../pods.ts';
import type { Schema } from '../schema.ts';
import type { InvalidField } from './invalid-field.ts';
import { metadataFaults, nameFaults } from './names.ts';
import { walk } from './walk.ts';

export type { FieldOutcome, InvalidField } from './invalid-field.ts';

const known = new Memo<WeakMap<JsonObject, readonly InvalidField[]>>();

/** What a Kubernetes of this version would refuse or drop. `version` is one that the field table has. */
export function validate(object: JsonObject, schema: Schema, version: string): readonly InvalidField[] {
  const byObject = known.get(schema, version, () => new WeakMap());
  return once(byObject, object, () => {
    const isBuiltIn = schema.name !== undefined;
    const faults = [
      ...walk(object, schema, version),
      ...nameFaults(object, isBuiltIn, version),
      ...metadataFaults(object),
      ...(isBuiltIn ? mountsWithoutVolume(object) : []),
    ];
    const judged = faults.filter((fault) => !isGated(fault));
    return byCause(
      isBuiltIn && object.kind === 'StatefulSet' ? judged.map((fault) => inStatefulSet(fault, version)) : judged,
    );
  });
}

/** Where its feature gate is closed, such a field is dropped before its value is looked at. */
function isGated({ type, path }: InvalidField): boolean {
  return (
    type === 'value' && /\.(procMount|stopSignal|supplementalGroupsPolicy|image\.pullPolicy)$/.test(formatPath(path))
  );
}

/** Before 1.34 Kubernetes only decodes a StatefulSet's pod and claims, and refuses them when they are to be made. */
function inStatefulSet(fault: InvalidField, version: string): InvalidField {
  const isLate = /^spec\.(template\.spec\.(?!restartPolicy)|volumeClaimTemplates)/.test(formatPath(fault.path));
  const isDecoded = fault.type !== 'type' && fault.type !== 'unknown';
  if (!isLate || !isDecoded || fault.clientSide === 'accepted' || compareVersions(version, '1.34') >= 0) return fault;
  return { ...fault, clientSide: 'podless', serverSide: fault.type === 'repeated' ? 'refused' : 'podless' };
}

function mountsWithoutVolume(object: JsonObject): InvalidField[] {
  const pod = podSpecPath(object);
  if (!pod) return [];
  const volumes = [
    ...listAt(object, ...pod, 'volumes').map((volume) => stringAt(volume, 'name')),
    ...listAt(object, 'spec', 'volumeClaimTemplates').map((claim) => stringAt(claim, 'metadata', 'name')),
  ];
  return containersOf(object).flatMap(({ container, path }) =>
    listAt(container, 'volumeMounts').flatMap((mount, index): InvalidField[] => {
      const name = stringAt(mount, 'name');
      if (name === '' || volumes.includes(name)) return [];
      const meant = nearest(name, volumes);
      return [
        {
          type: 'conflict',
          path: [...path, 'volumeMounts', index, 'name'],
          judged: [name, ...volumes],
          reason: `mounts the volume ${name}, which the pod does not have`,
          help: meant ? `Did you mean ${meant}?` : 'Add the volume, or remove the mount.',
        },
      ];
    }),
  );
}

/** A required field that is misspelt or misplaced is one fault, and stands where it is written. */
function byCause(faults: readonly InvalidField[]): InvalidField[] {
  const absent = faults.filter(({ type }) => type === 'missing');
  const explained = new Set<InvalidField>();
  const merged = faults.map((fault) => {
    const lacks = absent.filter((each) => fault.meant && supplies(fault.meant, each));
    if (!lacks[0]) return fault;
    for (const each of lacks) explained.add(each);
    return {
      ...fault,
      reason: `${fault.reason}, which is required`,
      isRequired: true,
      clientSide: lacks[0].clientSide,
    };
  });
  // What is absent has no parts to lack, and no value to be wrong.
  const isMoot = (fault: InvalidField) =>
    fault.judged === null && absent.some((each) => each !== fault && startsWith(fault.path, each.path));
  return merged
    .filter((fault) => !explained.has(fault) && !isMoot(fault))
    .map((fault) => withNewChoices(fault, faults));
}

/** A map that needs one of several fields may have one that a newer Kubernetes adds to them. */
function withNewChoices(fault: InvalidField, faults: readonly InvalidField[]): InvalidField {
  if (!fault.anyOf) return fault;
  const unknown = faults.filter(
    ({ type, path }) => type === 'unknown' && sameValue(path.slice(0, -1), [...fault.path]),
  );
  return unknown.length > 0 ? { ...fault, mayBeNew: unknown.some(({ mayBeNew }) => mayBeNew) } : fault;
}

function supplies(field: KeyPath, { path, anyOf = [] }: InvalidField): boolean {
  return startsWith(path, field) || anyOf.some((name) => sameValue([...path, name], [...field]));
}
