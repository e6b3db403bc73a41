import { folderOf, isTemplate } from '../../config/schema-locations.ts';
import { readCrd } from '../../kube/crds.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { isWithin } from '../../repo/repo.ts';
import { manifestsIn } from '../../yaml/documents.ts';
import type { Fleet } from '../model.ts';

const known = new WeakMap<Fleet, Resource[]>();

/** The CRDs in the folders that the `schemas` setting names. */
export function listedCrds(fleet: Fleet): readonly Resource[] {
  const { repo, settings } = fleet;
  return once(known, fleet, () =>
    settings.schemas
      .flatMap((location) => (isTemplate(location) ? [] : (folderOf(location) ?? [])))
      .flatMap((folder) => repo.files.filter((path) => isWithin(path, folder) && /\.(ya?ml|json)$/.test(path)))
      .flatMap((path) => repo.documents(path).flatMap(manifestsIn))
      .filter(({ value }) => readCrd(value))
      .map((manifest) => toResource(manifest)),
  );
}
