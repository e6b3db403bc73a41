import { posix } from 'node:path';
import { countSourcesOf, isDeployed, isRepositoryInUse, isRevisionInUse } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { unresolvedPin } from '../../diff/coverage.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { nearest } from '../../nearest.ts';
import { repoKey } from '../../repo/identity.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';

/** The change has a source read a folder of this repository from another one, as a copied Application does. */
export function* foreignRepositories(diff: FleetDiff): Iterable<Match> {
  yield* misspeltUrls(diff);
  yield* otherMainBranch(diff);
  const { base, head, changes } = diff;
  for (const application of changes.flatMap(({ after }) => after ?? []))
    for (const { value, origin, local, namesOtherRevision } of application.sources) {
      const [url, folder] = [stringAt(value, 'repoURL'), posix.join(stringAt(value, 'path'), '.')];
      // Many repositories have a folder such as manifests at their top.
      if (local || namesOtherRevision || 'chart' in value || url === '' || hasUnknown(url) || !folder.includes('/'))
        continue;
      if (head.repo.kind(folder) !== 'directory' || isRepositoryInUse(base, url) || isDeployed(head, folder)) continue;
      yield {
        place: placeOf(origin, 'repoURL'),
        identity: [named(ownerOf(application)), 'repoURL'],
        message: `${ownerOf(application)} reads ${folder} from a repository that no Application used before, while nothing deploys the folder of that name here.`,
        help: 'If this repository is meant, correct repoURL. If the files have moved, delete them here.',
        applications: [application],
        premises: ['values'],
      };
    }
}

/** A source turns from this repository to a URL that is new to Git and much like ours, which most sources still use. */
function* misspeltUrls({ base, head, changes }: FleetDiff): Iterable<Match> {
  for (const { before, after } of changes)
    for (const [index, { value, origin }] of after?.sources.entries() ?? []) {
      const old = before?.sources[index];
      const [was, is] = [stringAt(old?.value, 'repoURL'), stringAt(value, 'repoURL')];
      if (!after || !old?.local || repoKey(was) === repoKey(is) || !nearest(repoKey(is), [repoKey(was)])) continue;
      if (isRepositoryInUse(base, is) || countSourcesOf(head, was) < countSourcesOf(head, is)) continue;
      yield {
        place: placeOf(origin, 'repoURL'),
        identity: [named(ownerOf(after)), 'repoURL'],
        message: `${ownerOf(after)} now reads from ${repoKey(is)}, which no Application used before, while the others still read from ${repoKey(was)}.`,
        help: `Did you mean ${repoKey(was)}?`,
        applications: [after],
        premises: ['values'],
      };
    }
}

/** A source of this repository turns to `master` where the branch is `main`, or the reverse. */
function* otherMainBranch({ base, compared }: FleetDiff): Iterable<Match> {
  for (const { before, after } of compared) {
    const source = unresolvedPin({ before, after });
    const revision = stringAt(source?.value, 'targetRevision');
    if (!source?.namesOtherRevision || !/^(main|master)$/.test(revision) || isRevisionInUse(base, revision)) continue;
    const meant = revision === 'main' ? 'master' : 'main';
    const old = before.sources[after.sources.indexOf(source)];
    if (!old?.local || old.namesOtherRevision || ![meant, 'HEAD', ''].includes(stringAt(old.value, 'targetRevision')))
      continue;
    yield {
      place: placeOf(source.origin, 'targetRevision'),
      identity: [named(ownerOf(after)), 'targetRevision'],
      message: `${ownerOf(after)} now follows ${revision}, which is not the branch of this checkout, and which no Application followed before.`,
      help: `Did you mean ${meant}? If the branch is being renamed, suppress this finding.`,
      sharedCause: revision,
      applications: [after],
      premises: ['values'],
    };
  }
}
