import { posix } from 'node:path';
import { argoKindOf } from '../argo/objects.ts';
import { isExcluded } from '../config/paths.ts';
import { switchesOf } from '../fleet/discover/blanks.ts';
import { shelfOf } from '../fleet/discover/switched-off.ts';
import { formerPathOf } from '../fleet/files/unlisted.ts';
import { type Fleet, isRendered, type PlannedSource, type Root, type Source } from '../fleet/model.ts';
import { valuesKind } from '../kube/release-values.ts';
import type { Resource } from '../kube/resource.ts';
import { intersection } from '../lists.ts';
import { isKustomizationFile, isPlainFolder, kustomizationIn } from '../render/index.ts';
import { lacksValueFiles } from '../render/mentions.ts';
import { isWithin } from '../repo/repo.ts';
import { placeOf } from '../yaml/origin.ts';
import { isObject, sameValue, stringsAt } from '../yaml/value.ts';
import { editedPaths } from './hunks.ts';
import type { Counterparts, Pair } from './model.ts';
import { isDeployable, unreadFiles } from './unread.ts';

/**
 * The edited files that look deployable, but that are in no Application's render. Those that lie in a folder such as
 * archive are left out, and so are moved ones, whose old faults would look new.
 */
export function loneFilesOf(pairs: Counterparts): string[] {
  const { settings, focus } = pairs.head;
  const edited = editedPaths(pairs);
  const [old, now] = [pairs.base.repo, pairs.head.repo];
  const moved = new Set([...edited].filter((path) => formerPathOf(old, now, path) !== undefined));
  const movedFolders = new Set(
    [...moved].map((path) => posix.dirname(path)).filter((path) => old.kind(path) === 'missing'),
  );
  const isMoved = (path: string) => moved.has(path) || movedFolders.has(posix.dirname(path));
  // With the `roots` setting, the files that no root leads to are of no interest.
  const all = [
    ...(settings.roots ? [] : unreadFiles(pairs)),
    ...filesOfUnrendered(pairs.head),
    ...filesOfFailingCharts(pairs),
    ...switchedOffTemplates(pairs),
    ...filesOfEditedRoots(pairs),
    ...formerRoots(pairs),
  ];
  const own = all.filter((path) => edited.has(path));
  return [...new Set([...own, ...besideDeleted(pairs, own), ...usersOfDeleted(pairs)])].filter(
    (path) => isWithin(path, focus) && !isExcluded(settings, path) && !shelfOf(path) && !isMoved(path),
  );
}

/** A plugin's folder is rendered only if it is a chart or a kustomization, and a chart only with all its value files. */
function filesOfUnrendered({ repo, applications }: Fleet): string[] {
  const isUnrendered = ({ tool, local, unseenFolders, plan }: PlannedSource) =>
    tool === 'plugin'
      ? unseenFolders.every((folder) => isPlainFolder(repo, folder))
      : tool === 'helm' && local && lacksValueFiles(plan);
  return applications.flatMap(({ sources }) => sources.flatMap((source) => (isUnrendered(source) ? source.reads : [])));
}

/** A chart that fails on both sides, mostly for lack of values, hides what the change does to it. */
function filesOfFailingCharts({ base, head }: Counterparts): string[] {
  const failing = ({ roots, applications }: Fleet) => {
    const parts = [...roots, ...applications.filter(isRendered).flatMap(({ sources }) => sources)];
    const fails = ({ code }: { code: string }) => ['helm-fails', 'chart-asks-cluster', 'file-missing'].includes(code);
    const isChart = (reads: readonly string[]) => reads.some((path) => posix.basename(path) === 'Chart.yaml');
    return new Set(parts.flatMap(({ problems, reads }) => (problems.some(fails) && isChart(reads) ? reads : [])));
  };
  return [...intersection(failing(base), failing(head))];
}

