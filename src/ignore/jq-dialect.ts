import { RE2JS } from 're2js';

/** Argo CD runs gojq and we run jq. These definitions, put before an expression, close the gaps between the two. */

/** Functions of jq that gojq lacks, or that Argo CD does not allow. */
const absent = [
  'keys_unsorted',
  'debug',
  'debug(a)',
  'stderr',
  'input',
  'inputs',
  'input_filename',
  'input_line_number',
  'have_literal_numbers',
  'have_decnum',
  'get_jq_origin',
  'get_prog_origin',
  'get_search_list',
  'lgamma_r',
];

/** jq resolves only the definitions that are used, so each of these fails to compile exactly when it is called. */
const absentMark = 'absent_';
const absences = absent.map((head) => `def ${head}: ${absentMark}${head};`).join(' ');

const differences = `
  def env: {};
  def jq_reverse: reverse;
  def reverse: if type == "array" then jq_reverse else error("only an array can be reversed") end;
  def halt: error("halt");
  def halt_error: error;
  def halt_error(code): error;`;

export const stringLiteral = /"(?:[^"\\]|\\.)*"?/gs;
const regexUsers = /\b(test|match|capture|scan|splits?|g?sub)\b/;

/** gojq uses RE2, and of the flags knows g, i, and m for a dot that matches a newline. */
function regexDefinitions(expression: string): string {
  const wrap = (name: string, middle = '') =>
    `def jq_${name}(r; ${middle}f): ${name}(r; ${middle}f);
     def ${name}($r; ${middle}$f): jq_${name}(re2($r; $f); ${middle}re2_flags($f));`;
  return `
    def re2_flags($f):
      ($f // "") | if test("[^gim]") then error("unsupported regular expression flag: \\(.)") else gsub("m"; "") end;
    def re2($r; $f):
      (${JSON.stringify(regexTable(expression))}[$r]) as $known
      | if $known == false or ($known == null and ($r | test("[(][?]<?[=!]")))
        then error("invalid regular expression \\($r | tojson): RE2 does not support it")
        else (if ($f // "") | contains("m") then "(?s)" else "" end) + ($known // $r) end;
    ${['test', 'match', 'capture', 'scan', 'splits', 'split'].map((name) => wrap(name)).join('\n')}
    ${['sub', 'gsub'].map((name) => `${wrap(name, 's; ')} def ${name}($r; s): ${name}($r; s; null);`).join('\n')}
    ${['test', 'match', 'capture', 'scan', 'splits'].map((name) => `def ${name}($r): ${name}($r; null);`).join('\n')}`;
}

/** Each string literal of the expression, as a pattern for jq; false when RE2 refuses it. */
function regexTable(expression: string): Record<string, string | false> {
  const literals = expression.match(stringLiteral) ?? [];
  return Object.fromEntries(
    literals.flatMap((literal) => {
      const text = literalText(literal);
      return text === undefined ? [] : [[text, isRe2(text) && toOniguruma(text)]];
    }),
  );
}

function literalText(literal: string): string | undefined {
  try {
    return JSON.parse(literal);
  } catch {
    return undefined;
  }
}

function isRe2(pattern: string): boolean {
  try {
    RE2JS.compile(pattern);
    return true;
  } catch {
    return false;
  }
}

function toOniguruma(pattern: string): string {
  // In RE2, `$` does not match before a final newline.
  const end = /\(\?[isU]*m/.test(pattern) ? '$' : '\\z';
  return pattern.replace(/\\[pP]\w|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]?|\(\?P<|\$/gs, (token) => {
    if (/^\\[pP]\w$/.test(token)) return `${token.slice(0, 2)}{${token.slice(2)}}`;
    return token === '(?P<' ? '(?<' : token === '$' ? end : token;
  });
}

export function withoutStrings(expression: string): string {
  return expression.replace(stringLiteral, '""');
}

/** Replaces in the expression's code, and leaves its strings alone. */
function replaceCode(expression: string, pattern: RegExp, replacement: (found: string) => string): string {
  const either = new RegExp(`${stringLiteral.source}|${pattern.source}`, 'gs');
  return expression.replace(either, (found) => (found.startsWith('"') ? found : replacement(found)));
}

/** Rewrites two forms that gojq accepts in a path and jq does not: `(.list // [])[]?`, and `as {key: $key}`. */
export function translated(expression: string): string {
  const defaulted = replaceCode(expression, /\/\/ ?(?:\[\]|\{\})(?= ?\)? ?(?:\| ?\.)?\[\]\?)/, () => '// empty');
  return replaceCode(defaulted, /\bas ?[{[][^|"()]{0,200}\|/, (binding) => {
    const names = binding.match(/\$\w+/g) ?? [];
    return `as $bound_ | ${names.map((name) => `($bound_ ${binding} ${name}) as ${name} |`).join(' ')}`;
  });
}

/** A program in which `body`, which holds the expression, behaves as in Argo CD. */
export function inDialect(expression: string, body: string): string {
  const regexes = regexUsers.test(expression) ? regexDefinitions(expression) : '';
  return `${regexes} ${differences} ${absences} {} as $ENV |\n${body}`;
}

/** What only jq compiles, besides its functions. */
export function dialectError(expression: string): string | undefined {
  const code = withoutStrings(expression).replace(/#.*/g, '');
  const variable = /\$(__loc__|ARGS)\b/.exec(code)?.[0];
  return variable && `${variable} is not defined`;
}

/** jq's first compile error, without its position in our program. */
export function compileMessage(stderr: string): string {
  const [first = ''] = stderr.replace(/^jq: error: /, '').split('\n');
  const [message = ''] = first.split(/ at <top-level>|, expecting | \(Unix shell/);
  return message.replace(absentMark, '').replace('INVALID_CHARACTER', 'character');
}
