import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchEnvironment } from '../run/environment.ts';
import type { Tool } from '../run/tools.ts';
import type { Exit, Workspace } from '../run/workspace.ts';

export interface FetchContext {
  tool: Tool;
  folder: string;
  workspace: Workspace;
}

export function refusal(message: string): Exit {
  return { status: 'failed', message };
}

const gitUrl = /^((https?|ssh|git):\/\/[\w[][^\s]*|\w[\w.-]*@\w[\w.-]*:[^\s:-][^\s]*)$/;

/** One commit as a .tgz. Nothing is checked out, so no hook, filter or submodule of that repository comes into play. */
export async function fetchCommit(
  { url, revision }: { url: string; revision: string },
  { tool, folder, workspace }: FetchContext,
): Promise<Exit> {
  if (!gitUrl.test(url)) return refusal('only https, http, ssh and git URLs are fetched');
  if (!/^(\w[\w./+@-]*)?$/.test(revision)) return refusal('its revision is not a branch, a tag or a commit');
  const store = join(folder, 'git');
  const git = (...args: string[]) =>
    workspace.run(tool.path, [`--git-dir=${store}`, ...args], fetchEnvironment(folder));
  const created = await git('init', '--quiet', '--bare', '--template=');
  if (created.status !== 'done') return created;
  mkdirSync(join(store, 'info'), { recursive: true });
  writeFileSync(join(store, 'info/attributes'), '* -export-ignore -export-subst -filter -text -ident\n');
  const fetch = (...args: string[]) => git('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...args);
  const archive = (commit: string) => git('archive', '--format=tgz', '-1', '--prefix=top/', commit);
  const shallow = await fetch('--depth=1', '--', url, revision || 'HEAD');
  if (shallow.status === 'done') return archive('FETCH_HEAD');
  if (shallow.status === 'limit' || !/^[\da-f]{7,40}$/.test(revision)) return shallow;
  // A server gives no commit by an abbreviation, and some give none by its hash at all.
  const whole = await fetch('--', url, '+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*');
  return whole.status === 'done' ? archive(revision) : whole;
}
