import type { Changes } from '../changes/model.ts';
import type { FailLevel } from '../config/options.ts';
import { severities } from '../config/settings.ts';
import type { Finding } from '../findings/finding.ts';
import { outlineOf } from './index.ts';

/** The parts of a result that follow from its findings. Those at or above the level fail, unless the base had them too. */
export function conclusionOf(findings: readonly Finding[], failOn: FailLevel, changes: Changes | undefined) {
  const gated = failOn === 'never' ? [] : severities.slice(0, severities.indexOf(failOn) + 1);
  const failing = findings.filter((finding) => finding.new !== false && gated.includes(finding.severity));
  return { findings, changes, failOn, failing, outline: outlineOf(findings, failing, changes) };
}
