import { posix } from 'node:path';
import { Memo, once } from '../memo.ts';
import type { Edits } from '../repo/edits.ts';
import type { Repo } from '../repo/repo.ts';
import { sha256 } from '../text.ts';
import { stringAt } from '../yaml/value.ts';
import { usesTrait } from './helm/traits.ts';
import { isKustomizationFile } from './kustomize/layer.ts';
import type { RenderRequest } from './model.ts';
import type { RenderPlan, ToolPlan } from './plan.ts';
import type { Stage } from './stage.ts';

const touchedStages = new WeakMap<Edits, WeakMap<Stage, boolean>>();

/** Whether a walk over the files of `repo` asked for anything that the edits change. */
export function isWalkTouched(repo: Repo, stage: Stage, edits: Edits, settings = ''): boolean {
  const { probed, listings } = stage.inputs;
  const spellings = (path: string) => [path, repo.realPath(path) ?? path];
  const isEdited = (path: string) => edits.paths.has(path) || edits.changesListing(posix.dirname(path), false);
  return once(
    once(touchedStages, edits, () => new WeakMap()),
    stage,
    () =>
      [...stage.reads, ...filesOf(stage, spareFilesCount(stage, settings))].some((path) =>
        spellings(path).some(isEdited),
      ) ||
      (edits.unsharedFiles.length > 0 &&
        ([...probed].some((path) => spellings(path).some((each) => edits.addsOrRemoves(each))) ||
          [...listings].some(([directory, recursive]) => edits.changesListing(directory, recursive)))),
  );
}

/** What a plugin reads is not known, nor what lies in a closed folder, nor what a source that has no files here would read. */
export function unseenFoldersOf(
  { repo, source }: RenderRequest,
  { tool, reads, stages }: RenderPlan['source'],
): string[] {
  const problems = stages.flatMap((stage) => stage.problems);
  const isOwnFolder = source.local && tool !== 'none' && (tool === 'plugin' || reads.length === 0);
  const hasPlugin = problems.some(({ code }) => code === 'kustomize-plugin');
  return [
    ...(isOwnFolder ? [stringAt(source.value, 'path')] : []),
    ...(hasPlugin ? reads.filter(isKustomizationFile).map(posix.dirname) : []),
    ...problems.flatMap((problem) => (problem.code === 'in-submodule' ? problem.arguments.path : [])),
  ].flatMap((path) => repo.realPath(path) ?? []);
}

const stageKeys = new Memo<string>();

/** A path that is missing, or one more in a listing, bears on a render only through a file or a problem. */
export function keyOf(
  { repo, tracksByAnnotation, source }: RenderRequest,
  tool: string,
  { stages, settings }: ToolPlan,
): string {
  const keys = stages.map((stage) => {
    const withSpares = spareFilesCount(stage, settings);
    return stageKeys.get(stage, String(withSpares), () => {
      const files = filesOf(stage, withSpares).map((path) => [path, repo.digestOrError(path)]);
      return sha256(JSON.stringify([files, stage.problems.map((problem) => [problem.code, problem.arguments])]));
    });
  });
  return sha256(JSON.stringify([tool, settings, keys, tracksByAnnotation, source.pinned?.revision]));
}

function filesOf({ inputs }: Stage, withSpares: boolean): string[] {
  return [...inputs.files, ...(withSpares ? inputs.spareFiles : [])];
}

/** A dependency that is out of sight may read them on its parent's behalf. */
function spareFilesCount(stage: Stage, settings: string): boolean {
  if (stage.inputs.spareFiles.size === 0) return false;
  return stage.wantsDownloads || usesTrait(stage, settings, 'readsFiles');
}
