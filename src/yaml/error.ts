import { limits } from '../limits.ts';

export class YamlError extends Error {
  constructor(
    message: string,
    /** From the start of the document. */
    readonly offset: number,
    /** The text may be valid, but it is past one of our limits. */
    readonly limit = false,
  ) {
    super(message);
  }
}

export function tooDeep(offset: number): YamlError {
  return new YamlError(`YAML is nested deeper than the limit of ${limits.yamlDepth} levels`, offset, true);
}

export function tooMany(what: string, limit: number, offset = 0): YamlError {
  return new YamlError(`YAML has more ${what} than the limit of ${limit}`, offset, true);
}

export function tooManyAliased(offset = 0): YamlError {
  return new YamlError(`YAML aliases expand past the limit of ${limits.yamlAliasNodes} values`, offset, true);
}
