import { placeholderIn } from '../argo/placeholder.ts';
import { entriesIn, type Json } from '../yaml/value.ts';

/** A part of an unknown value, which a chart may have cut short, or a reference that a secrets plugin resolves. */
const filledInLater = /[⟪⟫]|<(path|secret|vault):[^>]*>|^(ref\+\w+:|vault:|ENC\[)/;

/** Whether the cluster may get something else than this value. A plugin can act on a folder without a trace in Git. */
export function isUnsettled(value: Json): boolean {
  if (typeof value === 'string') return filledInLater.test(value) || placeholderIn(value) !== undefined;
  return entriesIn(value).some(([key, item]) => isUnsettled(key) || isUnsettled(item));
}

/** Whether a name looks as it would with one of its parts left empty: `web-`. */
export function hasEmptyPart(name: string): boolean {
  return /^$|^[-.]|[-.]$|\.[-.]|-\./.test(name);
}
