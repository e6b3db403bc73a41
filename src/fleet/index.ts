import { type Cluster, clusterOf } from '../appset/index.ts';
import { readArgocdCm } from '../argo/cm/argocd-cm.ts';
import { valuesClusters } from '../argo/cm/chart-values.ts';
import type { LoadedSettings } from '../config/load.ts';
import { limits } from '../limits.ts';
import type { Renderer } from '../render/index.ts';
import { type Identity, unknownUrl } from '../repo/identity.ts';
import { isWithin, type Repo } from '../repo/repo.ts';
import type { Context } from './context.ts';
import { buildRoot } from './discover/build-root.ts';
import { type Candidate, declaredCandidates, Layout } from './discover/candidates.ts';
import { withInferredUrls } from './discover/inferred-urls.ts';
import { readLoose } from './discover/loose-files.ts';
import { survey as surveyOf } from './discover/survey.ts';
import { markShelved } from './discover/switched-off.ts';
import { findUnreached } from './discover/undeployed.ts';
import type { Tree } from './follow/hierarchy.ts';
import { followRoots } from './follow/outermost.ts';
import { globalHints } from './installations/cm-layers.ts';
import { findInstallations } from './installations/find.ts';
import type { Fleet, Installation } from './model.ts';

export interface FleetInput extends LoadedSettings {
  repo: Repo;
  /** DIR, relative to the top. */
  scope: string;
  identity: Identity;
  renderer: Renderer;
}

/** Finds the roots and follows them down to every Application and resource. */
export async function loadFleet(input: FleetInput): Promise<Fleet> {
  const { repo, settings, settingsOrigin, scope } = input;
  const survey = surveyOf(repo, settings);
  const context: Context = { ...input, survey, ...globalHints(repo, [...survey.settings]) };
  const layout = new Layout(repo, survey);

  const all = settings.roots ? declaredCandidates(repo, settings.roots) : discover(layout, context);
  const inScope = all.filter(({ path }) => isWithin(path, scope));
  const selectsRoots = inScope.length > 0;
  const candidates = selectsRoots ? inScope : all;
  const built = await Promise.all(
    candidates.map(async (candidate) => ({ candidate, root: await buildRoot(candidate, context) })),
  );
  const looseClusters = findLooseClusters(layout, context);
  const identity = withInferredUrls(
    built.map(({ root }) => root),
    settings.clusters ?? looseClusters,
    context,
  );
  const followed = await followRoots(built, { ...context, identity, looseClusters, budget: limits.applications });

  const reached = new Set(followed.flatMap((tree) => [...tree.reads]));
  const installations = installationsOf(followed, reached, context);
  const trees = followed.filter((tree) => yieldsSomething(tree, installations));
  if (!settings.roots) markShelved(trees, context);
  // A root that we did not follow may reach anything, and declared roots say that nothing else is deployed.
  const seesAll = candidates.length === all.length && !settings.roots;
  const stray = await findUnreached((path) => seesAll && !reached.has(path) && isWithin(path, scope), layout, context);
  const applications = trees.flatMap((tree) => tree.applications);
  return {
    repo,
    settings,
    settingsOrigin,
    scope,
    focus: selectsRoots ? '.' : scope,
    roots: trees.map((tree) => tree.root),
    applications,
    declared: [...applications, ...trees.flatMap((tree) => tree.templates)],
    sets: trees.flatMap((tree) => tree.sets),
    projects: trees.flatMap((tree) => tree.projects),
    installations,
    unreached: stray.unreached,
    problems: [
      ...survey.problems.filter(({ place }) => !reached.has(place.file) && isWithin(place.file, scope)),
      ...trees.flatMap((tree) => tree.problems),
      ...stray.problems,
    ],
    notes: [...identity.inferred].map((url) =>
      url === unknownUrl
        ? 'Sources whose repoURL comes from a cluster were read from this repository, because their paths exist here. They get no render-error or hidden-change until the clusters setting gives that URL.'
        : `Took ${url} to mean this repository, because its paths exist here. Its sources get no render-error or hidden-change until repoUrls or --repo-url confirms it.`,
    ),
  };
}

function discover(layout: Layout, { repo, survey }: Context): Candidate[] {
  const holdsCm = (path: string) => survey.settings.has(path) && /\bargocd-cm\b|ArgoCD/.test(repo.file(path).text);
  return layout.candidates((path) => survey.objects.has(path) || holdsCm(path));
}

function findLooseClusters(layout: Layout, { repo, survey }: Context): Cluster[] {
  return [...survey.clusters]
    .filter((path) => layout.isLoose(path))
    .flatMap((path) => readLoose(repo, path).resources)
    .flatMap((resource) => (resource.kind === 'Secret' ? (clusterOf(resource) ?? []) : valuesClusters(resource)));
}

/** Finds every argocd-cm, and gives each Application the one of its own root or else all of them. */
function installationsOf(
  trees: readonly Tree[],
  reached: ReadonlySet<string>,
  { repo, settings, survey }: Context,
): Installation[] {
  const mayConfigure = (reads: readonly string[]) => reads.some((path) => survey.settings.has(path));
  const units = trees.flatMap(({ root, applications }) => [
    { root, resources: root.resources, reads: root.reads, complete: root.problems.length === 0 },
    ...applications.flatMap(({ sources, resources }) =>
      sources
        .filter(
          (source) =>
            !source.local || 'helm' in source.value || 'kustomize' in source.value || mayConfigure(source.reads),
        )
        .map((source) => {
          const own = new Set(source.manifests.map(({ value }) => value));
          const complete = source.problems.length === 0;
          return {
            root,
            resources: resources.filter(({ value }) => own.has(value)),
            reads: source.reads,
            complete,
            source,
          };
        }),
    ),
  ]);
  const loose = [...survey.settings].filter((path) => !reached.has(path));
  const installations = findInstallations({ repo, version: settings.argocdVersion, units, loose });
  const defaults = [readArgocdCm([], settings.argocdVersion)];
  for (const { root, applications, templates } of trees) {
    const own = installations.filter(({ roots }) => roots.has(root));
    const cms = (own.length > 0 ? own : installations).map(({ cm }) => cm);
    for (const application of [...applications, ...templates]) application.cms = cms.length > 0 ? cms : defaults;
  }
  return installations;
}

function yieldsSomething(
  { root, applications, sets, projects, problems }: Tree,
  installations: readonly Installation[],
): boolean {
  const found = applications.length + sets.length + projects.length + problems.length + root.problems.length;
  return found > 0 || installations.some(({ roots }) => roots.has(root));
}
