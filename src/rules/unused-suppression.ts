import page from '../../docs/rules/unused-suppression.md';
import type { Suppression } from '../findings/finding.ts';
import type { Rule } from '../findings/rule.ts';
import { beyondComments } from '../findings/suppressions.ts';
import { removeListItem } from '../fixes/edits.ts';
import type { Fleet } from '../fleet/model.ts';
import { nearest } from '../nearest.ts';
import { isWithin } from '../repo/repo.ts';

const id = 'unused-suppression';

export const unusedSuppression: Rule = {
  id,
  severity: 'notice',
  page,
  // What a suppression silences depends on all the Applications that share its line.
  *line(_, { fleet, rules, suppressions }) {
    for (const suppression of suppressions) {
      // A check of one folder does not see the findings that the other suppressions are for.
      if (suppression.rule === id || !isWithin(suppression.place.file, fleet.scope)) continue;
      const fault = faultOf(suppression, rules, fleet);
      const { kind, rule, policy, application = '', path = '', resource, place } = suppression;
      if (fault)
        yield { ...fault, place, identity: [kind, rule, application, path, ...[resource ?? [], policy ?? []].flat()] };
    }
  },
};

function faultOf(suppression: Suppression, rules: readonly Rule[], { settings, settingsOrigin }: Fleet) {
  const { kind, rule: ruleId, resource, reason, silenced, index = 0, lapse } = suppression;
  if (lapse === 'spent') {
    const edits = settingsOrigin && removeListItem(settingsOrigin, ['suppress'], index);
    return {
      message: `This entry accepted the loss of ${resource} in the change that added it, and accepts nothing any more.`,
      help: 'Remove it. To accept another loss of that resource, give it a new reason.',
      fix: edits && { description: 'remove the spent entry', edits, tidies: true as const },
    };
  }
  if (lapse === 'unmerged') {
    const names = ruleId === 'data-loss' ? 'resource or Application' : 'Application, path or resource';
    return {
      message: `This suppression of ${ruleId} names no ${names}, so it counts only once it is merged.`,
      help: 'To accept a finding of this change, name what it is about.',
    };
  }
  const rule = rules.find((each) => each.id === ruleId);
  if (!rule) {
    const guess = nearest(
      ruleId,
      rules.map((each) => each.id),
    );
    return {
      message: `This suppression names ${ruleId}, which is no rule, so it silences nothing.`,
      help: guess ? `Did you mean ${guess}?` : 'Write it as: # argo-lookout: allow RULE -- REASON',
    };
  }
  if (kind === 'comment' && beyondComments.includes(rule.id)) {
    return {
      message: `A comment cannot accept ${ruleId}, so this one silences nothing.`,
      help: 'Remove it, and add an entry that names the resource to suppress in the settings.',
    };
  }
  const canTell = (settings.rules[rule.id] ?? rule.severity) !== 'off' && !rule.needsBase;
  if (canTell && silenced.length === 0) {
    const where =
      kind === 'comment' ? ", or move it to the finding's line, the line above, or above its list item" : '';
    return { message: `This suppression of ${ruleId} silences nothing.`, help: `Remove it${where}.` };
  }
  if (reason !== '') return undefined;
  return {
    message: `This suppression of ${ruleId} gives no reason, so nobody can tell whether it still holds.`,
    help: kind === 'comment' ? 'End the comment with -- and your reason.' : "Say why in the entry's reason.",
  };
}
