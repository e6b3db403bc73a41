import { posix } from 'node:path';
import { once } from '../../memo.ts';
import { type Manifest, manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { type Origin, pinned, pinnedTo, type Spot } from '../../yaml/origin.ts';
import { firstValue, type YamlDocument } from '../../yaml/parse.ts';
import { at, isObject, type JsonObject, type KeyPath, listAt, sameValue, stringAt } from '../../yaml/value.ts';
import { reachable } from '../align.ts';
import { withSlashes } from '../run/paths.ts';
import type { PerSource } from '../tree.ts';
import type { FileByName } from './by-name.ts';
import { generatorSetters } from './generators.ts';
import { isKustomizationFile, type Layer, resourceFiles } from './layer.ts';
import { documentSetter, type Setter, type Subject, settersOf, type WrittenValue } from './setters.ts';

const annotation = /^ {4}config\.kubernetes\.io\/origin: \|\n((?: {6}.*\n)+)/m;

/** Takes kustomize's origin annotations out of its output. They are given by the offset of their document. */
export function stripOrigins(output: string, keep: boolean): { text: string; origins: Map<number, string> } {
  const origins = new Map<number, string>();
  let text = '';
  for (const document of output.split(/^(?=---\n)/m)) {
    const metadata = Math.max(0, document.search(/^metadata:\n/m));
    const [head, tail] = [document.slice(0, metadata), document.slice(metadata)];
    origins.set(text.length, tail.match(annotation)?.[1] ?? '');
    text += keep
      ? document
      : head + tail.replace(annotation, '').replace(/^(metadata:\n) {2}annotations:\n(?! {4})/, '$1');
  }
  return { text, origins };
}

export function kustomizeManifests(
  documents: readonly YamlDocument[],
  origins: ReadonlyMap<number, string>,
  top: Layer,
  byName?: FileByName,
): PerSource<Manifest[]> {
  return (source) =>
    documents.flatMap(({ value, start }) => {
      if (!isObject(value)) return [];
      let setters: Setter[] | undefined;
      let spots: Map<string, Spot> | undefined;
      const locate = (path: KeyPath) => {
        spots ??= new Map();
        return once(spots, JSON.stringify(path), () => {
          setters ??= history(value, byName?.(value) ?? notedFile(origins.get(start) ?? '', top), top, source);
          return choose(setters, value, path) ?? pinnedTo(top.origin(source)).locate(path);
        });
      };
      return [{ value, origin: { locate } }];
    });
}

/** The path in the stage that an origin annotation names. */
function notedFile(text: string, top: Layer): string {
  const note = firstValue(text);
  return posix.join(top.mount, top.directory, withSlashes(stringAt(note, 'path') || stringAt(note, 'configuredIn')));
}

/** All that may have shaped a resource, in the order in which kustomize applied it. */
function history(value: JsonObject, staged: string, top: Layer, source: Origin): Setter[] {
  const name = stringAt(value, 'metadata', 'name');
  const candidates = routesTo(top, staged).flatMap((route) =>
    seedsOf(route, staged, value, source).map((seed) => {
      const subject: Subject = {
        value,
        names: [seed.name],
        moved: route.some((layer) => layer.value.namespace),
        source,
      };
      const setters = [
        ...seed.setters,
        ...route.flatMap((layer) => [...generatorSetters(layer, subject), ...settersOf(layer, subject)]),
      ];
      const last = subject.names.at(-1) ?? '';
      const namespace = route.map((layer) => stringAt(layer.value, 'namespace')).findLast(Boolean) ?? seed.namespace;
      const nameFit = last === name ? 1000 : name.includes(last) ? last.length : 0;
      return { setters, score: 2 * nameFit + (namespace === stringAt(value, 'metadata', 'namespace') ? 1 : 0) };
    }),
  );
  return candidates.toSorted((a, b) => b.score - a.score)[0]?.setters ?? [];
}

const maxRoutes = 64;

/** The ways from the layer that brings a file in up to the top, with the components that act on it in between. */
function routesTo(layer: Layer, staged: string, known = new Map<Layer, Layer[][]>()): Layer[][] {
  const withComponents = (each: Layer): Layer[] => [...each.components.flatMap(withComponents), each];
  const isHere = posix.dirname(staged) === posix.join(layer.mount, layer.directory) && isKustomizationFile(staged);
  return once(known, layer, () =>
    [
      ...(isHere || resourceFiles(layer).some((file) => file.staged === staged) ? [[]] : []),
      ...layer.bases.flatMap((base) => routesTo(base, staged, known)),
    ]
      .map((below) => [...below, ...withComponents(layer)])
      .concat(
        layer.components.flatMap((component, index) =>
          routesTo(component, staged, known).map((below) => [
            ...below,
            ...layer.components.slice(index + 1).flatMap(withComponents),
            layer,
          ]),
        ),
      )
      .slice(0, maxRoutes),
  );
}

interface Seed {
  name: string;
  namespace: string;
  setters: Setter[];
}

/** What the resource may have started as: a document of the file, or an entry of a generator. */
function seedsOf(route: readonly Layer[], staged: string, value: JsonObject, source: Origin): Seed[] {
  const entry = route.flatMap(resourceFiles).find((file) => file.staged === staged);
  if (!entry) {
    const layer = route.find(({ mount, directory }) => posix.join(mount, directory) === posix.dirname(staged));
    return layer ? generatedSeeds(layer, value, source) : [];
  }
  const documents = readDocuments(entry.file).flatMap(manifestsIn);
  const alike = documents.filter((document) => document.value.kind === value.kind);
  const elsewhere = entry.tree.entry && pinned(entry.tree.entry(source));
  return (alike.length > 0 ? alike : documents).map((document) => ({
    name: stringAt(document.value, 'metadata', 'name'),
    namespace: stringAt(document.value, 'metadata', 'namespace'),
    setters: [documentSetter(value, { value: document.value, origin: elsewhere ?? document.origin })],
  }));
}

function generatedSeeds(layer: Layer, value: JsonObject, source: Origin): Seed[] {
  const name = stringAt(value, 'metadata', 'name');
  const own = value.kind === 'Secret' ? 'secretGenerator' : value.kind === 'ConfigMap' ? 'configMapGenerator' : '';
  const seeds = [own, 'helmCharts', 'generators'].flatMap((key) =>
    listAt(layer.value, key).map((entry, index) => {
      const origin = pinnedTo(layer.origin(source), key, index);
      const label = stringAt(entry, 'releaseName') || stringAt(entry, 'name');
      const setters = [documentSetter(value, { value: {}, origin })];
      return { name: key === own ? label : name, namespace: '', setters, likely: label !== '' && name.includes(label) };
    }),
  );
  return seeds.some(({ likely }) => likely) ? seeds.filter(({ likely }) => likely) : seeds;
}

/**
 * The last setter that gave the field the value that it has. When none did, the one that comes nearest: of a scalar the
 * last, and of a map or list that several have added to, the first.
 */
function choose(setters: readonly Setter[], value: JsonObject, path: KeyPath): Spot | undefined {
  const claims = setters.flatMap((setter) => setter(path) ?? []);
  const deepest = Math.max(...claims.map(({ depth }) => depth));
  const rivals = claims.filter(({ depth }) => depth === deepest);
  const actual = at(value, ...reachable(value, path.slice(0, deepest)));
  const exact = rivals.findLast((claim) => sameValue(claim.value, actual));
  const isCollection = typeof actual === 'object' && actual !== null;
  const chosen: WrittenValue | undefined = exact ?? rivals.at(isCollection ? 0 : -1);
  if (!chosen) return undefined;
  const { written, ...spot } = chosen.locate();
  return exact || (isObject(actual) && rivals.length === 1) ? { ...spot, written } : spot;
}
