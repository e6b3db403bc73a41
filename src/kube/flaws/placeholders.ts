import { entriesIn, objectAt, stringAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { isBuiltIn } from '../kinds.ts';
import { containersOf, wordPathsOf } from '../pods.ts';
import { textsIn, valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';
import { describePath } from '../secrets.ts';

/** What a person was meant to fill in. No tool does. */
const blank =
  /(?<![A-Za-z])(REPLACE|CHANGE)[-_]?(ME|WITH|THIS)(?![A-Za-z])|^(PLACEHOLDER|TODO|FIXME)$|<(your|YOUR)[-_ ][\w -]+>|:\/\/<[A-Z_]+>|\bYOUR_[A-Z]|\byour[-_](e?mail|domain|username|bucket|org|repo|account)\b/;

/** Helm's own objects, in a manifest that Helm has not rendered. */
const helmSyntax = /\{\{-? *\.(Values|Release)\./;

/**
 * A Secret is often committed blank and filled in by hand, and a script or a template may speak of placeholders.
 * What has one in its own name is a template to copy.
 */
export function placeholders({ group, kind, name, value }: Resource): Flaw[] {
  if (blank.test(name)) return [];
  if (kind === 'Secret' || kind === 'CustomResourceDefinition' || (group === 'argoproj.io' && kind.startsWith('App')))
    return [];
  const fields =
    kind === valuesKind ? textsIn(value, []) : entriesIn(value).flatMap(([key, field]) => [...textsIn(field, [key])]);
  return [...fields].flatMap(({ path, text }) => {
    const isLiteral =
      (isBuiltIn(group, kind) && kind !== 'ConfigMap') || (kind !== valuesKind && path[0] === 'metadata');
    if (isLiteral && !text.includes('\n') && helmSyntax.test(text))
      return {
        path,
        problem: `has a Helm template in ${describePath(value, path)}, but Helm does not render it. The cluster gets that text.`,
        help: 'Write the value itself.',
      };
    if (/\s/.test(text.replace(/<[^>]*>/, '')) || !blank.test(text)) return [];
    return {
      path,
      problem: `has a placeholder in ${describePath(value, path)}. The cluster gets that text.`,
      help: 'Put the real value there.',
      isBlank: true,
    };
  });
}

/** Helm prints a number of seven digits or more in this form, unless the values have it in quotes. */
export function roundedNumbers(resource: Resource): Flaw[] {
  const { kind, value } = resource;
  const settings = kind === 'ConfigMap' ? Object.keys(objectAt(value, 'data')).map((key) => ['data', key]) : [];
  const words = containersOf(value).flatMap(({ path }) => wordPathsOf(value, path));
  return [...settings.filter((path) => !stringAt(value, ...path).includes('\n')), ...words]
    .filter((path) => /(?<![\w.])\d\.\d{2,}e\+(0[6-9]|1\d)(?!\d)/.test(stringAt(value, ...path)))
    .map((path) => ({
      path,
      problem: `has a long number in scientific notation in ${describePath(value, path)}. The program gets that text.`,
      help: 'Put the number in quotes in the values.',
    }));
}
