import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { formatGitlab } from '../../src/report/gitlab.ts';
import { formatJunit } from '../../src/report/junit.ts';
import { rulePageUrl, withAbsoluteLinks } from '../../src/report/rule-link.ts';
import { formatSarif } from '../../src/report/sarif.ts';
import { checkChange, checkTree } from '../support/check.ts';
import { application, deployment, hpa, remoteChart } from '../support/manifests.ts';
import { hostileText } from '../support/markdown.ts';

const syncPolicy = { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] };
const clean = (name) => ({
  [`apps/${name}.yaml`]: application(name, { syncPolicy }),
  [`${name}/all.yaml`]: deployment(name),
});
const conflict = (name) => ({ ...clean(name), [`${name}/all.yaml`]: [deployment(name, { replicas: 2 }), hpa(name)] });

/** One old error, one new one, and one source that is not checked. */
const mixedResult = () =>
  checkChange(
    { ...conflict('old'), 'apps/chart.yaml': application('chart', { source: remoteChart, syncPolicy }) },
    conflict('web'),
  );

/** The result with the text in every field that can come from a repository, and each entry twice. */
function filledWith(text, result) {
  const words = { file: text, help: text, applications: [{ name: text, root: text }] };
  const related = [{ file: text, line: 1, label: text }];
  const finding = { ...result.failing[0], ...words, message: text, preview: text, related };
  const unchecked = { ...result.unchecked[0], ...words, reason: text };
  return { ...result, findings: [finding, finding], unchecked: [unchecked, unchecked], notes: [text] };
}

/** Every element in document order. Throws unless the XML is well-formed. */
function elementsOf(xml) {
  const [parser, elements] = [new SaxesParser(), []];
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: '' }));
  parser.on(
    'text',
    (text) => elements.length > 0 && Object.assign(elements.at(-1), { text: elements.at(-1).text + text }),
  );
  parser.write(xml).close();
  return elements;
}

describe('JUnit', () => {
  test('fails what fails the check, passes old findings, and skips what was not checked', async () => {
    const [root, ...elements] = elementsOf(formatJunit(await mixedResult()));
    expect(root).toMatchObject({ tag: 'testsuites', tests: '4', failures: '1', errors: '0', skipped: '1' });
    expect(elements.filter(({ tag }) => tag !== 'testsuite')).toMatchObject([
      { name: 'Argo Lookout ran' },
      { tag: 'system-out', text: expect.stringContaining('failed with 1 new error') },
      { name: 'old/all.yaml:6: old error [hpa-replicas]', classname: 'argo-lookout.hpa-replicas' },
      { tag: 'system-out' },
      { name: 'web/all.yaml:6: error [hpa-replicas]', file: 'web/all.yaml' },
      { tag: 'failure', message: expect.stringContaining('replicas'), text: expect.stringContaining('help: ') },
      { name: expect.stringMatching(/^apps\/chart.yaml:\d+: not checked$/) },
      { tag: 'skipped', text: expect.stringMatching(/in: Application chart\nhelp: .*remote/) },
    ]);
  });

  test('a clean repository has one case, which passes', async () => {
    const [root] = elementsOf(formatJunit(await checkTree(clean('web'))));
    expect(root).toMatchObject({ tests: '1', failures: '0', skipped: '0' });
  });

  test('any text stays text, and no name repeats', async () => {
    const result = await mixedResult();
    const tags = (elements) => elements.map(({ tag }) => tag);
    const expected = tags(elementsOf(formatJunit(filledWith('plain', result))));
    const controls = ['\u0000\u0008\u001b[2J\r', '\ud800 \udc00 \uffff', '##\uffff[a]', 'a\n::error::b'];
    for (const text of [...fc.sample(hostileText, { seed: 3, numRuns: 100 }), ...controls]) {
      const xml = formatJunit(filledWith(text, result));
      const elements = elementsOf(xml);
      expect(tags(elements)).toEqual(expected);
      expect(new Set(elements.filter(({ tag }) => tag === 'testcase').map(({ name }) => name)).size).toBe(5);
      expect(xml + formatGitlab(filledWith(text, result))).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
    }
    const text = '</failure>]]> &amp; "ü" 🙂\n\t<!--';
    const failure = elementsOf(formatJunit(filledWith(text, result))).find(({ tag }) => tag === 'failure');
    expect(failure).toMatchObject({ message: text, text: expect.stringContaining(text) });
  });
});

test('Code Quality has every finding, old ones too, under its own fingerprint', async () => {
  const result = await mixedResult();
  expect(JSON.parse(formatGitlab(result))).toEqual(
    ['old', 'web'].map((name, index) => ({
      description: expect.stringContaining(`In Application ${name}. `),
      check_name: 'hpa-replicas',
      fingerprint: result.findings[index].fingerprint,
      severity: 'critical',
      location: { path: `${name}/all.yaml`, lines: { begin: 6 } },
    })),
  );
  expect(formatGitlab(await checkTree(clean('web')))).toBe('[]\n');
});

describe('SARIF', () => {
  test('doubles braces, and leaves the line hash to upload-sarif', async () => {
    const result = filledWith('{{name}} {0}', await mixedResult());
    const [{ results, invocations }] = JSON.parse(formatSarif(result)).runs;
    const [notification] = invocations[0].toolExecutionNotifications;
    for (const { message } of [results[0], results[0].relatedLocations[0], notification]) {
      expect(message.text).toContain('{{{{name}}}} {{0}}');
    }
    expect(results[0].partialFingerprints).toEqual({ 'argoLookout/v1': result.findings[0].fingerprint });
  });

  test('has no relative link in any help', async () => {
    const [{ tool }] = JSON.parse(formatSarif(await checkTree(clean('web')))).runs;
    const help = tool.driver.rules.map((rule) => rule.help.markdown).join('\n');
    expect(help).toContain(`](${rulePageUrl('frozen-list')})`);
    expect(help).not.toMatch(/\]\((?!https:)[^)\s]*\.md/);
  });

  test('rewrites links and not code', () => {
    const code = '`.a[](b)`\n```\n[c](d)\n```\n';
    expect(withAbsoluteLinks('policy', `${code}[e](../settings.md#f)`)).toBe(
      `${code}[e](https://github.com/argo-lookout/argo-lookout/blob/v2/docs/settings.md#f)`,
    );
  });
});
