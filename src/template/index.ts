import { LimitError } from '../limits.ts';
import type { JsonObject } from '../yaml/value.ts';
import type { TemplateWork } from './budget.ts';
import { TemplateError, UnsupportedError } from './errors.ts';
import { execute, type TemplateOutput } from './execute.ts';
import type { MissingKey } from './expression.ts';
import { chainsIn } from './fields.ts';
import { parse } from './parser.ts';
import type { Template } from './syntax.ts';

export { renderFastTemplate } from './fast.ts';
export { normalize } from './functions/argo.ts';
export { stringList, stringMap, typedLike } from './values.ts';
export { TemplateError, type TemplateOutput, UnsupportedError };

export interface TemplateOptions {
  /** Go's `missingkey` option. */
  missingKey?: MissingKey;
  work?: TemplateWork;
}

/** Throws TemplateError (Go would fail too), UnsupportedError (we cannot tell) or LimitError. */
export function renderGoTemplate(text: string, data: JsonObject, options?: TemplateOptions): TemplateOutput {
  if (!text.includes('{{')) return { text, guessed: false };
  return execute(parseOnce(text), data, options?.missingKey ?? 'default', options?.work);
}

/**
 * The chains of fields that a Go template reads from its data: `.path.basename` gives `['path', 'basename']`.
 * A text that does not parse, or is past a limit, reads none: rendering it says why.
 */
export function fieldsRead(text: string): string[][] {
  try {
    return text.includes('{{') ? chainsIn(parseOnce(text)) : [];
  } catch (error) {
    if (error instanceof TemplateError || error instanceof UnsupportedError || error instanceof LimitError) return [];
    throw error;
  }
}

/** Why Go cannot parse the template of another program, whose functions `isFunction` tells. */
export function syntaxErrorIn(text: string, isFunction: (name: string) => boolean): TemplateError | undefined {
  try {
    parse(text, isFunction);
    return undefined;
  } catch (error) {
    if (error instanceof UnsupportedError || error instanceof LimitError) return undefined;
    if (error instanceof TemplateError) return error;
    throw error;
  }
}

const parsed = new Map<string, Template>();
const mostCachedCharacters = 2 ** 21;
let cachedCharacters = 0;

function parseOnce(text: string): Template {
  const cached = parsed.get(text);
  if (cached) return cached;
  if (cachedCharacters > mostCachedCharacters) {
    parsed.clear();
    cachedCharacters = 0;
  }
  const template = parse(text);
  parsed.set(text, template);
  cachedCharacters += text.length;
  return template;
}
