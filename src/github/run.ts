import { error as annotateError } from '@actions/core';
import { check } from '../commands/check.ts';
import { UsageError } from '../config/options.ts';
import { inert } from '../report/terminal.ts';
import { formatText } from '../report/text.ts';
import { messageOf } from '../text.ts';
import { annotate } from './annotations.ts';
import { findBase, holdsChange } from './base.ts';
import { Clone } from './clone.ts';
import { tellRefusal, tellResult } from './conversation.ts';
import { type Event, readEvent } from './event.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { permalinks } from './links.ts';
import { log } from './log.ts';
import { writeOutputs, writeSarif, writeSummary } from './outputs.ts';
import { Places } from './places.ts';
import { counted, countingEverything, type View } from './view.ts';

/** Runs the Action, and gives the exit code that the command would. */
export async function runAction(): Promise<number> {
  try {
    return await checkAndReport(readInputs(), readEvent());
  } catch (error) {
    const usage = error instanceof UsageError;
    const detail = error instanceof Error ? error.stack : error;
    annotateError(inert(usage ? error.message : `This is a fault in Argo Lookout, not in the repository.\n${detail}`));
    return usage ? 2 : 3;
  }
}

async function checkAndReport(inputs: Inputs, event: Event): Promise<number> {
  const { view, troubles } = await checkCheckout(inputs, event).catch(async (error) => {
    await tellRefusal(inputs, event, messageOf(error));
    throw error;
  });
  const { result, places } = view;
  log(formatText(result, { colour: false }));
  writeOutputs(result);
  await writeSummary(view);
  const { shown, failure } = await tellResult(inputs, event, view);
  const unseen = counted(result).filter(({ fingerprint }) => !shown.has(fingerprint));
  annotate(unseen, places, failure ? [...troubles, failure] : troubles);
  if (inputs.sarifFile) writeSarif(view, inputs.sarifFile);
  return result.failing.length > 0 ? 1 : 0;
}

async function checkCheckout(inputs: Inputs, event: Event): Promise<{ view: View; troubles: string[] }> {
  const { repository, change } = event;
  const clone = new Clone(inputs.path, repository && { url: repository.url, token: inputs.token });
  const held = change && holdsChange(clone, change) ? change : undefined;
  if (event.name === 'pull_request_target' && !held) {
    throw new UsageError(
      'Under pull_request_target the checkout is not the pull request, so a pass would mean nothing. ' +
        'Run Argo Lookout on pull_request instead.',
    );
  }
  const base = change && findBase(clone, change, event.commit);
  const troubles = base?.reason
    ? [`Every finding counts, since there is no base to compare with: ${base.reason}.`]
    : [];
  const checked = await check({
    directory: inputs.path,
    config: inputs.config,
    failOn: inputs.failOn,
    remote: inputs.remote,
    cache: inputs.cacheDirectory,
    base: base?.commit,
    repoUrls: repository ? [repository.url] : [],
    branches: [change?.baseBranch, event.defaultBranch].filter((branch) => branch !== undefined),
  });
  const result = inputs.onlyNew ? checked : countingEverything(checked);
  const checkout = clone.commit ?? event.commit;
  const head = held && clone.tryToObtain(held.head) ? held.head : undefined;
  const places = new Places(result, head);
  const links = permalinks(event, places, { head: held?.head ?? checkout, checkout, base: base?.commit });
  return { view: { result: { ...result, notes: [...troubles, ...result.notes] }, places, links }, troubles };
}
