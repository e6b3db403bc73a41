import { type Provision, provisionsOf } from '../../kube/provisions.ts';
import type { ResourceId } from '../../kube/resource.ts';
import type { Repo } from '../../repo/repo.ts';
import { linesOf } from '../../text.ts';
import { shelfOf } from '../discover/switched-off.ts';
import type { Fleet } from '../model.ts';
import { resourcesIn } from './unlisted.ts';

/**
 * Whether a plain manifest anywhere in the repository provides the object, although nothing in sight may deploy it.
 * One that names no namespace may go to any.
 */
export function isWritten({ repo }: Fleet, { kind, namespace, name }: Omit<ResourceId, 'group'>): boolean {
  const isIt = ({ target }: Provision) =>
    target.kind === kind && target.name === name && [namespace, ''].includes(target.namespace);
  return filesSpelling(repo, name).some((path) => resourcesIn(repo, path).flatMap(provisionsOf).some(isIt));
}

/** The same, or a template has that name and a kind that ends like the object's, as ExternalSecret does like Secret. */
export function mayBeWritten(fleet: Fleet, target: Omit<ResourceId, 'group'>): boolean {
  const { repo } = fleet;
  const hasKind = (text: string) =>
    text.includes('{{') &&
    linesOf(text).some((line) => line.startsWith('kind:') && line.trimEnd().endsWith(target.kind));
  return isWritten(fleet, target) || filesSpelling(repo, target.name).some((path) => hasKind(repo.text(path)));
}

/** The YAML files and templates that have the text, less those in a folder such as archive. */
export function filesSpelling(repo: Repo, text: string): string[] {
  return repo.files.filter((path) => /\.(ya?ml|tpl)$/.test(path) && repo.text(path).includes(text) && !shelfOf(path));
}

/** Whether a manifest or a template has the apiVersion. */
export function isApiWritten({ repo }: Fleet, apiVersion: string): boolean {
  const hasIt = (line: string) => line.replace(/["'\s]/g, '') === `apiVersion:${apiVersion}`;
  return filesSpelling(repo, apiVersion).some((path) => linesOf(repo.text(path)).some(hasIt));
}
