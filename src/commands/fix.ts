import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import writeFileAtomic from 'write-file-atomic';
import type { CheckOptions } from '../config/options.ts';
import type { Finding } from '../findings/finding.ts';
import type { Fix } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { append } from '../lists.ts';
import { decode } from '../repo/repo.ts';
import type { Result } from '../report/result.ts';
import { applyEdits, clash, type TextEdit } from '../yaml/edit.ts';
import { parseDocuments } from '../yaml/parse.ts';
import type { Json } from '../yaml/value.ts';
import { check } from './check.ts';

export interface Fixed {
  /** The check of the files as they are afterwards. */
  result: Result;
  /** Each finding is as it was reported just before its fix. */
  applied: { finding: Finding; description: string }[];
  /** Files that have a fix but were left as they are. A reason is a clause: `it is not valid UTF-8`. */
  refused: { file: string; reason: string }[];
  /** How many findings still had a fix after the last pass. */
  unfinished: number;
  /** How many have a fix but were left, since the base has them too. */
  old: number;
}

type Fixable = Finding & { fix: Fix };

class UnsafeEditError extends Error {}

/** Fixes that clash take a pass each, and few can. The bound stops those that undo one another. */
const maxPasses = 10;

/** Checks, applies the findings' fixes, and repeats until none is left that can be applied. */
export async function fix(options: CheckOptions, rules?: readonly Rule[]): Promise<Fixed> {
  const applied: Fixed['applied'] = [];
  const refused = new Map<string, string>();
  let result = await check(options, rules);
  // A fix that did not end its finding would not end it the second time either.
  const made = new Set<string>();
  const due = () =>
    result.findings.filter((finding) => isDue(finding, refused)).filter((finding) => !made.has(attemptAt(finding)));
  for (let pass = 0; pass < maxPasses; ) {
    const before = refused.size;
    const { findings, edits } = choose(due());
    if (findings.length === 0) break;
    const contents = new Map<string, Uint8Array>();
    for (const [file, own] of edits) attempt(file, refused, () => contents.set(file, editedBytes(result, file, own)));
    // A fix may span files, so choose again before any part of a refused one is written.
    if (refused.size > before) continue;
    for (const [file, bytes] of contents) {
      attempt(file, refused, () => writeFileAtomic.sync(join(result.top, file), Buffer.from(bytes)));
    }
    for (const finding of findings) {
      made.add(attemptAt(finding));
      if (!isRefused(finding.fix, refused)) applied.push({ finding, description: finding.fix.description });
    }
    result = await check(options, rules);
    pass++;
  }
  return {
    result,
    applied,
    refused: Array.from(refused, ([file, reason]) => ({ file, reason })),
    unfinished: due().length,
    old: result.findings.filter((finding) => hasFix(finding) && finding.new === false).length,
  };
}

function attemptAt({ identity, applications, fix }: Fixable): string {
  return JSON.stringify([identity, applications, fix.edits.map(({ file, text }) => [file, text])]);
}

function isRefused({ edits }: Fix, refused: ReadonlyMap<string, string>): boolean {
  return edits.some(({ file }) => refused.has(file));
}

/** With a base, what was there before is not this change's to mend. */
function isDue(finding: Finding, refused: ReadonlyMap<string, string>): finding is Fixable {
  return hasFix(finding) && (finding.new !== false || finding.fix.tidies === true) && !isRefused(finding.fix, refused);
}

function hasFix(finding: Finding): finding is Fixable {
  return finding.fix !== undefined && finding.fix.edits.length > 0;
}

/** The worst findings whose fixes can be applied together, and their distinct edits by file. */
function choose(candidates: readonly Fixable[]) {
  const findings: Fixable[] = [];
  const edits = new Map<string, TextEdit[]>();
  const taken = new Set<string>();
  const keyOf = ({ file, start, end, text }: TextEdit) => JSON.stringify([file, start, end, text]);
  for (const finding of candidates) {
    const fresh = finding.fix.edits.filter((edit) => !taken.has(keyOf(edit)));
    if (fresh.some((edit) => edits.get(edit.file)?.some((other) => clash(edit, other)))) continue;
    for (const edit of fresh) {
      append(edits, edit.file, edit);
      taken.add(keyOf(edit));
    }
    findings.push(finding);
  }
  return { findings, edits };
}

function attempt(file: string, refused: Map<string, string>, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (error instanceof UnsafeEditError) refused.set(file, error.message);
    else if (error instanceof Error && 'syscall' in error && 'code' in error) {
      refused.set(file, `it cannot be replaced (${error.code})`);
    } else throw error;
  }
}

/** The file's new content, in the encoding that it has. Throws UnsafeEditError. */
function editedBytes({ top, repo }: Result, file: string, edits: readonly TextEdit[]): Uint8Array {
  const path = join(realpathSync(top), file);
  if (repo.entries.get(file)?.type !== 'file' || realpathSync(path) !== path) {
    throw new UnsafeEditError('it is not a regular file inside the repository');
  }
  const bytes = readFileSync(path);
  const { text } = repo.file(file);
  if (decode(bytes) !== text) throw new UnsafeEditError('it changed while it was being checked');
  const mark = getBOMEncoding(bytes);
  if (!bytes.equals(encode(text, mark))) {
    throw new UnsafeEditError(
      `it is not valid ${(mark ?? 'utf-8').toUpperCase()}, so saving it would change other characters`,
    );
  }
  const edited = applyEdits(text, edits);
  if (syntaxErrorsIn(edited) > syntaxErrorsIn(text))
    throw new UnsafeEditError('it would no longer be valid YAML after the fix');
  return encode(edited, mark);
}

function encode(text: string, mark: ReturnType<typeof getBOMEncoding>): Uint8Array {
  const marked = mark ? `\uFEFF${text}` : text;
  if (mark === null || mark === 'utf-8') return Buffer.from(marked);
  return mark === 'utf-16le' ? utf16fromString(marked, 'uint8-le') : utf16fromString(marked, 'uint8-be');
}

/** Broken documents and repeated keys, also in YAML held in strings. A chart's template has some to begin with. */
function syntaxErrorsIn(text: string): number {
  const own = parseDocuments(text).map(({ error, duplicates, value }) =>
    error ? 1 : duplicates.length + (typeof value === 'object' ? syntaxErrorsBelow(value) : 0),
  );
  return own.reduce((sum, count) => sum + count, 0);
}

function syntaxErrorsBelow(value: Json): number {
  if (typeof value === 'string') return value.includes('\n') ? syntaxErrorsIn(value) : 0;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, field) => sum + syntaxErrorsBelow(field), 0);
}
