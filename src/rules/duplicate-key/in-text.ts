import type { LocatedDuplicate } from '../../yaml/documents.ts';
import { type Origin, placeAt } from '../../yaml/origin.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { notWithinLost } from './matches.ts';

/** The duplicates of a string that holds YAML. An origin leads only to the last of a key, so the others count back from it. */
export function duplicatesIn(text: string, origin: Origin): LocatedDuplicate[] {
  const [document] = parseDocuments(text);
  if (!document) return [];
  const block = { path: '', text: document.text };
  const surviving = notWithinLost(document.duplicates);
  const lastOffsets = new Map(surviving.map(({ path, keptOffset }) => [JSON.stringify(path), keptOffset]));
  return surviving.map((duplicate) => ({
    ...duplicate,
    places() {
      const { file, line, column, depth } = origin.locate(duplicate.path);
      const last = placeAt(block, lastOffsets.get(JSON.stringify(duplicate.path)) ?? 0).line;
      const linesBack = (offset: number) => (depth === duplicate.path.length ? last - placeAt(block, offset).line : 0);
      const place = (offset: number) => ({ file, line: Math.max(1, line - linesBack(offset)), column });
      return { lost: place(duplicate.lostOffset), kept: place(duplicate.keptOffset) };
    },
  }));
}
