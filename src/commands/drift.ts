import type { Options } from '../config/options.ts';
import { explain } from '../drift/explain.ts';
import type { DriftResult } from '../drift/model.ts';
import { type InRepository, withApplication } from './drift-app.ts';
import { readPairs } from './drift-files.ts';

export interface DriftOptions extends Options {
  live: string;
  target: string;
  app?: string;
}

/** Why the objects of two files or folders differ. The repository is read only for `app`. */
export async function drift({ live, target, app, ...options }: DriftOptions): Promise<DriftResult> {
  const pairs = readPairs(live, target);
  const explainAll = async (inGit?: InRepository) => {
    const found = await Promise.all(pairs.map(async (pair) => explain(pair, await inGit?.(pair))));
    return { resources: found.filter((each) => each !== undefined) };
  };
  if (app === undefined) return explainAll();
  return withApplication(app, options, explainAll);
}
