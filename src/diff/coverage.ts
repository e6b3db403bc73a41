import { posix } from 'node:path';
import { valuesIn } from '../fleet/chart-values.ts';
import { type Application, type Fleet, isWhole, omissionsOf, type PlannedSource, type Source } from '../fleet/model.ts';
import { otherRevisionsOf } from '../fleet/pins.ts';
import { isKustomizationFile } from '../render/index.ts';
import { causeOf } from '../render/problems.ts';
import type { Repo } from '../repo/repo.ts';
import type { Located } from '../yaml/origin.ts';
import { type Json, type JsonObject, listAt, sameValue, stringAt, stringsAt } from '../yaml/value.ts';
import { dependencyKeys, fieldsUnder, picked } from './dependency-values.ts';
import { touchesSource, twinOf } from './inputs.ts';
import type { FleetDiff, Pair } from './model.ts';

/** An Application, and the files that it was rendered from. */
export type RenderedSide = [application: Application, fleet: Pick<Fleet, 'repo'>];

/**
 * Tests whether a resource of `own` is really absent from `other`, and not merely in a part that was not rendered. A
 * part that is unrendered on both sides cannot have gained the resource, as long as the change leaves its inputs alone.
 */
export function resourceAbsenceTest(
  [own, ownFleet]: RenderedSide,
  [other, otherFleet]: RenderedSide,
): (object: Located) => boolean {
  const gaps = other.sources.filter((source) => omissionsOf(source).length > 0);
  if (gaps.length === 0) return () => other.sources.length > 0;
  const isOutOfReach = gaps.every(({ problems }) => problems.every((problem) => causeOf(problem) === 'unseen'));
  if (!isOutOfReach) return () => false;
  const unsure = new Set<JsonObject>();
  for (const gap of gaps) {
    const keys = keysOfGap(gap);
    const twin = own.sources.find((each) => sameValue(fieldsUnder(each, keys), fieldsUnder(gap, keys)));
    if (!twin?.problems.length) return () => false;
    const unseen = unseenPartOf(twin, ownFleet.repo);
    if (unseen !== undefined && unseen === unseenPartOf(gap, otherFleet.repo)) continue;
    for (const { value } of twin.manifests) unsure.add(value);
  }
  return ({ value }) => !unsure.has(value);
}

/** With these problems the local files are still built, and what is left out gets nothing from them but values. */
const builtAround = [
  'chart-not-fetched',
  'git-not-fetched',
  'file-not-fetched',
  'encrypted-values',
  'plugin',
  'kustomize-plugin',
];

/** Where only a chart's dependencies are missing, the keys of its values that reach them. */
function keysOfGap(source: Source): string[] | undefined {
  return omissionsOf(source).every(({ code }) => code === 'chart-not-fetched') ? dependencyKeys(source) : undefined;
}

/** The inputs of a source's unrendered part, as text to compare. Undefined when they are not known. */
function unseenPartOf(source: Source, repo: Repo): string | undefined {
  const [{ tool, reads }, problems, keys] = [source, omissionsOf(source), keysOfGap(source)];
  if (!problems.every(({ code }) => builtAround.includes(code))) return undefined;
  const hasChart = problems.some(({ code }) => code === 'chart-not-fetched' || code === 'encrypted-values');
  const valuesOf = (path: string): readonly Json[] => {
    if (isKustomizationFile(path)) return listAt(repo.documents(path)[0]?.value, 'helmCharts');
    return /(^|\/)(templates|crds)\//.test(path)
      ? []
      : valuesIn(repo, path).map(({ value }) => (keys ? picked(value, keys) : value));
  };
  const hasPlugin = problems.some(({ code }) => code === 'kustomize-plugin');
  const kustomizations = hasPlugin ? reads.filter(isKustomizationFile) : [];
  return JSON.stringify([
    kustomizations.flatMap((path) => generatorInputsOf(repo, path)),
    problems.map((problem) => [problem.code, problem.arguments]),
    tool,
    hasChart ? reads.flatMap(valuesOf) : [],
  ]);
}

/** The configurations of a kustomization's generators, and the digests of the files that they name, as ksops does. */
function generatorInputsOf(repo: Repo, kustomization: string): string[] {
  const filesNamedIn = (text: string) =>
    (text.match(/[\w./-]+/g) ?? []).flatMap((word) => {
      const path = posix.join(kustomization, '..', word);
      const names = repo.kind(path) === 'directory' && /\w/.test(word) ? repo.list(path) : [''];
      return names.map((name) => posix.join(path, name)).filter((each) => repo.kind(each) === 'file');
    });
  const entries = stringsAt(repo.documents(kustomization)[0]?.value, 'generators');
  const configs = [...entries, ...entries.flatMap(filesNamedIn).map((path) => repo.text(path))];
  return [...configs, ...configs.flatMap(filesNamedIn).map((path) => repo.digestOrError(path))];
}

export function isComplete({ before, after }: Partial<Pair<Application>>): boolean {
  return [before, after].every((side) => !side || isWhole(side));
}

/** The first source in which the change edits a part that either side could not render as Argo CD would. */
export function firstUncheckedSource(
  fleets: Pick<FleetDiff, 'base' | 'head'>,
  { before, after }: { before?: Application; after: Application },
): Source | undefined {
  const touchedIn = (application: Application, fleet: Fleet, other: Application | undefined) =>
    application.sources.find((source) =>
      source.problems.some(({ code }) => touchesSource(fleets, code, { application, source, fleet }, other)),
    );
  const own = touchedIn(after, fleets.head, before);
  if (own || !before) return own;
  const earlier = touchedIn(before, fleets.base, after);
  return unresolvedPin({ before, after }) ?? (earlier && (twinOf(earlier, before, after) ?? after.sources[0]));
}

/** The change moves this source to or from a revision that Git does not have as a tag or a commit. */
export function unresolvedPin<S extends PlannedSource>({
  before,
  after,
}: Pair<{ sources: readonly S[] }>): S | undefined {
  const [old, now] = [otherRevisionsOf(before), otherRevisionsOf(after)];
  const isUnresolved = (others: readonly string[]) => (source: S) =>
    source.local && source.namesOtherRevision && !others.includes(stringAt(source.value, 'targetRevision'));
  const left = before.sources.findIndex(isUnresolved(now));
  return after.sources.find(isUnresolved(old)) ?? (left < 0 ? undefined : (after.sources[left] ?? after.sources[0]));
}
