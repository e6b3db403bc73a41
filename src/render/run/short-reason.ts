const maxMessage = 300;

/** One short line of a tool's message, without the objects that it dumps. `InputText` says what of it may be shown. */
export function shortReason(message: string): string {
  const [first = ''] = message.trim().split('\n', 1);
  if (first.endsWith('unsupported type: map[interface {}]interface {}'))
    return 'a map has a key that is no string, such as a number without quotation marks';
  const line = first
    .replace(/(ID conflict): .*?"kind":"(\w+)".*?"name":"([\w.-]+)".*/, '$1: there are two of $2 $3')
    .slice(0, 4 * maxMessage)
    .replace(/^error: /i, '')
    .replace(/(\/\/)[^/@\s]*@/g, '$1')
    .replace(
      /(map\[|&?\{["{]|\[patch: |\[\{|\[apiVersion|literal sources? |with config: `|invalid UTF-8|invalid utf8).*/,
      '…',
    )
    .replace(/(node contents:|out of bounds for value|can't iterate over|unknown anchor|parsing time) .*/, '$1 …')
    .replace(/(!!\w+) `[^`]*`/g, '$1');
  return line.length > maxMessage ? `${line.slice(0, maxMessage)}…` : line.replace(/[.:\s]$/, '');
}
