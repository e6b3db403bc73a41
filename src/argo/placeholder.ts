import { hasUnknown } from '../template/unknown.ts';
import type { Place } from '../yaml/origin.ts';
import { entriesIn, type Json, type JsonObject } from '../yaml/value.ts';
import type { Assumption } from './assumption.ts';

/** A template repository's tokens: `<WAVE>`, `<your-org>`, `<<name>>`, `__NAME__`, `CHANGEME`. Nobody means one as it stands. */
const token =
  /<<[\w.-]{1,60}>>|<(?!nil>)[A-Za-z][\w.-]{0,60}>|__[A-Z][A-Z\d_]{0,60}__|(?<![A-Za-z])(?:(?:CHANGE|REPLACE)[-_]?ME|REPLACE_WITH(?:_[A-Z]{1,20}){1,8}|REDACTED)(?![A-Za-z])/;

/** Of envsubst, make, Terraform and Jinja. Argo CD itself fills `$ARGOCD_APP_*`, and `$NAME/` is a `ref`. */
const variable =
  /\$\{(?!ARGOCD_APP_|\{)[^}]{0,80}\}?|\$\([^)]{1,80}\)|\$(?!ARGOCD_APP_)[A-Z][A-Z\d_]+(?![\w/])|%\{[^}]{0,80}\}?|\{%[^}]{0,80}\}?/;

/** For sed. Only a name, which can have no capitals, shows that a word of them is not meant. */
const capitals = /[A-Z]{2}[A-Z\d_]{0,60}(?![A-Za-z])/;

const braces = /\{\{[^}]{0,80}\}*/;

const backstage = /\$\{\{ ?(?:values|parameters)\.[^}]{0,80}\}*/;

/** Every form has one of these. */
const mayHaveOne = /[<$%{]|__|[A-Z]{2}/;

const remedy = 'Check the files once their placeholders are filled in.';

/** The Application, ApplicationSet or AppProject that a text is part of. */
export interface Holder {
  value: JsonObject;
  name?: string;
  /** The Application that deploys it. */
  parent?: unknown;
  /** The set that generated it. */
  set?: unknown;
}

/**
 * The first part of a text that some other tool, or a person, has yet to fill in. No tool comes between a parent
 * Application and what it deploys, so there only a token counts. In a set, `{{` is the set's own syntax.
 */
export function placeholderIn(text: string, holder?: Holder): string | undefined {
  if (!mayHaveOne.test(text)) return undefined;
  const isInSet = holder?.set !== undefined || holder?.value.kind === 'ApplicationSet';
  const forms = holder?.parent
    ? [token]
    : isInSet
      ? [token, backstage, variable]
      : [token, backstage, variable, braces];
  if (!holder?.parent && !holder?.set && text === holder?.name) forms.push(capitals);
  return forms.map((form) => form.exec(text)?.[0]).find(Boolean);
}

export function tokenIn(text: string): string | undefined {
  return token.exec(text)?.[0];
}

/** Whether a rendered value looks like a blank, an unknown value or any tool's placeholder, or like text made from one. */
export function mayBeFilledIn(value: Json): boolean {
  if (typeof value === 'string') return /^$|^[-.:/]|[-.:/]$|[-.]{2}|[<>${}%#~⟪]|:\/\/|__/.test(value);
  return value === null || entriesIn(value).some(([, field]) => mayBeFilledIn(field));
}

const templateSyntax = /\{\{|\{%|<%|%\{/;

/** A whole value in quotes, whose one action has no logic. It leaves the shape of the text alone. */
const quotedBraces =
  /(?<=: )(["'])[^"'{\n]{0,200}\{\{ ?(?!end\b|else\b|if\b|range\b|with\b)[\w.$ ]{1,80}\}\}[^"'{\n]{0,200}\1$/gm;

/** Besides tokens: `${A:-${B}}`, `$(A)`, `$A`, a secrets plugin's `<path:…>`, Maven's `@a@` and Symfony's `%a%`. */
const slot = [
  token,
  /\$\{(?:[^{}\n]|\{[^{}\n]{0,200}\}){0,200}\}|\$\([\w.-]{1,80}\)|\$\w+/,
  /<(?:path|secret|vault):[^>\n]{0,200}>|@@?[\w.-]{1,80}@@?|%[\w.():-]{1,80}%/,
]
  .map(({ source }) => source)
  .join('|');
const [slots, linesOfSlots] = [new RegExp(slot, 'g'), new RegExp(`^[ \\t]*(?:${slot})[ \\t]*$`, 'gm')];

/**
 * A file's text as it may be once its placeholders are filled in, for judging its syntax. One that is alone on its line
 * may stand for any block, or for none. Undefined for a template, whose logic may give it any shape.
 */
export function filledIn(written: string): string | undefined {
  const text = written.replace(quotedBraces, '0');
  if (hasUnknown(text) || templateSyntax.test(text)) return undefined;
  return text.replace(linesOfSlots, '').replace(slots, '0');
}

/** For a match about a text: what it rests on if the text holds a placeholder, and otherwise nothing. */
export function placeholderAssumptions(text: string, place: () => Place, holder?: Holder): Assumption[] {
  return placeholderIn(text, holder) === undefined ? [] : [{ kind: 'placeholder', place, remedy }];
}

/** For a set that is itself the input of a scaffolder, so that its braces need not be its own. */
export function scaffoldAssumptions({ parent, name = '', value }: Holder, place: () => Place): Assumption[] {
  const isScaffold = !parent && (braces.test(name) || backstage.test(JSON.stringify(value)));
  return isScaffold ? [{ kind: 'placeholder', place, remedy }] : [];
}
