import { restsOn } from '../argo/assumption.ts';
import { type Problem, wordsIn } from '../argo/problem.ts';
import type { Located } from '../yaml/origin.ts';
import { isGuess, isStandInRow } from './assumptions.ts';
import { expand as expandSet } from './expand.ts';
import type * as model from './model.ts';
import { type SetProblem, setProblems } from './problems.ts';

export { literalTemplate } from './application.ts';
export { clusterOf } from './clusters.ts';
export type { Cluster, ExpansionContext } from './model.ts';

// An adapter for callers that read `kind`, `message`, `help`, `assumed` and `doubt`. Without it, this file exports
// `expand` from expand.ts, and `Expansion` and `Generated` from model.ts.

export type Generated = model.Generated & { assumed?: boolean; doubt?: 'local' | 'guess' };

export interface Expansion extends model.Expansion {
  applications: readonly Generated[];
  problems: readonly (SetProblem & Problem)[];
}

export function expand(set: Located, context: model.ExpansionContext): Expansion {
  const expansion = expandSet(set, context);
  return {
    ...expansion,
    applications: expansion.applications.map(withFlags),
    problems: expansion.problems.map(withWords),
  };
}

function withFlags(each: model.Generated): Generated {
  const doubt = restsOn(each, 'in-cluster-secret') ? 'local' : isGuess(each) ? 'guess' : undefined;
  return { ...each, assumed: isStandInRow(each), doubt };
}

function withWords(problem: SetProblem): SetProblem & Problem {
  const { cause } = setProblems[problem.code];
  const words = wordsIn(setProblems, problem);
  if (cause === 'limit' || cause === 'unseen')
    return { ...problem, ...words, kind: cause === 'limit' ? cause : 'unchecked' };
  if (!problem.assumptions?.length) return { ...problem, ...words, kind: 'error' };
  const message = `Part of the ApplicationSet could not be expanded with the values assumed here. ${words.message}`;
  const help = 'If the values come from clusters, list those in the clusters setting.';
  return { ...problem, kind: 'unchecked', message, help };
}
