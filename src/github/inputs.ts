import { existsSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { getInput } from '@actions/core';
import { type FailLevel, failLevels, UsageError } from '../config/options.ts';

export interface Inputs {
  /** Relative to the workspace, in one spelling, since it also tells one job's comments from another's. */
  path: string;
  token: string | undefined;
  config: string | undefined;
  failOn: FailLevel;
  onlyNew: boolean;
  affected: boolean;
  comment: boolean;
  diff: boolean;
  review: boolean;
  remote: boolean;
  cacheDirectory: string | undefined;
  sarifFile: string | undefined;
}

/** An empty input, which is what an unset expression gives, means the default. Throws UsageError. */
export function readInputs(): Inputs {
  const inputs = {
    token: takeToken(),
    path: folder(text('path') ?? '.'),
    config: text('config'),
    failOn: choice('fail-on', failLevels) ?? 'error',
    onlyNew: flag('only-new') ?? true,
    affected: flag('affected') ?? false,
    comment: flag('comment') ?? true,
    diff: flag('diff') ?? true,
    review: flag('review') ?? true,
    remote: flag('remote') ?? false,
    cacheDirectory: text('cache-dir'),
    sarifFile: text('sarif-file'),
  };
  const conflict = inputs.sarifFile ? 'sarif-file' : !inputs.onlyNew && 'only-new: false';
  if (inputs.affected && conflict)
    throw new UsageError(
      `The input affected leaves out old findings, so it cannot be used with ${conflict}. Remove one of the two.`,
    );
  return inputs;
}

/** Takes the token out of the environment, under whatever name, so that no child process inherits it. */
function takeToken(): string | undefined {
  const token = text('github-token');
  for (const [name, value] of Object.entries(process.env)) {
    if (value?.trim() === token) delete process.env[name];
  }
  return token;
}

function folder(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    throw new UsageError(
      `The input path is ${JSON.stringify(path)}, which is not a folder in the workspace. Does actions/checkout run first?`,
    );
  }
  return relative('.', path).replaceAll(sep, '/') || '.';
}

function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

function choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  const given = text(name);
  const chosen = choices.find((value) => value === given?.toLowerCase());
  if (given === undefined || chosen !== undefined) return chosen;
  throw new UsageError(`The input ${name} is ${JSON.stringify(given)}, but must be one of: ${choices.join(', ')}.`);
}

function flag(name: string): boolean | undefined {
  const chosen = choice(name, ['true', 'false']);
  return chosen === undefined ? undefined : chosen === 'true';
}
