import { posix } from 'node:path';
import page from '../../docs/rules/orphan-file.md';
import { declaredNamespaces } from '../cluster/namespaces.ts';
import { editedPaths } from '../diff/hunks.ts';
import type { FleetDiff } from '../diff/model.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { droppedFiles, unrecursedFiles } from '../fleet/files/dropped.ts';
import { type StrandedFile, strandedFiles } from '../fleet/files/stranded.ts';
import { isNewFile, isSpareCopy, unlistedFiles } from '../fleet/files/unlisted.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { isWithin } from '../repo/repo.ts';
import { plural } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';
import { sameValue } from '../yaml/value.ts';

export const orphanFile: Rule = {
  id: 'orphan-file',
  severity: 'notice',
  page,
  needsBase: 'partly',
  *repository(fleet, { diff }) {
    const dropped = diff ? droppedFiles(fleet, diff.base, editedPaths(diff)) : [];
    const isDropped = (path: string) => dropped.some((each) => each.path === path);
    const unlisted = [...dropped, ...unlistedFiles(fleet).filter(({ path }) => !isDropped(path))];
    for (const { path, resources, list, applications } of unlisted) {
      const isOfChange =
        dropped.some((each) => each.path === path && !each.isRetired) ||
        (diff && isNewFile(diff.base.repo, fleet.repo, path));
      yield {
        ...about(resources),
        severity:
          isOfChange &&
          holdsUndeployed(fleet, { resources, applications }) &&
          !hasNewMissingPath(posix.dirname(path), diff)
            ? 'warning'
            : undefined,
        sharedCause: isDropped(path) ? list.file : undefined,
        message: `Nothing lists ${path}, so ${neverApplied(resources)}.`,
        help: `Add it to resources or patches in ${list.file}, or delete it. If it is left out on purpose, name it in a comment there.`,
        related: [{ place: list, label: 'the kustomization' }],
        applications,
      };
    }
    const stranded = diff && [
      ...strandedFiles(fleet, diff.base, editedPaths(diff)),
      ...diff.compared.flatMap(({ before, after }) => unrecursedFiles(fleet, before, after)),
    ];
    for (const file of stranded ?? []) {
      const { path, resources, why, folder, applications } = file;
      if (unlisted.some((each) => each.path === path)) continue;
      const [cause, help] = wordsFor(file);
      yield {
        ...about(resources),
        severity: holdsUndeployed(fleet, file) && !hasNewMissingPath(folder, diff) ? 'warning' : undefined,
        message: `${cause}, so ${neverApplied(resources)}.`,
        help,
        sharedCause: `${why} ${folder}`,
        applications,
      };
    }
  },
};

type Resources = StrandedFile['resources'];

/** It holds something that the cluster does not get in another way. */
function holdsUndeployed(
  fleet: Fleet,
  { resources, applications }: Pick<StrandedFile, 'resources' | 'applications'>,
): boolean {
  const isCreated = ({ kind, name, value }: Resource) =>
    kind === 'Namespace' && sameValue(value.metadata, { name }) && declaredNamespaces(fleet).has(name);
  return resources.some((each) => !isCreated(each) && !isSpareCopy(fleet.repo, each, applications));
}

/** The change also names a path in that folder which does not exist. render-error tells that side of the same slip. */
function hasNewMissingPath(folder: string, diff: FleetDiff | undefined): boolean {
  const missingIn = (application: Application | undefined) =>
    (application?.sources ?? [])
      .flatMap(({ problems }) => problems)
      .flatMap((each) => (each.code === 'path-missing' || each.code === 'file-missing' ? each.arguments.path : []));
  return (diff?.changes ?? []).some(({ before, after }) =>
    missingIn(after).some((path) => isWithin(path, folder) && !missingIn(before).includes(path)),
  );
}

function about([first]: Resources): Pick<Match, 'place' | 'identity'> {
  return { place: placeOf(first.origin, 'kind'), identity: [named(`${first.kind} ${first.name}`)] };
}

function neverApplied([first, ...rest]: Resources): string {
  if (first.kind === 'Kustomization' && first.group !== 'kustomize.toolkit.fluxcd.io') return 'Argo CD never builds it';
  const more = rest.length > 0 ? ` and ${rest.length} more ${plural(rest.length, 'object')}` : '';
  return `Argo CD never applies its ${describeResource(first)}${more}`;
}

function wordsFor({ path, why, folder }: StrandedFile): [cause: string, help: string] {
  switch (why) {
    case 'chart':
      return [`${path} lies in a chart, outside its templates`, `Move it to ${folder}/templates.`];
    case 'subfolder':
      return [
        `${path} lies below ${folder}, whose source reads no subfolder`,
        'Move it up, or set directory.recurse: true in the source.',
      ];
    case 'include':
      return [
        `The directory.include of the source for ${folder} does not match ${path}`,
        'Rename it, or widen the pattern.',
      ];
    case 'ending':
      return [`The name of ${path} does not end in .yaml, .yml or .json`, 'Rename it.'];
    case 'beside':
      return [
        `Other parts of ${folder} are deployed, but nothing reads ${path}`,
        'Add its folder to a kustomization, or give it an Application.',
      ];
  }
}
