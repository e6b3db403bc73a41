import { posix } from 'node:path';
import { type Resource, toResource } from '../../kube/resource.ts';
import { holdsChart, kustomizationIn } from '../../render/index.ts';
import { ancestorsOf, isWithin, type Repo } from '../../repo/repo.ts';
import { at, objectAt, stringAt } from '../../yaml/value.ts';
import type { Fleet, PlannedApplication, PlannedSource, Root } from '../model.ts';
import { formerPathOf, isSpareFolder, resourcesIn, spareFolder, unnamedManifests } from './unlisted.ts';

/**
 * A new file of manifests that nothing deploys, although `folder` is deployed.
 * - `chart`: it lies in that chart, outside `templates/`.
 * - `subfolder`, `include`: that directory source does not recurse, or its `include` does not match.
 * - `ending`: it lies in that directory source, and its name has no ending, or a slip of `.yaml`.
 * - `beside`: its own folder is new and holds no examples and no Dockerfile, and that one has a deployed kustomization, or mostly deployed folders.
 */
export interface StrandedFile {
  path: string;
  resources: readonly [Resource, ...Resource[]];
  why: 'chart' | 'subfolder' | 'include' | 'ending' | 'beside';
  folder: string;
  applications: readonly PlannedApplication[];
}

type Reason = Pick<StrandedFile, 'why' | 'folder' | 'applications'>;

export function strandedFiles(fleet: Fleet, earlier: Fleet, edited: Iterable<string>): StrandedFile[] {
  const { repo: base } = earlier;
  const added = [...edited].filter((path) => fleet.repo.kind(path) === 'file' && base.kind(path) === 'missing');
  if (added.length === 0) return [];
  const readers = new Readers(fleet);
  return added.flatMap((path) => {
    const reason = readers.whyUnread(path, base);
    if (!reason) return [];
    const old = formerPathOf(base, fleet.repo, path);
    if (old !== undefined && !isMovedAstray(earlier, old, path, reason)) return [];
    const [first, ...rest] = manifestsOf(fleet.repo, path, reason);
    return first ? { ...reason, path, resources: [first, ...rest] } : [];
  });
}

/** A move out of a source's reach often switches a file off, but then the name of its new place says so. */
function isMovedAstray({ applications }: Fleet, old: string, path: string, { why }: Reason): boolean {
  const wasDeployed = applications.some(({ sources }) => sources.some(({ reads }) => reads.includes(old)));
  return wasDeployed && (why === 'subfolder' || why === 'ending') && !spareFolder.test(posix.dirname(path));
}

/** A kustomization stands for its folder, whose other files it names. */
function manifestsOf(repo: Repo, path: string, { why }: Reason): Resource[] {
  const folder = posix.dirname(path);
  if (why === 'ending') return /^kind:/m.test(repo.text(path)) ? resourcesIn(repo, path) : [];
  if (why !== 'beside' || kustomizationIn(repo, folder) !== path) return unnamedManifests(repo, path);
  const [document] = repo.documents(path);
  const isSpare =
    !document || document.error || isSpareFolder(repo, folder) || stringAt(document.value, 'kind') === 'Component';
  return isSpare
    ? []
    : [
        {
          ...toResource({ value: objectAt(document.value), origin: document.origin }),
          kind: 'Kustomization',
          name: folder,
        },
      ];
}

function hasWrongEnding(path: string): boolean {
  return /(^|\/)[a-z][\w-]*(\.(yam|yal|ymal|yamll|aml|YA?ML))?$/.test(path);
}

class Readers {
  private readonly sources: readonly { application: PlannedApplication; source: PlannedSource; folder: string }[];
  private readonly files: ReadonlySet<string>;
  private readonly folders: ReadonlySet<string>;

  constructor(private readonly fleet: Fleet) {
    this.sources = fleet.applications.flatMap((application) =>
      application.sources
        .filter(({ local }) => local)
        .map((source) => ({ application, source, folder: posix.join(stringAt(source.value, 'path'), '.') })),
    );
    const parts = fleet.applications.flatMap(({ sources }) => sources);
    const lists = new Set([...fleet.roots, ...parts].map(({ reads }) => reads));
    this.files = new Set([...lists, ...parts.map(({ laterReads = [] }) => laterReads)].flat());
    this.folders = new Set([...this.files].flatMap(ancestorsOf));
  }

