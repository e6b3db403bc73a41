import { posix } from 'node:path';
import { ownerOf } from '../../analysis/owner.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { annotation } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';

const annotationKey = 'argocd-image-updater.argoproj.io/write-back-target';

/** Image Updater's target counts from the source's path. The change writes one that counts from the repository root. */
export function* misplacedWriteBacks({ head: { repo }, changes }: FleetDiff): Iterable<Match> {
  for (const { before, after } of changes) {
    const target = after ? annotation(after.value, annotationKey) : '';
    const [source, other] = after?.sources ?? [];
    if (!after || !source?.local || other || (before && annotation(before.value, annotationKey) === target)) continue;
    const [, form, path = ''] = /^(helmvalues|kustomization):([\w-][\w./-]*)$/.exec(target) ?? [];
    const meant = posix.join(stringAt(source.value, 'path'), path);
    if (!form || repo.kind(posix.join(path, '.')) === 'missing' || repo.kind(posix.dirname(meant)) !== 'missing')
      continue;
    yield {
      place: placeOf(after.origin, 'metadata', 'annotations', annotationKey),
      identity: [named(ownerOf(after)), 'write-back-target'],
      message: `Image Updater looks for the write-back target of ${ownerOf(after)} at ${meant}, which does not exist. Its updates will not be deployed.`,
      help: `Write ${form}:/${path}, which counts from the repository root.`,
      applications: [after],
      premises: ['values'],
    };
  }
}
