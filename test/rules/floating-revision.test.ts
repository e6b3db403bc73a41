import { expect, test } from 'vitest';
import { floatingRevision as rule } from '../../src/rules/floating-revision.ts';
import { findingsOf } from '../support/check.ts';
import { application, remoteChart, repoURL } from '../support/manifests.ts';

const find = (source) =>
  findingsOf(rule, {
    '.argo-lookout.yaml': { rules: { [rule.id]: 'warning' } },
    'app.yaml': application('web', { source }),
  });
const other = { repoURL: 'https://git.example.com/team/web.git', path: 'deploy' };

test.each(['1.*', '^1.4.0', '1.4', '>=1.0.0', '*'])('a chart at %s floats', async (targetRevision) => {
  expect(await find({ ...remoteChart, targetRevision })).toMatchObject([
    { severity: 'warning', source: expect.stringContaining('targetRevision') },
  ]);
});

test.each(['', 'HEAD', 'main', 'release-1.4'])('another repository at "%s" floats', async (targetRevision) => {
  expect(await find({ ...other, targetRevision })).toHaveLength(1);
});

test.each([
  remoteChart,
  { ...other, targetRevision: 'v1.4.0' },
  { ...other, targetRevision: '3f2a9c1d' },
  { repoURL, path: '.' },
])('a pinned source, or one in this repository, is quiet: %o', async (source) =>
  expect(await find(source)).toEqual([]),
);

test('is off by default', async () => {
  expect(await findingsOf(rule, { 'app.yaml': application('web', { source: other }) })).toEqual([]);
});
