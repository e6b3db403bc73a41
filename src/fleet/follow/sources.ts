import { destinationOf, lentPath, sourcesOf } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { placeholderAssumptions } from '../../argo/placeholder.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import type { Renderer, RenderPlan } from '../../render/index.ts';
import type { SourceInput } from '../../render/model.ts';
import { SharedWork } from '../../repo/edits.ts';
import { type Identity, localityOf, meansCheckout, repoKey } from '../../repo/identity.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { compareVersions } from '../../text.ts';
import { originOf, placeOf } from '../../yaml/origin.ts';
import { type KeyPath, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { PlannedApplication, PlannedSource, Source } from '../model.ts';
import { blanksReaching, pathsOf } from './blank-values.ts';
import { inheritedBySource } from './inheritance.ts';

interface Planned {
  source: SourceInput & Pick<PlannedSource, 'namesOtherRevision'>;
  plan: RenderPlan;
  /**
   * Made when the source, or a `ref` source that it uses, is read from this checkout although Argo CD may read
   * something else.
   */
  assumptions: readonly Assumption[];
  laterReads?: readonly string[];
}

const shared = new SharedWork<readonly Planned[]>((all, edits) =>
  all.some(({ plan, laterReads }) => laterReads !== undefined || plan.isTouchedBy(edits)),
);

/** Finds what each source of an Application needs, and runs nothing. */
export function planSources(owner: PlannedApplication, context: Context): PlannedSource[] {
  const key = `${context.digest} ${owner.namespace}`;
  return shared
    .get([owner.origin, owner.value], key, context.repo, () => planAnew(owner, context))
    .map(({ source, plan, assumptions, laterReads }) => ({
      value: source.value,
      origin: source.origin,
      plan,
      tool: plan.tool,
      reads: plan.reads,
      unseenFolders: plan.unseenFolders,
      local: source.local,
      namesOtherRevision: source.namesOtherRevision,
      laterReads,
      assumptions: inheritedBySource(owner.assumptions).concat(
        assumptions,
        blanksReaching(source.value, owner),
        placeholdersInPaths(source, owner),
      ),
    }));
}

/** `clusterApis`: what the cluster serves besides Kubernetes's own APIs. */
export function renderSources(
  { sources }: PlannedApplication,
  renderer: Renderer,
  clusterApis?: readonly string[],
): Promise<Source[]> {
  return Promise.all(
    sources.map(async (source) => {
      const rendering = await renderer.render(source.plan, clusterApis);
      // A source that was rendered before already has the assumptions of its rendering.
      const assumptions =
        'manifests' in source ? source.assumptions : [...source.assumptions, ...rendering.assumptions];
      return Object.assign({}, source, rendering, { assumptions });
    }),
  );
}

export function resourcesOf({ value }: PlannedApplication, sources: readonly Source[]): Resource[] {
  const { namespace } = destinationOf(value);
  return sources.flatMap(({ manifests }) => manifests.map((manifest) => toResource(manifest, namespace)));
}

function planAnew(owner: PlannedApplication, context: Context): Planned[] {
  const { repo, renderer, buildOptions, buildOptionsPlace, tracksByAnnotation, settings, identity, pins } = context;
  const { value, origin, name, namespace } = owner;
  const siblings = sourcesOf(value).map((source) => {
    const url = stringAt(source.value, 'repoURL');
    const isChart = stringAt(source.value, 'chart') !== '';
    const revision = stringAt(source.value, 'targetRevision');
    const locality = isChart ? 'elsewhere' : localityOf(identity, url, revision);
    const namesOtherRevision = locality === 'assumed' && !meansCheckout(identity, revision);
    const pinned = namesOtherRevision ? pins?.of(owner, revision) : undefined;
    const multiple = source.path[1] === 'sources';
    return {
      value: source.value,
      origin: originOf(origin, ...source.path),
      local: locality !== 'elsewhere' && !pinned,
      pinned,
      namesOtherRevision,
      locality,
      multiple,
      keepsEmptyBlocks: keepsEmptyBlocks(source.path, settings.argocdVersion),
    };
  });
  const project = stringAt(value, 'spec', 'project');
  const instanceName = context.isOutsideArgoCd(namespace) ? `${namespace}_${name}` : undefined;
  const application = { name, namespace, instanceName, project, destinationNamespace: destinationOf(value).namespace };
  return siblings.map((source) => {
    const plan = renderer.plan({
      repo,
      source,
      siblings,
      multiple: source.multiple,
      keepsEmptyBlocks: source.keepsEmptyBlocks,
      application,
      buildOptions,
      buildOptionsPlace,
      tracksByAnnotation,
      argocdVersion: settings.argocdVersion,
      kubernetesVersion: settings.kubernetesVersion,
      isCheckout: (url, revision) => localityOf(identity, url, revision) === 'here',
    });
    const valueFiles = stringsAt(source.value, 'helm', 'valueFiles');
    const lenders = siblings.filter(({ value }) => valueFiles.some((file) => lentPath(value, file) !== undefined));
    const used = [source, ...lenders];
    const assumptions = used
      .filter(({ locality }) => locality === 'assumed')
      .flatMap((each) => readHere(each, identity));
    const laterReads = used.some(({ pinned }) => pinned) ? readsInCheckout(plan, renderer) : undefined;
    return { source, plan, assumptions, laterReads };
  });
}

/**
 * Argo CD removes empty `helm`, `kustomize` and `directory` blocks from `source`, and from 3.6 on from `sources` too.
 */
function keepsEmptyBlocks([, field]: KeyPath, argocdVersion: string | undefined): boolean {
  return field === 'sources' && (argocdVersion === undefined || compareVersions(argocdVersion, '3.6') < 0);
}

function readsInCheckout({ request }: RenderPlan, renderer: Renderer): readonly string[] {
  const unpinned = (source: SourceInput) => (source.pinned ? { ...source, pinned: undefined, local: true } : source);
  return renderer.plan({ ...request, source: unpinned(request.source), siblings: request.siblings.map(unpinned) })
    .reads;
}

/** A source is read from this repository although Argo CD may read something else. */
function readHere({ value, origin, pinned }: SourceInput, identity: Identity): Assumption[] {
  const url: Assumption = {
    kind: 'inferred-url',
    place: () => placeOf(origin, 'repoURL'),
    remedy: 'If the URL does mean this repository, confirm it with repoUrls in the settings.',
  };
  const revision: Assumption = {
    kind: 'other-revision',
    place: () => placeOf(origin, 'targetRevision'),
    remedy: 'It may work at the revision that the source names. Check that revision.',
  };
  if (identity.urls.has(repoKey(stringAt(value, 'repoURL')))) return pinned ? [] : [revision];
  // A fork or a mirror may have the other usual name for its default branch.
  const branch = stringAt(value, 'targetRevision');
  const mayBeCheckout = meansCheckout(identity, branch) || ['main', 'master'].includes(branch) || hasUnknown(branch);
  return mayBeCheckout ? [url] : [url, revision];
}

function placeholdersInPaths({ value, origin, local }: SourceInput, owner: PlannedApplication): Assumption[] {
  const remoteNames = local ? [] : [stringAt(value, 'chart'), stringAt(value, 'targetRevision')];
  // A plugin may fill in what it deploys, as a script may with what is applied by hand.
  const isBelowPlugin = owner.parent?.sources.some(({ tool }) => tool === 'plugin');
  const holder = isBelowPlugin ? { ...owner, parent: undefined } : owner;
  return placeholderAssumptions([...pathsOf(value), ...remoteNames].join(' '), () => placeOf(origin, 'path'), holder);
}
