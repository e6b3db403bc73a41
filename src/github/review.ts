import type { Finding } from '../findings/finding.ts';
import { type Anchor, anchorOf, type Patches } from './anchor.ts';
import { createOnce, statusOf } from './client.ts';
import { inlineBody, resolvedBody, resolvedDigest } from './inline-comment.ts';
import { countedFindings, type LinkedResult } from './linked-result.ts';
import { type PatchLines, readPatch } from './patch.ts';
import type { PullRequest } from './pull-request.ts';
import { findingsOfThreads, listThreads, type Thread } from './threads.ts';

/** More than this buries a pull request and risks GitHub's abuse limits. It also bounds the edits of one run. */
const maxComments = 20;

/** A review cannot be deleted, so its text must stay true when its comments are gone. */
const reviewText =
  'Argo Lookout reviewed the changed lines. It withdraws a comment when the finding is gone; its check has the verdict.';

/**
 * Keeps one inline comment in sight for each new finding in the diff. The fingerprints of the findings that have one
 * are added to `shown` as soon as that is certain, so it is right even when a request then fails.
 */
export async function writeReview(pull: PullRequest, linked: LinkedResult, shown: Set<string>): Promise<void> {
  const findings = countedFindings(linked.result);
  const ownThreads = await listThreads(pull);
  const patches = await readPatches(pull, findings.length > 0);
  const threads = findingsOfThreads(ownThreads, findings, linked, patches);
  const commented = new Set<Finding>();
  for (const [{ outdated, marker }, finding] of threads) {
    if (!finding || outdated) continue;
    commented.add(finding);
    if (marker.digest !== resolvedDigest) shown.add(finding.fingerprint);
  }
  const uncommented = findings.filter((finding) => !commented.has(finding));
  try {
    const drafts = draft(pull, uncommented, linked, patches, maxComments - commented.size);
    for (const fingerprint of await postReview(pull, drafts)) shown.add(fingerprint);
  } finally {
    let edits = 0;
    for (const [thread, finding] of threads) {
      if (edits === maxComments) break;
      const stays = finding && (thread.answered || !thread.outdated);
      if (await (stays ? refresh(pull, thread, finding, linked, patches) : retire(pull, thread))) edits++;
      if (finding && !thread.outdated) shown.add(finding.fingerprint);
    }
  }
}

async function readPatches(pull: PullRequest, needed: boolean): Promise<Patches> {
  const request = { ...pull.repository, pull_number: pull.number, per_page: 100 };
  const files = needed ? await pull.client.paginate(pull.client.rest.pulls.listFiles, request) : [];
  const patches = new Map(files.map(({ filename, patch }) => [filename, readPatch(patch)]));
  const nothing: PatchLines = new Map();
  return (path) => patches.get(path) ?? nothing;
}

interface Draft {
  fingerprint: string;
  anchor: Anchor;
  body: string;
}

function draft(
  pull: PullRequest,
  findings: readonly Finding[],
  linked: LinkedResult,
  patches: Patches,
  room: number,
): Draft[] {
  const drafts: Draft[] = [];
  for (const finding of findings) {
    if (drafts.length >= room) break;
    const anchor = anchorOf(finding, linked, patches);
    const inline = anchor && inlineBody(pull.path, finding, anchor, linked);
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
    body: reviewText,
    comments: drafts.map(({ anchor: { path, start, end, isDeleted }, body }) => ({
      path,
      body,
      line: end,
      side: isDeleted ? 'LEFT' : 'RIGHT',
      ...(start < end && { start_line: start, start_side: 'RIGHT' }),
    })),
  };
  const exists = async () =>
    (await listThreads(pull)).some(({ marker, outdated }) => !outdated && marker.finding === fingerprints[0]);
  await createOnce((options) => pull.client.rest.pulls.createReview({ ...review, ...options }), exists);
  return fingerprints;
}

/** Rewrites a comment whose finding now reads differently, or has come back. Tells whether it did. */
async function refresh(
  pull: PullRequest,
  thread: Thread,
  finding: Finding,
  linked: LinkedResult,
  patches: Patches,
): Promise<boolean> {
  const anchor = anchorOf(finding, linked, patches);
  // A comment cannot be moved, and a suggestion replaces the lines that it stands on.
  const stands = { path: thread.path, start: thread.start_line ?? thread.line ?? 0, end: thread.line ?? 0 };
  const inPlace = anchor?.path === stands.path && anchor.start === stands.start && anchor.end === stands.end;
  const inline = inlineBody(pull.path, finding, inPlace ? anchor : stands, linked);
  const { marker } = thread;
  if (inline === undefined || (inline.digest === marker.digest && finding.fingerprint === marker.finding)) return false;
  await edit(pull, thread, inline.body);
  return true;
}

/** An open thread can block merging, so it is deleted, unless that would take a reply out of its context. */
async function retire(pull: PullRequest, thread: Thread): Promise<boolean> {
  if (thread.answered && thread.marker.digest === resolvedDigest) return false;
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
