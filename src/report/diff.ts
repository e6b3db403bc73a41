import type { PrintableDiff } from '../diff/printable.ts';
import type { Finding } from '../findings/finding.ts';
import type { MergeOutline } from '../outline/model.ts';
import { headline } from './headline.ts';
import { diffJson } from './json.ts';
import { placeLink, prose } from './markdown-finding.ts';
import { markdownMarks, mergeSections } from './markdown-merge.ts';
import { assemble } from './markdown-sections.ts';
import { mergeTitle, plainMarks } from './merge-words.ts';
import { painter } from './paint.ts';
import { inertJson } from './terminal.ts';
import { mergeLines } from './text-merge.ts';

export interface DiffResult {
  diff: PrintableDiff;
  outline: MergeOutline;
  /** What Argo CD would refuse. */
  errors: readonly Finding[];
}

export function formatDiff(result: DiffResult, format: 'text' | 'json' | 'markdown', colour: boolean): string {
  return { text: diffText, json: diffReportJson, markdown: diffMarkdown }[format](result, colour);
}

function diffText({ outline, errors }: DiffResult, colour: boolean): string {
  const paint = painter(colour);
  const blocks = [
    mergeLines(outline, paint, Infinity),
    errors.map(({ file, line, message }) => paint('red', `${file}:${line}: error: ${message}`)),
    headline(outline, errors, plainMarks).map((line) => paint('plain', line)),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}

function diffMarkdown({ outline, errors }: DiffResult): string {
  const items = errors.map((error) => `🔴 **Argo CD would refuse** ${placeLink(error, {})}: ${prose(error.message)}`);
  const heading = `### ${mergeTitle}\n\n${headline(outline, errors, markdownMarks).join('\n\n')}`;
  return assemble(heading, [{ items, noun: 'error' }, ...mergeSections(outline, {})], Infinity, '');
}

function diffReportJson({ diff, errors }: DiffResult): string {
  return inertJson({
    version: 1,
    applications: diffJson(diff),
    errors: errors.map(({ file, line, message }) => ({ file, line, message })),
    unchecked: diff.unchecked.map(({ kind, name, place: { file, line } }) => ({ kind, name, file, line })),
  });
}
