import { posix } from 'node:path';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { unknown } from '../template/unknown.ts';
import { readDocuments } from '../yaml/documents.ts';
import type { Located, Origin } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, mergePatch, objectAt, stringAt } from '../yaml/value.ts';
import { respell } from './fields.ts';
import { kustomizationNames } from './kustomize/layer.ts';
import type { FileTree, RenderRequest } from './model.ts';
import type { Stage } from './stage.ts';
import { inSource, within, yamlProblem } from './unplaced.ts';

const blocks = ['helm', 'kustomize', 'directory', 'plugin'] as const;
export type Block = (typeof blocks)[number];
export type BuiltInTool = Exclude<Block, 'plugin'>;

/** The source once the `.argocd-source` files in its directory have been laid over it. */
export function withOverrideFiles(stage: Stage, tree: FileTree, directory: string, request: RenderRequest): Located {
  let { value, origin } = request.source;
  if (!request.multiple) value = withoutEmptyBlocks(value);
  for (const name of ['.argocd-source.yaml', `.argocd-source-${request.application.name}.yaml`]) {
    const path = directory === '.' ? name : `${directory}/${name}`;
    const file = stage.holds(tree, path) ? stage.read(tree, path, inSource('path')) : undefined;
    const document = file && readDocuments(file)[0];
    if (document?.error) stage.block(within(tree, yamlProblem(document.error)));
    if (!isObject(document?.value)) continue;
    const patch = structuredClone(document.value);
    for (const block of blocks) respell(patch, block);
    const overrides = Object.fromEntries(
      Object.entries(patch).filter(([key]) => blocks.some((block) => block === key)),
    );
    value = objectAt(mergePatch(value, overrides));
    if (!tree.entry) origin = layered(origin, { value: overrides, origin: document.origin });
  }
  return { value, origin };
}

function layered(below: Origin, above: Located): Origin {
  return {
    locate(path) {
      const replaced = path.length > 1 && at(above.value, ...path.slice(0, 2)) !== undefined;
      const [upper, lower] = [above.origin.locate(path), below.locate(path)];
      return replaced && (upper.depth >= lower.depth || typeof path[2] === 'number') ? upper : lower;
    },
  };
}

function withoutEmptyBlocks(source: JsonObject): JsonObject {
  const empty = blocks.filter((block) => block !== 'plugin' && block in source && isZero(source[block]));
  return empty.length === 0 ? source : { ...source, ...Object.fromEntries(empty.map((block) => [block, null])) };
}

function isZero(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) ? Object.values(value).every(isZero) : !value;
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

const variable = /\$(?:\{([^{}$]*)\}|([-*#$@!?\d]|\w+))/g;

const variables = new Map<string, (request: RenderRequest) => string>([
  ['$', () => '$'],
  ['ARGOCD_APP_NAME', ({ application }) => application.name],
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
  return text.replace(
    variable,
    (_match, braced?: string, bare?: string) => variables.get(braced ?? bare ?? '')?.(request) ?? '',
  );
}

/** Whether `substitute` drops a part of the text. */
export function hasUnknownVariable(text: string): boolean {
  return [...text.matchAll(variable)].some(([, braced, bare]) => !variables.has(braced ?? bare ?? ''));
}
