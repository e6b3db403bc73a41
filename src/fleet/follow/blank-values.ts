import { posix } from 'node:path';
import type { Assumption } from '../../argo/assumption.ts';
import type { Repo } from '../../repo/repo.ts';
import { firstValue } from '../../yaml/parse.ts';
import {
  at,
  isObject,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  stringAt,
  stringsAt,
} from '../../yaml/value.ts';
import type { Candidate } from '../discover/candidates.ts';
import type { PlannedApplication } from '../model.ts';

/** Where values say `key:` or `key: ""`. */
function blanksIn(value: Json | undefined, path: KeyPath = []): KeyPath[] {
  if (value === null || value === '') return path.length > 0 ? [path] : [];
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => blanksIn(item, [...path, key])) : [];
}

function isEmpty(values: Json | undefined): boolean {
  return Object.keys(objectAt(values)).length === 0;
}

/** Whether a chart leaves values blank for whoever installs it, such as Terraform or a script. */
export function leavesBlanks({ target, entries }: Candidate, repo: Repo): boolean {
  const [defaults, ...others] = [posix.join(target, 'values.yaml'), ...entries.slice(1)].map(
    (path) => repo.documents(path)[0]?.value,
  );
  if ([defaults, ...others].every(isEmpty)) return true;
  return blanksIn(defaults).some((path) => others.every((values) => (at(values, ...path) ?? '') === ''));
}

export function pathsOf(source: JsonObject): string[] {
  return [stringAt(source, 'path'), ...stringsAt(source, 'helm', 'valueFiles')];
}

/** What `values-{{ .Values.env }}.yaml` or `{{ .Values.base }}/apps` becomes without the value. */
function hasEmptyPathPart(source: JsonObject): boolean {
  return pathsOf(source).some((path) => /(^|[-_./])\.(ya?ml|json)$|[-_]$|[-_/]\/|(^|\/)-/.test(path));
}

/** Inline values with blanks, or with nothing in them, as `toYaml .Values` gives. */
function passesBlanks(source: JsonObject): boolean {
  const values = at(source, 'helm', 'valuesObject') ?? firstValue(stringAt(source, 'helm', 'values'));
  const parameters = listAt(source, 'helm', 'parameters');
  if (isObject(values) && isEmpty(values)) return true;
  return blanksIn(values).length > 0 || parameters.some((parameter) => stringAt(parameter, 'value') === '');
}

/**
 * The assumptions that a source inherits when the chart that made its Application may pass it values that we do not
 * have.
 */
export function blanksReaching(source: JsonObject, { assumptions, parent }: PlannedApplication): Assumption[] {
  const above = assumptions.find(({ kind }) => ['guessed-values', 'blank-values', 'encrypted-values'].includes(kind));
  if (!above) return [];
  const blank: Assumption = { ...above, kind: 'blank-values' };
  if (hasEmptyPathPart(source)) return [blank, { ...above, kind: 'placeholder' }];
  const handsDown = parent
    ? ['values', 'valuesObject', 'parameters'].some((key) => at(source, 'helm', key))
    : above.kind === 'blank-values' && passesBlanks(source);
  return handsDown ? [blank] : [];
}
