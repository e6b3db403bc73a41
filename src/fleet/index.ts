import type { Assumption } from '../argo/assumption.ts';
import { readArgocdCm } from '../argo/cm/argocd-cm.ts';
import { valuesClusters } from '../argo/cm/chart-values.ts';
import type { LoadedSettings } from '../config/load.ts';
import { type Resource, toResource } from '../kube/resource.ts';
import { versionNotes } from '../kube/versions.ts';
import { limits } from '../limits.ts';
import type { Renderer } from '../render/index.ts';
import { type Identity, unknownUrl } from '../repo/identity.ts';
import { isWithin, type Repo } from '../repo/repo.ts';
import { shortHash } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';
import { outsideArgoCd } from './app-namespaces.ts';
import { chartValues } from './chart-values.ts';
import { type ClusterSecret, clusterSecretIn, knownClusters } from './cluster-secrets.ts';
import type { Context, LoneFiles } from './context.ts';
import { buildRoot } from './discover/build-root.ts';
import { type Candidate, declaredCandidates, Layout } from './discover/candidates.ts';
import { idleCharts } from './discover/idle-charts.ts';
import { withInferredUrls } from './discover/inferred-urls.ts';
import { loneRoots } from './discover/lone-files.ts';
import { readLoose } from './discover/loose-files.ts';
import { linksOutside } from './discover/outside-links.ts';
import { survey as surveyOf } from './discover/survey.ts';
import { switchedOffRoots } from './discover/switched-off.ts';
import { findUnreached } from './discover/undeployed.ts';
import { finish } from './finish.ts';
import type { Hierarchy } from './follow/hierarchy.ts';
import { followRoots } from './follow/outermost.ts';
import { globalHints } from './installations/cm-layers.ts';
import { findInstallations } from './installations/find.ts';
import { type Fleet, type Installation, isRendered } from './model.ts';
import type { OfferedApis } from './offered-apis.ts';
import type { Pins } from './pins.ts';
import type { DiscoveryProblem } from './problems.ts';
import { assignProjects } from './projects.ts';

export interface FleetInput extends LoadedSettings {
  repo: Repo;
  /** The folder to check, relative to the repository root. */
  scope: string;
  identity: Identity;
  renderer: Renderer;
  /**
   * Render only the Applications that may deploy Argo CD objects or settings, and leave the rest until they are asked
   * for.
   */
  onDemand?: boolean;
  pins?: Pins;
  /** In place of the real fleet, load made-up Applications that deploy these files. */
  loneFiles?: LoneFiles;
}

/** Finds the roots and follows them down to every Application. cluster/load.ts makes those ready to render. */
export async function followFleet(input: FleetInput, offeredApis: OfferedApis): Promise<Fleet> {
  const { repo, settings, writtenSettings, settingsOrigin, scope } = input;
  const survey = surveyOf(repo, settings);
  const hints = globalHints(repo, [...survey.cmFiles], settings.argocdVersion);
  const outside = outsideArgoCd(repo, survey);
  const digestUnder = ({ urls, inferred, branches }: Identity) =>
    shortHash(
      JSON.stringify([
        settings.argocdVersion,
        settings.kubernetesVersion,
        settings.clusters,
        hints,
        Boolean(hints.buildOptionsPlace),
        outside.rule,
        input.pins?.count,
        ...[urls, inferred, branches].map((each) => [...each].sort()),
      ]),
    );
  const context: Context = {
    ...input,
    survey,
    offeredApis,
    templateWork: { steps: 0 },
    isOutsideArgoCd: outside.test,
    ...hints,
    digest: digestUnder(input.identity),
  };
  const layout = new Layout(repo, survey);

  const { loneFiles } = input;
  const all = loneFiles ? [] : settings.roots ? declaredCandidates(repo, settings.roots) : discover(layout, context);
  const inScope = all.filter(({ path }) => isWithin(path, scope));
  const selectsRoots = inScope.length > 0;
  const candidates = selectsRoots ? inScope : all;
  const built = loneFiles
    ? loneRoots(loneFiles, layout, context)
    : await Promise.all(candidates.map((candidate) => buildRoot(candidate, context)));
  const looseSecrets = findLooseSecrets(layout, context);
  const identity = withInferredUrls(
    built.map(({ root }) => root),
    knownClusters(looseSecrets, settings.clusters).clusters,
    context,
  );
  const followed = await followRoots(built, {
    ...context,
    identity,
    digest: digestUnder(identity),
    looseSecrets,
    budget: limits.applications,
  });

  const reached = new Set(followed.flatMap((hierarchy) => [...hierarchy.reads]));
  const installations = installationsOf(followed, reached, context);
  const hierarchies = followed.filter((hierarchy) => yieldsSomething(hierarchy, installations));
  const switchedOff =
    settings.roots || loneFiles ? new Map<Hierarchy, Assumption>() : switchedOffRoots(hierarchies, context);

  const anyCm =
    installations.length > 0 ? installations.map(({ cm }) => cm) : [readArgocdCm([], settings.argocdVersion)];
  for (const hierarchy of hierarchies) {
    const own = installations.filter(({ roots }) => roots.has(hierarchy.root));
    finish(hierarchy, {
      switchedOff: switchedOff.get(hierarchy),
      cms: own.length > 0 ? own.map(({ cm }) => cm) : anyCm,
    });
  }
  assignProjects(hierarchies, context);
  // Files count as undeployed only if every discovered root was followed. With the `roots` setting, other files are of
  // no interest.
  const seesAll = candidates.length === all.length && !settings.roots && !loneFiles;
  const undeployed = await findUnreached(
    (path) => seesAll && !reached.has(path) && isWithin(path, scope),
    layout,
    context,
  );
  const applications = hierarchies.flatMap((hierarchy) => hierarchy.applications);
  const rendered = hierarchies.flatMap((hierarchy) => hierarchy.followed);
  const readsCheckout = applications.some(({ sources }) => sources.some(({ local }) => local));
  const isRead = (path: string) =>
    reached.has(path) ||
    applications.some(({ sources }) => sources.some(({ unseenFolders }) => unseenFolders.includes(path)));
  return {
    repo,
    settings,
    writtenSettings,
    settingsOrigin,
    scope,
    focus: selectsRoots ? '.' : scope,
    headBranch: identity.headBranch,
    roots: hierarchies.map((hierarchy) => hierarchy.root),
    applications,
    followed: rendered,
    declared: [...applications, ...hierarchies.flatMap((hierarchy) => hierarchy.templates)],
    sets: hierarchies.flatMap((hierarchy) => hierarchy.sets),
    projects: hierarchies.flatMap((hierarchy) => hierarchy.projects),
    installations,
    clusterSecrets: [...new Set(hierarchies.flatMap(({ secrets }) => secrets))],

    get argoCdChartValues() {
      return rendered
        .flatMap(({ sources }) => sources.filter(({ tool }) => tool === 'helm' || tool === 'kustomize'))
        .flatMap((source) => chartValues(repo, source, source, 'argo-cd'));
    },
    unreached: undeployed.unreached,
    problems: [
      ...survey.problems.filter(({ place }) => !isRead(place.file) && isWithin(place.file, scope)),
      ...hierarchies.flatMap((hierarchy) => hierarchy.problems),
      ...idleCharts(candidates, followed, context),
      ...undeployed.problems,
      ...unusedClusters(hierarchies),
      ...(readsCheckout && !context.allowsOutsideLinks ? linksOutside(repo) : []),
    ],
    fileAssumptions: new Map([...undeployed.fileAssumptions, ...onlySwitchedOff(hierarchies, switchedOff)]),
    notes: [
      ...versionNotes(settings.kubernetesVersion),

      ...[...identity.inferred].map((url) =>
        url === unknownUrl
          ? 'Sources whose repoURL comes from a cluster were read from this repository, because their paths exist here. Until you give that URL in the clusters setting, errors in them may show only as warnings, or as not checked.'
          : `Took ${url} to mean this repository, because its paths exist here. Until you confirm that with the repoUrls setting or --repo-url, errors in its sources may show only as warnings, or as not checked.`,
      ),
    ],
  };
}

