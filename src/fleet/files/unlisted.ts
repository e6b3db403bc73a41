import { posix } from 'node:path';
import { restsOn } from '../../argo/assumption.ts';
import { annotation, type Resource, toResource } from '../../kube/resource.ts';
import { Memo, once } from '../../memo.ts';
import { holdsChart, isKustomizationFile, kustomizationIn } from '../../render/index.ts';
import { ancestorsOf, isWithin, type Repo } from '../../repo/repo.ts';
import { manifestsIn } from '../../yaml/documents.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import type { Fleet, PlannedApplication } from '../model.ts';

/** A file of manifests among those of a deployed kustomization, which nothing reads or names. */
export interface UnlistedFile {
  path: string;
  resources: readonly [Resource, ...Resource[]];
  /** The `resources` of the kustomization. */
  list: Place;
  /** Those that build the kustomization. */
  applications: readonly PlannedApplication[];
}

const yamlName = /\.ya?ml$/;
const spareName =
  /(^|[._-])(examples?|samples?|templates?|tmpl|tpl|dist|orig|old|bak|disabled|manual|test)([._-]|$)|^[._]| (copy|\(?\d+\)?)(\.|$)/i;
export const spareFolder =
  /(^|\/)([._]|archive|attic|backup|deprecated|disabled|inactive|off\b|old\b|unused|paused|parked|retired|removed|decom|skip|todo|wip|on-?hold)/i;
/** Where people and other tools say what to apply. */
export const instructions =
  /(^|\/)([Mm]akefile|[Jj]ustfile|Tiltfile|[Tt]askfile[^/]*)$|\.(md|sh|bash|ps1|py|tf|mk)$|^\.github\/|^\.gitlab-ci/;

const known = new WeakMap<Fleet, UnlistedFile[]>();

export function unlistedFiles(fleet: Fleet): readonly UnlistedFile[] {
  return once(known, fleet, () => findUnlisted(fleet));
}

function findUnlisted({ repo, roots, applications }: Fleet): UnlistedFile[] {
  const sources = [
    ...new Map(applications.flatMap(({ sources }) => sources).map((source) => [source.reads, source])).values(),
  ];
  const read = new Set(sources.flatMap(({ reads }) => reads));
  const built = new Set(sources.flatMap(({ reads, tool }) => (tool === 'kustomize' || tool === 'plugin' ? reads : [])));
  // A file of Applications that nothing lists is a root, but one that looks switched off.
  const byHand = new Set(roots.flatMap((root) => (restsOn(root, 'switched-off') ? [] : root.reads)));
  const isRead = (path: string) => read.has(path) || byHand.has(path);
  const folders = new Set([...built].map(posix.dirname));
  return [...folders].flatMap((folder) => {
    const unread = repo
      .list(folder)
      .filter(isManifestName)
      .map((name) => posix.join(folder, name))
      .filter((path) => !isRead(repo.realPath(path) ?? path));
    const kustomization = unread.length > 0 ? nearestKustomization(repo, folder) : undefined;
    const document = kustomization && read.has(kustomization) && repo.documents(kustomization)[0];
    if (!document || isInChart(repo, folder)) return [];
    return unread.flatMap((path) => {
      const [first, ...rest] = unnamedManifests(repo, path);
      if (!first) return [];
      return [
        {
          path,
          resources: [first, ...rest],
          list: placeOf(document.origin, 'resources'),
          applications: applications.filter(({ sources }) =>
            sources.some(({ reads }) => reads.includes(kustomization)),
          ),
        },
      ];
    });
  });
}

/**
 * The objects of a file that is meant for a cluster, unless something says that it is applied by other means: by Flux, or as
 * its own comment or another text says.
 */
export function unnamedManifests(repo: Repo, path: string): Resource[] {
  const resources = isManifestName(posix.basename(path)) ? resourcesIn(repo, path) : [];
  if (resources.length === 0) return [];
  const isForFlux = resources.every(({ group }) => group === 'kustomize.toolkit.fluxcd.io');
  const isByHand = /^#.*\b(kubectl|oc) (apply|create|patch)\b/m.test(repo.text(path));
  return isForFlux || isByHand || isMentioned(repo, path) ? [] : resources;
}

/** Its name marks it as spare, or something outside it names it: a comment in a kustomization, a script, a page. */
export function isSpareFolder(repo: Repo, folder: string): boolean {
  const name = posix.basename(folder);
  const names = (file: string) =>
    !isWithin(file, folder) &&
    (isKustomizationFile(file)
      ? repo
          .text(file)
          .split(/[^\w.-]+/)
          .includes(name)
      : instructions.test(file) && repo.text(file).includes(folder));
  return folder.split('/').some((part) => spareName.test(part)) || repo.files.some(names);
}

