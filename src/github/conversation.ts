import { createClient, explainFailure } from './client.ts';
import { withdrawVerdict, writeComment } from './comment.ts';
import type { Event } from './event.ts';
import type { Inputs } from './inputs.ts';
import { log } from './log.ts';
import { PullRequest } from './pull-request.ts';
import { writeReview } from './review.ts';
import type { View } from './view.ts';

/** Something to write on a pull request, named as the input that turns it on. */
interface Part {
  name: 'comment' | 'review';
  write(pull: PullRequest): Promise<void>;
}

export interface Conversation {
  /** The fingerprints of the findings that have an inline comment. */
  shown: ReadonlySet<string>;
  /** One line on what could not be written. */
  failure: string | undefined;
}

export async function tellResult(inputs: Inputs, event: Event, view: View): Promise<Conversation> {
  const shown = new Set<string>();
  const failure = await writeParts(inputs, event, [
    { name: 'comment', write: (pull) => writeComment(pull, view) },
    { name: 'review', write: (pull) => writeReview(pull, view, shown) },
  ]);
  return { shown, failure };
}

export async function tellRefusal(inputs: Inputs, event: Event, reason: string): Promise<void> {
  const failure = await writeParts(inputs, event, [
    { name: 'comment', write: (pull) => withdrawVerdict(pull, reason) },
  ]);
  if (failure) log(failure);
}

/** Everything that needs GitHub's API. It tells of a failure and never throws, so that the verdict stands. */
async function writeParts(
  inputs: Inputs,
  { repository, change }: Event,
  all: readonly Part[],
): Promise<string | undefined> {
  const parts = all.filter(({ name }) => inputs[name]);
  if (repository === undefined || change?.pull === undefined || parts.length === 0) return undefined;
  if (inputs.token === undefined) return notWritten(parts, 'The input github-token is empty.');

  const { owner, repo } = repository;
  const pull = new PullRequest(createClient(inputs.token), { owner, repo }, change.pull, change.head, inputs.path);
  if (await pull.hasMovedOn()) {
    log('The pull request has a newer commit, so its comments are left to the run for that one.');
    return undefined;
  }
  const failed = new Map<Part, string>();
  for (const part of parts) await part.write(pull).catch((error) => failed.set(part, explainFailure(error)));
  return failed.size > 0 ? notWritten([...failed.keys()], [...new Set(failed.values())].join(' ')) : undefined;
}

function notWritten(parts: readonly Part[], reason: string): string {
  const names = parts.map(({ name }) => `the ${name}`).join(' and ');
  return `Could not write ${names} on the pull request. ${reason}`;
}
