import { LimitError } from '../limits.ts';

/** The mistakes that have a remedy of their own. */
export type TemplateMistake = 'missing-key' | 'undefined-name' | 'other';

/** Go would fail too. `offset` is the position in the template's text. */
export class TemplateError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly mistake: TemplateMistake = 'other',
  ) {
    super(message);
  }
}

/** The template may well work in Argo CD, but its result cannot be told here. */
export class UnsupportedError extends Error {
  constructor(
    /** `guess`: it failed after deciding something by an unknown value. */
    readonly what: 'function' | 'number' | 'guess',
    /** The function's name, the number as written, or the failure. */
    readonly detail: string,
  ) {
    super(`unsupported ${what}: ${detail}`);
  }
}

export type TemplateLimit = 'bytes' | 'depth' | 'steps';

export class TemplateLimitError extends LimitError {
  constructor(readonly limit: TemplateLimit) {
    super(`past the limit on ${limit}`);
  }
}

/** A function refused its arguments. The evaluator adds the function's name and the position. */
export class FunctionError extends Error {}

export function refuse(message: string): never {
  throw new FunctionError(message);
}