  whyUnread(path: string, base: Repo): Reason | undefined {
    const { repo, roots, sets } = this.fleet;
    const isUnseen = this.sources.some(({ source }) => source.unseenFolders.some((each) => isWithin(path, each)));
    if (isUnseen || sets.some(({ expansion }) => expansion.reads.files.includes(path))) return undefined;
    const chart = ancestorsOf(path).find((folder) => holdsChart(repo, folder));
    if (chart) return roots.some((root) => root.path === path) ? undefined : this.inChart(path, chart);
    if (!this.files.has(path)) return this.inDirectory(path) ?? this.besideDeployed(path, base);
    return this.belowParent(path, base);
  }

  /**
   * A file of Applications that nothing deploys is taken for a root. It is stranded if it lies below the folder of a
   * parent, where no such file was applied by hand before.
   */
  private belowParent(path: string, base: Repo): Reason | undefined {
    const { roots, applications } = this.fleet;
    const reason = roots.some((root) => root.kind === 'file' && root.path === path)
      ? this.inDirectory(path)
      : undefined;
    if (
      reason?.why !== 'subfolder' ||
      !applications.some(({ parent }) => parent && reason.applications.includes(parent))
    )
      return undefined;
    const isEarlierRoot = ({ path: other }: Root) =>
      isWithin(other, reason.folder) && posix.dirname(other) !== reason.folder && base.kind(other) !== 'missing';
    return roots.some(isEarlierRoot) || spareFolder.test(posix.dirname(path)) ? undefined : reason;
  }

  /** All of a chart's folder is handed to Helm, whose templates can take any of it through `.Files`. */
  private inChart(path: string, chart: string): Reason | undefined {
    const { repo } = this.fleet;
    const users = this.sources.filter(({ source, folder }) => folder === chart || source.reads.includes(path));
    const isRendered = /^(templates|crds|charts|ci|tests)\//.test(posix.relative(chart, path));
    const takesFiles = repo.files.some((each) => isWithin(each, chart) && repo.text(each).includes('.Files'));
    const isOnlyChart = users.every(({ source, folder }) => source.tool === 'helm' && folder === chart);
    if (isRendered || takesFiles || users.length === 0 || !isOnlyChart) return undefined;
    return { why: 'chart', folder: chart, applications: users.map(({ application }) => application) };
  }

  /**
   * Skips a source with an `exclude`, which is deliberate, and one for the repository root, which holds all sorts of
   * files.
   */
  private inDirectory(path: string): Reason | undefined {
    const around = this.sources.filter(
      ({ source, folder }) => source.tool === 'directory' && folder !== '.' && isWithin(path, folder),
    );
    const [nearest] = around.toSorted((a, b) => b.folder.length - a.folder.length);
    if (!nearest || around.some(({ source }) => stringAt(source.value, 'directory', 'exclude'))) return undefined;
    const { folder, source } = nearest;
    const isReached = posix.dirname(path) === folder || at(source.value, 'directory', 'recurse') === true;
    const applications = around.flatMap((each) => (each.folder === folder ? each.application : []));
    return { why: hasWrongEnding(path) ? 'ending' : isReached ? 'include' : 'subfolder', folder, applications };
  }

  private besideDeployed(path: string, base: Repo): Reason | undefined {
    const { repo } = this.fleet;
    const own = ancestorsOf(path).findLast((each) => base.kind(each) === 'missing');
    if (!own || this.folders.has(own) || /\/(example|sample)s\//.test(path)) return undefined;
    if (repo.kind(posix.join(own, 'Dockerfile')) === 'file') return undefined;
    const folder = posix.dirname(own);
    const siblings = repo
      .list(folder)
      .map((name) => posix.join(folder, name))
      .filter((each) => base.kind(each) === 'directory');
    const deployed = siblings.filter((each) => this.folders.has(each));
    const isUsual = folder !== '.' && deployed.length >= 2 && deployed.length * 4 >= siblings.length * 3;
    const isBuilt = this.files.has(kustomizationIn(repo, folder) ?? '');
    return isUsual || (isBuilt && folder !== '.') ? { why: 'beside', folder, applications: [] } : undefined;
  }
}
