import { createContext, Script } from 'node:vm';
import type { Jq, JqResult } from 'jq-wasm/inline';
import { LimitError, limits, mebibytes } from '../limits.ts';

let instance: Promise<Jq> | undefined;
let turn: Promise<unknown> = Promise.resolve();
let sandbox: { context: { run?: () => JqResult }; script: Script } | undefined;

/** Milliseconds for reading and walking the input, which is slower here than in Argo CD. */
export function readingTime(input: string): number {
  return input.length / 250;
}

/** Runs a program on JSON text, within the time limit. Throws LimitError. */
export function runJq(input: string, program: string): Promise<JqResult & { milliseconds: number }> {
  // One run at a time, because a run that is cut short spoils the instance for the next.
  const result = turn.then(() => runLimited(input, program, 1));
  turn = result.catch(() => undefined);
  return result;
}

async function runLimited(input: string, program: string, patience: number): ReturnType<typeof runJq> {
  instance ??= load();
  const jq = await instance;
  const allowed = limits.jqMilliseconds + readingTime(input);
  const start = process.cpuUsage();
  const spent = () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
  try {
    return { ...within(allowed * patience, () => jq.raw(input, program, ['-c'])), milliseconds: spent() };
  } catch (error) {
    instance = undefined;
    if (!isTimeout(error))
      throw new LimitError(`it needs more memory than the jq limit of ${mebibytes(limits.jqMemoryBytes)}`);
    // On a busy machine the time may have gone to other processes.
    if (patience === 1 && spent() < allowed / 4) return runLimited(input, program, 4);
    throw new LimitError(`it runs past the jq limit of ${limits.jqMilliseconds / 1000} s`);
  }
}

/**
 * The timer also keeps the event loop busy while V8 compiles. With an empty loop Node blocks until all background tasks
 * end, and one of them may be waiting for the main thread (nodejs/node#54918).
 */
function load(): Promise<Jq> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('jq did not load in time')), limits.stallMilliseconds);
    import('jq-wasm/inline')
      .then(({ loadJq }) => loadJq())
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** The timeout of `vm` is the one way to stop synchronous WebAssembly without a thread. */
function within(milliseconds: number, run: () => JqResult): JqResult {
  sandbox ??= { context: createContext({}), script: new Script('run()') };
  sandbox.context.run = run;
  // When its memory runs out, jq-wasm also prints "Aborted()", and has no option against that.
  const { error } = console;
  console.error = () => undefined;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: Math.ceil(milliseconds) });
  } finally {
    console.error = error;
  }
}

function isTimeout(error: unknown): boolean {
  return (
    typeof error === 'object' && error !== null && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}
