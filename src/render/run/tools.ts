import { randomUUID } from 'node:crypto';
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { once } from '../../memo.ts';
import type { DiskCache } from './cache.ts';
import { renderEnvironment } from './environment.ts';
import type { Workspace } from './workspace.ts';

export interface Tool {
  path: string;
  version: string;
}

const versionArgs = {
  helm: ['version', '--short'],
  kustomize: ['version'],
  kubectl: ['version', '--client'],
  git: ['version'],
};

export type ToolName = keyof typeof versionArgs;

/** Anything smaller is a script or a shim, which stays the same when the version behind it changes. */
const minimumBinaryBytes = 8 * 1024 * 1024;

export class Tools {
  private readonly found = new Map<ToolName, Promise<Tool | undefined>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly cache: DiskCache,
  ) {}

  /** Undefined when it is not on PATH or does not run. */
  find(name: ToolName): Promise<Tool | undefined> {
    return once(this.found, name, () => this.identify(name));
  }

  private async identify(name: ToolName): Promise<Tool | undefined> {
    const path = onPath(name);
    if (!path) return undefined;
    const real = realpathSync(path);
    const { size, mtimeMs, ctimeMs, ino } = statSync(real);
    const stable = size >= minimumBinaryBytes && basename(real).startsWith(name);
    const key = JSON.stringify(['version', real, size, mtimeMs, ctimeMs, ino]);
    const known = stable ? this.cache.get(key) : undefined;
    if (known) return { path, version: known.toString() };
    const exit = await this.workspace.inFolder((folder) =>
      this.workspace.run(path, versionArgs[name], renderEnvironment(folder)),
    );
    // Renders will break in the same way and say why.
    if (exit.status === 'broken') return { path, version: randomUUID() };
    if (exit.status !== 'done') return undefined;
    if (stable) this.cache.set(key, exit.stdout);
    return { path, version: exit.stdout.toString() };
  }
}

/** Relative folders on PATH are passed over: they would lead into the repository. */
function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
