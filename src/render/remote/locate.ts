import { stringAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';
import type { SourceInput } from '../model.ts';
import type { PinnedRevision, Remote } from './model.ts';

/** What must be fetched for a source; undefined when it lies in the checkout. */
export function remoteOf({ value, local, pinned }: SourceInput): Remote | PinnedRevision | undefined {
  if (pinned) return pinned;
  const [url, name] = [stringAt(value, 'repoURL').trim(), stringAt(value, 'chart')];
  const revision = textOf(value.targetRevision);
  // Argo CD takes an oci:// URL for the whole address of an artifact, and pays `chart` no heed.
  if (name)
    return { type: 'chart', url, name, version: revision, ...(url.startsWith('oci://') && { isArtifact: true }) };
  if (local) return undefined;
  if (!url.startsWith('oci://')) return { type: 'git', url, revision: revision === 'HEAD' ? '' : revision };
  const slash = url.lastIndexOf('/');
  return { type: 'chart', url: url.slice(0, slash), name: url.slice(slash + 1), version: revision };
}

export function isUrl(reference: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(reference);
}

/**
 * Reads an entry of a kustomization's `resources` as kustomize does; undefined when it is a path. An http URL is taken
 * for a file by its ending alone: any other may turn out to be one when it is asked for.
 */
export function remoteBase(entry: string): { remote: Remote; path: string } | undefined {
  const [address = '', query] = entry.replace(/^git::/i, '').split('?', 2);
  const host = address.match(/^([a-z][a-z\d+.-]*:\/\/[^/]*\/?|[a-z][\w-]*@[\w.-]+[:/]|github\.com[:/])/i)?.[0];
  if (!host) return undefined;
  if (/^https?:/.test(host) && /\.(ya?ml|json)$/.test(address))
    return { remote: { type: 'file', url: entry }, path: '' };
  const rest = address.slice(host.length);
  const repository =
    rest.match(/^.*?_git\/[^/]+/)?.[0] ??
    rest.match(/^.*?(?=\/\/)/)?.[0] ??
    rest.match(/^.*?\.git(?=\/|$)/)?.[0] ??
    rest.split('/', 2).join('/');
  const parameters = new URLSearchParams(query?.replaceAll('+', '%2B'));
  const prefix = /^github\.com/i.test(host) ? 'https://github.com/' : host.replace(/^([^:/]+)\/$/, '$1:');
  return {
    remote: {
      type: 'git',
      url: prefix + repository,
      revision: parameters.get('ref') ?? parameters.get('version') ?? '',
    },
    path: rest.slice(repository.length).replace(/^\/+/, '') || '.',
  };
}
