import { at, type JsonObject, stringsAt } from '../yaml/value.ts';
import { checkSize } from './budget.ts';
import { TemplateError } from './errors.ts';
import { trim } from './text.ts';
import { openKey, unknown } from './unknown.ts';

/**
 * The older `{{name}}` syntax, over flat parameters. Anything but a string parameter stays as written.
 * `openKey` may list the prefixes of further parameters that exist with unknown values.
 */
export function renderFastTemplate(text: string, parameters: JsonObject): string {
  if (!text.includes('{{') || !text.split('\n').some(hasTag)) return text;
  let result = '';
  let copied = 0;
  for (let open = text.indexOf('{{'); open >= 0; open = text.indexOf('{{', copied)) {
    const close = text.indexOf('}}', open + 2);
    if (close < 0) throw new TemplateError('cannot find the end tag "}}"', open);
    const value = parameter(trim(text.slice(open + 2, close)), parameters);
    result += value === undefined ? text.slice(copied, close + 2) : text.slice(copied, open) + value;
    copied = close + 2;
    checkSize(result.length);
  }
  return result + text.slice(copied);
}

/** Argo CD takes a text for a template only if one of its lines holds a whole tag. */
function hasTag(line: string): boolean {
  const open = line.indexOf('{{');
  return open >= 0 && line.includes('}}', open + 2);
}

function parameter(name: string, parameters: JsonObject): string | undefined {
  const value = name === '' ? null : at(parameters, name);
  if (value !== undefined) return typeof value === 'string' ? value : undefined;
  // Another tool's template, such as `{{ .Values.x }}`, is no parameter even where any key may exist.
  const mayExist =
    /^\w[\w./-]*$/.test(name) && stringsAt(parameters, openKey).some((prefix) => name.startsWith(prefix));
  return mayExist ? unknown(name) : undefined;
}
