import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'glob';
import { commit, git, initRepository, scratch } from './tree.ts';

const folder = join(import.meta.dirname, '../cases');

/** Small repositories with their right, model-labelled results. test/cases/README.md gives the format. */
export const cases = globSync('*/*.json', { cwd: folder, posix: true })
  .sort()
  .map((path) => ({ ...JSON.parse(readFileSync(join(folder, path), 'utf8')), name: path.replace(/\.json$/, '') }));

/** Writes a case out as a Git repository. With a change, that is on a branch and `base` is the commit before it. */
export function writeCase({ repoUrl, files, change }) {
  const directory = scratch();
  initRepository(directory, repoUrl);
  const first = commitFiles(directory, files);
  if (!change) return { directory };
  git(directory, 'checkout', '--quiet', '-b', 'change');
  commitFiles(directory, change);
  git(directory, 'clean', '--quiet', '--force', '-d');
  return { directory, base: first };
}

function commitFiles(directory, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    if (typeof content === 'string') writeFileSync(path, content);
    else if (content?.link) symlinkSync(content.link, path);
    else if (content) writeFileSync(path, Buffer.from(content.base64, 'base64'));
  }
  return commit(directory);
}
