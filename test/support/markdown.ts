import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';

/** Whether GitHub's own Markdown parser is installed. */
export const hasCmark = spawnSync('cmark-gfm', ['--version']).status === 0;

export function renderMarkdown(markdown) {
  const extensions = ['table', 'strikethrough', 'autolink', 'tasklist', 'footnotes'].flatMap((name) => ['-e', name]);
  return execFileSync('cmark-gfm', ['--unsafe', ...extensions], { input: markdown, encoding: 'utf8' });
}

/** What a reader sees of cmark's HTML. */
export function textOf(html) {
  const entities = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return html.replace(/<[^>]*>/g, '').replace(/&(lt|gt|quot|amp);/g, (_, name) => entities[name]);
}

const pieces = [
  ...'`*_~[]()<>&|#!\\-+=.:"\'$1a \n',
  ...['```', '~~~', '</details>', '<!--', '@name', '#12', '&amp;', '---', '    ', '1. ', '[a](b)', '[^1]'],
  ...['www.example.com', 'https://example.com', 'a@example.com', '::error::', '##[error]'],
];

export const hostileText = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
