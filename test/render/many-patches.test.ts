import { expect } from 'vitest';
import { configMap } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { render } from './support.ts';

const labelling = (count) =>
  Array.from({ length: count }, (_, index) => ({
    target: { kind: 'ConfigMap' },
    patch: JSON.stringify([{ op: 'add', path: `/data/patch${index}`, value: 'x' }]),
  }));
const renaming = { target: { name: 'a' }, patch: '- op: replace\n  path: /metadata/name\n  value: c\n' };
const files = {
  'base/kustomization.yaml': { resources: ['a.yaml', 'b.yaml'] },
  'base/a.yaml': configMap('a', { own: 'first' }, { namespace: 'east' }),
  'base/b.yaml': configMap('b', { own: 'second' }, { namespace: 'east' }),
};
const namesake = (namespace) => ({ 'web/twin.yaml': configMap('a', { own: 'twin' }, { namespace }) });

testWithTools.each([
  ['nothing else', {}, {}],
  ['a namespace', { namespace: 'shop' }, {}],
  ['a prefix', { namePrefix: 'b-' }, {}],
  ['a patch that renames', { patches: [renaming] }, {}],
  [
    'such a patch with a comment',
    { patches: [{ ...renaming, patch: renaming.patch.replace('/name', '$& # short') }] },
    {},
  ],
  ['a namesake in another namespace', { resources: ['../base', 'twin.yaml'] }, namesake('west')],
  ['a generator', { configMapGenerator: [{ name: 'made', literals: ['key=value'] }] }, {}],
])('with many patches and %s, each field is found in the file that sets it', async (_, fields, more) => {
  const patches = [...labelling(8), ...(fields.patches ?? [])];
  const kustomization = { resources: ['../base'], ...fields, patches };
  const { manifests, problems, show } = await render(
    { ...files, ...more, 'web/kustomization.yaml': kustomization },
    { path: 'web' },
  );

  const places = manifests
    .filter(({ value }) => value.data.own)
    .map(({ origin }) => show(origin.locate(['data', 'own'])));
  expect(problems).toEqual([]);
  expect(places.sort()).toEqual([
    'base/a.yaml: own: first',
    'base/b.yaml: own: second',
    ...('web/twin.yaml' in more ? ['web/twin.yaml: own: twin'] : []),
  ]);
  expect(manifests.map(({ value }) => value.metadata.annotations)).toEqual(manifests.map(() => undefined));
});
