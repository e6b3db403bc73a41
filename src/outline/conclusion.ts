import type { Changes } from '../analysis/changes.ts';
import type { FailLevel } from '../config/options.ts';
import type { Finding } from '../findings/finding.ts';
import { failingOf } from '../findings/gate.ts';
import { outlineOf } from './index.ts';

/** The parts of a result that follow from its findings. */
export function conclusionOf(findings: readonly Finding[], failOn: FailLevel, changes: Changes | undefined) {
  const failing = failingOf(findings, failOn);
  return { findings, changes, failOn, failing, outline: outlineOf(findings, failing, changes) };
}
