import { limits } from '../limits.ts';
import { TemplateLimitError } from './errors.ts';

const bytesPerStep = 32;

/** What one list item or map entry counts as, besides its text. */
export const itemBytes = 16;

/** Call it before building a value whose size the template chooses. */
export function checkSize(bytes: number): void {
  if (bytes > limits.templateBytes) throw new TemplateLimitError('bytes');
}

export function checkDepth(depth: number): void {
  if (depth > limits.templateDepth) throw new TemplateLimitError('depth');
}

export function checkSteps(steps: number): void {
  if (steps > limits.templateSteps) throw new TemplateLimitError('steps');
}

/** A count of steps that many renderings add to, also those that fail. */
export interface TemplateWork {
  steps: number;
}

/** One rendering. Work on large values counts as many steps, so the step limit bounds both time and memory. */
export class Meter {
  /** The result rests on a guess about an unknown value. */
  guessed = false;
  private steps = 0;

  constructor(private readonly total: TemplateWork = { steps: 0 }) {}

  spend(steps: number): void {
    this.steps += steps;
    this.total.steps += steps;
    checkSteps(this.steps);
  }

  spendBytes(bytes: number): void {
    checkSize(bytes);
    this.spend(bytes / bytesPerStep);
  }

  spendItems(count: number): void {
    this.spendBytes(count * itemBytes);
  }
}

/** Joins pieces that are made one by one, and stops as soon as the result is too large. */
export function joinWithin<T>(items: Iterable<T>, separator: string, piece: (item: T) => string): string {
  let text = '';
  let gap = '';
  for (const item of items) {
    text += gap + piece(item);
    gap = separator;
    checkSize(text.length);
  }
  return text;
}
