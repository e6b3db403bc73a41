import { expect, test } from 'vitest';
import { apps } from '../../src/commands/apps.ts';
import { appsJson } from '../../src/report/apps.ts';
import { application, repoURL } from '../support/manifests.ts';
import { writeTree } from '../support/tree.ts';

test('the JSON of apps has only the public fields of what was not checked', async () => {
  const directory = writeTree({
    'apps/web.yaml': application('web'),
    'more.jsonnet': "{ apiVersion: 'argoproj.io/v1alpha1', kind: 'Application' }",
  });
  const { unchecked } = JSON.parse(appsJson(await apps({ directory, repoUrls: [repoURL], cache: false })));
  expect(unchecked.map(Object.keys)).toEqual([['file', 'line', 'applications', 'reason', 'help']]);
});
