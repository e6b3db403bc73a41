import pc from 'picocolors';
import { previewOf } from '../analysis/ignore/effects.ts';
import { stepLabel } from '../analysis/ignore/step-text.ts';
import { previewHeading } from '../findings/application-refs.ts';
import { hiddenMark, holdsSecret, masked, without } from '../ignore/index.ts';
import { describeResource } from '../kube/resource.ts';
import { maskedPath } from '../kube/secrets.ts';
import { groupBy } from '../lists.ts';
import { formatPointer } from '../yaml/pointer.ts';
import { at, stringAt } from '../yaml/value.ts';
import { placeLink, prose } from './markdown-finding.ts';
import { code, fenced } from './markdown-text.ts';
import { type PreviewedResource, type PreviewResult, type Remark, stepPlace } from './preview-result.ts';
import { inert, inertJson } from './terminal.ts';
import { count, series } from './words.ts';

export function formatPreview(result: PreviewResult, format: 'text' | 'json' | 'markdown', colour: boolean): string {
  if (format === 'json') return previewJson(result);
  return format === 'text' ? previewText(result, colour) : previewMarkdown(result);
}

function previewJson({ resources, errors, notes }: PreviewResult): string {
  const remark = ({ file, line, message }: Remark) => ({ file, line, message });
  return inertJson({
    version: 1,
    resources: resources.map(resourceJson),
    errors: errors.map(remark),
    notes: notes.map(remark),
  });
}

function resourceJson({ application, sample, outcome }: PreviewedResource) {
  const shown = masked(sample.value);
  const paths = outcome.hidden.map(({ path }) => maskedPath(sample.value, path));
  return {
    application,
    apiVersion: stringAt(shown, 'apiVersion'),
    kind: sample.kind,
    namespace: sample.namespace || undefined,
    name: sample.name,
    example: sample.example,
    hidden: outcome.hidden.map((entry) => {
      const { file = null, line = null } = stepPlace(entry) ?? {};
      const path = maskedPath(sample.value, entry.path);
      return { pointer: formatPointer(path), value: at(shown, ...path) ?? null, rule: { file, line } };
    }),
    // An expression can copy a Secret's value to any field, so its result is rebuilt from the masked object.
    result: holdsSecret(sample.value) ? without(shown, paths) : outcome.result,
  };
}

/** Resources that lose the same lines to the same rules. */
interface Block {
  diff: string[];
  rules: { label: string; source: string }[];
}

function blocksOf({ resources }: PreviewResult, length: number): Block[] {
  const entries = resources
    .filter(({ outcome }) => outcome.hidden.length > 0)
    .map((each) => ({ ...each, ...previewOf(each.sample, each.outcome.hidden, length), rules: rulesOf(each) }));
  const groups = groupBy(entries, ({ sample, lines, rules }) =>
    JSON.stringify([sample.kind, sample.example, lines, rules]),
  );
  return groups.map((group) => ({ diff: [title(group), ...group[0].lines], rules: group[0].rules }));
}

function rulesOf({ outcome }: PreviewedResource): Block['rules'] {
  return [...new Map(outcome.hidden.map((entry) => [entry.step, entry])).values()].map((entry) => {
    const place = stepPlace(entry);
    const label = `${stepLabel(entry.step)}${entry.step.type === 'manager' ? ', where Git differs' : ''}`;
    return { label, source: place ? `${place.file}:${place.line}` : 'built into Argo CD' };
  });
}

function title(group: readonly PreviewedResource[]): string {
  const subjects = [...new Set(group.map(({ sample }) => describeResource(sample)))];
  const applications = group.flatMap(({ application }) => application ?? []);
  const example = group.some(({ sample }) => sample.example);
  return previewHeading(series(subjects, 3), example, applications);
}

function closing({ updates, resources, errors }: PreviewResult): string {
  const hiding = resources.filter(({ outcome }) => outcome.hidden.length > 0);
  const examples = hiding.filter(({ sample }) => sample.example).length;
  const real = hiding.length - examples;
  const where = [
    real > 0 ? [count(real, 'resource')] : [],
    examples > 0 ? [`${count(examples, 'built-in example')} of what was not rendered`] : [],
  ].flat();
  const subject = updates ? 'ignoreResourceUpdates rules' : 'Ignore rules';
  return [
    hiding.length > 0
      ? `${subject} hide the lines marked ${hiddenMark} in ${series(where)}.`
      : `${subject} hide nothing here.`,
    ...(updates && hiding.length > 0 ? ['A change to those lines starts no refresh, but is still compared.'] : []),
    ...(errors.length > 0 ? [`${count(errors.length, 'error')} must be fixed first.`] : []),
  ].join(' ');
}

function previewText(result: PreviewResult, colour: boolean): string {
  const { bold, dim, red, yellow, cyan } = pc.createColors(colour);
  const block = ({ diff, rules }: Block) => [
    ...diff.map((line, index) => (index === 0 ? bold : line.startsWith(hiddenMark) ? yellow : dim)(inert(line))),
    ...rules.map(({ label, source }) => `  ${bold('by:')} ${inert(`${label} (${source})`)}`),
  ];
  const remark = (kind: string) => (each: Remark) =>
    `${bold(inert(`${each.file}:${each.line}:`))} ${kind}: ${inert(each.message)}`;
  const parts = [
    ...blocksOf(result, 400).map(block),
    result.notes.map(remark(cyan('note'))),
    result.errors.map(remark(red('error'))),
    [closing(result)],
  ];
  const shown = parts.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function previewMarkdown(result: PreviewResult): string {
  const block = ({ diff, rules }: Block) => [
    fenced(inert(diff.join('\n')), 'diff'),
    `<sub>By ${series(rules.map(({ label, source }) => `${code(inert(label))} (${code(inert(source))})`))}.</sub>`,
  ];
  const list = (remarks: readonly Remark[], mark: string) =>
    remarks.map((remark) => `- ${mark}${placeLink(remark, {})}: ${prose(remark.message)}`).join('\n');
  const parts = [
    `### What ${result.updates ? 'ignoreResourceUpdates' : 'ignore'} rules hide`,
    closing(result),
    list(result.errors, '**Error** in '),
    ...blocksOf(result, 60).flatMap(block),
    list(result.notes, ''),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
