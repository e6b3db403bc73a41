import { posix } from 'node:path';
import { UsageError } from '../../config/options.ts';
import type { Settings } from '../../config/settings.ts';
import { chartReads, holdsChart, kustomizationNames, kustomizationReads } from '../../render/index.ts';
import { ancestorsOf, type Repo } from '../../repo/repo.ts';
import { at } from '../../yaml/value.ts';
import { isEnvironmentValues } from '../chart-values.ts';
import type { Root } from '../model.ts';
import { kustomizationProblems } from './broken-kustomizations.ts';
import type { Survey } from './survey.ts';

/** Something that may be applied by hand. */
export interface Candidate {
  kind: Root['kind'];
  /** The root's name: its path; for a chart, its values file. */
  path: string;
  /** The folder to build, or the file to read. */
  target: string;
  valueFiles: readonly string[];
  /** If another root reads all of these files, it deploys this candidate, which is then no root. */
  entries: readonly string[];
  /** Named by the `roots` setting, so its values are known to be the real ones. */
  declared: boolean;
}

const chartFolderNames = ['templates', 'crds'];

/** How the files of a repository hang together. */
export class Layout {
  /** The kustomizations that no other includes, with the files that each reads. */
  readonly overlays: { file: string; reads: readonly string[] }[];
  private readonly included: ReadonlySet<string>;
  /** Where the templates/ and crds/ of charts really are, since those may be links. */
  private readonly chartFolders: ReadonlySet<string | undefined>;

  constructor(
    private readonly repo: Repo,
    private readonly survey: Survey,
  ) {
    const isComponent = (file: string) => /^kind: ["']?Component/m.test(repo.text(file));
    const all = survey.kustomizations
      .filter((file) => !isComponent(file))
      .map((file) => ({ file, reads: kustomizationReads(repo, posix.dirname(file)) }));
    this.chartFolders = new Set(
      survey.charts.flatMap((file) => chartFolderNames.map((name) => repo.realPath(posix.join(file, '..', name)))),
    );
    this.included = new Set(all.flatMap(({ file, reads }) => reads.filter((path) => path !== file)));
    // Kustomizations that include one another are all kept, so that the cycle is reported.
    const outermost = all.filter(({ file }) => !this.included.has(file));
    const covered = new Set(outermost.flatMap(({ reads }) => reads));
    this.overlays = all.filter(({ file }) => !this.included.has(file) || !covered.has(file));
  }

  /** Whether a file stands by itself: no kustomization reads it, and it is no part of a chart. */
  isLoose(path: string): boolean {
    const name = posix.basename(path);
    if (this.included.has(path) || kustomizationNames.includes(name) || /^Chart\.yaml$|\.tpl$/.test(name)) return false;
    if (ancestorsOf(path).some((folder) => folder !== '.' && this.chartFolders.has(folder))) return false;
    const parts = path.split('/');
    const isChart = (length: number) => holdsChart(this.repo, parts.slice(0, length).join('/'));
    return !parts.some((part, index) => chartFolderNames.includes(part) && isChart(index));
  }

  /** The loose files, outermost kustomizations and charts that read one of the wanted files. */
  candidates(wanted: (path: string) => boolean): Candidate[] {
    const { repo } = this;
    const files = repo.files.filter((path) => wanted(path) && this.isLoose(path)).map(fileCandidate);
    const looseFolders = new Set(files.map(({ path }) => posix.dirname(path)));
    const overlays = this.overlays
      .filter(
        ({ file, reads }) =>
          reads.some(wanted) || (looseFolders.has(posix.dirname(file)) && mayMeanFileBeside(repo, file)),
      )
      .map(({ file }) => overlayCandidate(file));
    const charts = this.survey.charts.map(posix.dirname).flatMap((chart) => {
      if (/^type: ["']?library/m.test(repo.text(posix.join(chart, 'Chart.yaml')))) return [];
      const values = repo.list(chart).filter(isEnvironmentValues);
      const paths = values.map((name) => posix.join(chart, name));
      const counts = (path: string) => !this.isLoose(path) || posix.basename(path).includes('values');
      if (![...chartReads(repo, chart), ...paths].some((path) => wanted(path) && counts(path))) return [];
      const plain = values.filter((name) => !at(repo.documents(posix.join(chart, name))[0]?.value, 'sops'));
      // A name such as example-values.yaml does not show that the defaults are never installed.
      const defaults = plain.some((name) => name.startsWith('values-')) ? [] : [chartCandidate(chart, [])];
      return [...defaults, ...plain.map((name) => chartCandidate(chart, [name]))];
    });
    return [...files, ...overlays, ...charts];
  }
}

/**
 * Whether the kustomization names a missing manifest or does not parse, and so may mean an unlisted file in its folder.
 */
function mayMeanFileBeside(repo: Repo, kustomization: string): boolean {
  return kustomizationProblems(repo, kustomization).some(
    (problem) => problem.code !== 'kustomization-entry-missing' || /\.(ya?ml|json)$/.test(problem.arguments.path),
  );
}

/** The `roots` setting as candidates. */
export function declaredCandidates(repo: Repo, roots: NonNullable<Settings['roots']>): Candidate[] {
  return roots.map((root) => {
    const { path, valueFiles } = typeof root === 'string' ? { path: root, valueFiles: [] } : root;
    const real = repo.realPath(path) ?? '';
    const kind = real === '' ? 'outside' : repo.kind(real);
    if (kind !== 'file' && kind !== 'directory') {
      throw new UsageError(`The roots setting names ${path}, which is not in the repository.`);
    }
    const names = repo.list(real);
    const kustomization = kustomizationNames.find((name) => names.includes(name));
    let candidate: Candidate = { ...fileCandidate(real), kind };
    if (kustomization && valueFiles.length === 0) candidate = overlayCandidate(posix.join(real, kustomization));
    else if (names.includes('Chart.yaml')) candidate = chartCandidate(real, valueFiles);
    else if (valueFiles.length > 0)
      throw new UsageError(`The roots setting gives valueFiles for ${path}, which is no chart.`);
    return { ...candidate, declared: true };
  });
}

function fileCandidate(path: string): Candidate {
  return { kind: 'file', path, target: path, valueFiles: [], entries: [path], declared: false };
}

function overlayCandidate(file: string): Candidate {
  return { ...fileCandidate(posix.dirname(file)), kind: 'kustomization', entries: [file] };
}

function chartCandidate(chart: string, valueFiles: readonly string[]): Candidate {
  const values = valueFiles.map((name) => posix.join(name.startsWith('/') ? '.' : chart, name));
  const entries = [posix.join(chart, 'Chart.yaml'), ...values];
  const path = values.at(-1) ?? posix.join(chart, 'values.yaml');
  return { kind: 'chart', path, target: chart, valueFiles, entries, declared: false };
}
