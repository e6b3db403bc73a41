import type { Meter } from '../budget.ts';
import { refuse } from '../errors.ts';
import { shortest } from '../float.ts';
import type { Value } from '../values.ts';
import { type Family, opaque } from './define.ts';
import { toFloat } from './numbers.ts';

/** units ÷ 10^scale. Sprig computes in decimal, so that 0.1 + 0.2 is 0.3. */
interface Decimal {
  units: bigint;
  scale: number;
}
type Operation = (left: Decimal, right: Decimal) => Decimal;

const divisionPlaces = 16;

function toDecimal(value: Value): Decimal {
  const float = toFloat(value);
  if (!Number.isFinite(float)) refuse(`Cannot create a Decimal from ${float}`);
  const { digits, point } = shortest(float);
  return { units: BigInt(digits) * (float < 0 ? -1n : 1n), scale: digits.length - point };
}

function unitsAt({ units, scale }: Decimal, finer: number): bigint {
  return units * 10n ** BigInt(finer - scale);
}

const add: Operation = (left, right) => {
  const scale = Math.max(left.scale, right.scale);
  return { units: unitsAt(left, scale) + unitsAt(right, scale), scale };
};

const divide: Operation = (left, right) => {
  if (right.units === 0n) refuse('decimal division by 0');
  const scale = Math.max(left.scale, right.scale);
  const doubled = (2n * unitsAt(left, scale + divisionPlaces)) / unitsAt(right, scale);
  // A half rounds away from zero.
  return { units: doubled / 2n + (doubled % 2n), scale: divisionPlaces };
};

function compute(operation: Operation, first: Value, rest: Value[], meter: Meter): number {
  // The digits grow with each operand.
  meter.spend(rest.length ** 2 * 10);
  const { units, scale } = rest.map(toDecimal).reduce(operation, toDecimal(first));
  return Number(`${units}e${-scale}`);
}

function computing(operation: Operation) {
  return opaque(['any', '...any'], (first, rest, meter) => compute(operation, first, rest, meter));
}

function choosing(choose: (left: number, right: number) => number) {
  return opaque(['any', '...any'], (first, rest) =>
    rest.reduce<number>((best, value) => choose(best, toFloat(value)), toFloat(first)),
  );
}

function round(value: Value, places: number, [threshold = 0.5]: number[]): number {
  const scaled = toFloat(value) * 10 ** places;
  return (scaled % 1 >= threshold ? Math.ceil(scaled) : Math.floor(scaled)) / 10 ** places;
}

export const floats: Family = {
  addf: opaque(['...any'], (values, meter) => compute(add, 0, values, meter)),
  add1f: opaque(['any'], (value, meter) => compute(add, value, [1], meter)),
  subf: computing((left, right) => add(left, { ...right, units: -right.units })),
  mulf: computing((left, right) => ({ units: left.units * right.units, scale: left.scale + right.scale })),
  divf: computing(divide),
  maxf: choosing(Math.max),
  minf: choosing(Math.min),
  ceil: opaque(['any'], (value) => Math.ceil(toFloat(value))),
  floor: opaque(['any'], (value) => Math.floor(toFloat(value))),
  round: opaque(['any', 'int', '...float64'], round),
};
