import { posix } from 'node:path';
import type { Repo } from '../../repo/repo.ts';
import type { Origin, TextFile } from '../../yaml/origin.ts';
import type { JsonObject, KeyPath } from '../../yaml/value.ts';
import type { FileTree, PerSource } from '../tree.ts';

/** The names that make a directory a kustomization. */
export const kustomizationNames: readonly string[] = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export function isKustomizationFile(path: string): boolean {
  return kustomizationNames.includes(posix.basename(path));
}

/** The path of a directory's kustomization file. */
export function kustomizationIn(repo: Repo, directory: string): string | undefined {
  return kustomizationNames.map((name) => posix.join(directory, name)).find((path) => repo.kind(path) === 'file');
}

/** One kustomization of a build. */
export interface Layer {
  tree: FileTree;
  directory: string;
  /** The folder of the stage in which the whole tree lies. */
  mount: string;
  /** As written, with the Application's overrides. */
  value: JsonObject;
  origin: PerSource<Origin>;
  /** What kustomize is given: the value with every reference vetted, and turned into a path within the stage. */
  staged: JsonObject;
  /** The kustomizations among its `resources`. */
  bases: Layer[];
  components: Layer[];
  /** The entries of `components` that the Application adds. */
  addedComponents: readonly string[];
  /** The YAML files that it names, by the entry's key path joined with dots. */
  files: Map<string, LayerFile>;
  /** Some of its resources are left out. */
  incomplete: boolean;
  /** The first entry that has kustomize run helm. */
  chart?: KeyPath;
  /** The first entry that names a file outside the directory. */
  farFile?: KeyPath;
}

export interface LayerFile {
  tree: FileTree;
  file: TextFile;
  /** In the stage. */
  staged: string;
}

/** Each kustomization once, bases first. */
export function layersBelow(top: Layer, found = new Set<Layer>()): Set<Layer> {
  for (const child of [...top.bases, ...top.components]) if (!found.has(child)) layersBelow(child, found);
  return found.add(top);
}

export function resourceFiles({ files }: Layer): LayerFile[] {
  return [...files].filter(([key]) => /^(resources|bases)\./.test(key)).map(([, file]) => file);
}
