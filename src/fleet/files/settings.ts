import type { Fleet } from '../model.ts';

/** A controller's settings may be in values, in its own configuration, or in whatever installs it. */
const settingsFile = /\.(ya?ml|json|toml|tf|tpl|tftpl|gotmpl|j2|env|sh|(j|lib)sonnet)$|(Make|just)file$/;

/** Whether the file has the setting outside its comments. */
export function isSetIn({ repo }: Fleet, path: string, setting: RegExp): boolean {
  const text = settingsFile.test(path) ? repo.text(path) : '';
  return setting.test(text) && setting.test(text.replace(/^[ \t]*#.*\n/gm, ''));
}

export function isSetAnywhere(fleet: Fleet, setting: RegExp): boolean {
  return fleet.repo.files.some((path) => isSetIn(fleet, path, setting));
}
