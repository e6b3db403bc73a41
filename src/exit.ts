import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Ends the process once its output has been taken, however slow the reader. Left to end by itself, it would wait for any
 * stray socket or timer, and for V8's background tasks, which can deadlock (nodejs/node#54918).
 */
export async function exitWhenFlushed(code: number): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
    // A failed write is reported in a later turn.
    await nextTurn();
  }
  process.exit(code);
}
