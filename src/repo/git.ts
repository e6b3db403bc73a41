import { spawnSync } from 'node:child_process';

// Windows would look for git in the working folder first, and that is the repository under test.
process.env.NoDefaultCurrentDirectoryInExePath = '1';

/** What a local git command prints; undefined when it fails or git is not installed. */
export function git(directory: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: directory, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}
