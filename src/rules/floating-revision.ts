import page from '../../docs/rules/floating-revision.md';
import { ownerOf } from '../analysis/owner.ts';
import type { Rule } from '../findings/rule.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';

const exactVersion = /^=?v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const commitOrDigest = /^(sha256:)?[\da-f]{7,64}$/;
/** Git cannot tell a tag from a branch offline. A name that ends in a full version is taken for a tag. */
const versionTag = /^refs\/tags\/|^v\d+\.\d+$|^[\w./@-]*\d\.\d+\.\d[\w.+-]*$/;

export const floatingRevision: Rule = {
  id: 'floating-revision',
  severity: 'off',
  page,
  *check(fleet) {
    for (const application of fleet.applications) {
      for (const { value, origin, local } of application.sources) {
        const [chart, revision] = [stringAt(value, 'chart'), stringAt(value, 'targetRevision')];
        if (local || hasUnknown(revision) || isPinned(revision, chart !== '')) continue;
        const what = chart ? `chart ${chart}` : 'another repository';
        yield {
          place: placeOf(origin, 'targetRevision'),
          identity: [ownerOf(application), chart, stringAt(value, 'path')],
          message: `${ownerOf(application)} follows ${revision || 'HEAD'} of ${what}, so what it deploys can change with no commit here.`,
          help: chart ? 'Name an exact version.' : 'Name a version tag or a commit.',
          applications: [application],
        };
      }
    }
  },
};

function isPinned(revision: string, isChart: boolean): boolean {
  if (revision.length > 255) return false;
  return exactVersion.test(revision) || commitOrDigest.test(revision) || (!isChart && versionTag.test(revision));
}
