const quoted = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(?<=^|\s)#[^\n]*/gs;
const hereDocument = /<<-? *["']?(\w+)["']?[^\n]*\n.*?^[ \t]*\1$/gms;

/** The lines that only a shell would open a block with, by the word that closes it. */
const blocks = { fi: /^[ \t]*if .*; *then$/gm, done: /^[ \t]*(for|until|while) .*; *do$/gm };

/**
 * Whether a shell would read the script to its end as it was meant, as far as counting tells. Undefined for a text that
 * may be in another language, or whose quotation marks do not pair up.
 */
export function isWholeScript(script: string): boolean | undefined {
  const text = script.replace(hereDocument, '');
  const bare = text.replace(quoted, (part) => (part.startsWith('#') ? '' : part === '\\ ' ? '\\' : '_'));
  if (/["']|<<[^<]|\{\{|^[ \t]*(import|def|const|let|require)\b|: *$/m.test(bare)) return undefined;
  if (/ \\ *$/m.test(bare) || bare.trimEnd().endsWith('&&')) return false;
  const count = (pattern: RegExp) => bare.match(pattern)?.length ?? 0;
  return Object.entries(blocks).every(([end, start]) => count(start) <= count(new RegExp(`\\b${end}\\b`, 'g')));
}
