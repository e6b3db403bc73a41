const quoted = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(?<=^|\s)#[^\n]*/gs;
const hereDocument = /<<-? *["']?(\w+)["']?[^\n]*\n.*?^\s*\1\s*$/gms;

/** Each word that opens a block, and the one that closes it. */
const blocks = { if: 'fi', case: 'esac', do: 'done' };

/**
 * Whether a shell would read the script to its end as it was meant, as far as counting tells. Undefined for a text that
 * may be in another language, or whose quotation marks do not pair up.
 */
export function isWholeScript(script: string): boolean | undefined {
  const text = script.replace(hereDocument, '');
  const bare = text.replace(quoted, (part) => (part.startsWith('#') ? '' : part === '\\ ' ? '\\' : '_'));
  if (/["']|<<[^<]|\{\{|^\s*(import|def|const|let|require)\b|:\s*$/m.test(bare)) return undefined;
  if (/ \\ *$/m.test(bare) || /(&&|\|\|?)$/.test(bare.trimEnd())) return false;
  const count = (word: string) =>
    bare.match(new RegExp(`(?<=(^|[;&|({)]|\\b(then|else|do))[ \\t]*)${word}(?![\\w=.-])`, 'gm'))?.length ?? 0;
  return /\b(then|do)$/m.test(bare)
    ? Object.entries(blocks).every(([start, end]) => count(start) === count(end))
    : true;
}
