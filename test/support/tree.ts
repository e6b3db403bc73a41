import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';

/** An empty folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lookout-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Text and bytes are written as they are, an object as YAML, an array as several documents; null deletes. */
export function writeTree(files, folder = scratch()) {
  for (const [path, content] of Object.entries(files)) {
    const full = join(folder, path);
    mkdirSync(dirname(full), { recursive: true });
    if (content === null) rmSync(full, { recursive: true });
    else if (typeof content === 'string' || content instanceof Uint8Array) writeFileSync(full, content);
    else writeFileSync(full, [content].flat().map(toYaml).join('---\n'));
  }
  return folder;
}

export function toYaml(value) {
  return stringify(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 });
}

const gitSettings = [
  'user.name=test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.abbrev=40',
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

export function git(folder, ...args) {
  return execFileSync('git', [...gitSettings, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Makes an empty repository on `main`. There are thousands, and writing one costs far less than starting Git. */
export function initRepository(folder, origin = undefined) {
  for (const name of ['objects', 'refs']) mkdirSync(join(folder, '.git', name), { recursive: true });
  const remote = `[remote "origin"]\nurl = ${JSON.stringify(origin)}\nfetch = +refs/heads/*:refs/remotes/origin/*\n`;
  const config = `[core]\nrepositoryformatversion = 0\nbare = false\n${origin ? remote : ''}`;
  writeTree({ '.git/HEAD': 'ref: refs/heads/main\n', '.git/config': config }, folder);
}

/** Writes the files, commits everything on `main` of a new or existing repository, and gives the commit. */
export function commit(folder, files = {}) {
  writeTree(files, folder);
  if (!existsSync(join(folder, '.git'))) initRepository(folder);
  git(folder, 'add', '--all');
  return /\b[\da-f]{40}\b/.exec(git(folder, 'commit', '--allow-empty', '--message=change'))[0];
}
