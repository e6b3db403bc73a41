import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'glob';
import { expect, test } from 'vitest';
import { program } from '../src/cli/program.ts';
import { loadSettings } from '../src/config/load.ts';
import { settingsSchema } from '../src/config/settings.ts';
import { summaryOf } from '../src/findings/rule-page.ts';
import { rules, subjects } from '../src/rules/index.ts';

const ids = rules.map(({ id }) => id);
const read = (path) => readFileSync(path, 'utf8');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

function flagTables() {
  const { commands } = program(() => {});
  const apps = commands.find((command) => command.name() === 'apps');
  const isCommon = ({ flags }) =>
    apps.options.some((option) => option.flags === flags) && !flags.startsWith('--format');
  const meaning = ({ description, argChoices, defaultValue }) =>
    sentence(description) +
    (argChoices
      ? `: ${argChoices.map((choice) => `\`${choice}\`${choice === defaultValue ? ' (default)' : ''}`).join(', ')}`
      : '');
  const flags = (options) =>
    options.length > 0
      ? `\n${table(
          ['Flag', 'Meaning'],
          options.map((option) => [`\`${option.flags}\``, meaning(option)]),
        )}`
      : '';
  const argument = (each) => (each.required ? each.name().toUpperCase() : `[${each.name()}]`);
  const section = (command) =>
    `### ${command.name()} ${command.registeredArguments.map(argument).join(' ')}\n\n${sentence(command.description())}.\n${flags(command.options.filter((option) => !isCommon(option)))}`;
  return [
    ...commands.map(section),
    `### For every command but drift and explain\n${flags(apps.options.filter(isCommon))}`,
  ].join('\n');
}

/** The first clause of the page's default. */
const defaultOf = ({ page, needsBase }) =>
  /^Default: (.*?)[;.]\s/ms.exec(page)[1].replaceAll('\n', ' ') + (needsBase === true ? '; needs a base' : '');

function subjectSection(subject) {
  const rows = subject.rules.map((rule) => [`[${rule.id}](rules/${rule.id}.md)`, summaryOf(rule), defaultOf(rule)]);
  return `## ${subject.title}\n\n${table(['Rule', 'Reports', 'Default'], rows)}`;
}

/** `npm test -- test/docs.test.ts --update` rewrites these parts. */
test.each([
  ['docs/command.md', flagTables()],
  ['docs/rules.md', subjects.map(subjectSection).join('\n')],
  [
    'docs/settings.md',
    table(
      ['Key', 'Meaning'],
      Object.entries(settingsSchema(ids).shape).map(([key, { description }]) => [`\`${key}\``, description]),
    ),
  ],
])('the generated part of %s is current', async (path, text) => {
  const page = read(path).replace(/(?<=<!-- generated: \w+ -->\n).*(?=<!-- end -->)/s, () => text);
  await expect(page).toMatchFileSnapshot(`../${path}`);
});

test('unused-suppression runs last, whatever the order of the subjects', () => {
  expect(ids.at(-1)).toBe('unused-suppression');
});

test('the examples of settings are valid', () => {
  const pages = ['adopt', 'accept', 'coverage', 'policies', 'settings'].map((name) => read(`docs/${name}.md`)).join('');
  const examples = [...pages.matchAll(/^```yaml\n(?!ignoreDifferences|argo-lookout:)(.*?)^```$/gms)];
  expect(examples.length).toBeGreaterThan(10);
  for (const [, text] of examples) expect(() => loadSettings({ path: 'example', text }, ids)).not.toThrow();
});

test('every link within the docs leads to a file and a heading', () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...globSync('docs/**/*.md')].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, part]) => {
      const target = path ? join(dirname(page), path) : page;
      const found =
        existsSync(target) &&
        (!part || [...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchor(heading) === part));
      return found ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});
