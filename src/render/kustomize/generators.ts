import { posix } from 'node:path';
import { documentOrigin } from '../../yaml/locate.ts';
import { type Origin, originOf, pinned, pinnedTo, placeAt } from '../../yaml/origin.ts';
import { at, listAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Layer } from './layer.ts';
import { pathFrom } from './references.ts';
import { documentSetter, type Setter, type Subject } from './setters.ts';

/** The keys of `data` that a layer's ConfigMap and Secret generators give to a resource. */
export function generatorSetters(layer: Layer, { value, names, source }: Subject): Setter[] {
  if (value.kind !== 'ConfigMap' && value.kind !== 'Secret') return [];
  const list = value.kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator';
  return listAt(layer.value, list).flatMap((generator, index) => {
    if (!names.includes(stringAt(generator, 'name'))) return [];
    const entry = (field: string, position: number) => originOf(layer.origin(source), list, index, field, position);
    const read = (reference: string) =>
      layer.tree.entry ? undefined : layer.tree.repo.readable(pathFrom(layer, reference));
    const origins = new Map<string, Origin>();
    for (const file of stringsAt(generator, 'envs').flatMap((reference) => read(reference) ?? [])) {
      // A report quotes lines of a file that is named like a manifest.
      if (value.kind === 'Secret' && /\.(ya?ml|json|tpl)$/i.test(file.path)) continue;
      // Kustomize takes all of a line without `=` for a key.
      for (const line of file.text.matchAll(/^[ \t]*([^\s#=][^=\r\n]*)/gm))
        origins.set(line[1] ?? '', pinned(placeAt(file, line.index)));
    }
    for (const [position, literal] of stringsAt(generator, 'literals').entries()) {
      origins.set(literal.split('=', 1)[0] ?? '', pinnedTo(entry('literals', position)));
    }
    for (const [position, reference] of stringsAt(generator, 'files').entries()) {
      const [key = '', path] = reference.split('=', 2);
      const file = read(path ?? key);
      const origin = file ? documentOrigin(file, 0, file.text) : pinnedTo(entry('files', position));
      origins.set(path === undefined ? posix.basename(key) : key, origin);
    }
    const setter: Setter = (path) => {
      const origin = path[0] === 'data' ? origins.get(String(path[1])) : undefined;
      return origin && documentSetter(value, { value: at(value, ...path.slice(0, 2)) ?? null, origin }, 2)(path);
    };
    return [setter];
  });
}

/** The name of a generated ConfigMap or Secret, less what Kustomize puts after it. */
export function withoutHash(name: string): string {
  return name.replace(/-[24-9bcdfghkmt]{10}$/, '');
}
