import { expect, test } from 'vitest';
import { nearest } from '../src/nearest.ts';

const words = ['name', 'path', 'ref', 'jsonPointers', 'valueFiles', 'source', 'sources'];

test.each([
  ['jsonPointer', 'jsonPointers'],
  ['JSONPOINTERS', 'jsonPointers'],
  ['valuesFile', 'valueFiles'],
  ['nmae', 'name'],
  ['REF', 'ref'],
  ['sources', 'sources'],
  ['red', undefined],
  ['port', undefined],
  ['destination', undefined],
  ['', undefined],
])('%s suggests %s', (word, expected) => {
  expect(nearest(word, words)).toBe(expected);
});
