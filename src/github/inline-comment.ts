import type { Finding } from '../findings/finding.ts';
import { acceptanceIn } from '../report/acceptance.ts';
import { formatFinding, placeLink } from '../report/markdown-finding.ts';
import { fenced } from '../report/markdown-text.ts';
import { shortHash } from '../text.ts';
import type { Anchor } from './anchor.ts';
import type { FileLine } from './head-places.ts';
import type { LinkedResult } from './linked-result.ts';
import { type Links, timelessLinks } from './links.ts';
import { marked, roomAfter } from './marker.ts';
import type { OwnComment } from './pull-request.ts';

/** In place of a digest, on a comment whose finding is gone. */
export const resolvedDigest = 'resolved';

const resolvedNote = '**Resolved.** This is no longer reported.\n\n---\n\n';
const elsewhereNote = '<sub>The finding is at ';

/** The body of a comment that stands at `anchor`. Undefined when GitHub would refuse it as too long. */
export function inlineBody(
  path: string,
  finding: Finding,
  anchor: Anchor,
  { result, links, places }: LinkedResult,
): { body: string; digest: string } | undefined {
  const line = places.nearestLine(finding);
  const here = anchor.path === places.path(finding.file) && anchor.start <= line && line <= anchor.end;
  const format = (options: Links) =>
    [
      formatFinding(finding, { ...options, accept: acceptanceIn(result) }),
      here ? '' : `${elsewhereNote}${placeLink(finding, options)}.</sub>`,
      suggestionBlock(anchor.suggestion),
    ]
      .filter(Boolean)
      .join('\n\n');
  const digest = shortHash(format(timelessLinks(places)));
  const marker = { path, finding: finding.fingerprint, rule: finding.rule, digest };
  const text = format(links);
  return Buffer.byteLength(resolvedNote + text) <= roomAfter(marker)
    ? { body: marked(marker, text), digest }
    : undefined;
}

/** What is left of a comment that cannot be deleted because someone has replied to it. */
export function resolvedBody({ marker, text }: OwnComment<object>): string {
  const [withoutSuggestion] = text.split(/^`{3,}suggestion\r?$/m);
  return marked({ ...marker, digest: resolvedDigest }, `${resolvedNote}${withoutSuggestion?.trimEnd()}`);
}

/** The markers of release 1.0.0 name no rule, which stands in bold in the title. */
export function ruleOf({ marker, text }: OwnComment<object>): string | undefined {
  return marker.rule ?? /\*\*([a-z-]+)\*\* \(/.exec(text)?.[1];
}

/** Whether a comment that stands on other lines names this place as its finding's. */
export function pointsAt({ text }: OwnComment<object>, place: FileLine): boolean {
  return text.includes(`${elsewhereNote}[${placeLink(place, {})}]`);
}

function suggestionBlock(lines: readonly string[] | undefined): string {
  if (lines === undefined) return '';
  if (lines.length === 0) return '```suggestion\n```';
  const text = `${lines.join('\n')}\n`;
  const block = fenced(text, 'suggestion');
  // A fence drops control characters, and a suggestion that is not exactly the fix would damage the file.
  return block.includes(text) ? block : '';
}
