import type { Finding } from '../findings/finding.ts';
import { type Anchor, anchorOf, type Diff } from './anchor.ts';
import { createOnce, statusOf } from './client.ts';
import { gone, inlineBody, resolvedBody } from './inline.ts';
import { readPatch, type Shown } from './patch.ts';
import type { PullRequest } from './pull-request.ts';
import { counted, type View } from './view.ts';

/** More than this buries a pull request and risks GitHub's abuse limits. It also bounds the edits of one run. */
const maxComments = 20;

type Thread = Awaited<ReturnType<typeof listThreads>>[number];

/**
 * Keeps one inline comment for each new finding in the diff. The fingerprints of the findings that have one are added
 * to `shown` as soon as that is certain, so it is right even when a request then fails.
 */
export async function writeReview(pull: PullRequest, view: View, shown: Set<string>): Promise<void> {
  const findings = new Map(counted(view.result).map((finding) => [finding.fingerprint, finding]));
  const threads = await listThreads(pull);
  for (const { marker } of threads) {
    if (marker.finding && marker.digest !== gone && findings.has(marker.finding)) shown.add(marker.finding);
  }
  const diff = await readDiff(pull, findings.size > 0);
  const commented = new Set(threads.map(({ marker }) => marker.finding));
  const fresh = [...findings.values()].filter(({ fingerprint }) => !commented.has(fingerprint));
  for (const fingerprint of await postReview(pull, draft(pull, fresh, view, diff, maxComments - shown.size))) {
    shown.add(fingerprint);
  }
  let edits = 0;
  for (const thread of threads) {
    if (edits === maxComments) break;
    const finding = findings.get(thread.marker.finding ?? '');
    if (await (finding ? refresh(pull, thread, finding, view, diff) : retire(pull, thread))) edits++;
    if (finding) shown.add(finding.fingerprint);
  }
}

async function listThreads(pull: PullRequest) {
  const request = { ...pull.repository, pull_number: pull.number, per_page: 100 };
  const comments = await pull.client.paginate(pull.client.rest.pulls.listReviewComments, request);
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  const own = await pull.own(comments.filter((comment) => !comment.in_reply_to_id));
  return own.map((comment) => ({ ...comment, answered: answered.has(comment.id) }));
}

async function readDiff(pull: PullRequest, needed: boolean): Promise<Diff> {
  const request = { ...pull.repository, pull_number: pull.number, per_page: 100 };
  const files = needed ? await pull.client.paginate(pull.client.rest.pulls.listFiles, request) : [];
  const patches = new Map(files.map(({ filename, patch }) => [filename, readPatch(patch)]));
  const nothing: Shown = new Map();
  return (path) => patches.get(path) ?? nothing;
}

interface Draft {
  fingerprint: string;
  anchor: Anchor;
  body: string;
}

function draft(pull: PullRequest, findings: readonly Finding[], view: View, diff: Diff, room: number): Draft[] {
  const drafts: Draft[] = [];
  for (const finding of findings) {
    if (drafts.length >= room) break;
    const anchor = anchorOf(finding, view, diff);
    const inline = anchor && inlineBody(pull.path, finding, anchor, view);
    if (inline) drafts.push({ fingerprint: finding.fingerprint, anchor, body: inline.body });
  }
  return drafts;
}

/** Gives the fingerprints of what it posted. A review cannot be deleted, so none is posted without comments. */
async function postReview(pull: PullRequest, drafts: readonly Draft[]): Promise<string[]> {
  const fingerprints = drafts.map(({ fingerprint }) => fingerprint);
  if (drafts.length === 0) return fingerprints;
  const review = {
    ...pull.repository,
    pull_number: pull.number,
    commit_id: pull.head,
    event: 'COMMENT' as const,
    body: `Argo Lookout has ${drafts.length === 1 ? 'a finding' : `${drafts.length} findings`} on the changed lines.`,
    comments: drafts.map(({ anchor: { path, start, end }, body }) => ({
      path,
      body,
      line: end,
      side: 'RIGHT',
      ...(start < end && { start_line: start, start_side: 'RIGHT' }),
    })),
  };
  const exists = async () => (await listThreads(pull)).some(({ marker }) => marker.finding === fingerprints[0]);
  await createOnce((options) => pull.client.rest.pulls.createReview({ ...review, ...options }), exists);
  return fingerprints;
}

/** Rewrites a comment whose finding now reads differently, or has come back. Tells whether it did. */
async function refresh(pull: PullRequest, thread: Thread, finding: Finding, view: View, diff: Diff): Promise<boolean> {
  const anchor = anchorOf(finding, view, diff);
  // A comment cannot be moved, and a suggestion replaces the lines that it stands on.
  const stands = { path: thread.path, start: thread.start_line ?? thread.line ?? 0, end: thread.line ?? 0 };
  const inPlace = anchor?.path === stands.path && anchor.start === stands.start && anchor.end === stands.end;
  const inline = inlineBody(pull.path, finding, inPlace ? anchor : stands, view);
  if (inline === undefined || inline.digest === thread.marker.digest) return false;
  await edit(pull, thread, inline.body);
  return true;
}

/** An open thread can block merging, so it is deleted, unless that would take a reply out of its context. */
async function retire(pull: PullRequest, thread: Thread): Promise<boolean> {
  if (thread.answered && thread.marker.digest === gone) return false;
  await edit(pull, thread, thread.answered ? resolvedBody(thread) : undefined);
  return true;
}

/** Without a body, deletes. */
async function edit(pull: PullRequest, { id }: Thread, body: string | undefined): Promise<void> {
  const { pulls } = pull.client.rest;
  const comment = { ...pull.repository, comment_id: id };
  try {
    await (body === undefined ? pulls.deleteReviewComment(comment) : pulls.updateReviewComment({ ...comment, body }));
  } catch (error) {
    // Someone was faster, or a first attempt worked although it reported a failure.
    if (statusOf(error) !== 404) throw error;
  }
}
