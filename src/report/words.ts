import type { MembershipChange } from '../analysis/sets/membership.ts';
import { severities } from '../config/settings.ts';
import { unknownMark } from '../findings/application-refs.ts';
import type { ApplicationRef, Finding } from '../findings/finding.ts';
import type { UncheckedGroup } from '../findings/unchecked.ts';
import { hiddenMark } from '../ignore/index.ts';
import type { OutlinedRuleChange } from '../outline/model.ts';
import { figure, plural } from '../text.ts';
import type { Result } from './result.ts';

/** `1 error`, `1,200 errors` */
export function count(number: number, noun: string): string {
  return `${figure(number)} ${plural(number, noun)}`;
}

/** `a, b and c`, or past `most` items `a, b and 7 more`. */
export function series(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${figure(items.length - most + 1)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** `Applications web, shop and 4 more`; empty when there are none. `quote` formats a name. */
export function applicationNames(applications: readonly ApplicationRef[], quote = (name: string) => name): string {
  const names = new Set(applications.map(({ name, assumed }) => `${quote(name)}${assumed ? unknownMark : ''}`));
  if (names.size === 0) return '';
  const roots = new Set(applications.map(({ root }) => root)).size;
  const spread = applications.length > names.size && roots > 1 ? `, from ${count(roots, 'bootstrap manifest')}` : '';
  return `${plural(applications.length, 'Application')} ${series([...names], 4)}${spread}`;
}

/** `2 errors and 1 notice` */
export function tally(findings: readonly Finding[], adjective = ''): string {
  const counts = severities.flatMap((severity) => {
    const number = findings.filter((finding) => finding.severity === severity).length;
    return number > 0 ? [count(number, `${adjective}${severity}`)] : [];
  });
  return series(counts);
}

/** `failed with 1 new error`, `passed with no findings, 90% of the sources checked in full` */
export function verdict(result: Result): string {
  const [current, { earlier }] = [result.outline.current.flat(), result.outline];
  const onlyNew =
    current.length > 0 ? current.every((finding) => finding.new) : earlier.length > 0 || result.changes !== undefined;
  const adjective = onlyNew ? 'new ' : '';
  const found = tally(current, adjective) || `no ${adjective}findings`;
  const blind = result.lacksBase ? '; deletions were not checked' : '';
  return `${result.failing.length > 0 ? 'failed' : 'passed'} with ${found}${checkedShare(result)}${blind}`;
}

/** A pass that rests on less than half of the sources is no clean one. */
export function isMostlyUnchecked({ coverage: { sources, rendered } }: Result): boolean {
  return rendered * 2 < sources;
}

function checkedShare(result: Result): string {
  const { sources, rendered } = result.coverage;
  if (rendered === sources || result.failing.length > 0) return '';
  const share = `${Math.max(Math.floor((100 * rendered) / sources), Math.sign(rendered))}% of the sources`;
  // Of a change, the next line names what was not checked.
  if (!isMostlyUnchecked(result)) return result.changes ? '' : `, ${share} checked in full`;
  return rendered === 0 ? ', but no source was checked in full' : `, but only ${share} were checked in full`;
}

/** `12 Applications, 9 of 10 sources rendered (2 on an assumption), 1 part not checked` */
export function coverage(result: Result): string {
  const { summary, unchecked, isPartial } = result;
  const { standIns, sources, rendered, assumed } = result.coverage;
  const parts = [
    !isPartial &&
      count(summary.applications, 'Application') +
        (standIns > 0 ? ` and ${figure(standIns)} more for unknown clusters or rows` : ''),
    (sources > 0 || isPartial) &&
      `${figure(rendered)} of ${count(sources, 'source')} rendered${assumed > 0 ? ` (${figure(assumed)} on an assumption)` : ''}`,
    unchecked.length > 0 && `${count(unchecked.length, 'part')} not checked`,
    summary.suppressed > 0 && `${count(summary.suppressed, 'finding')} suppressed`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** `3 parts, in Applications web and shop` */
export function extentOf({ entries, applications }: UncheckedGroup, quote?: (name: string) => string): string {
  const names = applicationNames(applications, quote);
  return `${count(entries.length, 'part')}${names && `, in ${names}`}`;
}

/** `hides these lines in 6 Applications` */
export function ruleEffect(
  { change, hidden, visible, previews, applications, managers }: OutlinedRuleChange,
  quote = (name: string) => name,
): string {
  const [hides, shows] = [hidden.length > 0, visible.length > 0];
  const lines =
    hides && shows
      ? 'hides the ! lines and stops hiding the + lines'
      : `${hides ? 'hides' : 'stops hiding'} these lines`;
  const where = applications > 0 ? ` in ${count(applications, 'Application')}` : '';
  const repeated = hidden.length + visible.length - previews.length;
  const above = repeated === 0 ? '' : ` (${previews.length > 0 ? 'some are ' : ''}shown above)`;
  const effects = [
    (hides || shows) && `${lines}${where}${above}`,
    managers.length > 0 && `concerns the fields of ${series(managers.map(quote), 4)}, which only the cluster can list`,
  ];
  const trial = quote('kubectl get KIND NAME -o yaml | argo-lookout preview --resource -');
  const otherwise =
    change === 'removed'
      ? 'uncovers no field that Git sets, but fields that the cluster adds may now differ'
      : `hides nothing more of what Git sets. If it is for a field that the cluster adds, test it with ${trial}`;
  return effects.filter(Boolean).join('; ') || otherwise;
}

/** `6 Applications on 6 clusters` */
export function spread(applications: MembershipChange['added'], quote = (name: string) => name): string {
  const real = applications.filter(({ assumed }) => !assumed);
  if (real.length === 0) return 'Applications that only the live clusters or services can list';
  const clusters = [...new Set(real.map(({ cluster }) => cluster))];
  const where = clusters.length === 1 && clusters[0] ? quote(clusters[0]) : count(clusters.length, 'cluster');
  return `${count(real.length, 'Application')} on ${where}`;
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** The first lines of a diff, and a last one that counts the others. A long removal leaves room for what replaces it. */
export function clipDiff(diff: string, most: number): string[] {
  const first = (lines: readonly string[], room: number) =>
    lines.length > room ? [...lines.slice(0, room - 1), `  # and ${lines.length - room + 1} more lines`] : lines;
  const lines = diff.trimEnd().split('\n');
  const isKept = (line: string) => !line.startsWith('-');
  const added = lines.findIndex((line, index) => index >= most - 2 && isKept(line));
  const removed = lines.slice(0, added).findLastIndex(isKept) + 1;
  const room = Math.max(Math.floor(most / 2), removed + 2);
  const isSplit = lines.length > most && lines[added]?.startsWith('+') && removed < added && room + 2 <= most;
  const shown = isSplit
    ? [...first(lines.slice(0, added), room), ...first(lines.slice(added), most - room)]
    : first(lines, most);
  return shown.map((line) => clip(line, 300));
}

/** Explains the mark of hidden lines, below a diff that has any. */
export function withLegend(lines: readonly string[]): readonly string[] {
  const legend = `  # ${hiddenMark} marks what the ignore rule hides or would hide`;
  return lines.some((line) => line.startsWith(hiddenMark)) ? [...lines, legend] : lines;
}
