import { posix } from 'node:path';
import type { Repo } from '../repo/repo.ts';
import { type JsonObject, stringsAt } from '../yaml/value.ts';

const importStatement = /\bimport(?:str|bin)?\s*@?(["'])([^"'\n]+)\1/g;

/**
 * The files that some Jsonnet files import, at any depth. Jsonnet is never run, but an import always names its file in
 * plain text. It is looked for beside the importer, in the source's folder and in its `libs`.
 */
export function jsonnetImports(repo: Repo, files: readonly string[], directory: string, options: JsonObject): string[] {
  const folders = [directory, ...stringsAt(options, 'jsonnet', 'libs')];
  const found = new Set(files);
  for (const file of found) {
    for (const [, , name = ''] of repo.text(file).matchAll(importStatement)) {
      const paths = [posix.dirname(file), ...folders].flatMap(
        (folder) => repo.realPath(posix.join(folder, name)) ?? [],
      );
      for (const path of paths) if (repo.kind(path) === 'file') found.add(path);
    }
  }
  return [...found].slice(files.length);
}
