import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstValue } from '../../yaml/parse.ts';
import { listAt, stringAt } from '../../yaml/value.ts';
import { fetchEnvironment } from '../run/environment.ts';
import type { Exit } from '../run/workspace.ts';
import { type FetchContext, refusal } from './fetch.ts';
import type { RemoteChart } from './model.ts';

export function isDigest(version: string): boolean {
  return /^sha256:[\da-f]{64}$/.test(version);
}

/** The chart's .tgz. */
export async function fetchChart(chart: RemoteChart, context: FetchContext): Promise<Exit> {
  const { url, name, version, isArtifact } = chart;
  if (!isArtifact && !/^\w[\w./-]*$/.test(name)) return refusal('that is not the name of a chart');
  const helm = new HelmClient(context);
  const address = url.replace(/\/$/, '');
  if (/^(@|alias:|https?:\/\/)/.test(address)) return helm.fromRepository(address, name, version);
  const registry = address.replace(/^oci:\/\//, '');
  if (!/^\w[\w.-]*(:\d+)?(\/[\w./-]*)?$/.test(registry)) return refusal('only https, http and oci URLs are fetched');
  return helm.fromRegistry(isArtifact ? registry : `${registry}/${name}`, version);
}

const tag = /^\w[\w.-]*$/;
const versionOrRange = /^v?(\d+|x)(\.(\d+|x)){0,2}(-.*)?$/i;
const noDigest = `sha256:${'0'.repeat(64)}`;

/** Helm with the user's credentials, and a cache of its own. */
class HelmClient {
  constructor(private readonly context: FetchContext) {}

  async fromRepository(address: string, name: string, version: string): Promise<Exit> {
    const alias = address.match(/^(?:@|alias:)(.*)/)?.[1];
    // Helm uses the credentials of `helm repo add` only when the repository is called by its name.
    const listed = await this.run('repo', 'list', '--output=json');
    const added = listAt(listed.status === 'done' ? firstValue(listed.stdout.toString()) : null).find(
      (entry) => stringAt(entry, 'name') === alias || stringAt(entry, 'url').replace(/\/$/, '') === address,
    );
    if (added) {
      const updated = await this.run('repo', 'update', '--', stringAt(added, 'name'));
      return updated.status === 'done' ? this.pull(`${stringAt(added, 'name')}/${name}`, version) : updated;
    }
    if (alias !== undefined) return refusal('helm knows no such repository');
    // Helm would search the index of every added repository, and fail because our cache has none.
    return this.pull(name, version, `--repo=${address}`, `--repository-config=${join(this.context.folder, 'none')}`);
  }

  async fromRegistry(artifact: string, revision: string): Promise<Exit> {
    const flags = /^(localhost|127\.0\.0\.1)(:|\/|$)/.test(artifact) ? ['--plain-http'] : [];
    const pull = (suffix: string, version = '') => this.pull(`oci://${artifact}${suffix}`, version, ...flags);
    if (isDigest(revision)) return pull(`@${revision}`);
    if (!tag.test(revision) || versionOrRange.test(revision)) return pull('', revision);
    // Helm takes every tag for a range, but names a tag's digest when it is given another one beside it.
    const mismatch = await pull(`:${revision}@${noDigest}`);
    if (mismatch.status !== 'failed') return mismatch;
    const digest = mismatch.message.match(/digest mismatch: (sha256:[\da-f]{64})/)?.[1];
    return digest ? pull(`@${digest}`) : refusal(mismatch.message.replaceAll(`@${noDigest}`, `:${revision}`));
  }

  private async pull(reference: string, version: string, ...flags: string[]): Promise<Exit> {
    const destination = join(this.context.folder, 'chart');
    mkdirSync(destination, { recursive: true });
    const exit = await this.run(
      'pull',
      `--destination=${destination}`,
      `--version=${version}`,
      ...flags,
      '--',
      reference,
    );
    if (exit.status !== 'done') return exit;
    const [file] = readdirSync(destination);
    return file ? { status: 'done', stdout: readFileSync(join(destination, file)) } : refusal('helm saved no chart');
  }

  private run(...args: string[]): Promise<Exit> {
    const { tool, folder, workspace } = this.context;
    const cache = { HELM_CACHE_HOME: folder, HELM_REPOSITORY_CACHE: join(folder, 'index') };
    return workspace.run(tool.path, args, { ...fetchEnvironment(folder), ...cache });
  }
}
