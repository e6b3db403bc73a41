import { posix } from 'node:path';
import { matchPath } from '../../argo/glob.ts';
import { limits } from '../../limits.ts';
import { Memo } from '../../memo.ts';
import type { Repo } from '../../repo/repo.ts';
import { isObject, type Json } from '../../yaml/value.ts';

export function holdsChart(repo: Repo, directory: string): boolean {
  return repo.kind(posix.join(directory, 'Chart.yaml')) === 'file';
}

const listings = new Memo<string[] | undefined>();

/**
 * What helm loads from a chart's directory, relative to it: links are followed, and .helmignore is honoured.
 * Undefined when there is too much.
 */
export function chartFiles(repo: Repo, directory: string): readonly string[] | undefined {
  return listings.get(repo, directory, () => {
    const rules = ignoreRules(repo.text(posix.join(directory, '.helmignore')));
    const names: string[] = [];
    let visited = 0;
    const walk = (prefix: string, ancestors: readonly string[]) => {
      for (const child of repo.list(posix.join(directory, prefix))) {
        const name = prefix + child;
        const path = posix.join(directory, name);
        const [kind, real = ''] = [repo.kind(path), repo.realPath(path)];
        if (++visited > limits.chartFiles) return;
        if (kind === 'missing' || rules.some((ignores) => ignores(name, kind === 'directory'))) continue;
        if (kind !== 'directory') names.push(name);
        else if (!ancestors.includes(real)) walk(`${name}/`, [...ancestors, real]);
      }
    };
    walk('', [directory]);
    return visited > limits.chartFiles ? undefined : names;
  });
}

function ignoreRules(text: string): ((name: string, isDirectory: boolean) => boolean)[] {
  return [...text.split('\n'), 'templates/.?*', '/.helmignore']
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const pattern = line.replace(/^!/, '').replace(/\/$/, '');
      const glob = pattern.replace(/^\//, '');
      return (name, isDirectory) => {
        const subject = pattern.includes('/') ? name : posix.basename(name);
        // In helm, a rule with `!` ignores everything that it does not match.
        return ((isDirectory || !line.endsWith('/')) && matchPath(glob, subject)) !== line.startsWith('!');
      };
    });
}

/** `outward`: Helm would open a URL or another file to apply it. */
export type SchemaState = 'usable' | 'outward' | 'invalid';

export function stateOfSchema(schema: string): SchemaState {
  const isLocal = (key: string, value: Json): boolean => {
    if (Array.isArray(value)) return value.every((item) => isLocal('', item));
    if (isObject(value)) return Object.entries(value).every(([name, field]) => isLocal(name, field));
    if (typeof value !== 'string') return true;
    if (key === '$schema') return knownDraft.test(value);
    return !['$ref', '$dynamicRef', '$recursiveRef'].includes(key) || value.startsWith('#');
  };
  try {
    return isLocal('', JSON.parse(schema)) ? 'usable' : 'outward';
  } catch {
    return 'invalid';
  }
}

const knownDraft = /^https?:\/\/json-schema\.org\/(draft-0[467]\/|draft\/(2019-09|2020-12)\/)?schema#?$/;
