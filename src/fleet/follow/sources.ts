import { destinationOf, lentPath, sourcesOf } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { placeholderAssumptions } from '../../argo/placeholder.ts';
import type { Renderer, Rendering, RenderPlan } from '../../render/index.ts';
import type { SourceInput } from '../../render/model.ts';
import { type Identity, localityOf, meansCheckout, repoKey } from '../../repo/identity.ts';
import { compareVersions } from '../../text.ts';
import { originOf, placeOf } from '../../yaml/origin.ts';
import { type KeyPath, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { Application, Source } from '../model.ts';
import { mayConfigureArgoCd } from './argo-sources.ts';
import { blanksReaching, pathsOf } from './blank-values.ts';
import { inheritedBySource } from './inheritance.ts';

/** Renders every source of an Application, or none when the selection leaves it out. */
export function renderSources(
  owner: Application,
  {
    repo,
    renderer,
    buildOptions,
    buildOptionsPlace,
    tracksByAnnotation,
    settings,
    identity,
    survey,
    selection,
    pins,
    isOutsideArgoCd,
    offeredApis,
  }: Context,
): Promise<Source[]> {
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
  const instanceName = isOutsideArgoCd(namespace) ? `${namespace}_${name}` : undefined;
  const application = { name, namespace, instanceName, project, destinationNamespace: destinationOf(value).namespace };
  const planned = siblings.map((source) => ({
    source,
    plan: renderer.plan({
      repo,
      source,
      siblings,
      multiple: source.multiple,
      keepsEmptyBlocks: source.keepsEmptyBlocks,
      application,
      buildOptions,
      buildOptionsPlace,
      tracksByAnnotation,
      clusterApis: offeredApis.to(owner),
      argocdVersion: settings.argocdVersion,
      kubernetesVersion: settings.kubernetesVersion,
      isCheckout: (url, revision) => localityOf(identity, url, revision) === 'here',
    }),
  }));
  const plans = planned.map(({ plan }) => plan);
  const isWanted =
    !selection || selection(owner, plans) || plans.some((plan) => mayConfigureArgoCd(owner, plan, survey));
  return Promise.all(
    planned.map(async ({ source, plan }) => {
      const rendering = isWanted ? await renderer.render(plan) : skipped(plan);
      const valueFiles = stringsAt(source.value, 'helm', 'valueFiles');
      const lenders = siblings.filter(({ value }) => valueFiles.some((file) => lentPath(value, file) !== undefined));
      const assumptions = [
        ...inheritedBySource(owner.assumptions),
        ...[source, ...lenders]
          .filter(({ locality }) => locality === 'assumed')
          .flatMap((each) => readHere(each, identity)),
        ...blanksReaching(source.value, owner),
        ...placeholdersInPaths(source, owner),
        ...rendering.assumptions,
      ];
      const { value, origin, local, namesOtherRevision } = source;
      const laterReads =
        source.pinned || lenders.some(({ pinned }) => pinned) ? readsInCheckout(plan, renderer) : undefined;
      return { ...rendering, assumptions, value, origin, local, namesOtherRevision, laterReads };
    }),
  );
}

/** The controller takes them out of `source`, and from Argo CD 3.6 on out of `sources` too. */
function keepsEmptyBlocks([, field]: KeyPath, argocdVersion: string | undefined): boolean {
  return field === 'sources' && (argocdVersion === undefined || compareVersions(argocdVersion, '3.6') < 0);
}

function skipped(plan: RenderPlan): Rendering & Pick<Source, 'skipped'> {
  const { tool, reads, unseenFolders } = plan;
  return {
    tool,
    reads,
    unseenFolders,
    manifests: [],
    problems: [],
    assumptions: [],
    volatile: new Map(),
    skipped: plan,
  };
}

function readsInCheckout({ request }: RenderPlan, renderer: Renderer): readonly string[] {
  const unpinned = (source: SourceInput) => (source.pinned ? { ...source, pinned: undefined, local: true } : source);
  return renderer.plan({ ...request, source: unpinned(request.source), siblings: request.siblings.map(unpinned) })
    .reads;
}

/** A source is read from this repository although Argo CD may read something else. */
function readHere({ value, origin, pinned }: SourceInput, { urls }: Identity): Assumption[] {
  if (!urls.has(repoKey(stringAt(value, 'repoURL')))) {
    const remedy = 'If the URL does mean this repository, confirm it with repoUrls in the settings.';
    return [{ kind: 'inferred-url', place: () => placeOf(origin, 'repoURL'), remedy }];
  }
  const remedy = 'It may work at the revision that the source names. Check that revision.';
  return pinned ? [] : [{ kind: 'other-revision', place: () => placeOf(origin, 'targetRevision'), remedy }];
}

function placeholdersInPaths({ value, origin, local }: SourceInput, owner: Application): Assumption[] {
  const remoteNames = local ? [] : [stringAt(value, 'chart'), stringAt(value, 'targetRevision')];
  // A plugin may fill in what it deploys, as a script may with what is applied by hand.
  const isBelowPlugin = owner.parent?.sources.some(({ tool }) => tool === 'plugin');
  const holder = isBelowPlugin ? { ...owner, parent: undefined } : owner;
  return placeholderAssumptions([...pathsOf(value), ...remoteNames].join(' '), () => placeOf(origin, 'path'), holder);
}
