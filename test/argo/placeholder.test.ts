import { expect, test } from 'vitest';
import { placeholderIn } from '../../src/argo/placeholder.ts';

const tokens = ['<WAVE>', '<your-org>', '<<name>>', '__X__', 'CHANGEME', 'REPLACE_ME'];
const variables = ['{WAVE}', '(X)', 'WAVE', '{{ values.name }}'].map((rest) => `$${rest}`).concat('%{x}', '{% if x %}');
const all = [...tokens, ...variables, '{{ x }}'];
const found = (holder) => all.filter((text) => placeholderIn(`a-${text}.yaml`, holder) === text);

test('what counts as a placeholder depends on who may still fill it in', () => {
  expect(found(undefined)).toEqual(all);
  expect(found({ value: { kind: 'Application' } })).toEqual(all);
  expect(found({ value: { kind: 'ApplicationSet' } })).toEqual([...tokens, ...variables]);
  expect(found({ value: { kind: 'Application' }, set: {} })).toEqual([...tokens, ...variables]);
  expect(found({ value: { kind: 'Application' }, parent: {} })).toEqual(tokens);
});

test.for([
  '$values/a.yaml',
  '$VALUES/a.yaml',
  '$ARGOCD_APP_NAME',
  '<no value>',
  '>=1.0 <2.0',
  '__init__',
  'EXCHANGEMENT',
])('%s is no placeholder', (text) => expect(placeholderIn(text)).toBeUndefined());

test('capitals at the start of a word are no placeholder in a name', () => {
  const named = (name) => placeholderIn(name, { value: {}, name });
  expect(['OTel', 'web-ENV', 'APP_NAME'].map(named)).toEqual([undefined, 'ENV', 'APP_NAME']);
});
