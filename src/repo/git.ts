import { spawnSync } from 'node:child_process';

/** What a local git command prints; undefined when it fails or git is not installed. */
export function git(directory: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: directory, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}
