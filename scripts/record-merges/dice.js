import { createHash } from 'node:crypto';

/** Random choices that depend on the seed alone. */
export function diceOf(seed) {
  let throws = 0;
  const random = () => createHash('sha256').update(`${seed}/${throws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (probability) => random() < probability,
    oneOf: (list) => list[Math.floor(random() * list.length)],
    /** One key of an object whose values are weights. */
    weighted(weights) {
      let left = random() * Object.values(weights).reduce((sum, weight) => sum + weight);
      return Object.keys(weights).find((key) => {
        left -= weights[key];
        return left < 0;
      });
    },
  };
}
