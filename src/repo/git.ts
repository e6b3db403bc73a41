import { spawnSync } from 'node:child_process';
import { limits } from '../limits.ts';

// Windows would look for git in the working folder first, and that is the repository under test.
process.env.NoDefaultCurrentDirectoryInExePath = '1';

/** What a local git command prints; undefined when it fails or stalls, or git is not installed. */
export function git(directory: string, ...args: string[]): string | undefined {
  return gitBytes(directory, args)?.toString();
}

/** The same as bytes, for a command that may take input. */
export function gitBytes(
  directory: string,
  args: readonly string[],
  { input, env }: { input?: string; env?: Record<string, string> } = {},
): Buffer | undefined {
  const { status, stdout } = spawnSync('git', args, {
    cwd: directory,
    input,
    // A partial clone fetches what it lacks, and must not stop to ask for a password.
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never', ...env },
    maxBuffer: Infinity,
    timeout: limits.stallMilliseconds,
    killSignal: 'SIGKILL',
  });
  return status === 0 ? stdout : undefined;
}

/** What goes before a path in `directory` to make it count from the top of the Git repository: `deploy/`, or nothing. */
export function pathPrefix(directory: string): string {
  return git(directory, 'rev-parse', '--show-prefix')?.replace(/\n$/, '') ?? '';
}
