import { expect, test } from 'vitest';
import { invalidResource } from '../../src/rules/invalid-resource/index.ts';
import { checkChange } from '../support/check.ts';
import { deploying } from '../support/diff.ts';
import { toYaml } from '../support/tree.ts';

const pod = ({ volume = 'cache', env = [] } = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web' },
  spec: {
    containers: [{ name: 'app', image: 'web:1', env, volumeMounts: [{ name: 'cache', mountPath: '/cache' }] }],
    volumes: [{ name: volume, emptyDir: {} }],
  },
});
const web = (...syncOptions) => deploying('web', 'web', 'shop', { syncOptions });

/** The text of the related lines of each new finding. */
async function relatedLines(resource, change) {
  const before = { 'app.yaml': web('Validate=true'), 'web/pod.yaml': resource };
  const { findings } = await checkChange(before, change, [invalidResource]);
  const text = ({ file, line }) =>
    toYaml({ ...before, ...change }[file])
      .split('\n')
      [line - 1].trim();
  return findings.map(({ related }) => related.map(text));
}

test('a new finding on a line that the change leaves alone points to the edit of its resource', async () => {
  expect(await relatedLines(pod(), { 'web/pod.yaml': pod({ volume: 'scratch' }) })).toEqual([['- name: scratch']]);
});

test('or to that of its Application', async () => {
  const repeating = pod({ env: [{ name: 'A' }, { name: 'A' }] });
  expect(await relatedLines(repeating, { 'app.yaml': web('ServerSideApply=true') })).toEqual([
    ['- ServerSideApply=true'],
  ]);
});

test('one on an edited line needs no such pointer', async () => {
  expect(await relatedLines(pod(), { 'web/pod.yaml': pod({ env: [{ name: 'A', value: 1 }] }) })).toEqual([[]]);
});
