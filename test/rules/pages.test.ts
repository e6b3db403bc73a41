import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../src/findings/rule-page.ts';
import { rules } from '../../src/rules/index.ts';
import { checkChange, checkTree } from '../support/check.ts';
import { testWithTools } from '../support/tools.ts';

const settingsFile = '.argo-lookout.yaml';

/** The files of a section: each is a fenced block whose first line is `# path`. */
function filesUnder(page, heading) {
  const section = page.split(`\n## ${heading}\n`)[1]?.split('\n## ')[0] ?? '';
  return Object.fromEntries(
    [...section.matchAll(/^```\w+\n# (\S+)\n(.*?)^```$/gms)].map(([, path, text]) => [path, text]),
  );
}

/** A rule that needs a base only in part may show either kind of example. */
const showsChange = ({ needsBase, page }) =>
  needsBase === true || (needsBase === 'partly' && page.includes('\n## Before the change\n'));

async function findingsIn(rule, files) {
  const before = filesUnder(rule.page, 'Before the change');
  const settings =
    rule.severity === 'off' && !files[settingsFile] ? { [settingsFile]: { rules: { [rule.id]: 'warning' } } } : {};
  const result = showsChange(rule) ? await checkChange(before, files) : await checkTree({ ...files, ...settings });
  return result.findings;
}

test('every rule file and every page belongs to a listed rule', () => {
  const names = (folder, ending) =>
    readdirSync(folder)
      .map((name) => name.replace(ending, ''))
      .filter((name) => name !== 'index')
      .sort();
  const ids = rules.map(({ id }) => id).sort();
  expect(names('src/rules', '.ts')).toEqual(ids);
  expect(names('docs/rules', '.md')).toEqual(ids);
  expect(rules.at(-1).id).toBe('unused-suppression');
});

describe.each(rules)('$id', (rule) => {
  test('has a test, and a page of the usual shape', () => {
    expect(existsSync(`test/rules/${rule.id}.test.ts`)).toBe(true);
    expect(rule.page.startsWith(`# ${rule.id}\n`)).toBe(true);
    expect(summaryOf(rule)).toMatch(/^\S.{20,200}\.$/);
    expect(/^Default: (.*?)\n\n/ms.exec(rule.page)[1]).toContain(rule.severity);
    const before = showsChange(rule) ? ['Before the change'] : [];
    const headings = ['What goes wrong', ...before, 'Failing example', 'Passing example', 'When to turn it off'];
    expect([...rule.page.matchAll(/^## (.*)/gm)].map(([, heading]) => heading)).toEqual(headings);
  });

  testWithTools('reports the failing example', async () => {
    const findings = await findingsIn(rule, filesUnder(rule.page, 'Failing example'));
    expect(findings.map((finding) => finding.rule)).toContain(rule.id);
  });

  testWithTools('passes the passing example, where nothing else is an error', async () => {
    const failing = showsChange(rule) ? {} : filesUnder(rule.page, 'Failing example');
    const findings = await findingsIn(rule, { ...failing, ...filesUnder(rule.page, 'Passing example') });
    expect(findings.filter((finding) => finding.rule === rule.id || finding.severity === 'error')).toEqual([]);
  });
});
