import { mask } from './fields.ts';

/** How the tokens of well-known services start. */
const tokenStart =
  String.raw`gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt|cbt|agent)-|gl(?:sa|c)_|xox[abeprs][-.]|xapp-\d|AGE-SECRET-KEY-|hv[sbr]\.
  |[sr]k_(?:live|test)_|whsec_|sk-(?:proj|ant|svcacct|admin|or)-|AIza|GOCSPX-|ya29\.|dckr_pat_|do[por]_v1_|shp(?:at|ss|ca)_
  |tskey-|lin_api_|ATATT|PMAK-|NRAK-|sntry[su]_|dp\.(?:st|pt|sa)\.|pypi-Ag|ops_ey`.replace(/\s/g, '');
/** Ordinary names start in these ways too, so what follows must look random. */
const vagueTokenStart = String.raw`npm_|hf_|sk-|SG\.|pul-|AKIA|ASIA`;

/** Credentials that tell themselves by their form. The first group of each, which may be empty, is kept. */
const shapes: readonly RegExp[] = [
  // A password may hold `/`, `@` or a space unescaped, but a port is no password. A token often stands in for the user.
  /(:\/\/)[^\s/:@"']{0,200}:(?!\d+[/,"'])(?:(?!["'][,:}\]])\S){0,400}(?=@)/g,
  /(:\/\/)[^\s/:@"']{0,200}:(?![\d\s])[^/@\r\n]{1,200}(?=@)/g,
  /(https?:\/\/)[^\s/@"']{1,400}(?=@)/g,
  /()(?<![^\s"'=])[\w.-]{1,100}:[^\s"']{1,200}(?=@(?:tcp|unix)\()/g,
  // A line of .pgpass, but no IPv6 or MAC address.
  /((?<![^\s"'])(?!(?:[\da-f]{1,4}:){4})[\w.*/${}-]{1,255}:(?:\d{2,5}|\*):(?:[\w.*@${}-]{1,100}:){2})(?!\$[{(A-Z]|\{\{)\S[^\r\n]*/g,
  /([?&][\w-]{0,40}(?:token|password|secret|key|sig|signature)=)[^\s&"']*[^\s&"'.,:]/gi,
  /(hooks\.slack\.com\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/)[\w/@-]+/g,
  /(\bBearer )[\w.~+/=-]{16,}/g,
  new RegExp(String.raw`()(?<![\w-])(?:${tokenStart})[\w.-]{11,}[\w-]`, 'g'),
  new RegExp(String.raw`()(?<![\w-])(?:${vagueTokenStart})(?=[\w.-]{0,40}?[A-Z\d][A-Za-z\d]{9})[\w.-]{13,}[\w-]`, 'g'),
  // A Telegram bot's token, and a password's hash as htpasswd and Argo CD keep it.
  /()(?<!\d)\d{8,10}:AA[\w-]{30,}/g,
  /(\$(?:2[abxy]|apr1)\$)[\w$./]{20,}/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/g,
];
const shapeHint = new RegExp(
  String.raw`[@?&$]|:[\d*]{1,5}:|hook|Bearer |eyJ|:AA|PRIVATE KEY|${tokenStart}|${vagueTokenStart}`,
);
const privateKey = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)(.*?)(?=-----END |$)/gs;

/** The text without private keys, passwords in URLs and well-known tokens. It keeps its number of lines. */
export function withoutCredentials(text: string): string {
  if (!shapeHint.test(text)) return text;
  const keyless = text.replace(privateKey, (_, start, body: string) => start + body.replace(/\S[^\r\n]*/g, mask));
  return shapes.reduce((rest, shape) => rest.replace(shape, `$1${mask}`), keyless);
}
