import { RE2JS, RE2JSException } from 're2js';
import { once } from '../../memo.ts';
import { compareVersions } from '../../text.ts';
import { isObject, type Json, type JsonObject, type KeyPath, mapValues, sameValue } from '../../yaml/value.ts';
import { isQuantity } from '../quantity.ts';
import type { Schema, ValueType } from '../schema.ts';
import { badValue, gatedValue, type InvalidField, notAmong } from './invalid-field.ts';

const isString = (value: Json) => typeof value === 'string';

/** Go passes over line breaks, and insists on padding. */
function isBase64(value: Json): boolean {
  const text = typeof value === 'string' ? value.replace(/[\r\n]/g, '') : '?';
  return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}

const types: Record<ValueType, { noun: string; fits(value: Json): boolean; help?: string }> = {
  any: { noun: 'anything', fits: () => true },
  object: { noun: 'a map', fits: isObject, help: 'Write it as keys with values.' },
  array: { noun: 'a list', fits: Array.isArray, help: 'Start each item with "- ".' },
  string: { noun: 'a string', fits: isString },
  boolean: { noun: 'true or false', fits: (value) => typeof value === 'boolean' },
  number: { noun: 'a number', fits: (value) => typeof value === 'number' },
  integer: { noun: 'a whole number', fits: Number.isInteger },
  'int-or-string': { noun: 'a whole number or a string', fits: (value) => isString(value) || Number.isInteger(value) },
  quantity: {
    noun: 'a quantity',
    fits: isQuantity,
    help: 'Write a number, alone or with one of m, k, M, G, T, Ki, Mi, Gi and Ti, such as 500m or 1Gi.',
  },
  time: {
    noun: 'a time',
    fits: (value) => isString(value) && !Number.isNaN(Date.parse(value)),
    help: 'Remove it, or write a time such as 2025-01-31T12:00:00Z.',
  },
  base64: { noun: 'base64', fits: isBase64, help: 'Encode it. A Secret also takes plain text, in stringData.' },
};

export function typeFault(value: Json, { type }: Schema, path: KeyPath): InvalidField | undefined {
  const { noun, fits, help } = types[type];
  if (fits(value)) return undefined;
  const quotes =
    typeof value === 'object' ? 'Write one string: in quotes, or as a block after "|".' : 'Put it in quotes.';
  const advice = help ?? (type === 'string' ? quotes : `Write ${noun}${isString(value) ? ', without quotes' : ''}.`);
  // A list or a map stays one, whatever a placeholder inside it stands for.
  const judged = Array.isArray(value) ? [] : isObject(value) ? mapValues(value, () => null) : value;
  return { type: 'type', path: [...path], judged, expected: type, reason: `must be ${noun}`, help: advice };
}

/** Recent values that are also old mistakes, with the feature gate that they need. It is off by default. */
const gates = new Map([['Recreate', 'StatefulSetRecreateStrategy']]);

/** For a value of the right type. */
export function valueFault(value: Json, schema: Schema, path: KeyPath, version: string): InvalidField | undefined {
  // Kubernetes gives its own fields their default when they are empty.
  const isDefaulted = value === '' && !schema.openApi;
  const since = (each: Json) => schema.enumSince?.get(String(each));
  const isAllowed = (each: Json) => !since(each) || compareVersions(version, since(each) ?? '') >= 0;
  if (schema.enum && !isDefaulted && !schema.enum.some((each) => sameValue(each, value) && isAllowed(each))) {
    const fault = notAmong([...path], value, schema.enum.filter((each) => each !== '' && isAllowed(each)).map(String));
    return schema.openApi ? { ...fault, mayBeNew: false } : fault;
  }
  const gate = since(value) && gates.get(String(value));
  if (gate) return gatedValue([...path], value, gate);
  const reason = schema.openApi && brokenBound(value, schema.openApi);
  return reason ? badValue([...path], value, reason) : undefined;
}

function brokenBound(value: Json, openApi: JsonObject): string | undefined {
  const outside = (size: number, [least, most]: (Json | undefined)[], phrase: (bound: string) => string) => {
    if (typeof least === 'number' && size < least) return phrase(`at least ${least}`);
    return typeof most === 'number' && size > most ? phrase(`at most ${most}`) : undefined;
  };
  if (typeof value === 'number')
    return outside(value, [openApi.minimum, openApi.maximum], (bound) => `must be ${bound}`);
  if (Array.isArray(value))
    return outside(value.length, [openApi.minItems, openApi.maxItems], (bound) => `must have a length of ${bound}`);
  if (typeof value !== 'string') return undefined;
  const { minLength, maxLength, pattern } = openApi;
  if (typeof pattern === 'string' && compiled(pattern)?.matcher(value).find() === false) return `must match ${pattern}`;
  if (minLength === undefined && maxLength === undefined) return undefined;
  return outside([...value].length, [minLength, maxLength], (bound) => `must have a length of ${bound}`);
}

const patterns = new Map<string, RE2JS | undefined>();

function compiled(pattern: string): RE2JS | undefined {
  return once(patterns, pattern, () => {
    try {
      return RE2JS.compile(pattern);
    } catch (error) {
      if (error instanceof RE2JSException) return undefined;
      throw error;
    }
  });
}
