import { expect, test } from 'vitest';
import { cmOf } from './support.ts';

const prefix = 'resource.customizations.ignoreDifferences';
const texts = (rules) => rules.flatMap(({ steps }) => steps.map(({ text }) => text));

test('a step leads to its own line, whatever the case of its field', () => {
  const { ignoreRules: rules } = cmOf({ [`${prefix}.Service`]: 'jsonPointers:\n- /lost\njsonpointers:\n- /a\n- /b\n' });
  expect(rules[0].steps.map(({ text, origin }) => [text, origin.locate([]).line])).toEqual([
    ['/a', 5],
    ['/b', 6],
  ]);
});

test('a split key replaces the legacy rule, even when it is empty', () => {
  const legacy = '"*/*":\n  ignoreDifferences: |\n    jsonPointers:\n    - /spec\n';
  const { ignoreRules: rules, replaced } = cmOf({ 'resource.customizations': legacy, [`${prefix}.all`]: '' });
  expect(texts(rules)).toEqual(['/status']);
  expect(replaced.map(({ legacy, by }) => [legacy.steps[0].origin.locate([]).line, by.key])).toEqual([
    [5, `${prefix}.all`],
  ]);
});

test.each([
  ['apps_Deployment', true],
  ['all', true],
  ['_ConfigMap', true],
  ['ConfigMap', false],
])('managers under %s work: %s', (target, works) => {
  const { ignoreRules: rules, inertManagers } = cmOf({ [`${prefix}.${target}`]: 'managedFieldsManagers: [operator]' });
  expect([rules[0].steps.length, inertManagers.length]).toEqual(works ? [1, 0] : [0, 1]);
});

test.each([
  [`${prefix}.`, '', 'it names no kind'],
  ['resource.customizations.health.apps_v1_Deployment', '', 'more than one underscore'],
  ['resource.customizations.useOpenLibs.Service', 'yes', 'must be true or false'],
  ['resource.customizations.knownTypeFields.Service', 'field: spec', 'must be a list, but is a map'],
  [`${prefix}.Service`, 'map[jsonPointers:[/spec]]', 'must be a map, but is a string'],
  [`${prefix}.Service`, 'jsonPointers: [', 'does not parse'],
  [`${prefix}.Service`, 'jsonPointers: [{a: b}]', 'jsonPointers[0] must be text'],
  ['resource.customizations', '- Service', 'must be a map, but is a list'],
  ['resource.compareoptions', 'ignoreAggregatedRoles: "true"', 'must be true or false'],
  ['resource.exclusions', 'kinds: [Event]', 'must be a list'],
])('%s: %j cannot be loaded, and the other keys still are', (key, value, reason) => {
  const { errors, ignoreRules: rules } = cmOf({ [key]: value, [`${prefix}.Secret`]: 'jsonPointers: [/data/a, 7]' });
  expect(errors).toMatchObject([{ arguments: { key, reason: expect.stringContaining(reason) } }]);
  expect(texts(rules)).toEqual(['/data/a', '7', '/status']);
});

test('no error rests on an unknown value', () => {
  expect(cmOf({ [`${prefix}.Service`]: '⟪metadata.annotations.rules⟫' }).errors).toEqual([]);
});

test('Argo CD 2 has other defaults', () => {
  const data = { [`${prefix}.Service`]: 'jsonPointers: [/a]' };
  const [, implicit] = cmOf(data, '2.14').ignoreRules;
  expect([implicit.kind, texts([implicit])]).toEqual([
    'CustomResourceDefinition',
    ['/status', '/spec/preserveUnknownFields'],
  ]);
  expect(texts(cmOf(data, '2.14').updateRules)).not.toContain('/a');
  expect(cmOf(data, '2.13').updateRules).toEqual([]);
  expect(texts(cmOf(data, '3.0').updateRules)).toContain('/a');
  expect(cmOf({ 'resource.ignoreResourceUpdatesEnabled': 'false' }).updateRules).toEqual([]);
});