function isManifestName(name: string): boolean {
  return yamlName.test(name) && !spareName.test(name);
}

const deletedByText = new WeakMap<ReadonlySet<string>, ReadonlyMap<string, string>>();

/** Where the base has a file that the change moves here unedited. */
export function formerPathOf(base: Repo, head: Repo, path: string): string | undefined {
  if (base.kind(path) !== 'missing') return undefined;
  const changed = head.changedPaths(base);
  const deleted = once(deletedByText, changed, () => {
    const paths = [...changed].filter((old) => head.kind(old) === 'missing');
    // Of equal files, the first counts.
    return new Map(paths.toReversed().map((old) => [base.text(old), old]));
  });
  return deleted.size > 0 ? deleted.get(head.text(path)) : undefined;
}

/** The base lacks the file, under this name or any other. */
export function isNewFile(base: Repo, head: Repo, path: string): boolean {
  return base.kind(path) === 'missing' && formerPathOf(base, head, path) === undefined;
}

function nearestKustomization(repo: Repo, folder: string): string | undefined {
  return [folder, ...ancestorsOf(folder)].map((each) => kustomizationIn(repo, each)).find(Boolean);
}

function isInChart(repo: Repo, folder: string): boolean {
  return [folder, ...ancestorsOf(folder)].some((each) => holdsChart(repo, each));
}

/** None unless all that the file holds is meant for a cluster. */
export function resourcesIn(repo: Repo, path: string): Resource[] {
  const documents = repo.documents(path);
  const resources = documents.flatMap(manifestsIn).map((manifest) => toResource(manifest));
  const isForCluster = ({ value, group, kind, name }: Resource) =>
    typeof value.apiVersion === 'string' &&
    /(^|\/)v\d/.test(value.apiVersion) &&
    kind !== '' &&
    name !== '' &&
    !/(^|\.)(config\.k8s\.io|viaduct\.ai|kpt\.dev|skaffold|backstage\.io)$/.test(group) &&
    annotation(value, 'config.kubernetes.io/local-config') !== 'true';
  return documents.every(({ error }) => !error) && resources.every(isForCluster) ? resources : [];
}

const mentions = new Memo<ReadonlySet<string>>();

/** Some text names the file: a comment, a kustomization that is not deployed, a plugin's settings, a script. */
function isMentioned(repo: Repo, path: string): boolean {
  const isNamedIn = (group: string, files: () => readonly string[]) =>
    mentions.get(repo, group, () => new Set(files().flatMap((file) => namesIn(repo, file)))).has(path);
  const filesIn = (folder: string) => repo.list(folder).map((name) => posix.join(folder, name));
  const givesOrders = (file: string) => instructions.test(file) || isKustomizationFile(file);
  return (
    ancestorsOf(path).some((folder) => isNamedIn(folder, () => filesIn(folder))) ||
    isNamedIn('', () => repo.files.filter(givesOrders)) ||
    isAppliedByName(repo, path)
  );
}

/** A command applies the file from whatever folder above it, and the repository has no other of that name. */
function isAppliedByName(repo: Repo, path: string): boolean {
  const name = posix.basename(path);
  const applied = mentions.get(repo, 'apply -f', () => {
    const commands = repo.files.flatMap((file) =>
      instructions.test(file) ? [...repo.text(file).matchAll(applying)] : [],
    );
    return new Set(commands.map(([, file = '']) => posix.normalize(file)));
  });
  return (
    [...applied].some((each) => path.endsWith(`/${each}`)) &&
    repo.files.every((each) => each === path || posix.basename(each) !== name)
  );
}

const applying = /\b(?:apply|create) -f +["']?([\w./${}-]+)/g;

/**
 * The YAML paths that a file mentions, resolved from its own folder and from the repository root. Its own name is left
 * out.
 */
function namesIn(repo: Repo, file: string): string[] {
  return repo
    .text(file)
    .split(/[^\w./-]+/)
    .flatMap((word) => /^(.+\.ya?ml)\.?$/.exec(word)?.[1] ?? [])
    .flatMap((name) => [posix.dirname(file), '.'].map((folder) => posix.join(folder, name)))
    .filter((path) => path !== file);
}

const writtenBySource = new WeakMap<readonly string[], Resource[]>();

/** The Applications deploy the very same object from another file. */
export function isSpareCopy(repo: Repo, { value }: Resource, applications: readonly PlannedApplication[]): boolean {
  const writtenIn = (reads: readonly string[]) =>
    once(writtenBySource, reads, () => reads.flatMap((path) => (yamlName.test(path) ? resourcesIn(repo, path) : [])));
  return applications.some(({ sources }) =>
    sources.some(({ reads }) => writtenIn(reads).some((each) => sameValue(each.value, value))),
  );
}