/** The edited templates that a switch in the values keeps out of every render of their chart. */
function switchedOffTemplates({ base, head }: Counterparts): string[] {
  const templates = [...editedPaths({ base, head })].filter((path) => /(^|\/)templates\/.*\.ya?ml$/.test(path));
  const sources = templates.length > 0 ? head.applications.filter(isRendered).flatMap(({ sources }) => sources) : [];
  return templates.filter((path) => {
    const readers = sources.filter(({ reads }) => reads.includes(path));
    const isOff = ({ tool, manifests }: Source) =>
      tool === 'helm' && !manifests.some(({ origin }) => placeOf(origin).file === path);
    return switchesOf(head.repo.text(path)).length > 0 && readers.length > 0 && readers.every(isOff);
  });
}

/** Of what is applied by hand, the rules judge only Argo CD's own objects. */
function filesOfEditedRoots({ base, head }: Counterparts): string[] {
  const edited = editedPaths({ base, head });
  const othersIn = (root?: Root) => root?.resources.flatMap((each) => (argoKindOf(each) ? [] : [each.value])) ?? [];
  const files = head.roots
    .filter((root) => root.reads.some((path) => edited.has(path)))
    .filter((root) => !sameValue(othersIn(root), othersIn(base.roots.find(({ path }) => path === root.path))))
    .flatMap(({ reads }) => reads.filter((path) => edited.has(path)));
  const isDeployed = (path: string) =>
    head.applications.some(({ sources }) => sources.some(({ reads }) => reads.includes(path)));
  return files.filter((path) => !isDeployed(path));
}

function isRead({ roots, applications }: Fleet, path: string): boolean {
  return [...roots, ...applications.flatMap(({ sources }) => sources)].some(({ reads }) => reads.includes(path));
}

/** A slip in its kind or apiVersion can make a file of Applications look like none. */
function formerRoots({ base, head }: Counterparts): string[] {
  const edited = editedPaths({ base, head });
  return base.roots.flatMap(({ kind, path }) =>
    kind === 'file' && edited.has(path) && head.repo.kind(path) === 'file' && !isRead(head, path) ? path : [],
  );
}

/** For each that the change deletes from a plain folder, the files that stay there and may still name it. */
function besideDeleted({ base, head }: Counterparts, paths: readonly string[]): string[] {
  const { repo } = head;
  const folders = new Set(
    paths.filter((path) => repo.kind(path) === 'missing' && !isRead(base, path)).map(posix.dirname),
  );
  return [...folders]
    .filter((folder) => repo.kind(folder) === 'directory' && isPlainFolder(repo, folder))
    .flatMap((folder) => repo.list(folder).map((name) => posix.join(folder, name)))
    .filter((path) => isDeployable(repo, path) && !isRead(head, path));
}

/** The kustomizations that nothing in sight builds, and that name a folder whose own the change deletes. */
function usersOfDeleted({ base, head }: Counterparts): string[] {
  const { repo, settings } = head;
  const folders = [...editedPaths({ base, head })]
    .filter(isKustomizationFile)
    .map(posix.dirname)
    .filter((each) => repo.kind(each) === 'directory' && !kustomizationIn(repo, each));
  const names = (list: string) =>
    stringsAt(repo.documents(list)[0]?.value, 'resources').some((entry) =>
      folders.includes(posix.join(list, '..', entry, '.')),
    );
  return folders.length > 0 && !settings.roots
    ? repo.files.filter((path) => isKustomizationFile(path) && names(path) && !isRead(head, path))
    : [];
}

/** Both versions of the lone files that are named like the values of a chart, each as a release of that chart. */
export function loneValueFiles(pairs: Counterparts): Pair<Resource>[] {
  const isEdited = [...editedPaths(pairs)].some((path) => path.includes('values'));
  return (isEdited ? loneFilesOf(pairs) : []).flatMap((path) => {
    const [before, after] = [pairs.base, pairs.head].map(({ repo }): Resource | undefined => {
      const [document] = /values.*\.ya?ml$/.test(path) ? repo.documents(path) : [];
      if (!document || document.error || !isObject(document.value) || 'kind' in document.value) return undefined;
      return {
        value: document.value,
        origin: document.origin,
        group: '',
        kind: valuesKind,
        namespace: '',
        name: `in ${path}`,
      };
    });
    return before && after ? { before, after } : [];
  });
}
