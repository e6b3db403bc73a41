import { posix } from 'node:path';
import { readArgocdCm } from '../../argo/cm/argocd-cm.ts';
import { dropsServerConfig, sourcePieces } from '../../argo/cm/chart-values.ts';
import { cmPiecesIn } from '../../argo/cm/documents.ts';
import type { CmEntry } from '../../argo/cm/entry.ts';
import { argocdCmName, type CmPiece, isConfigMap, isOperatorResource, mergePieces } from '../../argo/cm/layer.ts';
import type { Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { holdsChart, kustomizationIn, kustomizationReads } from '../../render/index.ts';
import { ancestorsOf, type Repo } from '../../repo/repo.ts';
import type { Manifest } from '../../yaml/documents.ts';
import { type Located, placeOf } from '../../yaml/origin.ts';
import { isEnvironmentValues, versionsAsked } from '../chart-values.ts';
import type { Installation, Root } from '../model.ts';
import { PieceFinder } from './cm-layers.ts';

/** A root, or one source of an Application. */
interface Unit {
  root: Root;
  resources: readonly Resource[];
  reads: readonly string[];
  complete: boolean;
  /** The Application's source, for its inline values. */
  source?: Located;
}

interface Search {
  repo: Repo;
  /** The `argocdVersion` setting. */
  version?: string;
  units: readonly Unit[];
  /** Files that may configure Argo CD and that no unit reads. */
  loose: readonly string[];
}

/** Every distinct argocd-cm of the repository, built or not. */
export function findInstallations({ repo, version, units, loose }: Search): Installation[] {
  const files = new PieceFinder(repo);
  const found = new Map<string, Installation & { roots: Set<Root>; documents: Manifest[] }>();
  const add = (pieces: readonly CmPiece[], root?: Root) => {
    if (pieces.length === 0) return;
    const { entries, shadowed } = mergePieces(pieces);
    const key = signature([...entries, ...shadowed.map(({ lost }) => lost)]);
    const installation = once(found, key, () => ({
      cm: readArgocdCm(entries, version),
      roots: new Set<Root>(),
      shadowed,
      documents: [],
    }));
    if (root) installation.roots.add(root);
    for (const { document } of pieces) {
      if (!installation.documents.some(({ value }) => value === document.value)) installation.documents.push(document);
    }
  };
  for (const unit of units) {
    for (const pieces of unitStacks(unit, files)) add(inForce(repo, pieces, unit), unit.root);
  }
  for (const pieces of looseStacks(repo, loose, files)) add(inForce(repo, pieces));
  return [...found.values()];
}

/** `server.config` counts unless the chart is known to be too new for it. A loose file belongs to the chart beside it. */
function inForce(repo: Repo, pieces: readonly CmPiece[], unit?: Unit): CmPiece[] {
  return pieces.filter(({ legacy, document }) => {
    if (!legacy) return true;
    const folder = posix.dirname(placeOf(document.origin).file);
    const paths = unit?.reads ?? [posix.join(folder, 'Chart.yaml'), kustomizationIn(repo, folder) ?? []].flat();
    return !versionsAsked(repo, 'argo-cd', paths, unit?.source).some(dropsServerConfig);
  });
}

/** Places count, so that a fault copied into two files is reported in both. */
function signature(entries: readonly CmEntry[]): string {
  return JSON.stringify(entries.map(({ key, value, origin }) => [key, value, placeOf(origin)]));
}

/** The pieces of each installation that a unit makes. */
function unitStacks({ resources, reads, complete, source }: Unit, files: PieceFinder): CmPiece[][] {
  const built = resources
    .filter(({ value }) => isConfigMap(value, argocdCmName) || isOperatorResource(value))
    .flatMap((resource) => cmPiecesIn(resource));
  const written = [...files.inReads(reads), ...(source ? sourcePieces(source) : [])];
  const isWritten = (piece: CmPiece) => written.some(({ document }) => document.value === piece.document.value);
  if (!complete || built.length === 0) return [[...built.filter((piece) => !isWritten(piece)), ...written]];
  return built.map((piece) => (isWritten(piece) ? [piece] : traced(piece, written)));
}

/** Points each key of a built argocd-cm at the values file or patch that set it, and lists those documents after it. */
function traced(built: CmPiece, written: readonly CmPiece[]): CmPiece[] {
  const setters = written.flatMap(({ changes }) => changes);
  const changes = built.changes.map((change) => {
    const equals = setters.filter(({ key, value }) => key === change.key && value === change.value);
    // The operator's resource can hold one value twice, and then only its own origin tells them apart.
    const setter = isOperatorResource(built.document.value) ? undefined : equals.at(-1);
    return setter ? { ...change, origin: setter.origin } : change;
  });
  return [{ ...built, changes }, ...written.map(({ document }) => ({ changes: [], document }))];
}

/** Loose documents stand alone, unless a kustomization or a chart lays them over others. */
function looseStacks(repo: Repo, loose: readonly string[], files: PieceFinder): CmPiece[][] {
  const builds = new Map<string, readonly string[]>();
  const stacks: CmPiece[][] = [];
  const overlaid = new Set(loose.flatMap((path) => chartDefaults(repo, path) ?? []));
  for (const path of loose) {
    const documents = files.inFile(path);
    if (documents.length === 0 || overlaid.has(path)) continue;
    const defaults = chartDefaults(repo, path);
    const build = defaults ? undefined : enclosingBuild(repo, path);
    if (defaults) stacks.push(files.inReads([defaults, path]));
    else if (build) builds.set(build.file, build.reads);
    else stacks.push(...documents.map(({ pieces }) => pieces));
  }
  for (const path of overlaid) {
    if (!loose.some((other) => chartDefaults(repo, other) === path && files.inFile(other).length > 0)) {
      stacks.push(files.inReads([path]));
    }
  }
  const isBase = (file: string) => [...builds].some(([other, reads]) => other !== file && reads.includes(file));
  const tops = [...builds].filter(([file]) => !isBase(file));
  return [...stacks, ...(tops.length > 0 ? tops : [...builds]).map(([, reads]) => files.inReads(reads))];
}

/** The `values.yaml` that the values of an environment lie over. */
function chartDefaults(repo: Repo, path: string): string | undefined {
  const { dir, base } = posix.parse(path);
  const isOverlay = isEnvironmentValues(base) && holdsChart(repo, dir);
  return isOverlay ? posix.join(dir, 'values.yaml') : undefined;
}

/** The nearest kustomization at or above a file that reads it. */
function enclosingBuild(repo: Repo, path: string): { file: string; reads: readonly string[] } | undefined {
  for (const directory of ancestorsOf(path)) {
    const file = kustomizationIn(repo, directory);
    const reads = file ? kustomizationReads(repo, directory) : [];
    if (file && reads.includes(path)) return { file, reads };
  }
  return undefined;
}
