import { mask } from './fields.ts';

/** Credentials that tell themselves by their form. The first group of each, which may be empty, is kept. */
const shapes: readonly RegExp[] = [
  // A password may hold `/`, `@` or a space unescaped, but a port is no password. A token often stands in for the user.
  /(:\/\/)[^\s/:@"']{0,200}:(?!\d+[/,"'])(?:(?!["'][,:}\]])\S){0,400}(?=@)/g,
  /(:\/\/)[^\s/:@"']{0,200}:(?![\d\s])[^/@\r\n]{1,200}(?=@)/g,
  /(https?:\/\/)[^\s/@"']{1,400}(?=@)/g,
  /()(?<![^\s"'=])[\w.-]{1,100}:[^\s"']{1,200}(?=@(?:tcp|unix)\()/g,
  /([?&][\w-]{0,40}(?:token|password|secret|key|sig|signature)=)[^\s&"']*[^\s&"'.,:]/gi,
  /(hooks\.slack\.com\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/)[\w/@-]+/g,
  /(\bBearer )[\w.~+/=-]{16,}/g,
  /()(?<![\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AGE-SECRET-KEY-|hvs\.)[\w-]{16,}/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/g,
];
const shapeHint = /[@?&]|hook|Bearer |gh[pousr]_|github_pat_|glpat-|xox|AGE-|hvs\.|eyJ|PRIVATE KEY/;
const privateKey = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)(.*?)(?=-----END |$)/gs;

/** The text without private keys, passwords in URLs and well-known tokens. It keeps its number of lines. */
export function withoutCredentials(text: string): string {
  if (!shapeHint.test(text)) return text;
  const keyless = text.replace(privateKey, (_, start, body: string) => start + body.replace(/\S[^\r\n]*/g, mask));
  return shapes.reduce((rest, shape) => rest.replace(shape, `$1${mask}`), keyless);
}
