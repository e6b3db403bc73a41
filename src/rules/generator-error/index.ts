import page from '../../../docs/rules/generator-error.md';
import { aboutSet, describeSet } from '../../analysis/sets/sets.ts';
import type { SetProblem } from '../../appset/problems.ts';
import type { WeighedProblems } from '../../findings/doubt/weighed.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import type { ApplicationSet } from '../../fleet/model.ts';
import { brokenFields } from './broken-fields.ts';
import { idleGenerators } from './idle-generators.ts';

export const generatorError: Rule = {
  id: 'generator-error',
  severity: 'error',
  page,
  set: aboutSet((set, { problems, diff }) =>
    [...failures(set, problems), ...brokenFields(set), ...idleGenerators(set, diff?.sets.before.get(set))].map(
      (match) => tracedToHelm(set, match),
    ),
  ),
};

function failures(set: ApplicationSet, { failing }: WeighedProblems): Match[] {
  return failing.flatMap(({ owner, cause, match }): Match[] => {
    if (owner.of !== 'set' || owner.set !== set || cause === 'limit') return [];
    const { applications: _, ...rest } = match;
    return [
      {
        ...rest,
        identity: [named(describeSet(set)), ...match.identity],
        premises: isOfNull(owner.found) ? ['empty'] : [],
      },
    ];
  });
}

function isOfNull(problem: SetProblem): boolean {
  return problem.code === 'element-not-a-string' && problem.arguments.value === null;
}

/** A parameter that Helm replaced with nothing is empty for certain, whatever values are still unknown. */
function tracedToHelm({ expansion }: ApplicationSet, match: Match): Match {
  const eaten = expansion
    .eatenByHelm()
    .find(({ file, line }) => file === match.place.file && line === match.place.line);
  if (!eaten) return match;
  return {
    ...match,
    premises: match.premises?.filter((premise) => premise !== 'empty'),
    help: `Helm replaces ${eaten.placeholder} with nothing before Argo CD sees it. Keep it from Helm: {{ \`${eaten.placeholder}\` }}`,
  };
}
