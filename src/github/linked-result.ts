import type { Finding } from '../findings/finding.ts';
import { bySeverity } from '../findings/merge.ts';
import { conclusionOf } from '../outline/conclusion.ts';
import type { Result } from '../report/result.ts';
import type { HeadPlaces } from './head-places.ts';
import type { Links } from './links.ts';

/** A result, with what it takes to show it on GitHub. */
export interface LinkedResult {
  result: Result;
  places: HeadPlaces;
  links: Links;
}

/** The findings that this run answers for: the new ones, or all when there is no base. The worst come first. */
export function countedFindings({ findings }: Result): Finding[] {
  return findings.filter((finding) => finding.new !== false);
}

/**
 * Old findings count too, and what the change does is still told. They are judged by the change's own settings, or no
 * change could ever accept one.
 */
export async function countingEverything(result: Result, checkAlone: () => Promise<Result>): Promise<Result> {
  const brought = countedFindings(result);
  const others = result.changes?.loosened.length ? (await checkAlone()).findings : result.findings;
  const keyOf = ({ file, line, cause, identity }: Finding) => `${file}:${line} ${cause} ${identity}`;
  const known = new Set(brought.map(keyOf));
  const all = bySeverity([...brought, ...others.filter((finding) => !known.has(keyOf(finding)))]);
  const findings = all.map((finding) => ({ ...finding, new: undefined }));
  return { ...result, ...conclusionOf(findings, result.failOn, result.changes) };
}

/** For a comment without *What this merge does*. */
export function withoutMerge(linked: LinkedResult): LinkedResult {
  const { result } = linked;
  return { ...linked, result: { ...result, outline: { ...result.outline, merge: undefined } } };
}
