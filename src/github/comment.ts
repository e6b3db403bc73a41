import { formatMarkdown, hasNews } from '../report/markdown.ts';
import { code, fenced } from '../report/markdown-text.ts';
import { clip } from '../report/words.ts';
import { shortHash } from '../text.ts';
import { createOnce } from './client.ts';
import type { LinkedResult } from './linked-result.ts';
import { timelessLinks } from './links.ts';
import { marked, roomAfter } from './marker.ts';
import type { PullRequest } from './pull-request.ts';

/** Creates the one comment, or brings it up to date. */
export function writeComment(pull: PullRequest, linked: LinkedResult): Promise<void> {
  const format = (maxBytes: number) => formatMarkdown(linked.result, { ...linked.links, maxBytes });
  return put(pull, digestOfReport(linked), format, hasNews(linked.result));
}

/** Takes back the verdict on an earlier commit, when this one could not be checked. */
export function withdrawVerdict(pull: PullRequest, reason: string): Promise<void> {
  const text = `### ❌ Argo Lookout could not check this change\n\n${fenced(clip(reason, 4000))}\n`;
  return put(pull, shortHash(text), () => text, false);
}

async function put(
  pull: PullRequest,
  digest: string,
  format: (maxBytes: number) => string,
  create: boolean,
): Promise<void> {
  const { issues } = pull.client.rest;
  const issue = { ...pull.repository, issue_number: pull.number };
  const find = async () =>
    (await pull.own(await pull.client.paginate(issues.listComments, { ...issue, per_page: 100 }))).at(0);

  const existing = await find();
  if (existing ? existing.marker.digest === digest : !create) return;

  const marker = { path: pull.path, digest };
  const footer = pull.path === '.' ? '' : `\n<sub>This comment covers ${code(pull.path)}.</sub>`;
  const body = marked(marker, format(roomAfter(marker) - Buffer.byteLength(footer)) + footer);
  if (existing) {
    await issues.updateComment({ ...pull.repository, comment_id: existing.id, body });
  } else {
    const exists = async () => (await find()) !== undefined;
    await createOnce((options) => issues.createComment({ ...issue, body, ...options }), exists);
  }
}

/** A push that changes only the commits and the run leaves the comment alone: its links still show the same lines. */
function digestOfReport({ result, places }: LinkedResult): string {
  const changes = result.changes && { ...result.changes, base: '' };
  return shortHash(formatMarkdown({ ...result, changes }, timelessLinks(places)));
}
