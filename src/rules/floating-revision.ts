import page from '../../docs/rules/floating-revision.md';
import { ownerOf } from '../analysis/owner.ts';
import { isPinned } from '../argo/revision.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { stringAt } from '../yaml/value.ts';

export const floatingRevision: Rule = {
  id: 'floating-revision',
  severity: 'off',
  page,
  *application(application) {
    for (const { value, origin, local } of application.sources) {
      const [chart, revision] = [stringAt(value, 'chart'), stringAt(value, 'targetRevision')];
      if (local || hasUnknown(revision) || isPinned(revision, chart !== '')) continue;
      const what = chart ? `chart ${chart}` : 'another repository';
      yield {
        place: placeOf(origin, 'targetRevision'),
        identity: [named(ownerOf(application)), chart, stringAt(value, 'path')],
        message: `${ownerOf(application)} follows ${revision || 'HEAD'} of ${what}, so what it deploys can change with no commit here.`,
        help: chart ? 'Name an exact version.' : 'Name a version tag or a commit.',
        applications: [application],
      };
    }
  },
};
