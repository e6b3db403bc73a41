import { formatPath, type KeyPath } from '../yaml/value.ts';

/** A part of an identity that names an object, such as `Application web`. One line may make many objects. */
interface NamedObject {
  object: string;
}

export type IdentityPart = string | NamedObject;

export function named(object: string): NamedObject {
  return { object };
}

export function textOfPart(part: IdentityPart): string {
  return typeof part === 'string' ? part : part.object;
}

/** For an identity: a path without list positions, which change when items are added. */
export function fieldName(path: KeyPath): string {
  return formatPath(path.filter((key) => typeof key === 'string'));
}
