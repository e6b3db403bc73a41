import { version } from '../../package.json';

/** The major tag follows the latest release, which has every rule that an earlier one had. */
const rulePages = `https://github.com/argo-lookout/argo-lookout/blob/v${version.split('.')[0]}/docs/rules/`;

export function rulePageUrl(id: string): string {
  return `${rulePages}${encodeURIComponent(id)}.md`;
}

/** A rule's page with links that lead somewhere when it is shown outside docs/. Code is left as it is. */
export function withAbsoluteLinks(id: string, page: string): string {
  return page.replace(/^```[\s\S]*?^```|`[^`\n]*`|\]\(([^)\s]+)\)/gm, (text, target?: string) =>
    target === undefined ? text : `](${new URL(target, rulePageUrl(id))})`,
  );
}
