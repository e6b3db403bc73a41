import { expect } from 'vitest';
import { testWithTools as test } from '../support/tools.ts';
import { scratch } from '../support/tree.ts';
import { chart, printing, render, useRenderer } from './support.ts';

const volatileOf = ({ manifests, volatile }) =>
  Object.fromEntries(
    manifests.flatMap(({ value }) =>
      volatile.has(value) ? [[value.metadata.name.split('-')[0], volatile.get(value)]] : [],
    ),
  );
const inValue = { paths: [['data', 'value']], looksUp: false };

test('the fields that differ between two renders are found, and both renders are cached', async () => {
  const files = chart('app', {
    'templates/_helpers.tpl': '{{ define "kept" }}{{ lookup "v1" "Secret" "a" "b" | default uuidv4 }}{{ end }}',
    'templates/clock.yaml': printing('now | unixEpoch', 'clock'),
    'templates/kept.yaml': printing('include "kept" .', 'kept'),
    'templates/named.yaml': printing('1', 'named-{{ randAlpha 12 | lower }}'),
    'templates/random.yaml': printing('randAlphaNum 20', 'random'),
    'templates/unused.yaml': printing('"set" | default (randAlphaNum 20)', 'unused'),
  });
  const cacheDirectory = scratch();
  for (const runs of [2, 0]) {
    const renderer = useRenderer({ cacheDirectory });
    expect(volatileOf(await render(files, { path: 'app' }, { renderer }))).toEqual({
      clock: inValue,
      kept: { ...inValue, looksUp: true },
      named: { paths: [['metadata', 'name']], looksUp: false },
      random: inValue,
    });
    expect(renderer.runs()).toBe(runs);
  }
});

test('a chart that only has such words is rendered once, unless its values call them', async () => {
  const template = `# as of now\n{{/* uuidv4 */}}\n${printing('tpl (.Values.date | default "now") .')}`;
  const files = chart('app', { 'templates/a.yaml': template });
  const renderer = useRenderer();
  expect([volatileOf(await render(files, { path: 'app' }, { renderer })), renderer.runs()]).toEqual([{}, 1]);
  const source = { path: 'app', helm: { valuesObject: { date: '{{ uuidv4 }}' } } };
  expect(volatileOf(await render(files, source))).toEqual({ out: inValue });
});

test("so are those of a kustomization's chart", async () => {
  const files = {
    'app/kustomization.yaml': { helmCharts: [{ name: 'web', releaseName: 'a' }] },
    ...chart('app/charts/web', { 'values.yaml': {}, 'templates/a.yaml': printing('uuidv4') }),
  };
  expect(volatileOf(await render(files, { path: 'app' }))).toEqual({ out: inValue });
});
