import { argo } from './argo.ts';
import { builtins } from './builtins.ts';
import { defaults } from './defaults.ts';
import type { TemplateFunction } from './define.ts';
import { dictionaries } from './dictionaries.ts';
import { durations } from './durations.ts';
import { encodings } from './encodings.ts';
import { floats } from './floats.ts';
import { formats } from './formats.ts';
import { lists } from './lists.ts';
import { numbers } from './numbers.ts';
import { paths } from './paths.ts';
import { regex } from './regex.ts';
import { semver } from './semver.ts';
import { strings } from './strings.ts';
import { types } from './types.ts';
import { unpredictable, unsupported } from './unpredictable.ts';
import { urls } from './urls.ts';
import { words } from './words.ts';

const families = [
  argo,
  builtins,
  defaults,
  dictionaries,
  durations,
  encodings,
  floats,
  formats,
  lists,
  numbers,
  paths,
  regex,
  semver,
  strings,
  types,
  unpredictable,
  unsupported,
  urls,
  words,
];

/** Go's built-ins, Sprig 3.3 without `env`, `expandenv` and `getHostByName`, and Argo CD's own. */
export const functions: ReadonlyMap<string, TemplateFunction> = new Map(
  families.flatMap((family) => Object.entries(family)),
);
