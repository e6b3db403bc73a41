import { posix } from 'node:path';
import type { Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { isKustomizationFile } from '../../render/index.ts';
import { withoutHash } from '../../render/kustomize/generators.ts';
import { selectsTarget } from '../../render/kustomize/setters.ts';
import type { Repo } from '../../repo/repo.ts';
import { type Located, originOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { at, isObject, listAt, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Source } from '../model.ts';

/** The `target` of a Kustomize patch. */
export interface PatchTarget extends Located {
  /** The kustomization that holds it; empty for the source's own `kustomize.patches`. */
  list: string;
  /** The names that a rendered resource may have had when the patch was applied. */
  namesOf(resource: Resource): string[];
  selects(resource: Resource): boolean;
}

/** What such a patch picked is not in the render, or not under that name. */
const hidesItsTarget =
  /\$patch\\?["']?: *\\?["']?delete|\/metadata\/name\b|\/(kind|apiVersion)\b|allow(Name|Kind)Change/;

const known = new WeakMap<Source, readonly PatchTarget[]>();

export function patchTargetsOf(repo: Repo, source: Source): readonly PatchTarget[] {
  if (source.tool !== 'kustomize') return [];
  return once(known, source, () => {
    const files = source.reads.filter(isKustomizationFile);
    const layers = [
      ...files.flatMap((list) => repo.documents(list).map(({ value, origin }) => ({ list, value, origin }))),
      { list: '', value: objectAt(source.value, 'kustomize'), origin: originOf(source.origin, 'kustomize') },
    ];
    const patches = layers.flatMap(({ list, value, origin }) =>
      ['patches', 'patchesJson6902'].flatMap((key) =>
        listAt(value, key).map((entry, index) => {
          const file = stringAt(entry, 'path');
          const text = JSON.stringify(entry) + (file && repo.text(posix.join(list, '..', file)));
          return { list, target: at(entry, 'target'), origin: originOf(origin, key, index, 'target'), text };
        }),
      ),
    );
    const hiding = patches.filter(({ text }) => hidesItsTarget.test(text));
    const isHidden = (kind: string) => hiding.some(({ target }) => ['', kind].includes(stringAt(target, 'kind')));
    const affixes = (key: string) => layers.flatMap(({ value }) => stringAt(value, key) || []);
    const namesOf = ({ name }: Resource) => earlierNames(name, affixes('namePrefix'), affixes('nameSuffix'));
    return patches.flatMap(({ list, target, origin }) => {
      if (!isObject(target) || isHidden(stringAt(target, 'kind'))) return [];
      const selects = (resource: Resource) =>
        selectsTarget(target, { value: resource.value, names: namesOf(resource), moved: true });
      return { list, value: target, origin, namesOf, selects };
    });
  });
}

/** The `path` of each operation of its JSON patches. */
export function patchPointersOf(repo: Repo, source: Source): Located<string>[] {
  const inline = source.reads
    .filter(isKustomizationFile)
    .flatMap((path) => repo.documents(path).slice(0, 1))
    .flatMap(({ value, origin }) =>
      listAt(value, 'patches').map((entry, index) => ({
        value: firstValue(stringAt(entry, 'patch')) ?? null,
        origin: originOf(origin, 'patches', index, 'patch'),
      })),
    );
  return [...inline, ...patchFilesOf(repo, source).flatMap((path) => repo.documents(path))].flatMap(
    ({ value, origin }) =>
      listAt(value).flatMap((operation, index) =>
        at(operation, 'op') ? { value: stringAt(operation, 'path'), origin: originOf(origin, index, 'path') } : [],
      ),
  );
}

/** The files that its kustomizations name as patches. */
export function patchFilesOf(repo: Repo, { reads }: Source): string[] {
  return reads.filter(isKustomizationFile).flatMap((list) => {
    const value = repo.documents(list)[0]?.value;
    const entries = [
      ...listAt(value, 'patches').map((each) => stringAt(each, 'path')),
      ...stringsAt(value, 'patchesStrategicMerge'),
    ];
    return entries.map((entry) => posix.join(list, '..', entry)).filter((path) => reads.includes(path));
  });
}

function earlierNames(name: string, prefixes: readonly string[], suffixes: readonly string[]): string[] {
  const names = new Set([name, withoutHash(name)]);
  for (const each of names) {
    for (const prefix of prefixes) if (each.startsWith(prefix)) names.add(each.slice(prefix.length));
    for (const suffix of suffixes) if (each.endsWith(suffix)) names.add(each.slice(0, -suffix.length));
  }
  return [...names];
}
