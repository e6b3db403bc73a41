import { isScalar, isSeq } from 'yaml';
import { optionMistakes } from '../analysis/sync-options.ts';
import { syncOptionsPath } from '../argo/application.ts';
import type { PlannedApplication } from '../fleet/model.ts';
import { Memo, once } from '../memo.ts';
import { readDocuments } from '../yaml/documents.ts';
import { addKey, appendItems, joinEdits, removeItem, replaceScalar, type TextEdit } from '../yaml/edit.ts';
import type { Located, Origin, TextFile, Written } from '../yaml/origin.ts';
import { scalarValue } from '../yaml/scalar.ts';
import { at, canonical, type Json, type KeyPath, listAt, nestedAt, objectAt, stringAt } from '../yaml/value.ts';

/** Edits that change the text at `path` from `expectedOld` to `next`; undefined unless it is written there as it is. */
export function replaceText(origin: Origin, path: KeyPath, expectedOld: string, next: string): TextEdit[] | undefined {
  const written = writtenAt(origin, path);
  if (!written || !isScalar(written.node) || isTemplated(written)) return undefined;
  return scalarValue(written.node) === expectedOld ? asList(replaceScalar(written, next)) : undefined;
}

/** Edits that set a key which the map at `path` lacks or leaves null, below the key `after` if it has that. */
export function addField(
  origin: Origin,
  path: KeyPath,
  key: string,
  value: Json,
  after?: string,
): TextEdit[] | undefined {
  const written = writtenAt(origin, path);
  // In a chart's template, any action may bring the key in.
  if (!written || hasSyntaxError(written.file)) return undefined;
  return asList(addKey(written, key, value, after));
}

/** Edits that take an item out of the list at `path`. */
export function removeListItem(origin: Origin, path: KeyPath, index: number): TextEdit[] | undefined {
  const written = writtenAt(origin, path);
  return written && asList(removeItem(written, index));
}

/** Edits that give another name to the key whose value has this origin. */
export function renameKey(origin: Origin, expectedOld: string, next: string): TextEdit[] | undefined {
  const written = writtenAt(origin, []);
  if (!written || !isScalar(written.key) || written.key.value !== expectedOld) return undefined;
  return asList(replaceScalar({ ...written, node: written.key }, next));
}

/** Edits that add a sync option. They reach every Application that is made from the same text. */
export function addSyncOption(application: PlannedApplication, option: string): TextEdit[] | undefined {
  const loosely = (text: string) => text.replace(/\s/g, '').toLowerCase();
  const name = `${loosely(option).split('=')[0]}=`;
  const options = listAt(application.value, ...syncOptionsPath).map((item) => (typeof item === 'string' ? item : ''));
  const misspelt = optionMistakes(options, 'application', undefined).find(({ correction }) => correction === option);
  const index = misspelt?.index ?? options.findIndex((item) => loosely(item).startsWith(name));
  const present = options[index];
  if (present === undefined) return appendToSpec(application, syncOptionsPath, [option]);
  // Another value is somebody's choice; a misspelling is mended where it stands.
  if (!misspelt) return undefined;
  return replaceText(application.origin, [...syncOptionsPath, index], present, option);
}

/** Edits that add `Name=value` to an annotation that lists options. Another value for that name is somebody's choice. */
export function addAnnotationItem(
  object: Located | PlannedApplication,
  key: string,
  item: string,
): TextEdit[] | undefined {
  const { value, origin } = object;
  const path = ['metadata', 'annotations'];
  if ('set' in object && stringAt(object.set?.value, 'spec', 'templatePatch').includes('annotations')) return undefined;
  if (writtenAt(origin, ['metadata'])?.node?.anchor) return undefined;
  if ((at(value, ...path) ?? null) === null) return addField(origin, ['metadata'], 'annotations', { [key]: item });
  const text = stringAt(value, ...path, key);
  if (text === '') return addField(origin, path, key, item);
  if (text.includes(item.replace(/=.*/, '='))) return undefined;
  return replaceText(origin, [...path, key], text, `${text},${item}`);
}

export const ignoreRulesPath = ['spec', 'ignoreDifferences'] as const;

/** A new list goes just below the sync policy, so that the rule and its option make one suggestion. */
function addIgnoreRules(application: PlannedApplication, entries: Json[]): TextEdit[] | undefined {
  return appendToSpec(application, ignoreRulesPath, entries, 'syncPolicy');
}

/** The same, with the sync option that they need, if any. */
export function addIgnoreRulesWith(
  application: PlannedApplication,
  entries: Json[],
  option?: string,
): TextEdit[] | undefined {
  const [rules, added] = [addIgnoreRules(application, entries), option ? addSyncOption(application, option) : []];
  if (!rules || !added) return undefined;
  // Where both go in one place, what extends the lines above must come before a new key of the spec.
  return joinEdits('syncPolicy' in objectAt(application.value, 'spec') ? [...added, ...rules] : [...rules, ...added]);
}

const listsAsWritten = new Memo<boolean>();

function appendToSpec(
  { value, origin, set }: PlannedApplication,
  path: readonly [string, string, ...string[]],
  items: Json[],
  after?: string,
): TextEdit[] | undefined {
  if (stringAt(set?.value, 'spec', 'templatePatch').includes(path[1])) return undefined;
  // An anchor shares all that lies below it.
  if (path.some((_, index) => writtenAt(origin, path.slice(0, index))?.node?.anchor)) return undefined;
  for (const [index, key] of path.entries()) {
    if ((at(value, ...path.slice(0, index + 1)) ?? null) !== null) continue;
    const missing = nestedAt(path.slice(index + 1), items);
    return addField(origin, path.slice(0, index), key, missing, after);
  }
  const list = writtenAt(origin, path);
  if (!list || !isSeq(list.node)) return undefined;
  // A list that differs from what is written here was changed by a patch, which would undo the edit.
  const { node } = list;
  const compare = () => !isTemplated(list) && canonical(node.toJSON() as Json) === canonical(at(value, ...path));
  return listsAsWritten.get(value, path.join(), compare) ? asList(appendItems(list, items)) : undefined;
}

export function writtenAt(origin: Origin, path: KeyPath): Written | undefined {
  const { written, depth } = origin.locate(path);
  return depth === path.length ? written : undefined;
}

const brokenFiles = new WeakMap<TextFile, boolean>();

function hasSyntaxError(file: TextFile): boolean {
  return once(brokenFiles, file, () => readDocuments(file).some(({ error }) => error));
}

function isTemplated({ file, node, key, offset }: Written): boolean {
  return node !== null && file.text.slice(offset((key ?? node).range[0]), offset(node.range[1])).includes('{{');
}

function asList(edit: TextEdit | undefined): TextEdit[] | undefined {
  return edit && [edit];
}
