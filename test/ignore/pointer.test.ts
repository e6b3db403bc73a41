import fc from 'fast-check';
import jsonpointer from 'jsonpointer';
import { expect, test } from 'vitest';
import { applyIgnoreRules } from '../../src/ignore/index.ts';
import { without } from '../../src/ignore/paths.ts';
import { formatPointer, resolvePointer } from '../../src/yaml/pointer.ts';
import { at } from '../../src/yaml/value.ts';
import { targetOf } from './support.ts';

const seeded = { seed: 20260101, numRuns: 1000 };
const key = fc.constantFrom('a', 'b', '', '0', '1', '-1', '*', 'a/b', '~', '~1', '__proto__', 'constructor', 'length');
const { map } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(null, 1, 'text', false), tie('list'), tie('map')),
  list: fc.array(tie('value'), { maxLength: 4 }),
  map: fc.array(fc.tuple(key, tie('value')), { minLength: 1, maxLength: 4 }).map(Object.fromEntries),
}));

function pathsIn(value, prefix = []) {
  if (typeof value !== 'object' || value === null) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([step, inner]) => [[...prefix, step], ...pathsIn(inner, [...prefix, step])]);
}

const withPaths = map.chain((value) =>
  fc.tuple(fc.constant(value), fc.array(fc.constantFrom(...pathsIn(value)), { minLength: 1, maxLength: 6 })),
);

/** JSON Patch `remove`, done in place and in the plainest way. */
function remove(value, pointer) {
  const keys = pointer.split('/').slice(1);
  const unescaped = keys.map((piece) => piece.replaceAll('~1', '/').replaceAll('~0', '~'));
  let parent = value;
  for (const [depth, piece] of unescaped.entries()) {
    if (typeof parent !== 'object' || parent === null) return;
    if (Array.isArray(parent) && !/^-?\d+$/.test(piece)) return;
    const step = Array.isArray(parent) && Number(piece) < 0 ? parent.length + Number(piece) : piece;
    if (!Object.hasOwn(parent, step)) return;
    if (depth < keys.length - 1) parent = parent[step];
    else if (Array.isArray(parent)) parent.splice(Number(step), 1);
    else delete parent[step];
  }
}

test('the pointer of any field leads back to it', () => {
  fc.assert(
    fc.property(withPaths, ([value, [path]]) => {
      expect(resolvePointer(value, formatPointer(path))).toEqual(path);
      if (at(value, ...path) !== null) expect(jsonpointer.get(value, formatPointer(path))).toBe(at(value, ...path));
    }),
    seeded,
  );
});

test('pointers remove what JSON Patch removes, say where it was, and leave their input alone', async () => {
  const stray = fc.array(fc.array(key, { maxLength: 3 }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(withPaths, stray, async ([value, paths], strays) => {
      const before = JSON.stringify(value);
      const pointers = [...strays, ...paths].map(formatPointer);
      const expected = JSON.parse(before);
      for (const pointer of pointers) remove(expected, pointer);

      const steps = pointers.map((text) => ({ type: 'pointer', text }));
      const rule = { group: '*', kind: '*', name: '', namespace: '', steps };
      const { result, hidden } = await applyIgnoreRules([rule], targetOf(value));
      const removed = hidden.map(({ path }) => path);
      expect(JSON.stringify(result)).toBe(JSON.stringify(expected));
      expect(JSON.stringify(without(value, removed))).toBe(JSON.stringify(expected));
      expect(JSON.stringify(value)).toBe(before);
    }),
    seeded,
  );
});
