import { expect, test } from 'vitest';
import { changedFields } from '../../src/diff/fields.ts';
import { printableField } from '../../src/diff/print-field.ts';
import { configMap } from '../support/manifests.ts';

const pod = (container) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web' },
  spec: { containers: [{ name: 'proxy' }, { name: 'web', ...container }] },
});
const env = (...entries) => pod({ env: entries.map((entry) => ({ name: entry[0], value: entry.slice(2) })) });
const secret = (fields) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, ...fields });
const shown = (before, after) => changedFields(before, after).map((field) => printableField(before, after, field));
const web = 'spec.containers[web]';

test.each([
  [
    'an item that moves down',
    env('A=1', 'B=2'),
    env('C=0', 'A=1', 'B=3'),
    [`added ${web}.env[C]`, `changed ${web}.env[B].value`],
  ],
  ['the first item of a keyed list', pod({}), env('A=1'), [`added ${web}.env[A]`]],
  ['another order', env('A=1', 'B=2'), env('B=2', 'A=1'), [`reordered ${web}.env`]],
  ['a repeated key', env('A=1', 'A=2'), env('A=1', 'A=3'), [`changed ${web}.env[1].value`]],
  ['an argument put in between', pod({ args: ['a', 'c'] }), pod({ args: ['a', 'b', 'c'] }), [`added ${web}.args[1]`]],
  [
    'two arguments replaced by one',
    pod({ args: ['a', 'b', 'c', 'd'] }),
    pod({ args: ['a', 'x', 'd'] }),
    [`changed ${web}.args[1]`, `removed ${web}.args[2]`],
  ],
  [
    'a merge key that is no name',
    pod({ ports: [{ containerPort: 53, protocol: 'UDP', name: 'a' }, { containerPort: 53 }] }),
    pod({
      ports: [
        { containerPort: 53, protocol: 'UDP', name: 'b' },
        { containerPort: 53, protocol: 'TCP' },
      ],
    }),
    [`changed ${web}.ports[53/UDP].name`, `added ${web}.ports[53].protocol`],
  ],
  ['an empty map', pod({}), pod({ securityContext: {} }), [`added ${web}.securityContext`]],
  ['a null', pod({}), pod({ args: null }), []],
  ['the order of keys', configMap('a', { x: '1', y: '2' }), configMap('a', { y: '2', x: '1' }), []],
  ['another encoding of a Secret', secret({ stringData: { a: 'b' } }), secret({ data: { a: 'Yg==' } }), []],
])('%s', (_, before, after, expected) => {
  expect(changedFields(before, after).map(({ type, path }) => `${type} ${path}`)).toEqual(expected);
});

test('a field has a key path on each side', () => {
  expect(changedFields(env('A=1', 'B=2'), env('B=3'))).toMatchObject([
    { before: ['spec', 'containers', 1, 'env', 1, 'value'], after: ['spec', 'containers', 1, 'env', 0, 'value'] },
    { before: ['spec', 'containers', 1, 'env', 0], after: ['spec', 'containers', 1, 'env'] },
  ]);
});

test('a reordered list is shown by its keys', () => {
  expect(shown(env('A=1', 'B=2'), env('B=2', 'A=1'))).toMatchObject([{ before: ['A', 'B'], after: ['B', 'A'] }]);
});

test('of a long text, the lines that change are picked out', () => {
  const file = (second, last) => configMap('a', { file: ['a', second, 'c', 'd', 'e', 'f', last].join('\n') });
  expect(shown(file('b', 'g'), file('B', 'G'))[0].lines).toEqual([
    '  a',
    '- b',
    '+ B',
    '  c',
    '  …',
    '  f',
    '- g',
    '+ G',
  ]);
});

test("a Secret's keys are named and its values withheld, also inside another object", () => {
  const data = (password, more) => ({ stringData: { user: 'u', password: `${password}\nline`, ...more } });
  const helm = (password) => ({ spec: { source: { helm: { values: `a: 1\npassword: ${password}\n` } } } });
  const fields = [
    ...shown(secret(data('hunter2')), secret(data('hunter3', { token: 'hunter4' }))),
    ...shown({ objects: [] }, { objects: [secret(data('hunter5'))] }),
    ...shown(helm('hunter6'), helm('hunter7')),
  ];
  expect(fields.map(({ path, masked }) => masked && path)).toEqual([
    'stringData.password',
    'stringData.token',
    'objects[db]',
    'spec.source.helm.values',
  ]);
  expect(JSON.stringify(fields)).not.toContain('hunter');
});

test("a list item's name is masked in the path when it holds a secret", () => {
  const fields = shown(pod({ env: [] }), pod({ env: [{ name: 'DB_PASSWORD=hunter2' }] }));
  expect(fields.map(({ path }) => path)).toEqual([`${web}.env[DB_PASSWORD=********]`]);
});
