import { posix } from 'node:path';
import { once } from '../../memo.ts';
import { textOf } from '../../render/fields.ts';

import type { Repo } from '../../repo/repo.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { type Located, pinnedTo } from '../../yaml/origin.ts';
import { firstValue } from '../../yaml/parse.ts';
import { at, type Json, listAt, objectAt } from '../../yaml/value.ts';
import type { Source } from '../model.ts';
import { effectiveField } from './overrides.ts';

/** Helm values that somebody wrote in the checkout: a file, the source's inline values, or one parameter. */
export interface GivenValues extends Located {
  /** Absent for those in the source. */
  file?: string;
}

const known = new WeakMap<Source, readonly GivenValues[]>();

/** The files are known only when the chart is in sight. */
export function givenValuesOf(repo: Repo, source: Source): readonly GivenValues[] {
  return once(known, source, () => [...inFiles(source), ...inline(repo, source), ...parameters(repo, source)]);
}

function inFiles({ chart: input }: Source): GivenValues[] {
  if (!input) return [];
  const { chart, valueFiles } = input;
  const defaults = chart.tree.entry ? undefined : chart.tree.repo.readable(posix.join(chart.directory, 'values.yaml'));
  const files = new Set([
    ...(defaults ? [defaults] : []),
    ...valueFiles.flatMap(({ tree, file }) => (tree.entry ? [] : [file])),
  ]);
  return [...files].flatMap((file) =>
    readDocuments(file).map(({ value, origin }) => ({ value: objectAt(value), origin, file: file.path })),
  );
}

function inline(repo: Repo, source: Source): GivenValues[] {
  const object = effectiveField(repo, source, 'helm', 'valuesObject');
  if (object.value !== null) return [{ ...object, value: objectAt(object.value) }];
  const text = effectiveField(repo, source, 'helm', 'values');
  return textOf(text.value) === '' ? [] : [{ ...text, value: objectAt(firstValue(textOf(text.value))) }];
}

/** A name is read as far as its first list index. */
function parameters(repo: Repo, source: Source): GivenValues[] {
  const { value, origin } = effectiveField(repo, source, 'helm', 'parameters');
  return listAt(value).map((parameter, index) => {
    const keys = textOf(at(parameter, 'name'))
      .replace(/\[.*/s, '')
      .split(/(?<!\\)\./);
    const nested = keys.reduceRight<Json>(
      (inner, key) => ({ [key.replaceAll('\\.', '.')]: inner }),
      textOf(at(parameter, 'value')),
    );
    return { value: objectAt(nested), origin: pinnedTo(origin, index, 'name') };
  });
}
