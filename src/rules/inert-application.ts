import { posix } from 'node:path';
import page from '../../docs/rules/inert-application.md';
import { applicationNamespaces, isRevisionInUse, knownDestinations } from '../analysis/declared.ts';
import { ownerOf } from '../analysis/owner.ts';
import { isUnsettled } from '../analysis/unsettled.ts';
import { editedPaths } from '../diff/hunks.ts';
import type { FleetDiff } from '../diff/model.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { spareFolder } from '../fleet/files/unlisted.ts';
import { isShownWatched, mayBeWatched } from '../fleet/files/watched-namespaces.ts';
import { type Application, isWhole, type Source } from '../fleet/model.ts';
import { isSlip } from '../nearest.ts';
import { isWithin, type Repo } from '../repo/repo.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, sameValue, stringAt } from '../yaml/value.ts';

export const inertApplication: Rule = {
  id: 'inert-application',
  severity: 'warning',
  page,
  needsBase: true,
  *change(diff) {
    for (const { before, after } of diff.changes) {
      if (!after) continue;
      yield* unwatched(diff, before, after);
      yield* onOwnBranch(diff, after);
      yield* withoutResources(diff, before, after);
      yield* includingNothing(before, after);
    }
  },
};

function* unwatched(
  { base, head }: FleetDiff,
  before: Application | undefined,
  application: Application,
): Iterable<Match> {
  const { namespace, project, set } = application;
  const [first, second] = applicationNamespaces(base);
  const hasLeft = before !== undefined && before.namespace !== namespace && mayBeWatched(base, before.namespace);
  const home = hasLeft ? before.namespace : second ? undefined : first;
  // Where a project is in sight, project-violation tells whether it admits the namespace.
  if (!home || [home, ''].includes(namespace) || project.candidates.length > 0) return;
  if (hasLeft && applicationNamespaces(base).has(namespace)) return;
  // One that leaves the others behind needs more than a namespace that is named like Argo CD's.
  const isAlone =
    hasLeft &&
    !second &&
    applicationNamespaces(head).has(home) &&
    !knownDestinations(head, new Set([application])).namespace.has(namespace);
  const isWatched = (isAlone ? isShownWatched : mayBeWatched)(head, namespace);
  if (isUnsettled(namespace) || (isWatched && !isSlip(namespace, home))) return;
  yield {
    place: placeOf((set ?? application).origin, 'metadata', 'namespace'),
    identity: [named(ownerOf(application)), 'namespace'],
    message: `${ownerOf(application)} is in the namespace ${namespace}, but ${hasLeft ? 'it was' : 'all other Applications are'} in ${home}, and nothing in Git lets Argo CD watch ${namespace}. It will never be synced.`,
    help: `Set metadata.namespace to ${home}; spec.destination.namespace says where its resources go. Or add ${namespace} to application.namespaces and to the project's sourceNamespaces.`,
    applications: [application],
    premises: ['spec', 'values'],
    field: { path: ['metadata', 'namespace'], value: namespace },
  };
}

