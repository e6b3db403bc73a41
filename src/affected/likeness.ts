import { applyModeOf } from '../argo/apply-mode.ts';
import type { Assumption } from '../argo/assumption.ts';
import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import { isHook, syncStepOf } from '../argo/hooks.ts';
import type { ProjectLookup } from '../argo/project/lookup.ts';
import type { Difference } from '../cluster/concerns.ts';
import type { Pair } from '../diff/model.ts';
import type { Application, ArgoObject, PlannedApplication, PlannedSource } from '../fleet/model.ts';
import { type Resource, resourceKey } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import type { Edits } from '../repo/edits.ts';
import { shortHash } from '../text.ts';
import { type JsonObject, objectAt, sameValue } from '../yaml/value.ts';

/** Whether two versions of an Application are rendered from the same inputs. */
export function arePlannedAlike({ before, after }: Pair<PlannedApplication>, edits: Edits): boolean {
  const isAlike = (now: PlannedSource, index: number) => {
    const old = before.sources[index];
    if (!old || old.plan === now.plan) return old !== undefined;
    const isEdited = ({ reads, unseenFolders }: PlannedSource) =>
      [...reads, ...unseenFolders].some((path) => edits.reachesInto(path));
    return sameValue(old.value, now.value) && !isEdited(old) && !isEdited(now) && old.plan.key() === now.plan.key();
  };
  return before.sources.length === after.sources.length && after.sources.every(isAlike);
}

/**
 * Whether the rules would treat the same resource alike in both versions: the manifests are equal but for their
 * sources, and so are the parent, project, argocd-cm and assumptions.
 */
export function areJudgedAlike({ before, after }: Pair<PlannedApplication>): boolean {
  const fields = ['name', 'namespace', 'argocd', 'cluster'] as const;
  return (
    fields.every((field) => before[field] === after[field]) &&
    before.root.path === after.root.path &&
    before.parent?.name === after.parent?.name &&
    before.set?.name === after.set?.name &&
    (before.value === after.value || sameValue(withoutSources(before.value), withoutSources(after.value))) &&
    (before.origin === after.origin || !(before.duplicates || after.duplicates)) &&
    doubtsOf(before) === doubtsOf(after) &&
    digestOfCms(before.cms) === digestOfCms(after.cms) &&
    digestOfProject(before.project) === digestOfProject(after.project)
  );
}

/**
 * Whether both versions read the same files and met the same problems. Files matter, since `exclude` and suppressions
 * go by path.
 */
export function areRenderedAlike({ before, after }: Pair<Application>): boolean {
  const outlineOf = ({ sources }: Application) =>
    JSON.stringify(sources.map(({ reads, problems }) => [reads, problems.map(({ code }) => code)]));
  return doubtsOf(before) === doubtsOf(after) && outlineOf(before) === outlineOf(after);
}

/** The resources that are added, removed or edited. An edited one is given in both versions. */
export function differencesBetween(before: readonly Resource[], after: readonly Resource[]): Difference[] {
  const olds = new Set(before);
  return groupBy([...before, ...after], resourceKey).flatMap((copies) => {
    const [was, is] = [copies.filter((each) => olds.has(each)), copies.filter((each) => !olds.has(each))];
    const differs = (test: (a: JsonObject, b: JsonObject) => boolean) =>
      was.length !== is.length || was.some(({ value }, index) => !test(value, is[index]?.value ?? {}));
    if (!differs(sameValue)) return [];
    const comesOrGoes = differs((a, b) => isHook(a) === isHook(b) && !syncStepOf(a) === !syncStepOf(b));
    return copies.map((resource) => ({ resource, comesOrGoes }));
  });
}

function withoutSources(value: JsonObject): JsonObject {
  return { ...value, spec: { ...objectAt(value, 'spec'), source: null, sources: null } };
}

function doubtsOf({ assumptions, sources }: PlannedApplication): string {
  const kindsOf = (all: readonly Assumption[]) => (all.length > 0 ? String(all.map(({ kind }) => kind)) : '');
  return sources.reduce((text, source) => `${text} ${kindsOf(source.assumptions)}`, kindsOf(assumptions));
}

const digests = new WeakMap<object, string>();

function digestOfCms(cms: readonly ArgocdCm[]): string {
  const digestOf = (cm: ArgocdCm) =>
    once(digests, cm, () =>
      shortHash(JSON.stringify(Array.from(cm.entries.values(), ({ key, value }) => [key, value]))),
    );
  return once(digests, cms, () => shortHash(cms.map(digestOf).join()));
}

function digestOfProject(lookup: ProjectLookup<ArgoObject>): string {
  return once(digests, lookup, () => {
    const projects = lookup.candidates.map(({ definition: { value, assumptions, parent }, ...lists }) => [
      value,
      // Replacing the project `default` takes its built-in lists away.
      parent !== undefined && applyModeOf(parent.value, value, value).replace,
      assumptions.map(({ kind }) => kind),
      lists,
    ]);
    return shortHash(
      JSON.stringify([projects, lookup.isDistant, lookup.misplaced?.namespace], (key, value) =>
        key === 'origin' ? undefined : value,
      ),
    );
  });
}
