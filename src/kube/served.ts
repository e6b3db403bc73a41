import { nearest } from '../nearest.ts';
import { compareVersions } from '../text.ts';
import { removedApis } from './removed.ts';
import { groupOf } from './resource.ts';
import { type BuiltInApi, builtInApis, tableVersions } from './table.ts';
import type { KubernetesVersion } from './versions.ts';

const apisByName = new Map(builtInApis.map((api) => [`${api.apiVersion}/${api.kind}`, api]));
const groups = new Set(builtInApis.map(({ group }) => group));

export function isBuiltInGroup(group: string): boolean {
  return groups.has(group);
}

/** Of `group/version` or `group/version/Kind`, outside the core group. */
export function groupOfApi(api: string): string {
  return api.split('/', 1)[0] ?? '';
}

/** Undefined unless that Kubernetes serves it, or can be told to. */
export function servedApi(apiVersion: string, kind: string, { known }: KubernetesVersion): BuiltInApi | undefined {
  const api = apisByName.get(`${apiVersion}/${kind}`);
  return api && (api.served.includes(known) || api.optional.includes(known)) ? api : undefined;
}

function versionsOf({ served, optional }: BuiltInApi): string[] {
  return tableVersions.filter((version) => served.includes(version) || optional.includes(version));
}

/** Why a version of a built-in kind is not served, or will not be. */
export type UnservedApi = { instead: BuiltInApi | undefined } & (
  | { type: 'removed' | 'to-be-removed' | 'to-be-added'; version: string }
  | { type: 'nonexistent' }
);

/** Undefined for what is served and stays so, and for what a CRD or a newer Kubernetes may bring. */
export function lapseOf(
  apiVersion: string,
  kind: string,
  { minor, known }: KubernetesVersion,
): UnservedApi | undefined {
  const group = groupOf(apiVersion);
  // The group of a CRD has a dot.
  if (group.includes('.') && !groups.has(group)) return undefined;
  const current = builtInApis.filter(({ served }) => served.includes(known));
  // Of two versions of one kind, the later in the table is the newer: autoscaling/v2.
  const stable = current.filter((api) => api.kind === kind && /v\d+$/.test(api.apiVersion));
  const instead = stable.findLast((api) => api.group === group) ?? stable[0];

  const api = apisByName.get(`${apiVersion}/${kind}`);
  const versions = api ? versionsOf(api) : [];
  const [first] = versions;
  if (first && compareVersions(known, first) < 0) return { type: 'to-be-added', version: first, instead };
  const removedIn =
    (api && tableVersions[tableVersions.indexOf(versions.at(-1) ?? '') + 1]) ??
    removedApis.find((each) => each.apiVersion === apiVersion && each.kind === kind)?.removedIn;
  if (removedIn)
    return { type: compareVersions(minor, removedIn) < 0 ? 'to-be-removed' : 'removed', version: removedIn, instead };
  if (api) return undefined;

  if (instead) return instead.group === group && minor !== known ? undefined : { type: 'nonexistent', instead };
  const siblings = current.filter((each) => each.apiVersion === apiVersion);
  const meant = nearest(
    kind,
    siblings.map((each) => each.kind),
  );
  return meant ? { type: 'nonexistent', instead: siblings.find((each) => each.kind === meant) } : undefined;
}
