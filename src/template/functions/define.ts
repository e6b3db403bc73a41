import type { Meter } from '../budget.ts';
import { mapKnown } from '../uncertain.ts';
import type { Dict, Value } from '../values.ts';
import type { Version } from '../version.ts';

/** What a function's body receives for each Go parameter type. `list` is an `interface {}` that must hold a slice. */
interface Received {
  any: Value;
  string: string;
  int: number;
  float64: number;
  bool: boolean;
  dict: Dict;
  list: Value[];
  version: Version;
}
export type ParameterType = keyof Received;
type Parameter = ParameterType | `...${ParameterType}`;
type Argument<P> = P extends `...${infer T extends ParameterType}` ? Received[T][] : Received[P & ParameterType];
type Body<P extends Parameter[]> = (...args: [...{ [I in keyof P]: Argument<P[I]> }, Meter]) => Value;

export interface TemplateFunction {
  fixed: ParameterType[];
  variadic: ParameterType | undefined;
  /** See `opaque`, `transparent` and `shallow`. */
  reads: 'opaque' | 'transparent' | 'shallow';
  mutates?: boolean;
  slow?: boolean;
  /** Takes checked arguments, the variadic ones as one list, and then the meter. */
  body(...args: unknown[]): Value;
}

export type Family = Record<string, TemplateFunction>;

function definer(reads: TemplateFunction['reads']) {
  return <const P extends Parameter[]>(parameters: P, body: Body<P>): TemplateFunction => {
    const fixed = parameters.map((parameter) => parameter.replace('...', '') as ParameterType);
    const variadic = parameters.at(-1)?.startsWith('...') ? fixed.pop() : undefined;
    return { fixed, variadic, reads, body: body as TemplateFunction['body'] };
  };
}

/** A function whose result is unknown when any part of an argument is. Its body sees known values only. */
export const opaque = definer('opaque');

/** A function that reads all of its arguments, and carries their unknown parts into its result. */
export const transparent = definer('transparent');

/** A function that only picks or arranges values. It handles unknown ones, and pays for what it copies, by itself. */
export const shallow = definer('shallow');

/** Marks a function that works character by character, which takes far longer than copying its text. */
export function slow(target: TemplateFunction): TemplateFunction {
  return { ...target, slow: true };
}

/** A function from text to text that can be applied to each known stretch by itself. */
export function piecewise(change: Parameters<typeof mapKnown>[1]): TemplateFunction {
  return slow(transparent(['string'], (text) => mapKnown(text, change)));
}

/** Adds Sprig's `must` twin of each function. In a template, its error and the plain one's panic are the same. */
export function withMust(family: Family): Family {
  const twins = Object.entries(family).map(([name, twin]) => [
    `must${name.charAt(0).toUpperCase()}${name.slice(1)}`,
    twin,
  ]);
  return { ...family, ...Object.fromEntries(twins) };
}
