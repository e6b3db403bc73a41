import { posix } from 'node:path';
import { matchDoublestar } from '../../argo/glob.ts';
import { isWithin } from '../../repo/repo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { jsonText } from '../../yaml/format.ts';
import type { Place, TextFile } from '../../yaml/origin.ts';
import { at, type JsonObject, listAt, stringAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';
import type { PerSource, RenderRequest, Tree } from '../model.ts';
import { downloadedFile, type Remote } from '../remote/downloads.ts';
import { isUrl, remoteOf } from '../remote/locate.ts';
import { substitute } from '../source.ts';
import type { Stage } from '../stage.ts';
import { inSource, within } from '../unplaced.ts';

/** A file that the source names: in the chart's own tree, in the checkout, or in something to fetch. */
interface FileReference {
  written: string;
  from: 'chart' | 'checkout' | 'unknown-ref' | Remote;
  path: string;
}

/** A source's `helm` block with variables and `$ref`s resolved: equal values make equal input. */
export interface Values {
  files: FileReference[];
  ignoreMissing: boolean;
  inline: { key: 'values' | 'valuesObject'; text: string };
  parameters: { name: string; value: string; forceString: boolean }[];
  fileParameters: { name: string; file: FileReference }[];
}

export function valuesOf(helm: JsonObject, directory: string, request: RenderRequest): Values {
  const object = helm.valuesObject ?? undefined;
  const reference = (written: string) => resolve(written, directory, request);
  return {
    files: listAt(helm, 'valueFiles').map((entry) => reference(textOf(entry))),
    ignoreMissing: helm.ignoreMissingValueFiles === true,
    inline:
      object === undefined
        ? { key: 'values', text: stringAt(helm, 'values') }
        : { key: 'valuesObject', text: jsonText(object) },
    parameters: listAt(helm, 'parameters').map((entry) => ({
      name: textOf(at(entry, 'name')),
      value: substitute(textOf(at(entry, 'value')), request),
      forceString: at(entry, 'forceString') === true,
    })),
    fileParameters: listAt(helm, 'fileParameters').map((entry) => ({
      name: stringAt(entry, 'name'),
      file: reference(stringAt(entry, 'path')),
    })),
  };
}

function resolve(written: string, directory: string, request: RenderRequest): FileReference {
  const [, ref, rest = ''] = written.match(/^\$([\w-]+)\/(.*)/s) ?? [];
  const lender = ref === undefined ? undefined : request.siblings.find(({ value }) => value.ref === ref);
  if (lender) {
    return { written, from: remoteOf(lender) ?? 'checkout', path: posix.join('.', substitute(rest, request)) };
  }
  if (request.multiple && ref !== undefined && !ref.startsWith('ARGOCD_'))
    return { written, from: 'unknown-ref', path: ref };
  const path = substitute(written, request);
  if (isUrl(path)) return { written, from: { type: 'file', url: path }, path: downloadedFile };
  return { written, from: 'chart', path: posix.join(path.startsWith('/') ? '.' : directory, path) };
}

export interface ValueFile {
  tree: Tree;
  file: TextFile;
  /** In the stage. */
  staged: string;
}

interface Trees {
  /** Undefined when the chart could not be had. */
  chart: Tree | undefined;
  checkout: Tree;
}

/** Stages the value files, in the order in which helm gets them. */
export function stageValueFiles(stage: Stage, trees: Trees, { files, ignoreMissing }: Values): ValueFile[] {
  const explicit = new Set(files.map(({ path }) => path));
  const found = files.flatMap((reference, index) => {
    const place = inSource('helm', 'valueFiles', index);
    if (hasUnknown(reference.path)) {
      const values = { part: 'value-file', path: reference.written } as const;
      if (!ignoreMissing) stage.block({ code: 'unknown-value', arguments: values, place });
      return [];
    }
    const tree = treeOf(stage, trees, reference, place);
    if (!tree) return [];
    if (!/[*?[]/.test(reference.path)) {
      return ignoreMissing && tree.repo.kind(reference.path) === 'missing'
        ? []
        : [{ tree, path: reference.path, place }];
    }
    const literal = posix.dirname(`${reference.path.split(/[*?[{]/, 1)[0]}x`);
    const matches = tree.repo.files.filter((path) => isWithin(path, literal) && matchDoublestar(reference.path, path));
    if (matches.length === 0 && !ignoreMissing)
      stage.block(within(tree, { code: 'no-value-file-matches', arguments: { pattern: reference.path }, place }));
    return matches.filter((path) => !explicit.has(path)).map((path) => ({ tree, path, place }));
  });
  return found
    .filter((entry) => entry === found.find(({ tree, path }) => tree.repo === entry.tree.repo && path === entry.path))
    .flatMap(({ tree, path, place }, index) => {
      const staged = `values/${index}.yaml`;
      const file = stage.expect(tree, path, 'file', place, 'application') && stage.copyYaml(tree, path, staged, place);
      return file ? [{ tree, file, staged }] : [];
    });
}

/** Stages the files of `fileParameters`, each as `files/<its index>`. */
export function stageFileParameters(stage: Stage, trees: Trees, { fileParameters }: Values): void {
  for (const [index, { name, file }] of fileParameters.entries()) {
    const place = inSource('helm', 'fileParameters', index);
    // Helm would take the rest of such a name for the path of a file to read.
    if (/[=,]|\\$/.test(name)) stage.block({ code: 'file-parameter-unsafe', arguments: { name }, place });
    const tree = treeOf(stage, trees, file, place);
    if (tree && stage.expect(tree, file.path, 'file', place, 'application'))
      stage.copy(tree, file.path, `files/${index}`, place);
  }
}

function treeOf(stage: Stage, trees: Trees, { from, path, written }: FileReference, place: PerSource<Place>) {
  if (from === 'chart' || from === 'checkout') return trees[from];
  if (from === 'unknown-ref')
    return stage.block({ code: 'unknown-ref', arguments: { file: written, ref: path }, place });
  if (from.type === 'file' && !/^https?:/i.test(from.url))
    return stage.block({ code: 'value-file-plugin', arguments: { file: written }, place });
  const tree = stage.download(from, place);
  return 'repo' in tree ? tree : stage.block(tree);
}

/** Among parameters of one name and type the last wins. Commas stay in a value, unless it is a `{list}`. */
export function parameterArgs(parameters: Values['parameters']): string[] {
  const flags = parameters.map(({ name, value, forceString }) => {
    const escaped = value.startsWith('{') && value.endsWith('}') ? value : value.replace(/(?<!\\),/g, '\\,');
    return [`${forceString ? '--set-string' : '--set'}=${name}`, escaped] as const;
  });
  return [...new Map(flags)].map(([flag, value]) => `${flag}=${value}`);
}
