import { argo } from './argo.ts';
import { builtins } from './builtins.ts';
import { defaults } from './defaults.ts';
import type { TemplateFunction } from './define.ts';
import { semver } from './semver.ts';
import { strings } from './strings.ts';
import { urls } from './urls.ts';

const families = [argo, builtins, defaults, semver, strings, urls];

/** Go's built-ins, Sprig 3.3 without `env`, `expandenv` and `getHostByName`, and Argo CD's own. */
export const functions: ReadonlyMap<string, TemplateFunction> = new Map(
  families.flatMap((family) => Object.entries(family)),
);
