import { createClient, explainFailure } from './client.ts';
import { withdrawVerdict, writeComment } from './comment.ts';
import type { WorkflowEvent } from './event.ts';
import type { Inputs } from './inputs.ts';
import { type LinkedResult, withoutMerge } from './linked-result.ts';
import { log } from './log.ts';
import { PullRequest } from './pull-request.ts';
import { writeReview } from './review.ts';

/** Something to write on a pull request, named as the input that turns it on. */
interface Posting {
  name: 'comment' | 'review';
  write(pull: PullRequest): Promise<void>;
}

export interface Posted {
  /** The fingerprints of the findings that have an inline comment. */
  shown: ReadonlySet<string>;
  /** One line on what could not be written. */
  failure: string | undefined;
}

export async function postResult(inputs: Inputs, event: WorkflowEvent, linked: LinkedResult): Promise<Posted> {
  const shown = new Set<string>();
  const failure = await post(inputs, event, [
    { name: 'comment', write: (pull) => writeComment(pull, inputs.diff ? linked : withoutMerge(linked)) },
    { name: 'review', write: (pull) => writeReview(pull, linked, shown) },
  ]);
  return { shown, failure };
}

export async function postFailure(inputs: Inputs, event: WorkflowEvent, reason: string): Promise<void> {
  const failure = await post(inputs, event, [{ name: 'comment', write: (pull) => withdrawVerdict(pull, reason) }]);
  if (failure) log(failure);
}

/** Everything that needs GitHub's API. It tells of a failure and never throws, so that the verdict stands. */
async function post(
  inputs: Inputs,
  { repository, change }: WorkflowEvent,
  all: readonly Posting[],
): Promise<string | undefined> {
  const postings = all.filter(({ name }) => inputs[name]);
  if (repository === undefined || change?.pull === undefined || postings.length === 0) return undefined;
  if (inputs.token === undefined) return notWritten(postings, 'The input github-token is empty.');

  const { owner, repo } = repository;
  const pull = new PullRequest(createClient(inputs.token), { owner, repo }, change.pull, change.head, inputs.path);
  if (await pull.hasMovedOn()) {
    log('The pull request has a newer commit, so its comments are left to the run for that one.');
    return undefined;
  }
  const failed = new Map<Posting, string>();
  for (const posting of postings)
    await posting.write(pull).catch((error) => failed.set(posting, explainFailure(error)));
  return failed.size > 0 ? notWritten([...failed.keys()], [...new Set(failed.values())].join(' ')) : undefined;
}

function notWritten(postings: readonly Posting[], reason: string): string {
  const names = postings.map(({ name }) => `the ${name}`).join(' and ');
  return `Could not write ${names} on the pull request. ${reason}`;
}
