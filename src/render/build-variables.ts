import { unknown } from '../template/unknown.ts';
import { stringAt } from '../yaml/value.ts';
import type { RenderRequest } from './model.ts';

const variable = /\$(?:\{([^}]*)\}|([-*#$@!?\d]|\w+))/g;
/** Go drops a `${` that is never closed. */
const afterLastBrace = /\$(?:\{()|([-*#$@!?\d]|\w+))/g;

const variables = new Map<string, (request: RenderRequest) => string>([
  ['$', () => '$'],
  ['ARGOCD_APP_NAME', ({ application }) => application.instanceName ?? application.name],
  ['ARGOCD_APP_NAMESPACE', ({ application }) => application.destinationNamespace],
  ['ARGOCD_APP_PROJECT_NAME', ({ application }) => application.project],
  ['ARGOCD_APP_REVISION', () => unknown('revision')],
  ['ARGOCD_APP_REVISION_SHORT', () => unknown('short-revision')],
  ['ARGOCD_APP_REVISION_SHORT_8', () => unknown('short-revision-8')],
  ['ARGOCD_APP_SOURCE_REPO_URL', ({ source }) => stringAt(source.value, 'repoURL')],
  ['ARGOCD_APP_SOURCE_PATH', ({ source }) => stringAt(source.value, 'path')],
  ['ARGOCD_APP_SOURCE_TARGET_REVISION', ({ source }) => stringAt(source.value, 'targetRevision')],
]);

/** Replaces Argo CD's build variables. A name that is none of them becomes empty. */
export function substitute(text: string, request: RenderRequest): string {
  return replaceVariables(text, (name) => variables.get(name)?.(request) ?? '');
}

/** Whether `substitute` drops a part of the text. */
export function hasUnknownVariable(text: string): boolean {
  const names: string[] = [];
  replaceVariables(text, (name) => String(names.push(name)));
  return names.some((name) => !variables.has(name));
}

function replaceVariables(text: string, valueFor: (name: string) => string): string {
  const end = text.lastIndexOf('}') + 1;
  const replace = (_match: string, braced?: string, bare?: string) => valueFor(braced ?? bare ?? '');
  return text.slice(0, end).replace(variable, replace) + text.slice(end).replace(afterLastBrace, replace);
}
