const quoted = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(?<=^|\s)#[^\n]*/gs;
const hereDocument = /<<-? *["']?(\w+)["']?[^\n]*\n.*?^[ \t]*\1$/gms;

/** Each word that opens a block, and the one that closes it. */
const blocks = { if: 'fi', case: 'esac', for: 'done', while: 'done' };

/**
 * Whether a shell would read the script to its end as it was meant, as far as counting tells. Undefined for a text that
 * may be in another language, or whose quotation marks do not pair up.
 */
export function isWholeScript(script: string): boolean | undefined {
  const text = script.replace(hereDocument, '');
  const bare = text.replace(quoted, (part) => (part.startsWith('#') ? '' : part === '\\ ' ? '\\' : '_'));
  if (/["']|<<[^<]|\{\{|^[ \t]*(import|def|const|let|require)\b|: *$/m.test(bare)) return undefined;
  if (/ \\ *$/m.test(bare) || bare.trimEnd().endsWith('&&')) return false;
  // A word is sure to be the shell's own only at the start of a line, and may be so anywhere.
  const count = (pattern: string) => bare.match(new RegExp(pattern, 'gm'))?.length ?? 0;
  const isUnclosed = ([start, end]: [string, string]) => count(`^[ \\t]*${start} `) > count(`\\b${end}\\b`);
  return !/; *(then|do)$/m.test(bare) || !Object.entries(blocks).some(isUnclosed);
}
