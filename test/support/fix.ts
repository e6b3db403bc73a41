import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fix } from '../../src/commands/fix.ts';
import { parseValue } from '../../src/yaml/parse.ts';
import { repoURL } from './manifests.ts';
import { cacheOfFile } from './reuse.ts';
import { writeTree } from './tree.ts';

/** Fixes a folder. `text` and `value` read one of its files afterwards. */
export async function fixFolder(directory, rules) {
  const outcome = await fix({ directory, repoUrls: [repoURL], cache: cacheOfFile() }, rules);
  const text = (path) => readFileSync(join(directory, path), 'utf8');
  return { ...outcome, text, value: (path) => parseValue(text(path)) };
}

export function fixTree(files, rules) {
  return fixFolder(writeTree(files), rules);
}
