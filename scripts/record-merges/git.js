import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Commits exactly these files to `main` of a bare repository, which it makes if need be. */
export async function publish(repository, files) {
  const tree = mkdtempSync(join(tmpdir(), 'record-merges-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    writeFileSync(join(tree, path), text);
  }
  const git = (...args) => promisify(execFile)('git', args, { cwd: tree });
  const inTree = [
    '-c',
    'user.name=recorder',
    '-c',
    'user.email=recorder@example.com',
    '--git-dir',
    repository,
    '--work-tree',
    tree,
  ];
  await git('init', '--bare', '--template=', '--initial-branch=main', repository);
  await git(...inTree, 'add', '--all');
  await git(...inTree, 'commit', '--allow-empty', '--message=change');
  rmSync(tree, { recursive: true });
}
