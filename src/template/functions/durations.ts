import { SizedInt, type Value } from '../values.ts';
import { type Family, opaque, slow } from './define.ts';
import { atoi } from './numbers.ts';

const day = 86_400;
const parsedUnits = new Map(Object.entries({ ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 }));
const roundUnits = Object.entries({ y: 365 * day, mo: 30 * day, d: day, h: 3600, m: 60, s: 1 });

/** Sprig takes an int64 and no other number, so `duration 95` is `0s`. */
function int64Of(value: Value): number {
  return value instanceof SizedInt && value.type === 'int64' ? Number(value.value) : 0;
}

function duration(value: Value): string {
  const signed = typeof value === 'string' ? Number(atoi(value)) : int64Of(value);
  const seconds = Math.abs(signed);
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}h` : '';
  const minutes = seconds >= 60 ? `${Math.floor(seconds / 60) % 60}m` : '';
  return `${signed < 0 ? '-' : ''}${hours}${minutes}${seconds % 60}s`;
}

/** The length of a Go duration such as `1h30m`; 0 or NaN when it is none. */
export function parseSeconds(text: string): number {
  const parts = text.replace(/^[+-]/, '').split(/([^\d.]+)/);
  let seconds = parts.pop() === '' ? 0 : Number.NaN;
  for (let index = 0; index < parts.length; index += 2) {
    seconds += Number(parts[index] || Number.NaN) * (parsedUnits.get(parts[index + 1] ?? '') ?? Number.NaN);
  }
  return seconds;
}

function durationRound(value: Value): string {
  const seconds = typeof value === 'string' ? parseSeconds(value) : Math.abs(int64Of(value)) / 1e9;
  const unit = roundUnits.find(([, size]) => seconds > size);
  return unit ? `${Math.floor(seconds / unit[1])}${unit[0]}` : '0s';
}

export const durations: Family = {
  duration: opaque(['any'], duration),
  durationRound: slow(opaque(['any'], durationRound)),
};
