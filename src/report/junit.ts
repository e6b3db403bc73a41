import type { Finding, Unchecked } from '../findings/finding.ts';
import { groupBy } from '../lists.ts';
import type { Result } from './result.ts';
import { rulePageUrl } from './rule-link.ts';
import { inert } from './terminal.ts';
import { applicationNames, coverage, verdict } from './words.ts';

interface TestCase {
  suite: string;
  name: string;
  file?: string;
  /** Absent when it passes. */
  outcome?: { element: 'failure' | 'skipped'; message: string };
  details: string;
}

type Attributes = Record<string, string | number | undefined>;

/** XML can hold neither these nor the control characters that `inert` drops, even as references. */
const notXml = /[\p{Cs}\ufffe\uffff]/gu;

/** A case fails exactly when its finding fails the check, so a test viewer and the exit code agree. */
export function formatJunit(result: Result): string {
  const failing = new Set(result.failing.map(({ fingerprint }) => fingerprint));
  const cases = withUniqueNames([
    summaryCase(result),
    ...result.findings.map((finding) => findingCase(finding, failing.has(finding.fingerprint))),
    ...result.unchecked.map(uncheckedCase),
  ]);
  const suites = groupBy(cases, ({ suite }) => suite).map((group) =>
    element('testsuite', { name: group[0].suite, ...totals(group) }, lines(group.map(caseElement))),
  );
  const root = element('testsuites', { name: 'Argo Lookout', ...totals(cases) }, lines(suites));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

/** Some viewers take a report without cases for a broken one. */
function summaryCase(result: Result): TestCase {
  const details = [`Check ${verdict(result)}. ${coverage(result)}.`, ...result.notes].join('\n');
  return { suite: 'summary', name: 'Argo Lookout ran', details };
}

function findingCase(finding: Finding, fails: boolean): TestCase {
  const { rule, severity, file, line, message } = finding;
  const details = [
    message,
    finding.preview,
    ...finding.related.map((place) => `see: ${place.file}:${place.line}: ${place.label}`),
    ...closingLines(finding),
    rulePageUrl(rule),
  ];
  return {
    suite: rule,
    name: `${file}:${line}: ${finding.new === false ? 'old ' : ''}${severity} [${rule}]`,
    file,
    outcome: fails ? { element: 'failure', message } : undefined,
    details: details.filter(Boolean).join('\n'),
  };
}

function uncheckedCase(unchecked: Unchecked): TestCase {
  const { file, line, reason } = unchecked;
  return {
    suite: 'not-checked',
    name: `${file}:${line}: not checked`,
    file,
    outcome: { element: 'skipped', message: reason },
    details: [reason, ...closingLines(unchecked)].join('\n'),
  };
}

function closingLines({ applications, help }: Finding | Unchecked): string[] {
  return [...(applications.length > 0 ? [`in: ${applicationNames(applications)}`] : []), `help: ${help}`];
}

/** Viewers drop a case whose name repeats. No name ends in a number of its own, so a numbered one is free. */
function withUniqueNames(cases: readonly TestCase[]): TestCase[] {
  return groupBy(cases, ({ name }) => printable(name)).flatMap((group) =>
    group.map((each, index) => (index === 0 ? each : { ...each, name: `${each.name} (${index + 1})` })),
  );
}

function totals(cases: readonly TestCase[]): Attributes {
  const count = (name: string) => cases.filter(({ outcome }) => outcome?.element === name).length;
  return { tests: cases.length, failures: count('failure'), errors: 0, skipped: count('skipped') };
}

function caseElement({ suite, name, file, outcome, details }: TestCase): string {
  const body = element(outcome?.element ?? 'system-out', { message: outcome?.message }, escapeXml(details));
  return element('testcase', { classname: `argo-lookout.${suite}`, name, file }, lines([body]));
}

function element(name: string, attributes: Attributes, content: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    // A parser turns tabs and line ends in an attribute into spaces.
    value === undefined ? '' : ` ${key}="${escapeXml(String(value)).replace(/[\t\n]/g, reference)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function lines(elements: readonly string[]): string {
  return `\n${elements.join('\n')}\n`;
}

function escapeXml(text: string): string {
  return printable(text).replace(/[<>&"]/g, reference);
}

function printable(text: string): string {
  return inert(text.replace(notXml, '\ufffd'));
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
