import { argoKindOf } from '../argo/objects.ts';
import { isTemplate, isUrl, schemaAddress } from '../config/schema-locations.ts';
import { listedCrds } from '../fleet/files/listed-crds.ts';
import type { Fleet } from '../fleet/model.ts';
import { objectSchema, readCrd } from '../kube/crds.ts';
import type { Resource } from '../kube/resource.ts';
import type { Schema } from '../kube/schema.ts';
import { isBuiltInGroup } from '../kube/served.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { Memo } from '../memo.ts';
import { downloadedFile } from '../render/remote/downloads.ts';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { at, isObject, stringAt } from '../yaml/value.ts';
import { clusterOf, type DeployedCrd } from './cluster.ts';
import { rendersOf } from './load.ts';
import type { Deployed } from './lookup.ts';

/** What there is to check a custom resource against. */
export type Definition =
  | { type: 'crds'; crds: readonly DeployedCrd[] }
  /** From a catalog, which may be older than the operator. */
  | { type: 'schema'; schema: Schema }
  | { type: 'unread'; address: string; reason: string }
  /** Only a URL may have one, and `--remote` is off. */
  | { type: 'unfetched' }
  | { type: 'none' };

/** Of a kind that a CRD defines, other than Argo CD's own. */
export function isCustom(resource: Resource): boolean {
  const { group, kind } = resource;
  return group.includes('.') && !isBuiltInGroup(group) && !argoKindOf(resource) && !hasUnknown([group, kind]);
}

const known = new Memo<Promise<Definition>>();

/** A CRD on its cluster wins. Then the `schemas` setting counts: its folders, and then its templates in their order. */
export async function definitionOf(fleet: Fleet, deployed: Deployed): Promise<Definition> {
  const { application, resource } = deployed;
  const crds = argoKindOf(resource) ? [] : await clusterOf(fleet, application).crdsFor(deployed);
  if (crds.length > 0) return { type: 'crds', crds };
  if (fleet.settings.schemas.length === 0 || !isCustom(resource)) return { type: 'none' };
  const apiVersion = stringAt(resource.value, 'apiVersion');
  return known.get(fleet, `${application.argocd}\n${apiVersion}\n${resource.kind}`, async () => {
    const listed = listedCrds(fleet).flatMap((each) => {
      const crd = readCrd(each.value);
      const defines =
        crd?.kind === resource.kind && crd.versions.some(({ name }) => `${crd.group}/${name}` === apiVersion);
      return defines ? { argocd: application.argocd, resource: each, crd } : [];
    });
    return listed.length > 0 ? { type: 'crds', crds: listed } : fromTemplates(fleet, apiVersion, resource.kind);
  });
}

async function fromTemplates(fleet: Fleet, apiVersion: string, kind: string): Promise<Definition> {
  const { repo, settings } = fleet;
  let lack: Definition = { type: 'none' };
  for (const template of settings.schemas.filter(isTemplate)) {
    const address = schemaAddress(template, apiVersion, kind, kubernetesVersionOf(settings.kubernetesVersion).full);
    if (!isUrl(template)) {
      if (repo.kind(address) === 'file') return schemaIn(repo, address, address);
      continue;
    }
    const result = await rendersOf(fleet).renderer.fetchFile(address);
    if (!result) lack = { type: 'unfetched' };
    else if ('failure' in result) lack = { type: 'unread', address, reason: result.failure };
    else if ('repo' in result) return schemaIn(result.repo, downloadedFile, address);
  }
  return lack;
}

function schemaIn(repo: Repo, path: string, address: string): Definition {
  const [document] = repo.documents(path);
  if (document && isObject(at(document.value, 'properties')))
    return { type: 'schema', schema: objectSchema(document.value) };
  return { type: 'unread', address, reason: document?.error?.message ?? 'it is no JSON Schema of an object' };
}
