import { posix } from 'node:path';

const spellings = new Map([
  ['production', 'prod'],
  ['prd', 'prod'],
  ['development', 'dev'],
  ['devel', 'dev'],
  ['staging', 'stage'],
  ['stg', 'stage'],
  ['testing', 'test'],
]);
const environmentName =
  /^((pre|non)?prod|dev|stage|test|qa|uat|sandbox|demo|local|integration|perf|canary|preview)\d*$/;
/** Each folder in one of these is an environment, whatever its name. */
const environmentsFolder = /^(env|environment|cluster|overlay|stage|region|site)s?$/;

/** The environments that the path of a root names. The values files of one chart are environments too. */
export function environmentsOf({ kind, path }: { kind: string; path: string }): string[] {
  const names = (kind === 'file' ? posix.dirname(path) : path).toLowerCase().split('/');
  return names.flatMap((name, index) => {
    const words = wordsOf(name);
    const isValuesFile = kind === 'chart' && index === names.length - 1;
    if (isValuesFile) return words.filter((word) => !/^(values|ya?ml)$/.test(word)).join('-') || [];
    return environmentsFolder.test(names[index - 1] ?? '') ? words.join('-') : environmentsIn(name);
  });
}

/** The usual names of environments among the words of a name. */
export function environmentsIn(name: string): string[] {
  return wordsOf(name).filter((word) => environmentName.test(word));
}

function wordsOf(name: string): string[] {
  return name.split(/[-_.]/).map((word) => spellings.get(word) ?? word);
}

/** Neither list has all of the other, as with `dev` and `prod`. */
export function areOtherEnvironments(a: readonly string[], b: readonly string[]): boolean {
  return !a.every((each) => b.includes(each)) && !b.every((each) => a.includes(each));
}
