import type { ApplicationRef, Finding } from './finding.ts';

/** The warnings of these rules only repeat a finding, on whatever line, that reaches all their Applications. */
interface Repetition {
  rules: readonly string[];
  isRepeated(finding: Finding): boolean | undefined;
}

const repetitions: readonly Repetition[] = [
  { rules: ['app-removed'], isRepeated: ({ rule }) => rule === 'data-loss' },
  { rules: ['orphan-file'], isRepeated: ({ rule }) => rule === 'inert-application' },
  { rules: ['render-error'], isRepeated: ({ rule }) => rule === 'generator-error' },
  {
    rules: ['broken-reference', 'invalid-resource', 'shared-resource'],
    isRepeated: ({ spoilsRender }) => spoilsRender,
  },
];

/**
 * Drops the findings that only repeat what the report tells of the change. It runs after the suppressions, so accepting
 * one finding brings back those that it stood for.
 */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const told = findings.filter((each) => each.new && each.severity !== 'notice' && each.rule !== 'unchecked-source');
  const tests = repetitions.map((each) => repeatTest(each, told));
  const givesWay = (own: Finding) => own.isLastResort && told.some((other) => isBetter(other, own));
  return findings.filter((own) => !tests.some((repeats) => repeats(own)) && !givesWay(own));
}

function repeatTest({ rules, isRepeated }: Repetition, told: readonly Finding[]): (own: Finding) => boolean {
  const keyOf = ({ name, root }: ApplicationRef) => JSON.stringify([name, root]);
  const reached = new Set(told.filter(isRepeated).flatMap(({ applications }) => applications.map(keyOf)));
  return (own) =>
    own.new === true &&
    own.severity === 'warning' &&
    rules.includes(own.rule) &&
    !isRepeated(own) &&
    own.applications.length > 0 &&
    own.applications.every((each) => reached.has(keyOf(each)));
}

/**
 * Whether `other` is told in the file of the last resort `own`, and stands for it. Of two last resorts, the one with
 * Applications is better.
 */
function isBetter(other: Finding, own: Finding): boolean {
  return (
    [other, ...other.related].some(({ file }) => file === own.file) &&
    (!other.isLastResort || (other.applications.length > 0 && own.applications.length === 0))
  );
}
