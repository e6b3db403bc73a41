import { parseImage } from '../../kube/pods.ts';
import { once } from '../../memo.ts';
import { textOf } from '../../render/fields.ts';
import { isKustomizationFile } from '../../render/index.ts';
import type { Repo } from '../../repo/repo.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { at, listAt } from '../../yaml/value.ts';
import type { Source } from '../model.ts';
import { effectiveField } from './overrides.ts';

/** An entry of Kustomize's `images`. What it does not set is empty. */
export interface ImageEntry {
  /** The kustomization that holds it; empty for the source's own `kustomize.images`. */
  list: string;
  index: number;
  /** Of the images that it matches, without a tag. */
  name: string;
  newName: string;
  newTag: string;
  digest: string;
  place(): Place;
}

const known = new WeakMap<Source, readonly ImageEntry[]>();

/** The entries that act on a source's resources, in the order in which they do. */
export function imageEntriesOf(repo: Repo, source: Source): readonly ImageEntry[] {
  if (source.tool !== 'kustomize') return [];
  return once(known, source, () => {
    const files = source.reads.filter(isKustomizationFile);
    return [...files.flatMap((path) => entriesOfFile(repo, path)), ...entriesOfSource(repo, source)];
  });
}

function entriesOfFile(repo: Repo, list: string): ImageEntry[] {
  const [document] = repo.documents(list);
  if (!document) return [];
  return listAt(document.value, 'images').map((entry, index) => {
    const text = (key: string) => textOf(at(entry, key));
    const changes = { newName: text('newName'), newTag: text('newTag'), digest: text('digest') };
    const place = () => placeOf(document.origin, 'images', index, 'name');
    return { list, index, name: parseImage(text('name')).name, ...changes, place };
  });
}

/** Each is `name:tag`, `name@digest` or `old=new:tag`. */
function entriesOfSource(repo: Repo, source: Source): ImageEntry[] {
  const { value, origin } = effectiveField(repo, source, 'kustomize', 'images');
  return listAt(value).map((entry, index) => {
    const [left = '', right] = textOf(entry).split('=');
    const { name, tag, digest } = parseImage(right ?? left);
    const changes = { newName: right === undefined ? '' : name, newTag: tag, digest };
    return { list: '', index, name: parseImage(left).name, ...changes, place: () => placeOf(origin, index) };
  });
}
