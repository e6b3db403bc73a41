import { type KeyPath, listAt, objectAt, startsWith, stringAt } from '../yaml/value.ts';
import { containersOf, podSpecPath, wordPathsOf } from './pods.ts';
import { referencesOf } from './references.ts';
import { textsIn, valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { masked } from './secrets.ts';

/** A container, or all that the values of a chart describe: where it mounts volumes, and the paths that its settings name. */
export interface FileSystem {
  name: string;
  /** `source`: the name of the ConfigMap, Secret or claim. */
  mounts: { folder: string; source?: string }[];
  named: NamedPath[];
}

export interface NamedPath {
  file: string;
  resource: Resource;
  path: KeyPath;
}

const absolutePath = /(?<![\w.:/$*})~-])(?:\/[\w.-]{1,80}){1,20}(?![\w$%{*])/g;

/** `configMaps`: those of its Application. */
export function fileSystemsOf(resource: Resource, configMaps: readonly Resource[]): FileSystem[] {
  const { kind, value } = resource;
  if (kind === valuesKind) {
    const texts = [...textsIn(value, [])];
    const isMount = ({ path }: { path: KeyPath }) => path.at(-1) === 'mountPath';
    const mounts = texts.filter(isMount).map(({ text }) => ({ folder: text }));
    const settings = texts.filter((each) => !isMount(each) && !/^(path|hostPath)$/.test(String(each.path.at(-1))));
    return [
      {
        name: '',
        mounts,
        named: pathsIn(
          resource,
          settings.map(({ path }) => path),
        ),
      },
    ];
  }
  const volumes = listAt(value, ...(podSpecPath(value) ?? []), 'volumes');
  const references = volumes.length > 0 ? referencesOf(resource) : [];
  const volumeAt = (field: KeyPath) => field[field.indexOf('volumes') + 1];
  return containersOf(value).map(({ container, path }) => {
    const mounted = listAt(container, 'volumeMounts').map((mount) => ({
      folder: stringAt(mount, 'mountPath'),
      index: volumes.findIndex((each) => stringAt(each, 'name') === stringAt(mount, 'name')),
    }));
    const isOwn = (field: KeyPath) => startsWith(field, path) || mounted.some(({ index }) => volumeAt(field) === index);
    const used = references.filter((each) => each.target.kind === 'ConfigMap' && isOwn(each.path));
    const inConfigMaps = configMaps
      .filter((each) => used.some(({ target, part }) => target.name === each.name && !part))
      .flatMap((each) =>
        pathsIn(
          each,
          Object.keys(objectAt(each.value, 'data')).map((key) => ['data', key]),
        ),
      );
    return {
      name: stringAt(container, 'name'),
      mounts: mounted.map(({ folder, index }) => ({
        folder,
        source: references.find((each) => each.use === 'volume' && volumeAt(each.path) === index)?.target.name,
      })),
      named: [...pathsIn(resource, wordPathsOf(value, path)), ...inConfigMaps],
    };
  });
}

function pathsIn(resource: Resource, paths: readonly KeyPath[]): NamedPath[] {
  const likely = paths.filter((path) => stringAt(resource.value, ...path).includes('/'));
  const shown = likely.length > 0 ? masked(resource.value) : {};
  return likely.flatMap((path) => {
    const text = stringAt(shown, ...path).replace(/^[ \t]*(#|location |rewrite ).*/gm, '');
    return Array.from(text.matchAll(absolutePath), ([file]) => ({ file, resource, path }));
  });
}

/** The innermost mount that the file lies in. */
export function mountOf({ mounts }: FileSystem, file: string): FileSystem['mounts'][number] | undefined {
  return mounts
    .filter(({ folder }) => folder.length > 1 && `${file}/`.startsWith(folder.replace(/\/?$/, '/')))
    .sort((a, b) => b.folder.length - a.folder.length)[0];
}