/** If a source of the base follows the branch too, it is an environment's branch and no leftover of a test. */
function* onOwnBranch({ base, head }: FleetDiff, application: Application): Iterable<Match> {
  for (const { value, origin, namesOtherRevision } of application.sources) {
    const revision = stringAt(value, 'targetRevision');
    const isOwn = namesOtherRevision && revision.replace(/^refs\/heads\//, '') === head.headBranch?.();
    if (!isOwn || isRevisionInUse(base, revision)) continue;
    yield {
      place: placeOf(origin, 'targetRevision'),
      identity: [named(ownerOf(application)), 'targetRevision'],
      message: `${ownerOf(application)} follows ${revision}, the branch of this change. After the merge it gets no later change, and it fails once that branch is deleted.`,
      help: 'Set targetRevision to the branch that this change is merged into.',
      applications: [application],
    };
  }
}

function* withoutResources(
  diff: FleetDiff,
  before: Application | undefined,
  application: Application,
): Iterable<Match> {
  const { sources, resources, value } = application;
  const source = sources.find(({ tool }) => tool !== 'none');
  // invalid-manifest reports a source that says nothing of what to read.
  const isInvalid = sources.some(({ value: own }) => !own.path && !own.chart && !own.ref);
  if (!source || isInvalid || resources.length > 0 || !isWhole(application)) return;
  const valuesOf = (each: Application) => each.sources.map((part) => part.value);
  if (before && before.resources.length === 0 && isWhole(before)) return;
  if (before && sameValue(valuesOf(before), valuesOf(application)) && !isMovedDown(diff, source)) return;
  // A kustomization is empty only when it says so.
  if (source.tool === 'kustomize' || at(value, 'spec', 'syncPolicy', 'automated', 'allowEmpty') === true) return;
  yield {
    place: placeOf(source.origin, 'chart' in source.value ? 'chart' : 'path'),
    identity: [named(`Application ${application.name}`), 'empty'],
    severity: !before && isKeptEmpty(diff.head.repo, source) ? 'notice' : undefined,
    message: `Application ${application.name} renders no resource, so it will ${before?.resources.length ? 'stay OutOfSync until a person prunes what it deployed' : 'be Synced and deploy nothing'}.`,
    help: adviceFor(source),
    applications: [application],
    // Of plain files, only the path can depend on a value.
    ...(source.tool === 'directory' && stringAt(source.value, 'path') !== ''
      ? {
          premises: ['absence', 'values', 'merge'],
          field: { path: ['path'], value: posix.join(stringAt(source.value, 'path'), '.') },
        }
      : { premises: ['absence', 'empty', 'merge'] }),
  };
}

/** Git keeps no empty folder, so one with only a `.gitkeep` or a page in it was made for what is to come. */
function isKeptEmpty(repo: Repo, { local, value }: Source): boolean {
  const folder = posix.join(stringAt(value, 'path'), '.');
  return local && repo.files.every((path) => !isWithin(path, folder) || /(^|\/)(\.(git)?keep|[^/]*\.md)$/.test(path));
}

/** One of several sources has a `directory.include` that matches no manifest. One with `ref` lends its files. */
function* includingNothing(before: Application | undefined, application: Application): Iterable<Match> {
  const isIdle = ({ value, local, manifests, problems }: Source) =>
    local && !value.ref && stringAt(value, 'directory', 'include') !== '' && manifests.length + problems.length === 0;
  if (application.sources.length < 2) return;
  for (const { value, origin } of application.sources.filter(isIdle)) {
    const include = stringAt(value, 'directory', 'include');
    if (before?.sources.some((each) => isIdle(each) && sameValue(each.value.directory, value.directory))) continue;
    yield {
      place: placeOf(origin, 'directory', 'include'),
      identity: [named(ownerOf(application)), 'include', include],
      message: `${include} matches no manifest in ${stringAt(value, 'path')}, so that source of ${ownerOf(application)} deploys nothing.`,
      help: 'Correct the path or the pattern, which counts from the path.',
      applications: [application],
      premises: ['values', 'merge'],
      field: { path: ['directory', 'include'], value: include.replace(/[{}]/g, '') },
    };
  }
}

/** The change puts files in a subfolder of a directory source, whose name does not say that they are switched off. */
function isMovedDown(diff: FleetDiff, { tool, local, value }: Source): boolean {
  const folder = posix.join(stringAt(value, 'path'), '.');
  const isBelow = (path: string) => {
    const subfolder = posix.dirname(posix.relative(folder, path));
    return isWithin(path, folder) && subfolder !== '.' && !spareFolder.test(subfolder);
  };
  const isAdded = (path: string) => /\.ya?ml$/.test(path) && diff.base.repo.kind(path) === 'missing';
  return tool === 'directory' && local && [...editedPaths(diff)].some((path) => isAdded(path) && isBelow(path));
}

function adviceFor({ tool }: Source): string {
  return tool === 'helm'
    ? 'Check that the manifests are in templates/, and that the values turn them on.'
    : 'Check the path. Argo CD reads only .yaml, .yml and .json files, and subfolders only with directory.recurse: true.';
}
