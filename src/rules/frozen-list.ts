import page from '../../docs/rules/frozen-list.md';
import { deadScopesOf } from '../analysis/ignore/dead-scope.ts';
import { deadByText } from '../analysis/ignore/dead-steps.ts';
import { previewOf } from '../analysis/ignore/effects.ts';
import { type Freeze, freezesOf } from '../analysis/ignore/freezing.ts';
import { respect } from '../analysis/ignore/respect.ts';
import { ownerOf } from '../analysis/owner.ts';
import { hasSyncOption, syncOptionsPath } from '../argo/application.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { jqCompileError } from '../ignore/index.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { describeResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { formatPath, listAt } from '../yaml/value.ts';

export const frozenList: Rule = {
  id: 'frozen-list',
  severity: 'warning',
  page,
  async *application(application, { fleet }) {
    if (!hasSyncOption(application.value, respect)) return;
    const working: Freeze[] = [];
    for (const freeze of await freezesOf(application)) {
      const { rule, step, resource } = freeze;
      if (deadByText(rule, step) || (!resource && (await deadScopesOf(rule, fleet, [])).length > 0)) continue;
      if (step.type !== 'jq' || !(await jqCompileError(step.text))) working.push(freeze);
    }
    // The steps of one rule that reach into one list are one cause.
    const causeOf = ({ rule, list }: Freeze) =>
      JSON.stringify([application.ignoreRules.indexOf(rule), rule.key, rule.kind, rule.name, list.at(-1)]);
    for (const [first] of groupBy(working, causeOf)) yield matchOf(first, application);
  },
};

function matchOf({ rule, step, list, resource, hidden }: Freeze, application: Application): Match {
  const { group, kind, name } = rule;
  const field = formatPath(list).replace(/\[\d+\]/g, '[]');
  const subject = resource ? describeResource(resource) : `${kind === '*' ? 'any kind' : kind} ${name}`.trimEnd();
  // Unrendered, a rule for one custom kind implies the list. A built-in kind's is often absent from Git.
  const certain = resource !== undefined || !(isBuiltIn(group, kind) || (group + kind).includes('*'));
  const when = hidden.length > 0 ? '' : ' once the rule matches something there';
  const option = listAt(application.value, ...syncOptionsPath).indexOf(respect);
  return {
    place: placeOf(step.origin),
    identity: [rule.key ?? named(ownerOf(application)), group, kind, name, field],
    severity: certain ? 'warning' : 'notice',
    message: `This rule reaches into the list ${field} of ${subject}, so with ${respect} Argo CD takes that whole list from the cluster${when}. Other changes to it in Git never deploy: the sync succeeds and the Application stays OutOfSync.`,
    help: `Remove ${respect} from this Application, or write the field in Git as the cluster has it and drop the rule. If both are needed, move the resource to an Application of its own.`,
    related: [
      { place: placeOf(application.origin, ...syncOptionsPath, option), label: respect },
      ...(resource ? [{ place: placeOf(resource.origin, ...list), label: 'the list that is frozen' }] : []),
    ],
    applications: [application],
    resource,
    premises: ['spec'],
    preview: resource && hidden.length > 0 ? previewOf(resource, hidden) : undefined,
  };
}
