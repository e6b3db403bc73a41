import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { limits, mebibytes } from '../../limits.ts';
import { memoryOf } from './memory.ts';

export type Exit =
  | { status: 'done'; stdout: Buffer }
  /** The program refused its input. */
  | { status: 'failed'; message: string }
  /** The program could not start, or died: that says nothing about the input. */
  | { status: 'broken'; message: string }
  | { status: 'limit'; message: string };

const exhausted = /no space left on device|too many open files|cannot allocate memory|resource temporarily unavailable/;
const watchMilliseconds = 100;
const maxMessageLength = 64 * 1024;

/** Owns the temporary folders and child processes of a run, so that none outlives it, even after a signal. */
export class Workspace {
  private top: string | undefined;
  private folders = 0;
  private closed = false;
  private readonly children = new Set<ChildProcess>();
  private stopListening: (() => void) | undefined;

  get root(): string {
    if (this.top) return this.top;
    this.stopListening ??= onExit(() => this.close());
    this.top = realpathSync(mkdtempSync(join(tmpdir(), 'argo-lookout-')));
    return this.top;
  }

  /** Lends an empty folder to a task. */
  async inFolder(task: (folder: string) => Promise<Exit>): Promise<Exit> {
    if (this.closed) return { status: 'broken', message: 'the run has ended' };
    let folder: string | undefined;
    try {
      folder = join(this.root, String(this.folders++));
      mkdirSync(folder);
      return await task(folder);
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      return { status: 'broken', message: `${syscall ?? 'the system'} gave ${code}` };
    } finally {
      // Off the path of the next render. Whatever is left goes with the whole workspace.
      if (folder) rm(folder, { recursive: true, force: true }).catch(() => undefined);
    }
  }

  /** Runs a program with no shell, away from the repository's files, within the limits of time and output. */
  run(program: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<Exit> {
    if (this.closed) return Promise.resolve({ status: 'broken', message: 'the run has ended' });
    return new Promise((resolve) => {
      // In a process group of its own, what the program starts can be ended with it.
      const detached = process.platform !== 'win32';
      const child = spawn(program, args, { cwd: this.root, env, detached, stdio: ['ignore', 'pipe', 'pipe'] });
      const output: Buffer[] = [];
      let [size, message] = [0, ''];
      let verdict: Exit | undefined;
      const stop = (reason: string) => {
        verdict ??= { status: 'limit', message: reason };
        output.length = 0;
        kill(child);
        // A process that left the group, such as ssh's shared connection, would hold the pipes open for good.
        child.stdout?.destroy();
        child.stderr?.destroy();
      };
      const seconds = limits.renderMilliseconds / 1000;
      const timer = setTimeout(stop, limits.renderMilliseconds, `took longer than the limit of ${seconds} s`);
      const watch = setInterval(() => {
        if (!child.pid || memoryOf(child.pid) <= limits.renderMemoryBytes) return;
        stop(`took more than the limit of ${mebibytes(limits.renderMemoryBytes)} of memory`);
      }, watchMilliseconds);
      this.children.add(child);
      child.stdout?.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= limits.renderBytes) output.push(chunk);
        else stop(`gave more than the limit of ${mebibytes(limits.renderBytes)}`);
      });
      child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
        if (message.length < maxMessageLength) message += chunk;
      });
      child.on('error', (error: NodeJS.ErrnoException) => {
        verdict ??= { status: 'broken', message: `it could not be started (${error.code})` };
      });
      child.on('close', (code, signal) => {
        clearTimeout(timer);
        clearInterval(watch);
        this.children.delete(child);
        if (verdict) resolve(verdict);
        else if (code === 0) resolve({ status: 'done', stdout: Buffer.concat(output) });
        else
          resolve({
            status: code === 1 && !exhausted.test(message) ? 'failed' : 'broken',
            message: message || `it ended with ${signal ?? code}`,
          });
      });
    });
  }

  close(): void {
    this.closed = true;
    for (const child of this.children) kill(child);
    if (this.top) rmSync(this.top, { recursive: true, force: true, maxRetries: 5 });
    this.stopListening?.();
  }
}

function kill(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Windows has no process groups.
    child.kill('SIGKILL');
  }
}
