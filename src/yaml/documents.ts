import { once } from '../memo.ts';
import { documentOrigin } from './locate.ts';
import { type Located, originOf, type Place, placeAt, type TextFile } from './origin.ts';
import { type DuplicateKey, parseDocuments, type YamlDocument } from './parse.ts';
import { separatorRefusal } from './refusals.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath, startsWith } from './value.ts';

export interface FileDocument extends Located<Json> {
  duplicates: readonly DuplicateKey[];
  error?: { message: string; place: Place; limit: boolean };
  /** The place of an offset that counts from the start of this document. */
  placeAt(offset: number): Place;
}

const documentsByFile = new WeakMap<TextFile, FileDocument[]>();
const appliedByFile = new WeakMap<TextFile, FileDocument[]>();

/** The documents of a file, each with its origin. */
export function readDocuments(file: TextFile): readonly FileDocument[] {
  return once(documentsByFile, file, () => parseDocuments(file.text).map((document) => inFile(file, document)));
}

/** The same for a file that Argo CD or kubectl parses itself: a document that they refuse is broken, even if it is standard. */
export function readAppliedDocuments(file: TextFile): readonly FileDocument[] {
  return once(appliedByFile, file, () =>
    (jsonStream(file.text) ?? parseDocuments(file.text)).map((document) => {
      const error = document.error ?? separatorRefusal(document.text) ?? document.refusal;
      return inFile(file, error ? { ...document, value: null, duplicates: [], error } : document);
    }),
  );
}

/** Go also reads JSON objects that follow one another with no `---`. Undefined for any other text. */
function jsonStream(text: string): YamlDocument[] | undefined {
  if (!/^\s*\{/.test(text) || !/\}\s*\{/.test(text) || !parseDocuments(text).some(({ error }) => error && !error.limit))
    return undefined;
  const ends: number[] = [];
  let [depth, inString] = [0, false];
  for (const { 0: mark, index } of text.matchAll(/\\.|["{}]/g)) {
    if (mark === '"') inString = !inString;
    else if (!inString && mark === '{') depth++;
    else if (!inString && mark === '}' && --depth === 0) ends.push(index + 1);
  }
  const starts = [0, ...ends.slice(0, -1)];
  const pieces = starts.map((start, index) => ({ start, text: text.slice(start, starts[index + 1]) }));
  try {
    for (const piece of pieces) JSON.parse(piece.text);
  } catch {
    return undefined;
  }
  return pieces.flatMap(({ start, text }) => parseDocuments(text).map((document) => ({ ...document, start })));
}

function inFile(file: TextFile, { value, duplicates, error, start, text }: YamlDocument): FileDocument {
  const place = (offset: number) => placeAt(file, Math.min(start + offset, file.text.trimEnd().length));
  return {
    value,
    duplicates,
    origin: documentOrigin(file, start, text),
    error: error && { message: error.message, place: place(error.offset), limit: error.limit },
    placeAt: place,
  };
}

export interface LocatedDuplicate extends DuplicateKey {
  places(): { lost: Place; kept: Place };
}

/** The keys that are written twice in a document, or below `prefix`, which their paths then count from. */
export function duplicatesOf({ duplicates, placeAt }: FileDocument, ...prefix: KeyPath): LocatedDuplicate[] {
  return duplicates
    .filter(({ path }) => startsWith(path, prefix))
    .map((duplicate) => ({
      ...duplicate,
      path: duplicate.path.slice(prefix.length),
      places: () => ({ lost: placeAt(duplicate.lostOffset), kept: placeAt(duplicate.keptOffset) }),
    }));
}

/** An object to apply, with the keys that were written twice in it. */
export interface Manifest extends Located<JsonObject> {
  /** Paths count from the object; absent when there are none. */
  duplicates?: readonly LocatedDuplicate[];
}

/** The objects of a document: itself, or the items of a list of any kind. */
export function manifestsIn(document: FileDocument): Manifest[] {
  const { value, origin } = document;
  if (!isObject(value)) return [];
  const manifest = (object: JsonObject, ...prefix: KeyPath): Manifest => {
    const duplicates = duplicatesOf(document, ...prefix);
    const located = { value: object, origin: prefix.length > 0 ? originOf(origin, ...prefix) : origin };
    return duplicates.length > 0 ? { ...located, duplicates } : located;
  };
  const items = at(value, 'items');
  if (Array.isArray(items))
    return items.flatMap((item, index) => (isObject(item) ? [manifest(item, 'items', index)] : []));
  return items === null && !('spec' in value || 'status' in value) ? [] : [manifest(value)];
}

/** Two manifests stand in one document, for lack of a `---`, and the keys of the last replace those of the first. */
export function areJoined(duplicates: readonly DuplicateKey[]): boolean {
  return ['kind', 'metadata'].every((key) => duplicates.some(({ path }) => path.join() === key));
}
