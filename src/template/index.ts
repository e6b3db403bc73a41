import type { JsonObject } from '../yaml/value.ts';

export interface TemplateOptions {
  /** Go's `missingkey` option. */
  missingKey?: 'default' | 'zero' | 'error';
}

export interface TemplateOutput {
  text: string;
  /** A condition or a range rested on an unknown value, so the text is only one of the possible results. */
  guessed: boolean;
}

/** Throws TemplateError (Go would fail too), UnsupportedFunctionError (we cannot tell) or LimitError. */
export declare function renderGoTemplate(text: string, data: JsonObject, options?: TemplateOptions): TemplateOutput;

/** The older `{{name}}` syntax, over flat parameters. */
export declare function renderFastTemplate(text: string, parameters: JsonObject): string;

/** The chains of fields that a Go template reads from its data: `.path.basename` gives `['path', 'basename']`. */
export declare function fieldsRead(text: string): string[][];

/** Argo CD's `normalize`. */
export declare function normalize(text: string): string;

/** `offset` is the position in the template's text. */
export declare class TemplateError extends Error {
  readonly offset: number;
}
export declare class UnsupportedFunctionError extends Error {}
