import { isClusterScoped } from '../../kube/kinds.ts';
import { identify, type ResourceId } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { isZero, type JsonObject, listAt, stringAt } from '../../yaml/value.ts';
import { type Layer, layersBelow, resourceFiles } from './layer.ts';

/*
 * Kustomize notes the file of each resource when it is asked to, but then also notes every patch on every resource. That
 * takes time in the square of the patches: eight times the build itself for sixty of them. Where names tell the file, it
 * is not asked.
 */

const leastPatches = 6;
const patchLists = ['patches', 'patchesStrategicMerge', 'patchesJson6902'];
/** With these, a resource may come from no file, or get another name. */
const renamingFields = [
  'namePrefix',
  'nameSuffix',
  'replacements',
  'transformers',
  'generators',
  'helmCharts',
  'configMapGenerator',
  'secretGenerator',
  'vars',
];
const renamingPatch =
  /path\\?["']?: *\\?["']?\/(kind|metadata(\/name)?)?\\?["']?\s*($|[,}#\\])|allow(Name|Kind)Change/m;

/** The staged file of a resource, when that is the same for all that Kustomize can make of it. */
export type FileByName = (resource: JsonObject) => string | undefined;

/** Undefined when the build has few patches, or when a kind and a name may not tell the file. */
export function filesByName(top: Layer): FileByName | undefined {
  const layers = [...layersBelow(top)];
  const patches = layers.flatMap(({ staged }) => patchLists.flatMap((list) => listAt(staged, list)));
  if (patches.length < leastPatches || renamingPatch.test(JSON.stringify(patches))) return undefined;
  const mayRename = ({ staged, files }: Layer) =>
    renamingFields.some((field) => !isZero(staged[field])) ||
    [...files].some(([key, { file }]) => key.startsWith('patches') && renamingPatch.test(file.text));
  // A component's `namespace` moves what its parent has, so namespaces then tell nothing.
  const componentMoves = layers.some(({ components }) => components.some(({ staged }) => !isZero(staged.namespace)));
  if (layers.some(mayRename)) return undefined;
  const keyOf = ({ kind, name }: ResourceId) => (componentMoves && kind === 'Namespace' ? kind : `${kind} ${name}`);
  const files = new Map<string, Map<string, string>>();
  for (const { staged, ...id } of objectsBelow(top, '', new Set())) {
    const byNamespace = once(files, keyOf(id), () => new Map());
    if (once(byNamespace, componentMoves ? '' : id.namespace, () => staged) !== staged) return undefined;
  }
  return (resource) => {
    const id = identify(resource);
    const byNamespace = files.get(keyOf(id));
    return byNamespace?.get(id.namespace) ?? byNamespace?.values().next().value;
  };
}

/** What the files give, once moved. The outermost `namespace` wins, and renames every Namespace too. */
function* objectsBelow(layer: Layer, outer: string, visited: Set<string>): Iterable<ResourceId & { staged: string }> {
  const moved = outer || stringAt(layer.staged, 'namespace');
  const visit = [layer.mount, layer.directory, moved].join('\n');
  if (visited.has(visit)) return;
  visited.add(visit);
  for (const { file, staged } of resourceFiles(layer))
    for (const { value } of readDocuments(file).flatMap(manifestsIn)) {
      const id = identify(value);
      const namespace = isClusterScoped(id.group, id.kind) ? '' : moved || id.namespace;
      yield { ...id, name: (id.kind === 'Namespace' && moved) || id.name, namespace, staged };
    }
  for (const child of [...layer.bases, ...layer.components]) yield* objectsBelow(child, moved, visited);
}
