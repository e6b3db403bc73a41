import { error, notice, warning } from '@actions/core';
import { type Severity, severities } from '../config/settings.ts';
import type { Finding } from '../findings/finding.ts';
import { inert } from '../report/terminal.ts';
import type { HeadPlaces } from './head-places.ts';

/** GitHub keeps this many of each severity from a step. */
const maxAnnotations = 10;

const emit = { error, warning, notice } satisfies Record<Severity, unknown>;

/** One line about the run itself. */
export interface RunMessage {
  severity: Severity;
  text: string;
}

/** Messages about the run itself come first because nothing else shows them. */
export function annotate(findings: readonly Finding[], places: HeadPlaces, messages: readonly RunMessage[]): void {
  for (const { severity, text } of messages) emit[severity](inert(text), { title: 'Argo Lookout' });
  for (const severity of severities) {
    const room = maxAnnotations - messages.filter((message) => message.severity === severity).length;
    for (const finding of findings.filter((finding) => finding.severity === severity).slice(0, room)) {
      emit[severity](inert(`${finding.message}\n${finding.help}`), {
        title: `Argo Lookout: ${finding.rule}`,
        file: inert(places.path(finding.file)),
        startLine: places.nearestLine(finding),
        startColumn: finding.column,
      });
    }
  }
}
