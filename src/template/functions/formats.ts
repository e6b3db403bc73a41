import { LimitError } from '../../limits.ts';
import { parseValue, YamlError } from '../../yaml/parse.ts';
import { refuse } from '../errors.ts';
import { writeJson } from '../json.ts';
import { isUnknown, unknownFrom } from '../uncertain.ts';
import { hasUnknown } from '../unknown.ts';
import { deepCopy, isDict, kindOf, type Value } from '../values.ts';
import { writeYaml } from '../yaml-writer.ts';
import { type Family, slow, transparent, withMust } from './define.ts';

/** Undefined when the text is not JSON. */
function readJson(text: string): Value {
  try {
    return JSON.parse(text);
  } catch {
    return hasUnknown(text) ? unknownFrom(text, 'fromJson') : undefined;
  }
}

function readYaml(text: string): Value {
  try {
    // The parsed value is shared, and the template may change its own.
    return deepCopy(parseValue(text));
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    if (error.limit) throw new LimitError(error.message);
    return refuse(`error converting YAML to JSON: ${error.message}`);
  }
}

function yamlReader(empty: () => Value, fits: (value: Value) => boolean) {
  return slow(
    transparent(['string'], (text) => {
      const value = readYaml(text) ?? empty();
      return fits(value) || isUnknown(value)
        ? value
        : refuse(`cannot unmarshal ${kindOf(value)} into ${kindOf(empty())}`);
    }),
  );
}

export const formats: Family = {
  ...withMust({
    toJson: transparent(['any'], (value) => writeJson(value, {})),
    toRawJson: transparent(['any'], (value) => writeJson(value, { raw: true })),
    toPrettyJson: transparent(['any'], (value) => writeJson(value, { newline: '\n' })),
  }),
  fromJson: transparent(['string'], readJson),
  mustFromJson: transparent(['string'], (text) => {
    const value = readJson(text);
    return value === undefined ? refuse('invalid JSON') : value;
  }),
  toYaml: transparent(['any'], writeYaml),
  fromYaml: yamlReader(() => ({}), isDict),
  fromYamlArray: yamlReader(() => [], Array.isArray),
};