function discover(layout: Layout, { repo, survey }: Context): Candidate[] {
  const holdsCm = (path: string) => survey.cmFiles.has(path) && /\bargocd-cm\b|ArgoCD/.test(repo.file(path).text);
  return layout.candidates((path) => survey.objects.has(path) || holdsCm(path));
}

function findLooseSecrets(layout: Layout, { repo, survey }: Context): ClusterSecret[] {
  const inValues = (resource: Resource) =>
    valuesClusters(resource).map((cluster) => ({ ...cluster, secretName: cluster.name, origin: resource.origin }));
  return [...survey.clusters]
    .filter((path) => layout.isLoose(path))
    .flatMap((path) => readLoose(repo, path).resources)
    .flatMap((resource) => clusterSecretIn(resource) ?? inValues(resource));
}

function unusedClusters(hierarchies: readonly Hierarchy[]): DiscoveryProblem[] {
  return [...new Set(hierarchies.flatMap(({ unusedSecrets }) => unusedSecrets))].map(({ secretName, origin }) => ({
    code: 'cluster-unused',
    arguments: { name: secretName },
    place: placeOf(origin),
  }));
}

/** The files that only switched-off roots read. */
function onlySwitchedOff(
  hierarchies: readonly Hierarchy[],
  switchedOff: ReadonlyMap<Hierarchy, Assumption>,
): [string, Assumption[]][] {
  const live = hierarchies.filter((hierarchy) => !switchedOff.has(hierarchy));
  return [...switchedOff].flatMap(([{ reads }, assumption]) =>
    [...reads]
      .filter((path) => !live.some((hierarchy) => hierarchy.reads.has(path)))
      .map((path): [string, Assumption[]] => [path, [assumption]]),
  );
}

function installationsOf(
  hierarchies: readonly Hierarchy[],
  reached: ReadonlySet<string>,
  { repo, settings, survey }: Context,
): Installation[] {
  const mayConfigure = (reads: readonly string[]) => reads.some((path) => survey.cmFiles.has(path));
  const units = hierarchies.flatMap(({ root, applications }) => [
    { root, resources: root.resources, reads: root.reads, complete: root.problems.length === 0 },
    ...applications.flatMap((application) =>
      application.sources.flatMap((source, index) => {
        const { local, value, reads } = source;
        if (local && !('helm' in value) && !('kustomize' in value) && !mayConfigure(reads)) return [];
        // An unrendered Application deploys no argocd-cm, but its values may hold keys for one.
        const { manifests = [], problems = [] } = (isRendered(application) && application.sources[index]) || {};
        return {
          root,
          resources: manifests.map((manifest) => toResource(manifest)),
          reads,
          complete: problems.length === 0,
          source,
        };
      }),
    ),
  ]);
  const loose = [...survey.cmFiles].filter((path) => !reached.has(path));
  return findInstallations({ repo, version: settings.argocdVersion, units, loose });
}

function yieldsSomething(
  { root, applications, sets, projects, problems }: Hierarchy,
  installations: readonly Installation[],
): boolean {
  const found = applications.length + sets.length + projects.length + problems.length + root.problems.length;
  return found > 0 || installations.some(({ roots }) => roots.has(root));
}
