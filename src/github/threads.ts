import type { Finding } from '../findings/finding.ts';
import { anchorOf, type Patches } from './anchor.ts';
import { pointsAt, ruleOf } from './inline-comment.ts';
import type { LinkedResult } from './linked-result.ts';
import type { PullRequest } from './pull-request.ts';

/** One of our inline comments, with what has become of it. */
export type Thread = Awaited<ReturnType<typeof listThreads>>[number];

export async function listThreads(pull: PullRequest) {
  const request = { ...pull.repository, pull_number: pull.number, per_page: 100 };
  const comments = await pull.client.paginate(pull.client.rest.pulls.listReviewComments, request);
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  const own = await pull.own(comments.filter((comment) => !comment.in_reply_to_id));
  return own.map((comment) => ({
    ...comment,
    answered: answered.has(comment.id),
    /** Once its line is edited, GitHub shows it in the diff no more. */
    outdated: typeof comment.line !== 'number',
  }));
}

/**
 * The finding that each thread is about, if it is still reported. A release can change a fingerprint, so a thread whose
 * own is gone takes a finding of its rule and line that has no thread.
 */
export function findingsOfThreads(
  threads: readonly Thread[],
  findings: readonly Finding[],
  linked: LinkedResult,
  patches: Patches,
): Map<Thread, Finding | undefined> {
  const byFingerprint = new Map(findings.map((finding) => [finding.fingerprint, finding]));
  const findingOf = ({ marker }: Thread) => byFingerprint.get(marker.finding ?? '');
  const taken = new Set(threads.map(findingOf));
  for (const thread of threads) {
    if (thread.marker.finding === undefined || findingOf(thread)) continue;
    const rule = ruleOf(thread);
    const same = findings.find(
      (finding) => finding.rule === rule && !taken.has(finding) && sharesLine(thread, finding, linked, patches),
    );
    if (!same) continue;
    byFingerprint.set(thread.marker.finding, same);
    taken.add(same);
  }
  return new Map(threads.map((thread) => [thread, findingOf(thread)]));
}

function sharesLine(thread: Thread, finding: Finding, linked: LinkedResult, patches: Patches): boolean {
  const end = thread.line ?? thread.original_line ?? 0;
  const start = (thread.outdated ? thread.original_start_line : thread.start_line) ?? end;
  const covers = (path: string, line: number) => path === thread.path && start <= line && line <= end;
  const { places } = linked;
  if (pointsAt(thread, finding) || covers(places.path(finding.file), places.nearestLine(finding))) return true;
  const anchor = anchorOf(finding, linked, patches);
  return anchor !== undefined && covers(anchor.path, anchor.end);
}
