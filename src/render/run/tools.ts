import { randomUUID } from 'node:crypto';
import { delimiter, isAbsolute, join } from 'node:path';
import which from 'which';
import { once } from '../../memo.ts';
import { renderEnvironment } from './environment.ts';
import type { Exit, Workspace } from './workspace.ts';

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

export class Tools {
  private readonly found = new Map<ToolName, Promise<Tool | undefined>>();
  private readonly schemaVersions = new Map<Tool, Promise<string | undefined>>();

  constructor(private readonly workspace: Workspace) {}

  /** Undefined when it is not on PATH or does not run. */
  find(name: ToolName): Promise<Tool | undefined> {
    return once(this.found, name, () => this.identify(name));
  }

  /** The version of Kubernetes whose schema is built into a kustomize, such as `v1.21.2`. */
  schemaVersionOf(kustomize: Tool): Promise<string | undefined> {
    return once(this.schemaVersions, kustomize, async () => {
      const exit = await this.ask(kustomize.path, ['openapi', 'info']);
      return exit.status === 'done' ? exit.stdout.toString().match(/version:(v[\d.]+)/)?.[1] : undefined;
    });
  }

  private ask(path: string, args: readonly string[]): Promise<Exit> {
    return this.workspace.inFolder((folder) => this.workspace.run(path, args, renderEnvironment(folder)));
  }

  private async identify(name: ToolName): Promise<Tool | undefined> {
    const path = onPath(name);
    if (!path) return undefined;
    const exit = await this.ask(path, versionArgs[name]);
    // Renders will break in the same way and say why.
    if (exit.status === 'broken') return { path, version: randomUUID() };
    if (exit.status !== 'done') return undefined;
    return { path, version: exit.stdout.toString() };
  }
}

/** Relative folders on PATH would lead into the repository, as would the current one, which Windows searches first. */
function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.flatMap((folder) => which.sync(join(folder, name), { nothrow: true, pathExt: '.exe' }) ?? [])[0];
}
