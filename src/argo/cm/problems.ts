import type { ProblemOf, ProblemTable } from '../problem.ts';

const words = ({ key, reason, remedy }: { key: string; reason: string; remedy: string }) => ({
  message: `The argocd-cm key ${key} cannot be loaded: ${reason}.`,
  help: remedy,
});

/** What can keep a key of argocd-cm from being read. */
export const cmProblems = {
  'unloadable-cm-key': { cause: 'values', words },
  'cm-key-limit': { cause: 'limit', incidental: ['reason', 'remedy'], isVerbatim: true, words },
} as const satisfies ProblemTable;

export type CmProblem = ProblemOf<typeof cmProblems>;
