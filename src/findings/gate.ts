import type { FailLevel } from '../config/options.ts';
import { severities } from '../config/settings.ts';
import type { Finding } from './finding.ts';

/** The findings at or above the level, unless the base had them too. */
export function failingOf(findings: readonly Finding[], failOn: FailLevel): Finding[] {
  const gated = failOn === 'never' ? [] : severities.slice(0, severities.indexOf(failOn) + 1);
  return findings.filter((finding) => finding.new !== false && gated.includes(finding.severity));
}
