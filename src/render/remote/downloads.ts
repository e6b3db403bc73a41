import pLimit from 'p-limit';
import { LimitError, limits } from '../../limits.ts';
import { once } from '../../memo.ts';
import { Repo, RepoError } from '../../repo/repo.ts';
import { exactVersion } from '../helm/versions.ts';
import type { Runner } from '../run/runner.ts';
import { shortReason } from '../run/short-reason.ts';
import type { Exit } from '../run/workspace.ts';
import { readArchive } from './archive.ts';
import { fetchChart, isDigest } from './charts.ts';
import { fetchCommit } from './fetch.ts';
import type { FetchResult, PinnedRevision, Remote } from './model.ts';
import type { RemoteName } from './problems.ts';

/** The name of the one file in a download of type `file`. */
export const downloadedFile = 'download.yaml';

interface Download {
  /** Set once `done` has resolved. */
  result?: FetchResult;
  done: Promise<unknown>;
}

const parallelDownloads = 6;

export function nameOf(remote: Remote | PinnedRevision): RemoteName {
  if (remote.type === 'pinned') return { type: 'git', url: remote.url, chart: '', version: remote.revision };
  const url = remote.url.replace(/\/\/[^/@:]*:[^/@]*@/, '//').replace(/\?.*/s, '');
  // With `.`, the URL itself names the chart.
  if (remote.type === 'chart')
    return { type: 'chart', url, chart: remote.name === '.' ? '' : remote.name, version: remote.version };
  return { type: remote.type, url, chart: '', version: remote.type === 'git' ? remote.revision : '' };
}

/** Fetches each remote thing once. Exact chart versions, digests and commits cannot change, so they are kept between runs. */
export class Downloads {
  private readonly downloads = new Map<string, Download>();
  private readonly pool = pLimit(parallelDownloads);

  constructor(private readonly runner: Runner) {}

  get(remote: Remote): Download {
    const key = JSON.stringify(remote);
    return once(this.downloads, key, () => {
      const download: Download = {
        done: this.obtain(remote, key).then((result) => {
          download.result = result;
        }),
      };
      return download;
    });
  }

  private async obtain(remote: Remote, key: string): Promise<FetchResult> {
    const { cache, workspace } = this.runner;
    const cached = isExact(remote) ? cache.get(key) : undefined;
    if (cached) return unpack(remote, cached);
    const exit = await this.pool(() => workspace.inFolder((folder) => this.fetch(remote, folder)));
    if (exit.status !== 'done')
      return isAbsence(exit.message, remote) ? { missing: true } : { failure: reasonIn(exit.message) };
    const result = unpack(remote, exit.stdout);
    if (isExact(remote) && 'repo' in result) cache.set(key, exit.stdout);
    return result;
  }

  private async fetch(remote: Remote, folder: string): Promise<Exit> {
    // The HTTP client is large, and most runs never need it.
    if (remote.type === 'file') return (await import('./file.ts')).fetchFile(remote.url);
    const name = remote.type === 'git' ? 'git' : 'helm';
    const tool = await this.runner.tools.find(name);
    if (!tool) return { status: 'broken', message: `${name} is not on PATH` };
    const context = { tool, folder, workspace: this.runner.workspace };
    const exit = await (remote.type === 'git' ? fetchCommit(remote, context) : fetchChart(remote, context));
    return exit.status === 'done' ? exit : { ...exit, message: exit.message.replaceAll(folder, '') };
  }
}

function isExact(remote: Remote): boolean {
  if (remote.type === 'git') return /^[\da-f]{40}$/.test(remote.revision);
  if (remote.type !== 'chart') return false;
  return isDigest(remote.version) || (remote.url.includes('://') && exactVersion(remote.version) !== undefined);
}

/** What Helm and Git say when the server has answered, and lacks the chart, version or revision. */
const absences = [
  /chart "[^"]*"( version "[^"]*"| matching \S+)? not found in /,
  /could not locate a version matching/i,
  /[:@][\w.:+-]+: not found$/m,
  /couldn't find remote ref|not our ref|not a (valid object name|tree object)/i,
];

/** A host hides a private repository as one that does not exist, so that is no absence. */
function isAbsence(message: string, remote: Remote): boolean {
  if (remote.type === 'file') return remote.isOptional === true && message === 'HTTP 404';
  return absences.some((pattern) => pattern.test(message));
}

function reasonIn(message: string): string {
  return shortReason(message.match(/^(?:Error|fatal): (.*)/m)?.[1] ?? message);
}

function unpack(remote: Remote, content: Buffer): FetchResult {
  if (remote.type === 'file') {
    const entry = { type: 'file', size: () => content.length, read: () => content } as const;
    return { repo: new Repo(new Map([[downloadedFile, entry]])) };
  }
  try {
    return { repo: readArchive(content, remote.type === 'git' ? limits.fetchedRepositoryBytes : limits.renderBytes) };
  } catch (error) {
    if (error instanceof RepoError || error instanceof LimitError) return { failure: error.message };
    throw error;
  }
}
