import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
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

export function git(folder, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Writes the files, commits everything on `main` of a new or existing repository, and gives the commit. */
export function commit(folder, files = {}) {
  writeTree(files, folder);
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message=change');
  return git(folder, 'rev-parse', 'HEAD');
}
