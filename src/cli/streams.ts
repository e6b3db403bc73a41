import { fstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../config/options.ts';
import { inert } from '../report/terminal.ts';
import { messageOf } from '../text.ts';

const standardOutput = 1;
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

/** Throws UsageError when a file, named or behind standard output, cannot take all of the text. */
export function print(text: string, file?: string): void {
  clearProgress();
  try {
    if (file !== undefined) mkdirSync(dirname(file), { recursive: true });
    // The stream would not notice that a file took only part, as on a disk that fills up.
    if (file !== undefined || fstatSync(standardOutput).isFile()) writeFileSync(file ?? standardOutput, text);
    else process.stdout.write(text);
  } catch (error) {
    throw new UsageError(cannotWrite(error, file));
  }
}

/** A stream tells of a failure only later, before or after the command has set its exit code. */
export function failOnLostOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early, and that is no fault.
    if (error.code === 'EPIPE') return;
    log(`error: ${cannotWrite(error)}`);
    process.once('exit', () => {
      process.exitCode = 2;
    });
  });
}

function cannotWrite(error: unknown, file?: string): string {
  return `Cannot write ${file ?? 'to standard output'}: ${messageOf(error)}`;
}
