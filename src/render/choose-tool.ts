import { posix } from 'node:path';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { at, isObject, isZero, type JsonObject } from '../yaml/value.ts';
import { kustomizationNames } from './kustomize/layer.ts';

export const blocks = ['helm', 'kustomize', 'directory', 'plugin'] as const;
export type Block = (typeof blocks)[number];
export type BuiltInTool = Exclude<Block, 'plugin'>;

/** The fields that keep Argo CD from taking a block for empty. Those that only qualify another field are not among them. */
const significant: Record<BuiltInTool, readonly string[]> = {
  helm: `releaseName namespace valueFiles values parameters fileParameters ignoreMissingValueFiles passCredentials
    skipCrds skipSchemaValidation skipTests version kubeVersion apiVersions`.split(/\s+/),
  kustomize: `namePrefix nameSuffix namespace images replicas patches components ignoreMissingComponents commonLabels
    commonAnnotations version kubeVersion apiVersions`.split(/\s+/),
  directory: 'recurse include exclude disableExtensionFilter jsonnet.extVars jsonnet.tlas jsonnet.libs'.split(' '),
};

/** The source as Argo CD's controller normalizes it. */
export function withoutEmptyBlocks(source: JsonObject): JsonObject {
  const empty = blocks.filter((block) => block !== 'plugin' && block in source && isEmptyBlock(source, block));
  return empty.length === 0 ? source : { ...source, ...Object.fromEntries(empty.map((block) => [block, null])) };
}

function isEmptyBlock(source: JsonObject, block: BuiltInTool): boolean {
  // Argo CD tests the text of `valuesObject`, which even `{}` has.
  if (block === 'helm' && isObject(at(source, block, 'valuesObject'))) return false;
  return significant[block].every((field) => isZero(at(source, block, ...field.split('.'))));
}

export function blocksOf(source: JsonObject): Block[] {
  return blocks.filter((block) => isObject(source[block]));
}

const detected = new Memo<BuiltInTool>();

/** Of the names that mark a chart or a kustomization, the one that sorts last decides. */
export function detectTool(repo: Repo, directory: string): BuiltInTool {
  return detected.get(repo, directory, () => {
    const marker = repo
      .list(directory)
      .filter((name) => name.endsWith('Chart.yaml') || kustomizationNames.includes(name))
      .findLast((name) => repo.kind(posix.join(directory, name)) !== 'directory');
    if (!marker) return 'directory';
    return marker.endsWith('Chart.yaml') ? 'helm' : 'kustomize';
  });
}
