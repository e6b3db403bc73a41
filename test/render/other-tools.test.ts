import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { helmNotes } from '../../src/render/index.ts';
import { checkTree } from '../support/check.ts';
import { application, configMap, deployment, hpa } from '../support/manifests.ts';
import { helm4, testWithHelm4, testWithTools } from '../support/tools.ts';
import { scratch, toYaml } from '../support/tree.ts';
import { chart, pathOf, printing, render, useEnv, usePath } from './support.ts';

describe("another Helm than Argo CD's", () => {
  test.each([
    [3, undefined, undefined],
    [3, '3.4.3', undefined],
    [4, '3.5', undefined],
    [4, '3.10', undefined],
    [4, undefined, 'Helm 4, but Argo CD before 3.5 runs Helm 3'],
    [4, '2.14', 'Helm 4, but Argo CD 2.14 runs Helm 3'],
    [3, '3.5.1', 'Helm 3, but Argo CD 3.5.1 runs Helm 4'],
  ])('Helm %s with argocdVersion %s', (major, version, words) => {
    expect(helmNotes(major, version)).toEqual(words ? [expect.stringContaining(words)] : []);
  });

  testWithHelm4('is noted when a chart is rendered, also by Kustomize, and only then', async () => {
    usePath({ helm: helm4 });
    const notesOf = async (files) => (await checkTree({ 'app.yaml': application('web'), ...files })).notes;
    const templates = { 'templates/a.yaml': printing('"a"'), 'values.yaml': '' };
    const note = [expect.stringContaining('Helm 4')];
    expect(await notesOf(chart('web', templates))).toEqual(note);
    const kustomization = { 'web/kustomization.yaml': { helmCharts: [{ name: 'in' }] } };
    expect(await notesOf({ ...kustomization, ...chart('web/charts/in', templates) })).toEqual(note);
    expect(await notesOf({ 'web/a.yaml': configMap('a') })).toEqual([]);
  });
});

describe('Windows', () => {
  /** A kustomize that writes the paths of origins and of its messages with backslashes. */
  const useWindowsKustomize = () =>
    usePath({
      kustomize: String.raw`#!/bin/bash
set -o pipefail
{ '${pathOf('kustomize')}' "$@" | sed -E '/^      (path|configuredIn): /s,/,\\,g'; } 2>"$TMPDIR/errors"
status=$?
sed -E ":a; s,($TMPDIR[^/ ']*)/,\1\\\\,; ta" "$TMPDIR/errors" >&2
exit $status
`,
    });
  const overlay = (base) => ({
    'app.yaml': application('web'),
    'web/kustomization.yaml': { resources: ['../shared/base'] },
    'shared/base/kustomization.yaml': { resources: ['parts/all.yaml'], ...base },
  });

  testWithTools('findings in a base keep their place and their suppressions', async () => {
    useWindowsKustomize();
    const suppressed = toYaml(deployment('b', { replicas: 3 })).replace(
      'replicas: 3',
      '# argo-lookout: allow hpa-replicas -- it is meant\n  $&',
    );
    const all = [toYaml(deployment('a', { replicas: 2 })), suppressed, toYaml(hpa('a')), toYaml(hpa('b'))];
    const { findings, summary } = await checkTree({ ...overlay({}), 'shared/base/parts/all.yaml': all.join('---\n') });
    expect(findings.filter(({ rule }) => rule === 'hpa-replicas')).toMatchObject([
      { file: 'shared/base/parts/all.yaml', source: 'replicas: 2' },
    ]);
    expect(summary.suppressed).toBe(1);
  });

  testWithTools('a failure in a base has the place and the words that it has elsewhere', async () => {
    const files = { ...overlay({ replicas: [{ name: 'b', count: 1 }] }), 'shared/base/parts/all.yaml': hpa('a') };
    const outcome = async () => (await render(files, { path: 'web' })).problems.map(({ at, message }) => [at, message]);
    const expected = await outcome();
    expect(expected[0][0]).toBe('shared/base/kustomization.yaml: - name: b');
    useWindowsKustomize();
    expect(await outcome()).toEqual(expected);
  });

  testWithTools('a file parameter is read from a temporary folder with backslashes', async () => {
    const files = chart('web', { 'templates/a.yaml': printing('.Values.text'), 'note.txt': 'hello' });
    const temporary = join(scratch(), String.raw`C:\Users\runner`);
    mkdirSync(temporary);
    useEnv({ TMPDIR: temporary });
    const helm = { fileParameters: [{ name: 'text', path: 'note.txt' }] };
    expect((await render(files, { path: 'web', helm })).find('ConfigMap').value.data.value).toBe('hello');
  });
});
