import type { Rule } from './support/rule.ts';

/** In the order in which they run. unused-suppression judges what the others left, so it comes last. */
export const rules: readonly Rule[] = [];
