import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits, mebibytes } from '../../limits.ts';
import { messageOf } from '../../text.ts';
import { firstValue } from '../../yaml/parse.ts';
import { listAt, stringAt } from '../../yaml/value.ts';
import { fetchEnvironment } from '../run/environment.ts';
import type { Tool } from '../run/tools.ts';
import type { Exit, Workspace } from '../run/workspace.ts';

interface Context {
  tool: Tool;
  folder: string;
  workspace: Workspace;
}

function refusal(message: string): Exit {
  return { status: 'failed', message };
}

const gitUrl = /^((https?|ssh|git):\/\/[\w[][^\s]*|\w[\w.-]*@\w[\w.-]*:[^\s:-][^\s]*)$/;

/** One commit as a .tgz. Nothing is checked out, so no hook, filter or submodule of that repository comes into play. */
export async function fetchCommit(
  { url, revision }: { url: string; revision: string },
  { tool, folder, workspace }: Context,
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

/** The chart's .tgz. `url` is a Helm repository, an OCI registry with or without `oci://`, or a repository's `@name`. */
export async function fetchChart(
  { url, name, version }: { url: string; name: string; version: string },
  { tool, folder, workspace }: Context,
): Promise<Exit> {
  if (!/^\w[\w./-]*$/.test(name)) return refusal('that is not the name of a chart');
  const env = { ...fetchEnvironment(folder), HELM_CACHE_HOME: folder, HELM_REPOSITORY_CACHE: join(folder, 'index') };
  const helm = (...args: string[]) => workspace.run(tool.path, args, env);
  const destination = join(folder, 'chart');
  mkdirSync(destination);
  const pull = async (...args: string[]): Promise<Exit> => {
    const exit = await helm('pull', `--destination=${destination}`, `--version=${version}`, ...args);
    const file = readdirSync(destination)[0] ?? name;
    return exit.status === 'done' ? { status: 'done', stdout: readFileSync(join(destination, file)) } : exit;
  };

  const address = url.replace(/\/$/, '');
  const alias = address.match(/^(?:@|alias:)(.*)/)?.[1];
  if (alias === undefined && !/^https?:\/\//.test(address)) {
    const registry = address.replace(/^oci:\/\//, '');
    if (!/^\w[\w.-]*(:\d+)?(\/[\w./-]*)?$/.test(registry)) return refusal('only https, http and oci URLs are fetched');
    const loopback = /^(localhost|127\.0\.0\.1)(:|\/|$)/.test(registry);
    return pull(...(loopback ? ['--plain-http'] : []), '--', `oci://${registry}/${name}`);
  }
  // Helm uses the credentials of `helm repo add` only when the repository is called by its name.
  const listed = await helm('repo', 'list', '--output=json');
  const added = listAt(listed.status === 'done' ? firstValue(listed.stdout.toString()) : null).find(
    (entry) => stringAt(entry, 'name') === alias || stringAt(entry, 'url').replace(/\/$/, '') === address,
  );
  if (!added)
    return alias === undefined ? pull(`--repo=${address}`, '--', name) : refusal('helm knows no such repository');
  const updated = await helm('repo', 'update', '--', stringAt(added, 'name'));
  return updated.status === 'done' ? pull('--', `${stringAt(added, 'name')}/${name}`) : updated;
}

/** Helm and kustomize fetch single files without credentials too. */
export async function fetchFile(url: string): Promise<Exit> {
  if (!/^https?:\/\//.test(url)) return refusal('only https and http URLs are fetched');
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(limits.renderMilliseconds) });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > limits.fileBytes) return refusal(`it is larger than the limit of ${mebibytes(limits.fileBytes)}`);
      chunks.push(chunk);
    }
    return response.ok ? { status: 'done', stdout: Buffer.concat(chunks) } : refusal(`HTTP ${response.status}`);
  } catch (error) {
    return refusal(messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error));
  }
}
