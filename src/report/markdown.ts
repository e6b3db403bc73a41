import type { Changes } from '../analysis/changes.ts';
import type { MembershipChange } from '../analysis/sets/membership.ts';
import { groupBy } from '../lists.ts';
import type { OutlinedRuleChange, Repeats } from '../outline/model.ts';
import { acceptanceIn } from './acceptance.ts';
import { headline } from './headline.ts';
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
import { markdownMarks, mergeSections } from './markdown-merge.ts';
import { assemble, type Section } from './markdown-sections.ts';
import { mergeTitle } from './merge-words.ts';
import type { Result } from './result.ts';
import { count, coverage, extentOf, isMostlyUnchecked, ruleEffect, series, spread, tally, verdict } from './words.ts';

/** More than these are collapsed, so that what the change does stays within reach. */
const openFindings = 5;
const openRules = 3;
const [uncheckedInComment, uncheckedInReport] = [3, 100];

/** Whether a pull request deserves a comment. What was there before, was resolved or stays unchecked is no reason. */
export function hasNews({ changes, outline: { current, ignoreRules, merge } }: Result): boolean {
  const lists = [current, ignoreRules, changes?.applications, changes?.loosened, merge?.rows, merge?.unchecked];
  return lists.some((list) => list?.length);
}

export function formatMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const { current, earlier, resolved, ignoreRules, merge } = result.outline;
  const { applications = [], loosened = [] } = result.changes ?? {};
  const notes = merge ? [`${coverage(result)}.`, ...result.notes] : result.notes;
  const sections: Section[] = [
    ...currentSections(current, { ...options, accept: acceptanceIn(result) }),
    loosenedSection(loosened, options),
    ...(merge ? mergeSections(merge, options, mergeTitle) : [applicationSection(applications, options)]),
    ...ruleSections(ignoreRules, options),
    earlierSection(earlier, options),
    resolvedSection(resolved, options),
    uncheckedSection(result, options),
    { items: notes.map((note) => `<sub>${prose(note)}</sub>`), noun: 'note' },
    { items: options.previews ? [options.previews.trimEnd()] : [], collapsed: true, noun: 'list of previews' },
  ];
  const totals = merge ? headline(merge, current.flat(), markdownMarks).join('\n\n') : `${coverage(result)}.`;
  const heading = `### ${iconOf(result)} Argo Lookout ${verdict(result)}\n\n${totals}`;
  const rest = options.rest
    ? `See ${linkTo('the full report', options.rest)}.`
    : 'The JSON report and `argo-lookout preview` have the rest.';
  return assemble(heading, sections, options.maxBytes ?? Infinity, rest);
}

function iconOf(result: Result): string {
  if (result.failing.length > 0) return '❌';
  const { current, merge } = result.outline;
  const isUnsure = isMostlyUnchecked(result) || result.lacksBase || (merge !== undefined && merge.unchecked.length > 0);
  return isUnsure || current.some(([{ severity }]) => severity !== 'notice') ? '⚠️' : '✅';
}

/** A few findings are all open. Of many, each rule shows its worst, since five alike tell less than five unlike. */
function currentSections(findings: readonly Repeats[], options: MarkdownOptions): Section[] {
  const serious = findings.filter(([{ severity }]) => severity !== 'notice');
  const candidates = serious.length > 0 ? serious : findings;
  const byRule = groupBy(candidates, ([{ rule }]) => rule);
  const isMany = candidates.length > openFindings;
  const leading = isMany ? byRule.map(([first]) => first) : candidates;
  const blocks = [...new Set([...leading, ...findings])].map((finding) => findingBlock(finding, options));
  const open = new Set(leading.slice(0, openFindings));
  const overview = byRule.map((group) => `**${group[0][0].rule}**: ${tally(group.flat())}`);
  const others = findings.filter((finding) => !open.has(finding));
  return [
    { items: isMany ? overview : [], list: true, noun: 'count' },
    { items: blocks.slice(0, open.size), noun: 'finding' },
    { title: tally(others.flat(), 'more '), collapsed: true, items: blocks.slice(open.size), noun: 'finding' },
  ];
}

function loosenedSection(loosened: Changes['loosened'], options: MarkdownOptions): Section {
  return {
    title: 'This change loosens the check',
    list: true,
    items: loosened.map(({ message, place }) => `${place ? `${placeLink(place, options)}: ` : ''}${prose(message)}`),
    noun: 'loosened setting',
  };
}

function ruleSections(rules: readonly OutlinedRuleChange[], options: MarkdownOptions): Section[] {
  const blocks = rules.map((rule) => ruleBlock(rule, options));
  const [more, noun] = [blocks.slice(openRules), 'changed ignore rule'];
  return [
    { title: 'Ignore rules', items: blocks.slice(0, openRules), noun },
    { title: count(more.length, 'more ignore rule'), collapsed: true, items: more, noun },
  ];
}

function ruleBlock(rule: OutlinedRuleChange, options: MarkdownOptions): string {
  const verb = { added: 'Added to', changed: 'Changed in', removed: 'Removed from' }[rule.change];
  const title = `**${verb}** ${prose(rule.owner)}, for ${quote(rule.target)}${where(rule.place, options)}`;
  const diffs = rule.previews.map((diff) => diffBlock(diff, options));
  return [`${title}: ${ruleEffect(rule, quote)}.`, ...diffs].join('\n\n');
}

/** For a comment without *What this merge does*, whose table tells the same. */
function applicationSection(changes: readonly MembershipChange[], options: MarkdownOptions): Section {
  const items = changes.flatMap((change) => applicationLines(change, options));
  return { title: 'Applications', list: true, items, noun: 'Application change' };
}

function applicationLines({ set, place, added, removed }: MembershipChange, options: MarkdownOptions): string[] {
  const subject = set ? `ApplicationSet ${quote(set)}${where(place, options)}` : 'This change';
  const line = (verb: string, changed: MembershipChange['added']) => {
    const names = [...new Set(changed.map(({ name }) => quote(name)))];
    return changed.length > 0 ? [`${subject} **${verb}** ${spread(changed, quote)}: ${series(names, 8)}`] : [];
  };
  return [...line('adds', added), ...line('removes', removed)];
}

function earlierSection(findings: readonly Repeats[], options: MarkdownOptions): Section {
  const list = options.rest !== undefined;
  return {
    title: `Already there before this change: ${tally(findings.flat())}`,
    collapsed: true,
    list,
    items: findings.map((finding) => (list ? findingLine(finding, options, 'head') : findingBlock(finding, options))),
    noun: 'earlier finding',
  };
}

function resolvedSection(findings: readonly Repeats[], options: MarkdownOptions): Section {
  return {
    title: `Resolved: ${tally(findings.flat())}`,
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
    ].join('\n- ');
  });
  const title = `Not checked: ${count(unchecked.length, 'part')}`;
  return { title, collapsed: true, list: true, items, noun: 'unchecked group' };
}

function where(place: { file: string; line: number } | undefined, options: MarkdownOptions): string {
  return place ? ` (${placeLink(place, options)})` : '';
}
