import { posix } from 'node:path';
import { matchGlob } from '../argo/glob.ts';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { type FileDocument, type Manifest, manifestsIn, readDocuments } from '../yaml/documents.ts';
import { pinned, placeAt, placeOf, type TextFile } from '../yaml/origin.ts';
import { at, type Json, type JsonObject, stringAt } from '../yaml/value.ts';
import { dependsOnUnknown, failed, inSource, syntaxFault, unchecked, within } from './faults.ts';
import type { Build, Fault, Tree } from './model.ts';
import { Stage } from './stage.ts';

/** Reads a folder of plain manifests. `options` is the source's `directory` block. */
export function readDirectory(tree: Tree, directory: string, options: JsonObject): Build {
  const [include, exclude] = [stringAt(options, 'include'), stringAt(options, 'exclude')];
  if (hasUnknown([include, exclude, options.recurse ?? null])) {
    return failed([dependsOnUnknown(`The choice of files in ${directory}`, inSource('directory'))]);
  }
  const stage = new Stage();
  const manifests = namesBelow(tree.repo, directory, options.recurse === true)
    .filter((name) => /\.(ya?ml|json|jsonnet)$/.test(name))
    .filter((name) => !(exclude && matchGlob(exclude, name)) && (!include || matchGlob(include, name)))
    .map((name) => posix.join(directory, name))
    .filter((path) => ['file', 'outside'].includes(tree.repo.kind(path)))
    .flatMap((path) => {
      const file = stage.read(tree, path, inSource('path'));
      if (!file || file.text.includes('+argocd:skip-file-rendering')) return [];
      const { objects, fault } = readFile(file, posix.extname(path));
      if (fault) stage.leaveOut(within(tree, fault));
      return objects;
    });
  const { entry } = tree;
  return {
    manifests: (source) =>
      entry ? manifests.map(({ value }) => ({ value, origin: pinned(entry(source)) })) : manifests,
    faults: stage.faults,
    reads: [...stage.reads],
  };
}

/** In lexical order, depth first. Linked directories are not entered. */
function namesBelow(repo: Repo, directory: string, recurse: boolean): string[] {
  return repo.list(directory).flatMap((name) => {
    const path = posix.join(directory, name);
    if (repo.entries.has(path)) return [name];
    return recurse ? namesBelow(repo, path, true).map((below) => `${name}/${below}`) : [];
  });
}

function readFile(file: TextFile, extension: string): { objects: Manifest[]; fault?: Fault } {
  if (extension === '.jsonnet') {
    const help = 'Commit the manifests that it produces to have them checked.';
    return { objects: [], fault: unchecked(`${file.path} is Jsonnet, which is not run.`, help, inSource('path')) };
  }
  const isJson = extension === '.json';
  if (!isJson && !file.text.includes('kind')) return { objects: [] };
  const invalid = isJson && jsonFault(file);
  if (invalid) return { objects: [], fault: invalid };
  const documents = readDocuments(file);
  const objects = documents.filter(({ value }) => isManifest(value)).flatMap(manifestsIn);
  const broken =
    documents.find((document) => document.error?.limit) ?? documents.find(({ value }) => !isManifest(value));
  if (!broken) return { objects };
  const meant = isJson || ['apiVersion:', 'kind:', 'metadata:'].every((word) => file.text.includes(word));
  if (broken === documents[0] && !meant && !broken.error?.limit) return { objects: [] };
  return { objects, fault: broken.error ? syntaxFault(broken.error) : noKind(file, broken) };
}

export function isManifest(value: Json): boolean {
  const kind = at(value, 'kind');
  return typeof kind === 'string' && kind !== '';
}

function noKind(file: TextFile, document: FileDocument): Fault {
  return {
    kind: 'error',
    message: `${file.path} holds a document without \`kind\`, so Argo CD cannot read the source.`,
    help: 'Add the kind. If this is no manifest, move it or list it in `directory.exclude`.',
    place: () => placeOf(document.origin),
  };
}

function jsonFault(file: TextFile): Fault | undefined {
  try {
    JSON.parse(file.text);
    return undefined;
  } catch (error) {
    const offset = String(error).match(/at position (\d+)/)?.[1];
    const place = () =>
      (offset ? undefined : readDocuments(file)[0]?.error?.place) ??
      placeAt(file, offset ? Number(offset) : file.text.trimEnd().length);
    const help = 'A .json file must hold exactly one object, with no comments or trailing commas.';
    return { kind: 'syntax', message: `${file.path} is not valid JSON.`, help, place };
  }
}
