import { hasUnknown } from '../../template/unknown.ts';
import { type Origin, originOf } from '../../yaml/origin.ts';
import { type Json, listAt, stringsAt } from '../../yaml/value.ts';
import { matchGlob } from '../glob.ts';
import { isAtLeast } from '../version.ts';
import type { CmEntry } from './entry.ts';
import type { BlockShape } from './legacy-block.ts';

export const exclusionsKey = 'resource.exclusions';
export const additionalExclusionsKey = 'resource.additionalExclusions';
const inclusionsKey = 'resource.inclusions';

/** One item of either list. An empty field matches everything. */
interface Filter {
  apiGroups: readonly string[];
  kinds: readonly string[];
  clusters: readonly string[];
}

/** Why a kind is left out. `stock` is the list that Argo CD 3 ships, assumed when the repository has none. */
export type Exclusion =
  | { by: 'core' | 'stock' }
  | { by: typeof exclusionsKey | typeof additionalExclusionsKey | typeof inclusionsKey; origin: Origin };

export interface ResourceFilter {
  exclusions: readonly (Filter & { reason: Exclusion })[];
  inclusions?: { filters: readonly Filter[]; origin: Origin };
}

const shape: BlockShape = [{ apiGroups: ['text'], kinds: ['text'], clusters: ['text'] }];

function listed(by: 'core' | 'stock', ...rows: [apiGroups: string[], kinds?: string][]): ResourceFilter['exclusions'] {
  return rows.map(([apiGroups, kinds]) => ({
    apiGroups,
    kinds: kinds?.split(/\s+/) ?? [],
    clusters: [],
    reason: { by },
  }));
}

const core = listed('core', [['events.k8s.io', 'metrics.k8s.io']], [[''], 'Event'], [['coordination.k8s.io'], 'Lease']);

const stock = listed(
  'stock',
  [['', 'discovery.k8s.io'], 'Endpoints EndpointSlice'],
  [
    ['authentication.k8s.io', 'authorization.k8s.io'],
    `SelfSubjectReview TokenReview LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview
      SubjectAccessReview`,
  ],
  [['certificates.k8s.io'], 'CertificateSigningRequest'],
  [['cert-manager.io'], 'CertificateRequest'],
  [['cilium.io'], 'CiliumIdentity CiliumEndpoint CiliumEndpointSlice'],
  [
    ['kyverno.io', 'reports.kyverno.io', 'wgpolicyk8s.io'],
    `PolicyReport ClusterPolicyReport EphemeralReport ClusterEphemeralReport AdmissionReport ClusterAdmissionReport
      BackgroundScanReport ClusterBackgroundScanReport UpdateRequest`,
  ],
);

/** It ships beside the stock exclusions, so an argocd-cm that shows it and not them has had them taken out. */
const stockNeighbour = 'resource.customizations.ignoreResourceUpdates.discovery.k8s.io_EndpointSlice';

/** `decode` gives what an entry holds, or undefined if it cannot be loaded. `version` is the `argocdVersion` setting. */
export function readResourceFilter(
  data: ReadonlyMap<string, CmEntry>,
  decode: (entry: CmEntry, shape: BlockShape) => Json | undefined,
  version: string | undefined,
): ResourceFilter {
  const filtersIn = (entry: CmEntry) =>
    listAt(decode(entry, shape)).map((item) => ({
      apiGroups: stringsAt(item, 'apiGroups'),
      kinds: stringsAt(item, 'kinds'),
      clusters: stringsAt(item, 'clusters'),
    }));
  const excludedBy = (by: typeof exclusionsKey | typeof additionalExclusionsKey) => {
    const entry = data.get(by);
    return (
      entry &&
      filtersIn(entry).map((filter, index) => ({ ...filter, reason: { by, origin: originOf(entry.origin, index) } }))
    );
  };
  const own = excludedBy(exclusionsKey) ?? (isAtLeast(version, '3') && !data.has(stockNeighbour) ? stock : []);
  const additional = (isAtLeast(version, '3.6') && excludedBy(additionalExclusionsKey)) || [];
  const including = data.get(inclusionsKey);
  const inclusions = including && { filters: filtersIn(including), origin: including.origin };
  return {
    exclusions: [...core, ...additional, ...own],
    inclusions: hasUnknown(including?.value) ? undefined : inclusions,
  };
}

/** What keeps a kind from being applied to a cluster. Without its `server`, only what does so on every cluster. */
export function exclusionOf(
  { exclusions, inclusions }: ResourceFilter,
  { group, kind }: { group: string; kind: string },
  server: string | undefined,
): Exclusion | undefined {
  const coversKind = ({ apiGroups, kinds }: Filter) =>
    (kinds.length === 0 || kinds.includes('*') || kinds.includes(kind)) &&
    (apiGroups.length === 0 || apiGroups.some((pattern) => matchGlob(pattern, group)));
  const coversCluster = ({ clusters }: Filter) =>
    clusters.length === 0 || clusters.some((pattern) => (server ? matchGlob(pattern, server) : pattern === '*'));
  const excluded = exclusions.find((filter) => coversKind(filter) && coversCluster(filter))?.reason;
  if (excluded && excluded.by !== 'stock') return excluded;
  const mayInclude = (filter: Filter) => coversKind(filter) && (!server || coversCluster(filter));
  const isLeftOut = inclusions?.filters.some(coversCluster) && !inclusions.filters.some(mayInclude);
  return inclusions && isLeftOut ? { by: inclusionsKey, origin: inclusions.origin } : excluded;
}
