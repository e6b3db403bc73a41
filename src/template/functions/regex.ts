import { type Matcher, RE2JS, RE2JSException } from 're2js';
import { Memo } from '../../memo.ts';
import { checkSize, joinWithin, type Meter } from '../budget.ts';
import { FunctionError, refuse } from '../errors.ts';
import { stringList } from '../values.ts';
import { type Family, opaque, withMust } from './define.ts';

const compiled = new Memo<RE2JS>();

/** A count such as `{500}` copies what it repeats, up to a thousand times in all, and `\pL` is hundreds of ranges. */
function compileSteps(pattern: string): number {
  let copies = 1;
  for (const [, count] of pattern.matchAll(/[{,](\d+),?\}/g)) copies = Math.min(1000, copies * (Number(count) || 1));
  return pattern.length * ((/\\p|\(\?[msU]*i/i.test(pattern) ? 200 : 20) + copies / 2);
}

function compile(pattern: string, meter: Meter): RE2JS {
  meter.spend(compileSteps(pattern));
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    return refuse(error.message);
  }
}

/** The matcher at each match in turn. As in Go, an empty match right after another one does not count. */
function* matches(pattern: string, text: string, meter: Meter): Generator<Matcher, undefined> {
  const matcher = compiled.get(meter, pattern, () => compile(pattern, meter)).matcher(text);
  let previousEnd = -1;
  for (let position = 0; position <= text.length; ) {
    // One search is linear, but each may read all the rest of the text.
    meter.spend(1 + (matcher.programSize() * (1 + matcher.groupCount() / 8) * (text.length - position)) / 32);
    if (!matcher.find(position)) return;
    const end = matcher.end();
    if (end !== previousEnd) yield matcher;
    previousEnd = end;
    position = end > matcher.start() ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }
}

function isMatch(pattern: string, text: string, meter: Meter): boolean {
  return !matches(pattern, text, meter).next().done;
}

function findAll(pattern: string, text: string, count: number, meter: Meter): string[] {
  const found: string[] = [];
  for (const match of matches(pattern, text, meter)) {
    if (found.length === count) break;
    found.push(match.group() ?? '');
  }
  return stringList(found);
}

function replace(pattern: string, text: string, replacement: (match: Matcher) => string, meter: Meter): string {
  let copied = 0;
  const replaced = joinWithin(matches(pattern, text, meter), '', (match) => {
    const before = text.slice(copied, match.start());
    copied = match.end();
    return before + replacement(match);
  });
  return replaced + text.slice(copied);
}

/** Go reads the longest possible name, so `$1x` is the group `1x`; a group that does not exist is empty. */
function expand(replacement: string, match: Matcher, meter: Meter): string {
  let size = 0;
  return replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    meter.spend(1);
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const index = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : undefined;
    const exists = index === undefined ? Object.hasOwn(match.namedGroups, name) : index <= match.groupCount();
    const text = exists ? (match.group(index ?? name) ?? '') : '';
    size += text.length;
    checkSize(size);
    return text;
  });
}

function split(pattern: string, text: string, count: number, meter: Meter): string[] {
  const parts: string[] = [];
  let copied = 0;
  let lastStart = pattern === '' ? 0 : -1;
  for (const match of matches(pattern, text, meter)) {
    if (count > 0 && parts.length === count - 1) break;
    lastStart = match.start();
    if (match.end() !== 0) parts.push(text.slice(copied, lastStart));
    copied = match.end();
  }
  if (lastStart !== text.length || (text === '' && pattern !== '')) parts.push(text.slice(copied));
  return stringList(count === 0 ? [] : parts);
}

export const regex: Family = {
  ...withMust({
    regexFind: opaque(
      ['string', 'string'],
      (pattern, text, meter) => matches(pattern, text, meter).next().value?.group() ?? '',
    ),
    regexFindAll: opaque(['string', 'string', 'int'], findAll),
    regexSplit: opaque(['string', 'string', 'int'], split),
    regexReplaceAll: opaque(['string', 'string', 'string'], (pattern, text, replacement, meter) =>
      replace(pattern, text, (match) => expand(replacement, match, meter), meter),
    ),
    regexReplaceAllLiteral: opaque(['string', 'string', 'string'], (pattern, text, replacement, meter) =>
      replace(pattern, text, () => replacement, meter),
    ),
  }),
  mustRegexMatch: opaque(['string', 'string'], isMatch),
  regexMatch: opaque(['string', 'string'], (pattern, text, meter) => {
    try {
      return isMatch(pattern, text, meter);
    } catch (error) {
      if (error instanceof FunctionError) return false;
      throw error;
    }
  }),
  regexQuoteMeta: opaque(['string'], (text) => text.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&')),
};
