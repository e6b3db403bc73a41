import { posix } from 'node:path';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { unknown } from '../template/unknown.ts';
import { at, isObject, isZero, type JsonObject, stringAt } from '../yaml/value.ts';
import { kustomizationNames } from './kustomize/layer.ts';
import type { RenderRequest } from './model.ts';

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

const variable = /\$(?:\{([^}]*)\}|([-*#$@!?\d]|\w+))/g;
/** Go drops a `${` that is never closed. */
const afterLastBrace = /\$(?:\{()|([-*#$@!?\d]|\w+))/g;

const variables = new Map<string, (request: RenderRequest) => string>([
  ['$', () => '$'],
  ['ARGOCD_APP_NAME', ({ application }) => application.instanceName ?? application.name],
  ['ARGOCD_APP_NAMESPACE', ({ application }) => application.destinationNamespace],
  ['ARGOCD_APP_PROJECT_NAME', ({ application }) => application.project],
  ['ARGOCD_APP_REVISION', () => unknown('revision')],
  ['ARGOCD_APP_REVISION_SHORT', () => unknown('short-revision')],
  ['ARGOCD_APP_REVISION_SHORT_8', () => unknown('short-revision-8')],
  ['ARGOCD_APP_SOURCE_REPO_URL', ({ source }) => stringAt(source.value, 'repoURL')],
  ['ARGOCD_APP_SOURCE_PATH', ({ source }) => stringAt(source.value, 'path')],
  ['ARGOCD_APP_SOURCE_TARGET_REVISION', ({ source }) => stringAt(source.value, 'targetRevision')],
]);

/** Replaces Argo CD's build variables. A name that is none of them becomes empty. */
export function substitute(text: string, request: RenderRequest): string {
  return replaceVariables(text, (name) => variables.get(name)?.(request) ?? '');
}

/** Whether `substitute` drops a part of the text. */
export function hasUnknownVariable(text: string): boolean {
  const names: string[] = [];
  replaceVariables(text, (name) => String(names.push(name)));
  return names.some((name) => !variables.has(name));
}

function replaceVariables(text: string, valueFor: (name: string) => string): string {
  const end = text.lastIndexOf('}') + 1;
  const replace = (_match: string, braced?: string, bare?: string) => valueFor(braced ?? bare ?? '');
  return text.slice(0, end).replace(variable, replace) + text.slice(end).replace(afterLastBrace, replace);
}
