import type { Changes } from '../analysis/changes.ts';
import type { IgnoreRuleChange } from '../analysis/ignore/rule-changes.ts';
import type { Finding } from '../findings/finding.ts';
import { groupBy } from '../lists.ts';
import { outlineMerge } from './merge.ts';
import type { Outline, OutlinedRuleChange, Repeats } from './model.ts';

export function outlineOf(findings: readonly Finding[], failing: readonly Finding[], changes?: Changes): Outline {
  const fails = new Set(failing);
  const isEarlier = (finding: Finding) => finding.new === false && !fails.has(finding);
  const current = repeatsOf(findings.filter((finding) => !isEarlier(finding)));
  return {
    current,
    earlier: repeatsOf(findings.filter(isEarlier)),
    resolved: repeatsOf(changes?.resolved ?? []),
    ignoreRules: changes?.rules.map((rule) => withOwnPreviews(rule, current)) ?? [],
    merge: changes && outlineMerge(changes.diff),
  };
}

/** Two findings take little room, and each says more in its own words. */
const fewestRepeats = 3;

/** Findings that differ only in their places and in the objects that they name are one mistake. */
function repeatsOf(findings: readonly Finding[]): Repeats[] {
  const groups = groupBy(findings, (each) =>
    JSON.stringify([each.rule, each.severity, each.cause, each.help, each.new]),
  );
  const repeated = new Map(groups.filter(({ length }) => length >= fewestRepeats).map((group) => [group[0], group]));
  const folded = new Set([...repeated.values()].flatMap((group) => group.slice(1)));
  return findings.filter((finding) => !folded.has(finding)).map((finding) => repeated.get(finding) ?? [finding]);
}

function withOwnPreviews(rule: IgnoreRuleChange, current: readonly Repeats[]): OutlinedRuleChange {
  const shown = current.flatMap(([finding]) =>
    finding.preview && [finding, ...finding.related].some(({ file }) => file === rule.place?.file)
      ? [finding.preview]
      : [],
  );
  const previews = [...rule.hidden, ...rule.visible].filter((own) => !shown.some((other) => holds(other, own)));
  return { ...rule, previews };
}

/** Whether a preview has all the lines of another, in their order. The first line of each is its heading. */
function holds(preview: string, part: string): boolean {
  const lines = preview.split('\n');
  let position = 1;
  return part
    .split('\n')
    .slice(1)
    .every((line) => {
      position = lines.indexOf(line, position) + 1;
      return position > 0;
    });
}
