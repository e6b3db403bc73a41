import { posix } from 'node:path';
import { sourcesOf } from '../../argo/application.ts';
import type { Problem } from '../../argo/problem.ts';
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
import type { Application, ArgoObject } from '../model.ts';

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

function pathsOf(source: JsonObject): string[] {
  return [stringAt(source, 'path'), ...stringsAt(source, 'helm', 'valueFiles')];
}

/** What `values-{{ .Values.env }}.yaml` or `{{ .Values.base }}/apps` becomes without the value. */
function hasGap(source: JsonObject): boolean {
  return pathsOf(source).some((path) => /(^|[-_./])\.(ya?ml|json)$|[-_]$|[-_/]\/|(^|\/)-/.test(path));
}

/** Inline values with blanks, or with nothing in them, as `toYaml .Values` gives. */
function passesBlanks(source: JsonObject): boolean {
  const values = at(source, 'helm', 'valuesObject') ?? firstValue(stringAt(source, 'helm', 'values'));
  const parameters = listAt(source, 'helm', 'parameters');
  if (isObject(values) && isEmpty(values)) return true;
  return blanksIn(values).length > 0 || parameters.some((parameter) => stringAt(parameter, 'value') === '');
}

/** Whether the blanks of a root chart have come down to an Application's sources. */
export function lacksValues({ value, parent, root }: ArgoObject): boolean {
  if (!(parent ? parent.lacksValues : root.values)) return false;
  const isShort = (source: JsonObject) =>
    parent
      ? ['values', 'valuesObject', 'parameters'].some((key) => at(source, 'helm', key))
      : root.values === 'blank' && passesBlanks(source);
  return sourcesOf(value).some((source) => hasGap(source.value) || isShort(source.value));
}

/** A template repository's token, such as `<CLUSTER_NAME>`. Nobody means one as it stands. */
export const token = /<[A-Z][A-Z\d_-]*>|<<[\w.-]+>>|__[A-Z][A-Z\d_]{1,60}__/;
const variable = /\$\{(?!ARGOCD_APP_)|\$(?!ARGOCD_APP_)[A-Z][A-Z\d_]+(?![\w/])|\{\{|%\{/;

/** A path is not missing while a part of it has yet to be filled in. */
export function allowingForGaps(problem: Problem, source: JsonObject, application: Application): Problem {
  if (problem.kind !== 'missing') return problem;
  if (application.lacksValues && hasGap(source))
    return { ...problem, kind: 'unchecked', help: blanksHelp(application) };
  const isOpen = (path: string) => token.test(path) || (!application.parent && variable.test(path));
  // In a set, `{{` is the set's own syntax, and what it leaves there stays.
  if (!pathsOf(source).some((path) => isOpen(application.set ? path.replaceAll('{{', '') : path))) return problem;
  const help = 'The path holds a placeholder, so it is taken to be filled in before the file is applied.';
  return { ...problem, kind: 'unchecked', help };
}

export function blanksHelp({ root }: Application): string {
  return `${root.path} leaves values blank. Put the real ones in a file, and name the chart with its valueFiles under roots in the settings.`;
}
