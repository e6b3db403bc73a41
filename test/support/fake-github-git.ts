import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { commit, git, initRepository, scratch } from './tree.ts';

/** The Git side of the fake GitHub: a repository with the branches `main` and `feature`, and a pull request between them. */
export class HostedRepository {
  folder = scratch();

  constructor(files) {
    commit(this.folder, files);
    git(this.folder, 'branch', 'feature');
    git(this.folder, 'config', 'uploadpack.allowFilter', 'true');
  }

  id(ref) {
    const branch = join(this.folder, '.git/refs/heads', ref);
    return existsSync(branch) ? readFileSync(branch, 'utf8').trim() : git(this.folder, 'rev-parse', ref);
  }

  push(branch, files = {}) {
    git(this.folder, 'switch', '--quiet', branch);
    return commit(this.folder, files);
  }

  /** As the button "Update branch" does. */
  updateBranch() {
    git(this.folder, 'switch', '--quiet', 'feature');
    git(this.folder, 'merge', '--quiet', '--no-edit', 'main');
  }

  /** Makes the commit that `pull_request` runs on. */
  testMerge() {
    git(this.folder, 'switch', '--quiet', '--detach', 'main');
    git(this.folder, 'merge', '--quiet', '--no-ff', '--no-edit', 'feature');
    git(this.folder, 'update-ref', 'refs/pull/1/merge', 'HEAD');
    return this.id('HEAD');
  }

  lines(commitId, path) {
    git(this.folder, 'switch', '--quiet', '--detach', commitId);
    return readFileSync(join(this.folder, path), 'utf8').split('\n');
  }

  /** The pull request's files. As on GitHub, a large file comes without a patch. */
  changedFiles() {
    const options = ['diff', '--no-renames', '--no-ext-diff', '--no-color', 'main...feature'];
    const names = git(this.folder, ...options, '--name-only', '-z').split('\0');
    const patches = git(this.folder, ...options, '--unified=3').split(/^diff --git .*\n/m);
    return names.filter(Boolean).map((filename, index) => {
      const [, patch] = /^(@@ [\s\S]*)/m.exec(patches[index + 1]) ?? [];
      return { filename, patch: patch?.length < 100_000 ? patch.replace(/\n$/, '') : undefined };
    });
  }

  /** How far some lines of a commit have moved in the pull request's head; undefined when they were edited. */
  shiftOf(commitId, path, start, end) {
    const patch = git(
      this.folder,
      'diff',
      '--no-ext-diff',
      '--no-color',
      '--unified=0',
      commitId,
      'feature',
      '--',
      path,
    );
    let shift = 0;
    for (const [, from, removed = 1, added = 1] of patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
      // A hunk that removes nothing names the line above it.
      const first = Number(from) + Number(removed === '0');
      if (first + Number(removed) <= start) shift += added - removed;
      else if (first <= end) return undefined;
    }
    return shift;
  }

  /** What actions/checkout leaves behind. A depth of 0 is the whole history. */
  checkOut(commitId, folder, { origin, depth, header, filter }) {
    initRepository(folder, pathToFileURL(this.folder).href);
    const options = [depth && `--depth=${depth}`, filter && `--filter=${filter}`].filter(Boolean);
    git(folder, 'fetch', '--quiet', ...options, 'origin', `${commitId}:refs/remotes/pull/1`);
    git(folder, 'switch', '--quiet', '--detach', commitId);
    git(folder, 'remote', 'set-url', 'origin', origin);
    if (header) git(folder, 'config', `http.${new URL(origin).origin}/.extraheader`, header);
  }

  /** Answers a request of Git's HTTP protocol. */
  async serve(request, path, query, body) {
    const env = {
      ...process.env,
      GIT_PROJECT_ROOT: this.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: `/.git${path}`,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
    backend.stdin.on('error', () => {}).end(body);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('latin1', 0, end).split('\r\n');
    return {
      status: 200,
      headers: Object.fromEntries(lines.map((line) => line.split(': '))),
      bytes: output.subarray(end + 4),
    };
  }
}

/** For each line of the head that a patch shows, the number of its hunk. */
export function hunksOf(patch = '') {
  const hunks = new Map();
  for (const [index, [, start, length = 1]] of [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].entries()) {
    for (let offset = 0; offset < Number(length); offset++) hunks.set(Number(start) + offset, index);
  }
  return hunks;
}
