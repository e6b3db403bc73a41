/** Go would fail too. `offset` is the position in the template's text. */
export class TemplateError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** The template may well work in Argo CD, but its result cannot be told here. */
export class UnsupportedFunctionError extends Error {}

/** A function refused its arguments. The evaluator adds the function's name and the position. */
export class FunctionError extends Error {}

export function refuse(message: string): never {
  throw new FunctionError(message);
}
