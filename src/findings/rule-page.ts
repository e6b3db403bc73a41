import type { Rule } from './rule.ts';

/** The first paragraph of a rule's page, on one line. */
export function summaryOf({ page }: Rule): string {
  return (page.split('\n\n')[1] ?? '').replaceAll('\n', ' ');
}
