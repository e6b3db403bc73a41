import type { ApplicationChange, Changes, IgnoreRuleChange } from '../changes/model.ts';
import type { Finding } from '../findings/finding.ts';
import { groupBy } from '../lists.ts';
import {
  diffBlock,
  findingBlock,
  findingLine,
  linkTo,
  type MarkdownOptions,
  placeLink,
  prose,
  quote,
} from './markdown-finding.ts';
import { assemble, type Section } from './markdown-sections.ts';
import { code } from './markdown-text.ts';
import type { Result } from './result.ts';
import {
  count,
  coverage,
  extentOf,
  howToAccept,
  isMostlyUnchecked,
  partition,
  ruleEffect,
  series,
  spread,
  tally,
  verdict,
} from './words.ts';

/** More than these are collapsed, so that what the change does stays within reach. */
const openFindings = 5;
const openRules = 3;
const [uncheckedInComment, uncheckedInReport] = [3, 100];

/** Whether a pull request deserves a comment. What was there before, was resolved or was not checked is no reason. */
export function hasNews(result: Result): boolean {
  const { rules = [], applications = [], loosened = [] } = result.changes ?? {};
  return [partition(result).current, rules, applications, loosened].some((list) => list.length > 0);
}

export function formatMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const { current, earlier } = partition(result);
  const { changes } = result;
  const sections: Section[] = [
    ...currentSections(current, options),
    { items: result.failing.length > 0 ? [`<sub>${howToAccept(code)}</sub>`] : [], noun: 'note' },
    ...(changes ? changeSections(changes, current, options) : []),
    earlierSection(earlier, options),
    resolvedSection(changes?.resolved ?? [], options),
    uncheckedSection(result, options),
    { items: result.notes.map((note) => `<sub>${prose(note)}</sub>`), noun: 'note' },
    { items: options.previews ? [options.previews.trimEnd()] : [], noun: 'list of previews' },
  ];
  const isClean = current.every(({ severity }) => severity === 'notice') && !isMostlyUnchecked(result);
  const icon = result.failing.length > 0 ? '❌' : isClean ? '✅' : '⚠️';
  const heading = `### ${icon} Argo Lookout ${verdict(result)}\n\n${coverage(result)}.`;
  const rest = options.rest
    ? `See ${linkTo('the full report', options.rest)}.`
    : 'The JSON report and `argo-lookout preview` have the rest.';
  return assemble(heading, sections, options.maxBytes ?? Infinity, rest);
}

/** A few findings are all open. Of many, each rule shows its worst, since five alike tell less than five unlike. */
function currentSections(findings: readonly Finding[], options: MarkdownOptions): Section[] {
  const serious = findings.filter(({ severity }) => severity !== 'notice');
  const candidates = serious.length > 0 ? serious : findings;
  const byRule = groupBy(candidates, ({ rule }) => rule);
  const isMany = candidates.length > openFindings;
  const leading = isMany ? byRule.map(([first]) => first) : candidates;
  const blocks = [...new Set([...leading, ...findings])].map((finding) => findingBlock(finding, options));
  const open = new Set(leading.slice(0, openFindings));
  const overview = byRule.map((group) => `**${group[0].rule}**: ${tally(group)}`);
  const others = findings.filter((finding) => !open.has(finding));
  return [
    { items: isMany ? overview : [], list: true, noun: 'count' },
    { items: blocks.slice(0, open.size), noun: 'finding' },
    { title: tally(others, 'more '), collapsed: true, items: blocks.slice(open.size), noun: 'finding' },
  ];
}

function changeSections(
  { rules, applications, loosened }: Changes,
  current: readonly Finding[],
  options: MarkdownOptions,
): Section[] {
  const shown = new Set(
    current.length <= openFindings
      ? current.filter(({ severity }) => severity !== 'notice').map(({ preview }) => preview)
      : [],
  );
  const ruleBlocks = rules.map((rule) => ruleBlock(rule, shown, options));
  const moreRules = ruleBlocks.slice(openRules);
  return [
    { title: 'Ignore rules', items: ruleBlocks.slice(0, openRules), noun: 'changed ignore rule' },
    {
      title: count(moreRules.length, 'more ignore rule'),
      collapsed: true,
      items: moreRules,
      noun: 'changed ignore rule',
    },
    {
      title: 'Applications',
      list: true,
      items: applications.flatMap((change) => applicationLines(change, options)),
      noun: 'Application change',
    },
    {
      title: 'This change loosens the check',
      list: true,
      items: loosened.map(({ message, place }) => `${place ? `${placeLink(place, options)}: ` : ''}${prose(message)}`),
      noun: 'loosened setting',
    },
  ];
}

/** A preview that a finding has just `shown` is not repeated. */
function ruleBlock(rule: IgnoreRuleChange, shown: ReadonlySet<string | undefined>, options: MarkdownOptions): string {
  const verb = { added: 'Added to', changed: 'Changed in', removed: 'Removed from' }[rule.change];
  const title = `**${verb}** ${prose(rule.owner)}, for ${quote(rule.target)}${where(rule.place, options)}`;
  const diffs = [...rule.hidden, ...rule.visible];
  const effect = `${title}: ${ruleEffect(rule, quote)}`;
  if (diffs.length > 0 && diffs.every((diff) => shown.has(diff))) return `${effect} (shown above).`;
  return [`${effect}.`, ...diffs.map((diff) => diffBlock(diff, options))].join('\n\n');
}

function applicationLines({ set, place, added, removed }: ApplicationChange, options: MarkdownOptions): string[] {
  const subject = set ? `ApplicationSet ${quote(set)}${where(place, options)}` : 'This change';
  const line = (verb: string, changed: ApplicationChange['added']) => {
    const names = [...new Set(changed.map(({ name }) => quote(name)))];
    return changed.length > 0 ? [`${subject} **${verb}** ${spread(changed, quote)}: ${series(names, 8)}`] : [];
  };
  return [...line('adds', added), ...line('removes', removed)];
}

function earlierSection(findings: readonly Finding[], options: MarkdownOptions): Section {
  const list = options.rest !== undefined;
  return {
    title: `There before this change: ${tally(findings)}`,
    collapsed: true,
    list,
    items: findings.map((finding) => (list ? findingLine(finding, options, 'head') : findingBlock(finding, options))),
    noun: 'earlier finding',
  };
}

function resolvedSection(findings: readonly Finding[], options: MarkdownOptions): Section {
  return {
    title: `Resolved: ${tally(findings)}`,
    collapsed: true,
    list: true,
    items: findings.map((finding) => findingLine(finding, options, 'base')),
    noun: 'resolved finding',
  };
}

/** A comment shows a few of each group, and leaves the others to the full report. */
function uncheckedSection({ unchecked, uncheckedGroups }: Result, options: MarkdownOptions): Section {
  const items = uncheckedGroups.map((group) => {
    const shown = group.entries.slice(0, options.rest === undefined ? uncheckedInReport : uncheckedInComment);
    const more = group.entries.length - shown.length;
    return [
      `**${group.title}**: ${extentOf(group, quote)}. ${prose(group.help)}`,
      ...shown.map((entry) => `${placeLink(entry, options)}: ${prose(entry.reason)}`),
      ...(more > 0 ? [`and ${more} more`] : []),
    ].join('\n  - ');
  });
  const title = `Not checked: ${count(unchecked.length, 'part')}`;
  return { title, collapsed: true, list: true, items, noun: 'unchecked group' };
}

function where(place: { file: string; line: number } | undefined, options: MarkdownOptions): string {
  return place ? ` (${placeLink(place, options)})` : '';
}
