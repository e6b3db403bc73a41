import type { Fleet } from '../model.ts';

/** A controller's settings may be in values, in its own configuration, or in whatever installs it. */
const settingsFile = /\.(ya?ml|json|toml|tf|tpl|tftpl|gotmpl|j2|env|sh|(j|lib)sonnet)$|(Make|just)file$/;

/** What follows a key that is turned off: in a map, as a flag, or as a parameter with a name and a value. */
const turnedOff = /^\W{1,80}((value|enabled)\W{1,20})?false/;

/** Whether the file has the key outside its comments, and does not set it to false. */
export function isSetIn({ repo }: Fleet, path: string, key: RegExp): boolean {
  if (!settingsFile.test(path) || !key.test(repo.text(path))) return false;
  const text = repo.text(path).replace(/^[ \t]*#.*\n/gm, '');
  return [...text.matchAll(new RegExp(key, `${key.flags}g`))].some(
    ({ 0: found, index }) => !turnedOff.test(text.slice(index + found.length, index + found.length + 120)),
  );
}

export function isSetAnywhere(fleet: Fleet, key: RegExp): boolean {
  return fleet.repo.files.some((path) => isSetIn(fleet, path, key));
}
