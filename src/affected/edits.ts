import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import type { ProjectLookup } from '../argo/project/lookup.ts';
import { editedPaths } from '../diff/hunks.ts';
import type { FleetDiff, Pair } from '../diff/model.ts';
import { rendersAlike } from '../diff/resources.ts';
import { type Application, type ArgoObject, isSkipped, type Source } from '../fleet/model.ts';
import { once } from '../memo.ts';
import type { RenderPlan } from '../render/index.ts';
import { ancestorsOf } from '../repo/repo.ts';
import { shortHash } from '../text.ts';
import { filesWriting } from './reach.ts';

/** An Application that is not the same on both sides, in itself, in its render or in what it is checked under. */
export type Edit = Partial<Pair<Application>>;

/** Tells the plans that an edited file may bear on. */
export function touchTest(edited: ReadonlySet<string>): (plan: RenderPlan) => boolean {
  const folders = new Set([...edited].flatMap((path) => [path, ...ancestorsOf(path)]));
  return ({ reads, unseenFolders }) =>
    reads.some((path) => edited.has(path)) || unseenFolders.some((folder) => folders.has(folder));
}

export function editsOf(diff: FleetDiff): Edit[] {
  const { base, head, applications } = diff;
  const edited = editedPaths(diff);
  const changing = new Set(diff.changes.map(({ application }) => application));
  // Settings can exclude or suppress by path, so it matters where a manifest stands.
  const mayHaveMoved =
    head.settings.exclude.length + head.settings.suppress.length > 0 &&
    [...edited].some((path) => !base.repo.entries.has(path));
  const readsEdited = ({ sources }: Application) => sources.some(({ reads }) => reads.some((path) => edited.has(path)));
  const isSame = (before: Application, after: Application) =>
    !changing.has(after) &&
    circumstancesOf(before) === circumstancesOf(after) &&
    (isSkipped(after) ? plansAlike(before.sources, after.sources) : rendersAlike({ before, after })) &&
    isSkipped(before) === isSkipped(after) &&
    !readsEdited(after) &&
    (!mayHaveMoved || String(filesWriting(before)) === String(filesWriting(after)));
  return [
    ...base.applications.flatMap((before) => (applications.after.has(before) ? [] : [{ before }])),
    ...head.declared.flatMap((after): Edit[] => {
      const before = applications.before.get(after);
      return before && isSame(before, after) ? [] : [{ before, after }];
    }),
  ];
}

function plansAlike(before: readonly Source[], after: readonly Source[]): boolean {
  return after.every(({ skipped }, index) => skipped?.key() === before[index]?.skipped?.key());
}

/** Where it stands in the fleet, and what it rests on. */
export function standingOf(application: Application): string {
  const { name, namespace, argocd, cluster, root, parent, set, sources } = application;
  const assumptions = [application, ...sources].flatMap((each) => each.assumptions.map(({ kind }) => kind));
  return [name, namespace, argocd, cluster, root.path, parent?.name, set?.name, ...assumptions].join('\n');
}

/** All that it is checked under, besides its manifest and its resources. */
export function circumstancesOf(application: Application): string {
  return [standingOf(application), digestOfCms(application.cms), digestOfProject(application.project)].join('\n');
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
    const projects = lookup.candidates.map(({ definition: { value, assumptions }, ...lists }) => [
      value,
      assumptions.map(({ kind }) => kind),
      lists,
    ]);
    return shortHash(JSON.stringify(projects, (key, value) => (key === 'origin' ? undefined : value)));
  });
}
