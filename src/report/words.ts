import type { MembershipChange } from '../analysis/sets/membership.ts';
import { severities } from '../config/settings.ts';
import type { ApplicationRef, Finding } from '../findings/finding.ts';
import type { UncheckedGroup } from '../findings/unchecked.ts';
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
  const names = new Set(applications.map(({ name, assumed }) => `${quote(name)}${assumed ? ' (assumed)' : ''}`));
  if (names.size === 0) return '';
  const roots = new Set(applications.map(({ root }) => root)).size;
  const spread = applications.length > names.size && roots > 1 ? `, in ${count(roots, 'root')}` : '';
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
  const onlyNew = current.length > 0 ? current.every((finding) => finding.new) : earlier.length > 0;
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
  if (rendered === sources) return '';
  const share = `${Math.max(Math.floor((100 * rendered) / sources), Math.sign(rendered))}% of the sources`;
  if (result.failing.length > 0 || !isMostlyUnchecked(result)) return `, ${share} checked in full`;
  return rendered === 0 ? ', but no source was checked in full' : `, but only ${share} were checked in full`;
}

/** Whoever is stopped by the check may never have read the manual. */
export function howToAccept(quote = (text: string) => `"${text}"`): string {
  return `To accept a finding, put ${quote('# argo-lookout: allow RULE -- REASON')} above its line.`;
}

/** `12 Applications, 9 of 10 sources rendered (2 on an assumption), 1 part not checked` */
export function coverage({ summary, unchecked, coverage: { standIns, sources, rendered, assumed } }: Result): string {
  const parts = [
    count(summary.applications, 'Application') + (standIns > 0 ? ` and ${count(standIns, 'stand-in')}` : ''),
    sources > 0 &&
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
  { hidden, visible, previews, applications, managers }: OutlinedRuleChange,
  quote = (name: string) => name,
): string {
  const [hides, shows] = [hidden.length > 0, visible.length > 0];
  const lines =
    hides && shows
      ? 'hides the - lines and stops hiding the + lines'
      : `${hides ? 'hides' : 'stops hiding'} these lines`;
  const where = applications > 0 ? ` in ${count(applications, 'Application')}` : '';
  const repeated = hidden.length + visible.length - previews.length;
  const above = repeated === 0 ? '' : ` (${previews.length > 0 ? 'some are ' : ''}shown above)`;
  const effects = [
    (hides || shows) && `${lines}${where}${above}`,
    managers.length > 0 && `concerns the fields of ${series(managers.map(quote), 4)}, which only the cluster can list`,
  ];
  return effects.filter(Boolean).join('; ') || 'makes no difference to the resources in Git';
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

/** The first lines of a diff, and a last one that counts the others. */
export function clipDiff(diff: string, most: number): string[] {
  const lines = diff.trimEnd().split('\n');
  const shown =
    lines.length > most ? [...lines.slice(0, most - 1), `  # and ${lines.length - most + 1} more lines`] : lines;
  return shown.map((line) => clip(line, 300));
}
