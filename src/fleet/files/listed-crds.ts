import { folderOf, isTemplate } from '../../config/schema-locations.ts';
import { readCrd } from '../../kube/crds.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { Memo } from '../../memo.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { manifestsIn } from '../../yaml/documents.ts';
import type { Fleet } from '../model.ts';

/** The files of the repository that an entry of the `schemas` setting can name. */
export function schemaFiles(repo: Repo, location: string): string[] {
  const written = folderOf(location);
  const folder = written && repo.realPath(written);
  const files = folder ? repo.files.filter((path) => isWithin(path, folder)) : [];
  return isTemplate(location) ? files : files.filter((path) => /\.(ya?ml|json)$/.test(path));
}

const known = new Memo<readonly Resource[]>();

/** The CRDs in one of its folders. */
export function crdsAt(repo: Repo, folder: string): readonly Resource[] {
  return known.get(repo, folder, () =>
    schemaFiles(repo, folder)
      .flatMap((path) => repo.documents(path).flatMap(manifestsIn))
      .filter(({ value }) => readCrd(value))
      .map((manifest) => toResource(manifest)),
  );
}

/** The CRDs in all of them. */
export function listedCrds({ repo, settings }: Fleet): Resource[] {
  return settings.schemas.flatMap((location) => (isTemplate(location) ? [] : crdsAt(repo, location)));
}
