import { destinationOf, inCluster } from '../../argo/application.ts';
import { sourcePieces } from '../../argo/cm/chart-values.ts';
import { type CmPiece, configMapPiece, isConfigMap, mergePieces, paramsCm } from '../../argo/cm/layer.ts';
import { admitsNamespace } from '../../argo/project/refusals.ts';
import { isExcluded } from '../../config/paths.ts';
import { once } from '../../memo.ts';
import type { Manifest } from '../../yaml/documents.ts';
import { stringAt } from '../../yaml/value.ts';
import { versionsAsked } from '../chart-values.ts';
import type { Application, ApplicationSet, Fleet, Root, Source } from '../model.ts';
import { PieceFinder } from './cm-layers.ts';

const policyKey = 'applicationsetcontroller.policy';
const overrideKey = 'applicationsetcontroller.enable.policy.override';
const namespacesKey = 'applicationsetcontroller.namespaces';

/** What an argocd-cmd-params-cm tells the ApplicationSet controller. */
interface Controller {
  policy: string;
  allowsOverride: boolean;
  /** Patterns for the namespaces whose sets it takes, besides its own. */
  otherNamespaces: readonly string[];
  /** Absent when nothing deploys the file that says so. */
  home?: Home;
}

/** Where a controller runs. The namespace is empty when Git does not show it. */
type Home = Pick<Application, 'root' | 'cluster' | 'namespace'> & Partial<Pick<Application, 'argocd'>>;

const stock: Controller = { policy: 'sync', allowsOverride: true, otherNamespaces: [] };

export function allowsDeletion(policy: string): boolean {
  return !['create-only', 'create-update'].includes(policy);
}

/**
 * The policy that a set is under, such as `create-update`; several when the repository does not tell which. A controller
 * that is not known to be the set's may add a deletion, but never takes one away.
 */
export function policiesOf(fleet: Fleet, set: ApplicationSet): string[] {
  const all = once(controllers, fleet, () => controllersIn(fleet));
  const asked = stringAt(set.value, 'spec', 'syncPolicy', 'applicationsSync');
  const under = ({ policy, allowsOverride }: Controller) => (allowsOverride && asked) || policy;
  const own = all.filter((each) => governs(each, set)).map(under);
  return [...new Set(own.length > 0 ? own : [under(stock), ...all.map(under).filter(allowsDeletion)])];
}

function governs({ home, otherNamespaces }: Controller, { root, argocd, parent, namespace }: ApplicationSet): boolean {
  if (!home || (home.root.path !== root.path && home.argocd !== argocd)) return false;
  const isWatched =
    !namespace ||
    ['', namespace].includes(home.namespace) ||
    otherNamespaces.some((pattern) => admitsNamespace(pattern, namespace));
  return isWatched && home.cluster === (parent?.cluster ?? inCluster.name);
}

const controllers = new WeakMap<Fleet, Controller[]>();

function controllersIn({ repo, settings, roots, followed }: Fleet): Controller[] {
  const finder = new PieceFinder(repo, paramsCm);
  const files = new Set(
    repo.files.filter(
      (path) => /\.ya?ml$/.test(path) && !isExcluded(settings, path) && repo.text(path).includes(policyKey),
    ),
  );
  const unread = new Set(files);
  const written = (reads: readonly string[]) => {
    const own = reads.filter((path) => files.has(path));
    for (const path of own) unread.delete(path);
    return own.length > 0 ? finder.inReads(reads) : [];
  };
  const ofRoot = (root: Root) => {
    const [home, pieces] = [{ root, cluster: inCluster.name, namespace: '' }, written(root.reads)];
    return root.problems.length === 0 ? builtIn(root.resources, home) : controllerOf(pieces, home);
  };
  const ofSource = (source: Source, { root, argocd, cluster, value }: Application) => {
    const home = { root, argocd, cluster, namespace: destinationOf(value).namespace };
    const pieces = written(source.reads);
    if (source.problems.length === 0) return builtIn(source.manifests, home);
    // The argo-cd chart set the policy until its version 9.
    const isOld = (version: string) => Number(/^[v~^= ]*(\d+)/.exec(version)?.[1]) < 9;
    const preset = versionsAsked(repo, 'argo-cd', source.reads, source).some(isOld) ? 'sync' : '';
    return controllerOf([...pieces, ...sourcePieces(source, paramsCm)], home, preset);
  };
  return [
    ...roots.flatMap(ofRoot),
    ...followed.flatMap((application) => application.sources.flatMap((source) => ofSource(source, application))),
    ...[...unread].flatMap((path) => controllerOf(finder.inReads([path]))),
  ];
}

function builtIn(manifests: readonly Manifest[], home: Home): Controller[] {
  return manifests
    .filter(({ value }) => isConfigMap(value, paramsCm))
    .flatMap((manifest) => {
      const namespace = stringAt(manifest.value, 'metadata', 'namespace') || home.namespace;
      return controllerOf([configMapPiece(manifest)], { ...home, namespace });
    });
}

/** A policy that is spelt out, even the default one, stops sets from choosing their own unless that is allowed again. */
function controllerOf(pieces: readonly CmPiece[], home?: Home, preset = ''): Controller[] {
  const { entries } = mergePieces(pieces);
  const entry = (wanted: string) => entries.find(({ key }) => key === wanted)?.value;
  const otherNamespaces = entry(namespacesKey)?.match(/[^\s,]+/g) ?? [];
  const isCleared = pieces.some(({ changes }) => changes.some(({ key }) => key === policyKey));
  const policy = entry(policyKey) ?? (isCleared ? '' : preset);
  if (policy === '') return isCleared ? [{ ...stock, otherNamespaces, home }] : [];
  return [{ policy, allowsOverride: entry(overrideKey)?.toLowerCase() === 'true', otherNamespaces, home }];
}
