import { readDocuments } from '../../yaml/documents.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { isObject, type Json, type KeyPath } from '../../yaml/value.ts';
import { chartsIn, documentOf } from './chart.ts';
import type { ChartInput } from './model.ts';

const blankedName = /secret|passw|token|credential|bindPW|key$|^(string)?data$/i;

/**
 * Helm's message as fingerprints are made from it, with some values blanked. It is never shown, and says nothing about
 * what is secret. Fingerprints stand on open pull requests, so nothing in this file may change.
 */
export function fingerprintedText(message: string, { chart, valueFiles, values }: ChartInput): string {
  const documents = [
    ...chartsIn(chart).flatMap((each) => documentOf(each, 'values.yaml') ?? []),
    ...valueFiles.flatMap(({ file }) => readDocuments(file)),
    ...parseDocuments(values.inline.text),
  ];
  return blanked([...documents.map(({ value }) => value), ...values.parameters], [])
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, '********'), message);
}

function blanked(value: Json, path: KeyPath): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => blanked(item, path));
  if (isObject(value)) {
    const label = typeof value.name === 'string' ? [value.name] : [];
    return Object.entries(value).flatMap(([key, item]) =>
      blanked(item, [...path, key, ...(key === 'value' ? label : [])]),
    );
  }
  if (typeof value !== 'string' || value.length < 5) return [];
  const names = path.filter((key, index) => !(index === 0 && key === 'data') && !String(key).startsWith('resource.'));
  const assigned = value
    .split('\n')
    .flatMap((line) => (/[:=]/.test(line) ? (line.split(/[:=]/, 1)[0]?.trim() ?? []) : []));
  return [...names, ...assigned].some((name) => blankedName.test(String(name))) ? [value] : [];
}
