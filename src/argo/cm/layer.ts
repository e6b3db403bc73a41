import { groupOf } from '../../kube/resource.ts';
import type { Manifest } from '../../yaml/documents.ts';
import { formatYaml } from '../../yaml/format.ts';
import { type Located, type Origin, originOf } from '../../yaml/origin.ts';
import { at, isObject, type JsonObject, type KeyPath, listAt, objectAt, stringAt } from '../../yaml/value.ts';
import type { CmEntry } from './entry.ts';
import { exclusionsKey } from './resource-filter.ts';

/** One of Argo CD's ConfigMaps: its name, and the key under `configs` that fills it in the argo-cd chart. */
export interface CmTarget {
  name: string;
  chartKey: string;
}

export const argocdCmName: CmTarget = { name: 'argocd-cm', chartKey: 'cm' };
export const paramsCm: CmTarget = { name: 'argocd-cmd-params-cm', chartKey: 'params' };

/** Sets a key, or without a value removes it. */
export interface CmChange {
  key: string;
  value: string | undefined;
  origin: Origin;
  /** From the operator's `extraConfig`, which beats every key that the operator generates. */
  extra?: boolean;
}

/** What one object, patch, generator or set of Helm values does to the ConfigMap. */
export interface CmPiece {
  changes: readonly CmChange[];
  /** Drops the keys of the pieces before it. */
  replaces?: boolean;
  /** From `server.config`, which the argo-cd chart reads only below version 6. */
  legacy?: boolean;
  document: Manifest;
}

export interface MergedCm {
  entries: CmEntry[];
  /** Entries of the operator's resource that a later or stronger one replaces. */
  shadowed: { lost: CmEntry; by: CmEntry }[];
}

/** Lays pieces over each other, lowest first. A later value replaces the whole value of its key. */
export function mergePieces(pieces: readonly CmPiece[]): MergedCm {
  const [plain, extra] = [new Map<string, CmEntry>(), new Map<string, CmEntry>()];
  const shadowed: MergedCm['shadowed'] = [];
  for (const { changes, replaces, document } of pieces) {
    if (replaces) plain.clear();
    const generated = isOperatorResource(document.value) ? new Set<CmEntry>() : undefined;
    for (const { key, value: text, origin, extra: isExtra } of changes) {
      // Without this key the stock list is assumed, so its removal has to stay in sight.
      const value = text ?? (key === exclusionsKey ? '' : undefined);
      const entries = isExtra ? extra : plain;
      const lost = entries.get(key);
      entries.delete(key);
      if (value === undefined) continue;
      const entry = { key, value, origin };
      entries.set(key, entry);
      if (lost && generated?.has(lost)) shadowed.push({ lost, by: entry });
      generated?.add(entry);
    }
  }
  for (const by of extra.values()) {
    const lost = plain.get(by.key);
    if (lost) shadowed.push({ lost, by });
    plain.set(by.key, by);
  }
  return { entries: [...plain.values()], shadowed };
}

export function isOperatorResource(value: JsonObject): boolean {
  return value.kind === 'ArgoCD' && groupOf(stringAt(value, 'apiVersion')) === 'argoproj.io';
}

export function isConfigMap(value: JsonObject, { name }: CmTarget): boolean {
  return value.kind === 'ConfigMap' && stringAt(value, 'metadata', 'name') === name;
}

/** Of a ConfigMap or a strategic merge patch of one. */
export function configMapPiece(document: Manifest): CmPiece {
  const directives = [at(document.value, '$patch'), at(document.value, 'data', '$patch')];
  const replaces = directives.some((directive) => directive === 'replace' || directive === 'delete');
  return { changes: changesAt(document, ['data']).filter(({ key }) => key !== '$patch'), replaces, document };
}

/** A value that is not text sets nothing: null removes its key, and Kubernetes refuses the rest. */
function changesAt({ value, origin }: Located, path: KeyPath): CmChange[] {
  return Object.entries(objectAt(value, ...path)).map(([key, text]) => ({
    key,
    value: typeof text === 'string' ? text : undefined,
    origin: originOf(origin, ...path, key),
  }));
}

const operatorFields = {
  kustomizeBuildOptions: 'kustomize.buildOptions',
  resourceCustomizations: 'resource.customizations',
  resourceExclusions: 'resource.exclusions',
  resourceInclusions: 'resource.inclusions',
  resourceTrackingMethod: 'application.resourceTrackingMethod',
};

/** Of the operator's resource or a patch of it. */
export function operatorPiece(document: Manifest): CmPiece {
  const { value, origin } = document;
  const fields = Object.entries(operatorFields).flatMap(([field, key]) => {
    const text = stringAt(value, 'spec', field);
    return text ? [{ key, value: text, origin: originOf(origin, 'spec', field) }] : [];
  });
  const block = (target: string, ...path: KeyPath): CmChange[] => {
    const lists = at(value, ...path);
    const key = `resource.customizations.ignoreDifferences.${target}`;
    return isObject(lists) ? [{ key, value: formatYaml(lists), origin: originOf(origin, ...path) }] : [];
  };
  const rules = ['spec', 'resourceIgnoreDifferences'];
  const byKind = listAt(value, ...rules, 'resourceIdentifiers').flatMap((item, index) => {
    const [group, kind] = [stringAt(item, 'group'), stringAt(item, 'kind')];
    return kind
      ? block(group ? `${group}_${kind}` : kind, ...rules, 'resourceIdentifiers', index, 'customization')
      : [];
  });
  const extra = changesAt(document, ['spec', 'extraConfig']).map((change) => ({ ...change, extra: true }));
  return { changes: [...fields, ...block('all', ...rules, 'all'), ...byKind, ...extra], document };
}
