import type { Finding } from '../findings/finding.ts';
import type { Rule } from '../findings/rule.ts';
import { summaryOf } from '../findings/rule-page.ts';
import { rules } from '../rules/index.ts';
import type { Result } from './result.ts';
import { rulePageUrl, withAbsoluteLinks } from './rule-link.ts';
import { inertJson } from './terminal.ts';
import { applicationNames } from './words.ts';

const levels = { error: 'error', warning: 'warning', notice: 'note', off: 'none' } as const;

/** GitHub refuses a result with more. */
const mostRelated = 100;

export function formatSarif({ findings, unchecked, notes }: Result): string {
  const toolExecutionNotifications = [
    ...unchecked.map(({ reason, help, file, line }) => ({
      level: 'warning',
      message: message(`Not checked: ${reason}`, help),
      locations: [location(file, line)],
    })),
    ...notes.map((note) => ({ level: 'note', message: message(note) })),
  ];
  const run = {
    tool: { driver: { name: 'Argo Lookout', rules: rules.map(descriptor) } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    columnKind: 'utf16CodeUnits',
    results: findings.map(sarifResult),
  };
  return inertJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

function descriptor(rule: Rule) {
  const summary = { text: summaryOf(rule) };
  const page = withAbsoluteLinks(rule.id, rule.page);
  return {
    id: rule.id,
    shortDescription: summary,
    fullDescription: summary,
    help: { text: page, markdown: page },
    helpUri: rulePageUrl(rule.id),
    defaultConfiguration: { enabled: rule.severity !== 'off', level: levels[rule.severity] },
  };
}

function sarifResult(finding: Finding) {
  const applications = applicationNames(finding.applications);
  return {
    ruleId: finding.rule,
    level: levels[finding.severity],
    message: message(finding.message, finding.help, applications && `In ${applications}.`),
    locations: [location(finding.file, finding.line, finding.column)],
    relatedLocations: finding.related.slice(0, mostRelated).map(({ file, line, label }, index) => ({
      id: index + 1,
      ...location(file, line),
      message: message(label),
    })),
    // upload-sarif adds GitHub's own primaryLocationLineHash, and warns of any other value under that key.
    partialFingerprints: { 'argoLookout/v1': finding.fingerprint },
    baselineState: finding.new === undefined ? undefined : finding.new ? 'new' : 'unchanged',
  };
}

/** Even in plain text, SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function message(...paragraphs: string[]) {
  const text = paragraphs.filter(Boolean).join('\n\n').replace(/[{}]/g, '$&$&');
  return { text: text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text };
}

function location(file: string, startLine: number, startColumn?: number) {
  const uri = file.split('/').map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine, startColumn } } };
}
