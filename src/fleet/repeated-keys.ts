import { posix } from 'node:path';
import { matchDoublestar } from '../argo/glob.ts';
import { Memo, once } from '../memo.ts';
import { isKustomizationFile } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import { duplicatesOf, type LocatedDuplicate } from '../yaml/documents.ts';
import { listAt, stringAt, stringsAt } from '../yaml/value.ts';
import type { Fleet, PlannedApplication, PlannedSource } from './model.ts';

type Use = [path: string, role: FileRole];

export type FileRole = 'kustomization' | 'values' | 'chart' | 'override' | 'generator' | 'manifest';

/** A document with keys that are written twice, in a file that is parsed to make the fleet. */
export interface RepeatedKeys {
  readonly role: FileRole;
  /** The kind and name of a manifest; else empty. */
  readonly object: string;
  readonly duplicates: readonly LocatedDuplicate[];
  /** Those that the file is read for. */
  readonly applications: readonly PlannedApplication[];
}

/**
 * The repeated keys in the files of roots, sets and `readers`. Only files that a tool parses count, not templates or
 * the data of a ConfigMap. Kustomize's resources and patches are left out, since it refuses a repeated key in them.
 */
export function repeatedKeysOf({ repo, sets, roots }: Fleet, readers: readonly PlannedApplication[]): RepeatedKeys[] {
  const files = new Map<string, { role: FileRole; applications: Set<PlannedApplication> }>();
  const note = ([path, role]: Use, applications: readonly PlannedApplication[]) => {
    const file = once(files, path, () => ({ role, applications: new Set<PlannedApplication>() }));
    for (const application of applications) file.applications.add(application);
  };
  const uses = new Memo<Use[]>();
  for (const application of readers) {
    for (const source of application.sources) {
      const key = `${source.tool} ${stringsAt(source.value, 'helm', 'valueFiles').join('\n')}`;
      for (const use of uses.get(source.reads, key, () => usesOf(repo, source))) note(use, [application]);
    }
  }
  for (const { expansion, applications } of sets) {
    for (const path of expansion.reads.files) note([path, 'generator'], applications);
  }
  for (const { kind, reads } of roots) {
    if (kind === 'kustomization') for (const use of kustomizeUses(repo, reads)) note(use, []);
  }
  return [...files].flatMap(([path, { role, applications }]) =>
    repo
      .documents(path)
      .filter(({ value, duplicates }) => duplicates.length > 0 && (role !== 'manifest' || stringAt(value, 'kind')))
      .map((document) => {
        const [kind, name] = [stringAt(document.value, 'kind'), stringAt(document.value, 'metadata', 'name')];
        const object = role === 'manifest' ? `${kind} ${name}`.trimEnd() : '';
        return { role, object, duplicates: duplicatesOf(document), applications: [...applications] };
      }),
  );
}

function usesOf(repo: Repo, { tool, reads, value }: PlannedSource): Use[] {
  const isOverride = (path: string) => posix.basename(path).startsWith('.argocd-source');
  const overrides = reads.filter(isOverride).map((path): Use => [path, 'override']);
  if (tool === 'kustomize') return [...overrides, ...kustomizeUses(repo, reads)];
  if (tool === 'directory')
    return reads.flatMap((path): Use[] =>
      /sonnet$/.test(path) ? [] : [[path, isOverride(path) ? 'override' : 'manifest']],
    );
  return [...overrides, ...helmUses(repo, reads, stringsAt(value, 'helm', 'valueFiles'))];
}

function kustomizeUses(repo: Repo, reads: readonly string[]): Use[] {
  const kustomizations = reads.filter(isKustomizationFile);
  const valueFiles = kustomizations
    .flatMap((path) => listAt(repo.documents(path)[0]?.value, 'helmCharts'))
    .flatMap((chart) => [stringAt(chart, 'valuesFile'), ...stringsAt(chart, 'additionalValuesFiles')]);
  return [...kustomizations.map((path): Use => [path, 'kustomization']), ...helmUses(repo, reads, valueFiles)];
}

/** All of a chart's folder is read, so value files are told from the rest by how their entries end. */
function helmUses(repo: Repo, reads: readonly string[], valueFiles: readonly string[]): Use[] {
  const endings = valueFiles.map((entry) => posix.normalize(entry).replace(/^(\$[\w-]+\/|\.\.\/|\/)+/, ''));
  const isNamed = (path: string) =>
    endings.some((ending) =>
      /[$*?[]/.test(ending)
        ? matchDoublestar(`**/${ending.replace(/\$\{?\w+\}?/g, '*')}`, path)
        : `/${path}`.endsWith(`/${ending}`),
    );
  return reads.flatMap((path): Use[] => {
    const name = posix.basename(path);
    if (name === 'Chart.yaml') return [[path, 'chart']];
    const isDefaults = name === 'values.yaml' && repo.kind(posix.join(path, '../Chart.yaml')) === 'file';
    return isDefaults || isNamed(path) ? [[path, 'values']] : [];
  });
}
