import { expect, test } from 'vitest';
import { formatMarkdown } from '../../src/report/markdown.ts';
import { prose } from '../../src/report/markdown-finding.ts';
import { formatText } from '../../src/report/text.ts';
import { checkChange } from '../support/check.ts';
import { application, deployment } from '../support/manifests.ts';

test.each([
  ['Or set `remote: true` on it (`a`).', 'Or set `remote: true` on it (`a`).'],
  ['a `<b>` c', 'a `` `<b>` `` c'],
  ['a`b` c', 'a\\`b\\` c'],
])('a plain code span in a sentence stays one: %s', (text, markdown) => {
  expect(prose(text)).toBe(markdown);
});

test('a failing report shows each preview once, and says how to accept a finding', async () => {
  const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/template'] }];
  const before = { 'apps/web.yaml': application('web'), 'web/deployment.yaml': deployment('web') };
  const result = await checkChange(before, { 'apps/web.yaml': application('web', { ignoreDifferences }) });
  const open = formatMarkdown(result);
  for (const text of [open, formatText(result, { colour: false })]) expect(text.match(/# Deployment/g)).toHaveLength(1);
  expect(formatMarkdown(result)).toContain('in 1 Application (shown above).');
  for (const text of [open, formatText(result, { colour: false })]) expect(text).toContain('- rule: broad-ignore');
  expect(formatMarkdown(await checkChange(before, {}))).not.toContain('To accept');
});
