import { mask } from './fields.ts';

/** Between two words, in a script or in a list of YAML or JSON. */
const gap = String.raw`(?:[\s"',\\]{1,40}(?:- ["']?)?(?![\s"',\\]))`;
const word = String.raw`[^\s"',]{1,200}`;
const flag = (names: string) => String.raw`[\s"'](?:${names})(?:${gap}|=)?`;
/** How the name of a setting ends when its value is a password. */
const credentialName = '(?:pass|[pP]assword|passwd|[sS]ecret|[tT]oken|auth|(?:access|api|secret)[_-]?[kK]ey)';
const noFlag = String.raw`(?!-[a-zA-Z]?(?![^\s"',]))`;

/** A program or a statement, and what stands right before its password. */
const commands: readonly (readonly [string, string])[] = [
  ['curl|etcdctl|https?', String.raw`${flag('-[a-zA-Z]{0,5}[uU]|-a|--(?:proxy-)?user')}[^\s:]{0,200}:(?!//)`],
  [String.raw`(?:mysql|mariadb)[\w-]{0,20}`, String.raw`[\s"']-p(?![\s,]|["'][\s,\]])`],
  ['(?:redis|valkey|keydb)-(?:cli|benchmark)', String.raw`${flag('-a')}|\s(?:AUTH|auth)${gap}`],
  [String.raw`mongo\w{0,10}|sshpass|cqlsh|cypher-shell|rabbitmqadmin|login|7za?`, flag('-p')],
  [String.raw`sqlcmd|bcp|mosquitto_\w{3}|(?:un)?zip|ipmitool`, flag('-P')],
  [String.raw`ldap\w{3,8}`, flag('-w')],
  ['slappasswd', flag('-s')],
  ['smbclient|rpcclient', `${flag('-U')}[^\\s%]{1,200}%`],
  ['openssl', String.raw`\bpass:|${flag('-k')}`],
  ['htpasswd', `${flag(String.raw`-\w{0,5}b\w{0,5}`)}`],
  ['rabbitmqctl', `(?:add_user|change_password|authenticate_user)${gap}${word}${gap}`],
  ['mc', `(?:alias${gap}set|host${gap}add|user${gap}add)${gap}${word}${gap}${word}${gap}`],
  ['config(?:ure)?|CONFIG', String.raw`\b(?:set|SET)${gap}[^\s"',]{0,200}${credentialName}${gap}`],
  ['(?:mysql|mariadb-)admin|reset-admin-password', String.raw`(?:admin-|[\s"'](?:old-)?)password${gap}(?!-)`],
  ['vault|bao', String.raw`\b(?:login|unseal)(?:${gap}-[\w-]{1,40}(?:=${word})?){0,9}${gap}(?!-|\w{1,40}=)`],
  ['sqlplus|sqlldr|expdp|impdp|rman', String.raw`(?:[\s"']|userid=)[\w$#{}]{1,200}/`],
  ['lftp', `${flag('-u|--user')}${word},`],
  ['ssh-keygen', `${flag(`-[NP](?! ?(?:""|''))`)}${noFlag}`],
  [
    String.raw`(?:auth|changeUserPassword)(?=\()`,
    String.raw`\b(?:auth|changeUserPassword)\([^,()\n]{1,200},[ \t]{0,9}(?=\\?["'])`,
  ],
  ['secret', `--from-literal(?:${gap}|=["']?)[\\w.-]{1,200}=`],
  ['IDENTIFIED|identified', String.raw`\s(?:BY|by)\s{1,40}(?!\s)|\s(?:AS|as)\s(?=['"])`],
  ['PASSWORD|password', String.raw`(?:PASSWORD|password)(?:\(|\s(?:FOR|for)\s[^=\n]{1,200}=\s{0,9})(?=['"])`],
  ['SETUSER|setuser', String.raw`\s["']?>`],
];

/** A command goes on after a backslash or a comma, and on a line that starts with a flag, a list item or `args`. */
const endOfCommand = /(&&|\|\||;\s|\s\|\s|\n(?<![\\,]\r?\n)(?![ \t]{0,40}(?:-|args:)))/;
/** A variable, a template, another flag, what is masked already, or nothing. */
const noPassword = String.raw`\\?["']?(?:\$[{(]|\$[A-Z][A-Z\d_]*\b|\{\{|⟪|--|\*{8})|[\s=]|["']?(?:,\s|\]|\r?\n|$)`;
const readsFromPipe = /\|.{0,100}(chpasswd|passwd --stdin|--password-stdin)/;
const echoed = new RegExp(String.raw`(\b(?:echo|printf) (?:-\w{1,2} )?)(?!-|${noPassword}).+`);

const patterns = commands.map(([program, before]) => ({
  program: new RegExp(String.raw`\b(?:${program})\b(?![:/])`),
  password: new RegExp(`(${before})(?!${noPassword}).+`, 'g'),
}));
const anyProgram = new RegExp(patterns.map(({ program }) => program.source).join('|'));

/** The text without the passwords that well-known commands take, each masked to the end of its line. */
export function withoutCommandPasswords(text: string): string {
  const unpiped = /passw/.test(text)
    ? text.replace(/.+/g, (line) => (readsFromPipe.test(line) ? line.replace(echoed, `$1${mask}`) : line))
    : text;
  if (!anyProgram.test(unpiped)) return unpiped;
  // A password may hold what looks like the end of its command.
  let isLineMasked = false;
  const parts = unpiped.split(endOfCommand).map((part) => {
    const rest = isLineMasked ? part.replace(/^[^\r\n]*/, '') : part;
    const shown = anyProgram.test(rest) ? withoutPassword(rest) : rest;
    isLineMasked = (isLineMasked && rest === '') || (shown !== rest && shown.endsWith(mask));
    return shown;
  });
  return parts.join('');
}

function withoutPassword(command: string): string {
  return patterns.reduce((text, { program, password }) => {
    const start = text.search(program);
    return start < 0 ? text : text.slice(0, start) + text.slice(start).replace(password, `$1${mask}`);
  }, command);
}

/** The same for a command that is given as a list of words. A word of several lines is a script, and is left as it is. */
export function wordsWithoutPasswords(words: readonly string[]): string[] {
  const text = words.map((each) => (each.includes('\n') ? '_' : each)).join('\n- ');
  const shown = withoutCommandPasswords(text).split('\n');
  return words.map((each, index) => (each.includes('\n') ? each : (shown[index]?.slice(index > 0 ? 2 : 0) ?? mask)));
}
