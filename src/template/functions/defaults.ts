import type { Meter } from '../budget.ts';
import { refuse } from '../errors.ts';
import { isUnknown, truthOf, unknownFrom } from '../uncertain.ts';
import { typeOf, type Value } from '../values.ts';
import { negation } from './builtins.ts';
import { type Family, opaque, shallow } from './define.ts';

/** `any` is settled by one true value and `all` by one false one, whatever the others are. */
function quantifier(decisive: boolean) {
  return shallow(['...any'], (values, meter) => {
    const truths = values.map((value) => truthOf(value, meter));
    if (truths.includes(decisive)) return decisive;
    return truths.includes(undefined) ? unknownFrom(values[truths.indexOf(undefined)], 'empty') : !decisive;
  });
}

function ternary(whenTrue: Value, whenFalse: Value, condition: Value, meter: Meter): Value {
  if (isUnknown(condition)) meter.guessed = true;
  else if (typeof condition !== 'boolean') refuse(`wrong type for value; expected bool; got ${typeOf(condition)}`);
  return condition ? whenTrue : whenFalse;
}

export const defaults: Family = {
  default: shallow(['any', '...any'], (fallback, [given], meter) =>
    truthOf(given, meter) === false ? fallback : given,
  ),
  empty: negation,
  coalesce: shallow(['...any'], (values, meter) => values.find((value) => truthOf(value, meter) !== false)),
  all: quantifier(false),
  any: quantifier(true),
  ternary: shallow(['any', 'any', 'any'], ternary),
  fail: opaque(['string'], refuse),
};
