import { once } from '../memo.ts';
import { documentOrigin } from './locate.ts';
import { type Located, originOf, type Place, placeAt, type TextFile } from './origin.ts';
import { type DuplicateKey, parseDocuments, type YamlDocument } from './parse.ts';
import { separatorRefusal } from './refusals.ts';
import { at, isObject, type Json, type JsonObject, startsWith } from './value.ts';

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
    parseDocuments(file.text).map((document) => {
      const error = document.error ?? separatorRefusal(document.text) ?? document.refusal;
      return inFile(file, error ? { ...document, value: null, duplicates: [], error } : document);
    }),
  );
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

/** An object to apply, with the keys that were written twice in it. */
export interface Manifest extends Located<JsonObject> {
  /** Paths count from the object; absent when there are none. */
  duplicates?: readonly (DuplicateKey & { places(): { lost: Place; kept: Place } })[];
}

/** The objects of a document: itself, or the items of a list of any kind. */
export function manifestsIn({ value, origin, duplicates, placeAt }: FileDocument): Manifest[] {
  if (!isObject(value)) return [];
  const manifest = (object: JsonObject, ...prefix: (string | number)[]): Manifest => {
    const own = duplicates.filter(({ path }) => startsWith(path, prefix));
    const located = { value: object, origin: prefix.length > 0 ? originOf(origin, ...prefix) : origin };
    if (own.length === 0) return located;
    return {
      ...located,
      duplicates: own.map((duplicate) => ({
        ...duplicate,
        path: duplicate.path.slice(prefix.length),
        places: () => ({ lost: placeAt(duplicate.lostOffset), kept: placeAt(duplicate.keptOffset) }),
      })),
    };
  };
  const items = at(value, 'items');
  if (Array.isArray(items))
    return items.flatMap((item, index) => (isObject(item) ? [manifest(item, 'items', index)] : []));
  return items === null && !('spec' in value || 'status' in value) ? [] : [manifest(value)];
}
