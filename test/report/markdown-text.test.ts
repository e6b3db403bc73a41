import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { code, escapeText, fenced } from '../../src/report/markdown-text.ts';
import { hasCmark, hostileText, renderMarkdown, textOf } from '../support/markdown.ts';

test('ordinary sentences stay readable', () => {
  expect(escapeText('Git sets 4 replicas (see below), so: stop.')).toBe('Git sets 4 replicas (see below), so: stop.');
});

test.each([
  ['ask @octocat.', 'ask `@octocat`.'],
  ['(#12)', '(`#12`)'],
  ['see https://example.com/a,', 'see `https://example.com/a`,'],
  ['costs $a and b$', 'costs `$a` and `b$`'],
  [':tada:', '`:tada`:'],
])('what GitHub acts on after parsing goes into code: %s', (text, markdown) => {
  expect(escapeText(text)).toBe(markdown);
});

describe.skipIf(!hasCmark)('as cmark-gfm reads it', () => {
  const samples = [...fc.sample(hostileText, { seed: 1, numRuns: 3000 }), `a ${'`'.repeat(300)}\n${'`'.repeat(300)}`];
  const renderEach = (format) => renderMarkdown(samples.map(format).join('\n\n***\n\n')).split('<hr />\n');
  const shown = (html) => textOf(html).replaceAll('\u200b', '');

  test('escaped text shows as that text, with no element but code', () => {
    for (const [index, html] of renderEach((text) => escapeText(text)).entries()) {
      expect(html.replace(/<\/?(p|code)>/g, '')).not.toContain('<');
      expect(shown(html).trim()).toBe(samples[index].trim().replace(/\s+/g, ' '));
      expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@|#\d/);
    }
  });

  test('a code span holds all of its text', () => {
    for (const [index, html] of renderEach((text) => code(text)).entries()) {
      expect(html).toMatch(/^<p><code>[^<]*<\/code><\/p>\n$/);
      expect(shown(html).trim()).toBe(samples[index].replaceAll('\n', ' ').trim());
    }
  });

  test('a fenced block holds all of its text', () => {
    for (const [index, html] of renderEach((text) => fenced(text, 'diff')).entries()) {
      expect(html).toMatch(/^<pre><code class="language-diff">[^<]*<\/code><\/pre>\n$/);
      expect(shown(html).trimEnd()).toBe(samples[index].trimEnd());
    }
  });
});
