import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../config/options.ts';
import { inert } from '../report/terminal.ts';
import { messageOf } from '../text.ts';

const clearLine = '\r\x1b[K';
/** A run that ends sooner than this shows no progress. */
const quietMilliseconds = 500;
let progressShownAt = 0;

export function useColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? process.stdout.isTTY === true && TERM !== 'dumb' : FORCE_COLOR !== '0';
}

export function showProgress(done: number, total: number): void {
  const now = performance.now();
  if (!process.stderr.isTTY || now < quietMilliseconds || now - progressShownAt < 100) return;
  progressShownAt = now;
  process.stderr.write(`${clearLine}Rendered ${done} of ${total} sources`);
}

function clearProgress(): void {
  if (progressShownAt > 0) process.stderr.write(clearLine);
  progressShownAt = 0;
}

export function log(message: string): void {
  clearProgress();
  process.stderr.write(`${inert(message)}\n`);
}

export function print(text: string, file?: string): void {
  clearProgress();
  if (file === undefined) {
    process.stdout.write(text);
    return;
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
