// Go's strconv.FormatFloat. JavaScript's own methods round ties differently and stop at 100 digits.

/** The number 0.DIGITS × 10^point. Zero has no digits. */
interface Decimal {
  digits: string;
  point: number;
}

/** The fewest digits that read back as the same float, without its sign. */
export function shortest(value: number): Decimal {
  if (value === 0) return { digits: '', point: 1 };
  const [mantissa = '', exponent] = Math.abs(value).toExponential().split('e');
  return { digits: mantissa.replace('.', ''), point: Number(exponent) + 1 };
}

function exact(value: number): Decimal {
  if (value === 0) return shortest(value);
  let whole = Math.abs(value);
  let doublings = 0;
  for (; !Number.isInteger(whole); doublings++) whole *= 2;
  const digits = String(BigInt(whole) * 5n ** BigInt(doublings));
  return { digits: digits.replace(/0+$/, ''), point: digits.length - doublings };
}

/** Keeps `count` digits; a tie goes to the even one. */
function rounded({ digits, point }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, point };
  if (count < 0) return shortest(0);
  const kept = BigInt(digits.slice(0, count));
  const rest = digits.slice(count);
  const result = rest > '5' || (rest === '5' && kept % 2n === 1n) ? kept + 1n : kept;
  if (result === 0n) return shortest(0);
  return { digits: String(result).replace(/0+$/, ''), point: point + String(result).length - count };
}

function fixed({ digits, point }: Decimal, places: number): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, '0') : '0';
  const fraction = point < 0 ? '0'.repeat(-point) + digits : digits.slice(point);
  return places > 0 ? `${whole}.${fraction.padEnd(places, '0')}` : whole;
}

function scientific({ digits, point }: Decimal, places: number): string {
  const exponent = String(Math.abs(point - 1)).padStart(2, '0');
  return `${fixed({ digits, point: 1 }, places)}e${point < 1 ? '-' : '+'}${exponent}`;
}

/** The digits of a finite number, without its sign, for the verbs `e`, `f` and `g`. */
export function formatFloat(value: number, verb: string, precision?: number): string {
  const places = precision ?? 6;
  if (verb === 'e') return scientific(rounded(exact(value), places + 1), places);
  if (verb === 'f') {
    const decimal = exact(value);
    return fixed(rounded(decimal, decimal.point + places), places);
  }
  const significant = Math.max(places, 1);
  const decimal = precision === undefined ? shortest(value) : rounded(exact(value), significant);
  const { digits, point } = decimal;
  return point < -3 || point > significant
    ? scientific(decimal, digits.length - 1)
    : fixed(decimal, digits.length - point);
}
