import { labelText, requirementsOf, satisfies } from '../../kube/selector.ts';
import { hasUnknown, unknown } from '../../template/unknown.ts';
import { type Located, type Origin, originOf } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { at, isObject, type Json, type JsonObject, listAt, stringAt } from '../../yaml/value.ts';
import type { ArgocdCm } from '../cm/argocd-cm.ts';
import { type Registration, unlessPlaceholder } from './registry.ts';

/** An item of one of a project's lists. Each field is a pattern, and may be an unknown value. */
type Entry<Field extends string> = Record<Field, string> & { origin: Origin; isBuiltIn?: boolean };
export type KindEntry = Entry<'group' | 'kind' | 'name'>;
export type DestinationEntry = Entry<'server' | 'name' | 'namespace'>;

/** An AppProject as Argo CD applies it: with its global projects, and the repositories and clusters scoped to it. */
export interface Project<Definition extends Located = Located> {
  name: string;
  definition: Definition;
  sourceRepos: readonly Entry<'url'>[];
  destinations: readonly DestinationEntry[];
  clusterResourceWhitelist: readonly KindEntry[];
  clusterResourceBlacklist: readonly KindEntry[];
  /** Absent, it allows every kind; empty, none. */
  namespaceResourceWhitelist: readonly KindEntry[] | undefined;
  namespaceResourceBlacklist: readonly KindEntry[];
  sourceNamespaces: readonly string[];
  permitOnlyProjectScopedClusters: boolean;
  syncWindows: readonly JsonObject[];
  /** The clusters that Git shows, which tie names to servers. */
  clusters: readonly Registration[];
}

/** Stands for a global project that Git does not show: it may allow anything. */
const anything = unknown('global');
const unseenSpec = {
  sourceRepos: [anything],
  destinations: [{ server: anything, namespace: anything }],
  clusterResourceWhitelist: [{ group: anything, kind: anything }],
  namespaceResourceWhitelist: [{ group: anything, kind: anything }],
};

/** What Argo CD gives the project `default` when it makes it. A manifest is applied over that, and keeps what it leaves out. */
const builtInLists: Record<string, Json[]> = {
  sourceRepos: ['*'],
  destinations: [{ server: '*', namespace: '*' }],
  clusterResourceWhitelist: [{ group: '*', kind: '*' }],
};

/** The project without those built-in lists that are gone from the cluster. */
export function withoutBuiltIn<Definition extends Located>(
  project: Project<Definition>,
  isGone: (list: string) => boolean,
): Project<Definition> {
  const kept = <T extends Entry<never>>(list: string, entries: readonly T[]) =>
    entries.filter(({ isBuiltIn }) => !(isBuiltIn && isGone(list)));
  return {
    ...project,
    sourceRepos: kept('sourceRepos', project.sourceRepos),
    destinations: kept('destinations', project.destinations),
    clusterResourceWhitelist: kept('clusterResourceWhitelist', project.clusterResourceWhitelist),
  };
}

/** `find` gives the definition of a global project, if the repository has exactly one. */
export function readProject<Definition extends Located>(
  definition: Definition,
  cm: ArgocdCm,
  registrations: readonly Registration[],
  find: (name: string) => Located | undefined,
): Project<Definition> {
  const { value, origin } = definition;
  const name = stringAt(value, 'metadata', 'name');
  const unseen = { value: { spec: unseenSpec }, origin };
  const globals = globalProjectsOf(definition, cm).map((global) => find(global) ?? unseen);
  const builtIn = (list: string) =>
    name === 'default' && at(value, 'spec', list) === undefined ? (builtInLists[list] ?? []) : [];
  const entries = <T>(list: string, read: (item: Json) => T) => [
    ...builtIn(list).map((item) => ({ ...read(item), origin, isBuiltIn: true })),
    ...[definition, ...globals].flatMap((each) =>
      listAt(each.value, 'spec', list).map((item, index) => ({
        ...read(item),
        origin: originOf(each.origin, 'spec', list, index),
      })),
    ),
  ];
  const text = (item: Json, ...path: string[]) => unlessPlaceholder(stringAt(item, ...path));
  const kinds = (list: string) =>
    entries(list, (item) => ({ group: text(item, 'group'), kind: text(item, 'kind'), name: text(item, 'name') }));
  const scoped = (type: Registration['type']) =>
    registrations.filter((each) => each.type === type && (each.project === name || hasUnknown(each.project)));
  const whitelist = kinds('namespaceResourceWhitelist');
  const hasWhitelist = whitelist.length > 0 || Array.isArray(at(value, 'spec', 'namespaceResourceWhitelist'));
  return {
    name,
    definition,
    sourceRepos: [
      ...entries('sourceRepos', (item) => ({ url: text(item) })),
      ...scoped('repository').map(({ address }) => ({ url: address, origin })),
    ],
    destinations: [
      ...entries('destinations', (item) => ({
        server: text(item, 'server'),
        name: text(item, 'name'),
        namespace: text(item, 'namespace'),
      })),
      ...scoped('cluster').flatMap(({ address: server, namespaces }) =>
        (namespaces.length > 0 ? namespaces : ['*']).map((namespace) => ({ server, name: '', namespace, origin })),
      ),
    ],
    clusterResourceWhitelist: kinds('clusterResourceWhitelist'),
    clusterResourceBlacklist: kinds('clusterResourceBlacklist'),
    namespaceResourceWhitelist: hasWhitelist ? whitelist : undefined,
    namespaceResourceBlacklist: kinds('namespaceResourceBlacklist'),
    sourceNamespaces: listAt(value, 'spec', 'sourceNamespaces').map(labelText),
    permitOnlyProjectScopedClusters: at(value, 'spec', 'permitOnlyProjectScopedClusters') === true,
    syncWindows: [definition, ...globals].flatMap((each) => listAt(each.value, 'spec', 'syncWindows').filter(isObject)),
    clusters: registrations.filter(({ type }) => type === 'cluster'),
  };
}

/** The projects that `globalProjects` in argocd-cm lays over this one. One that only may apply has an unknown name. */
function globalProjectsOf({ value }: Located, { entries }: ArgocdCm): string[] {
  const labelOf = (key: string) => {
    const label = at(value, 'metadata', 'labels', key);
    return label === undefined ? undefined : labelText(label);
  };
  return listAt(firstValue(entries.get('globalProjects')?.value ?? '')).flatMap((item) => {
    const name = stringAt(item, 'projectName');
    const selects = satisfies(requirementsOf(at(item, 'labelSelector')), labelOf);
    if (selects === false || name === stringAt(value, 'metadata', 'name')) return [];
    return [selects ? name : anything];
  });
}
