import { isScalar, isSeq } from 'yaml';
import { syncOptionsPath } from '../../argo/application.ts';
import type { Application } from '../../fleet/model.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { addKey, appendItem, replaceScalar, type TextEdit } from '../../yaml/edit.ts';
import type { Addition } from '../../yaml/edit-style.ts';
import type { Origin, Written } from '../../yaml/origin.ts';
import { scalarValue } from '../../yaml/scalar.ts';
import { at, canonical, type KeyPath, stringAt } from '../../yaml/value.ts';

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
  value: Addition,
  after?: string,
): TextEdit[] | undefined {
  const written = writtenAt(origin, path);
  // In a chart's template, any action may bring the key in.
  if (!written || readDocuments(written.file).some(({ error }) => error)) return undefined;
  return asList(addKey(written, key, value, after));
}

/** Edits that add a sync option. They reach every Application that is made from the same text. */
export function addSyncOption(application: Application, option: string): TextEdit[] | undefined {
  const { value, origin, asWritten, set } = application;
  if (asWritten || set?.asWritten || /syncPolicy/.test(stringAt(set?.value, 'spec', 'templatePatch'))) return undefined;
  const [spec, policy, options] = syncOptionsPath;
  if ([[spec], [spec, policy]].some((path) => writtenAt(origin, path)?.node?.anchor)) return undefined;
  if ((at(value, spec, policy) ?? null) === null) return addField(origin, [spec], policy, { [options]: [option] });
  const current = at(value, ...syncOptionsPath) ?? null;
  if (current === null) return addField(origin, [spec, policy], options, [option]);
  const list = writtenAt(origin, syncOptionsPath);
  if (!list || !isSeq(list.node) || isTemplated(list)) return undefined;
  // A list that differs from what is written here was changed by a patch, which would undo the edit.
  const items = list.node.items.map((item) => (isScalar(item) ? scalarValue(item) : null));
  return canonical(items) === canonical(current) ? asList(appendItem(list, option)) : undefined;
}

function writtenAt(origin: Origin, path: KeyPath): Written | undefined {
  const { written, depth } = origin.locate(path);
  return depth === path.length ? written : undefined;
}

function isTemplated({ file, node, key, offset }: Written): boolean {
  return node !== null && file.text.slice(offset((key ?? node).range[0]), offset(node.range[1])).includes('{{');
}

function asList(edit: TextEdit | undefined): TextEdit[] | undefined {
  return edit && [edit];
}
