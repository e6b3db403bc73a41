import { matchGlob } from '../../argo/glob.ts';
import { coversPath, isExcluded } from '../../config/paths.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { type Place, placeOf, type TextFile } from '../../yaml/origin.ts';
import type { Suppression } from './finding.ts';

export interface Suppressor extends Omit<Suppression, 'silenced'> {
  covers(place: Place, application: Application | undefined): boolean;
}

export function suppressorsOf(fleet: Fleet): Suppressor[] {
  const { repo, settings, settingsOrigin } = fleet;
  const comments = repo.files
    .filter((path) => /(\.ya?ml|\.tpl|Kustomization)$/.test(path) && !isExcluded(settings, path))
    .flatMap((path) => {
      const file = repo.readable(path);
      return file?.path === path && file.text.includes('argo-lookout:') ? commentsIn(file) : [];
    });
  if (!settingsOrigin) return comments;
  const entries = settings.suppress.map(({ rule, application: pattern, path, reason = '' }, index): Suppressor => {
    const names = (application: Application | undefined) => [application?.name, application?.set?.name];
    return {
      kind: 'setting',
      rule,
      application: pattern,
      path,
      reason: reason.trim(),
      place: placeOf(settingsOrigin, 'suppress', index),
      covers: (place, application) =>
        (!path || coversPath(path, place.file)) &&
        (!pattern || names(application).some((name) => name !== undefined && matchGlob(pattern, name))),
    };
  });
  return [...comments, ...entries];
}

const directive = /(?<=^|\s)# ?argo-lookout: ?allow (.*)/;
const isContent = (line: string) => !/^\s*(#|$)/.test(line);

/** `# argo-lookout: allow RULE[, RULE] -- REASON` covers its own line, or the next one; on a list item, the whole item. */
function commentsIn({ path, text }: TextFile): Suppressor[] {
  const lines = text.split(/\r?\n/);
  return lines.flatMap((line, index) => {
    const match = directive.exec(line);
    if (!match) return [];
    const [rules = '', ...reason] = (match[1] ?? '').split(/ (?:--|—|–)/);
    const first = isContent(line) ? index : nextContent(lines, index, () => true);
    const dash = /^ *(?=-(\s|$))/.exec(lines[first] ?? '')?.[0].length;
    const end =
      dash === undefined
        ? first + 1
        : nextContent(lines, first, (next) => next.search(/\S/) <= dash && !/^\s*{{/.test(next));
    return (rules.match(/[^\s,]+/g) ?? []).map((rule) => ({
      kind: 'comment' as const,
      rule,
      reason: reason.join(' --').trim(),
      place: { file: path, line: index + 1, column: match.index + 1 },
      covers: (place: Place) => place.file === path && place.line > first && place.line <= end,
    }));
  });
}

function nextContent(lines: readonly string[], after: number, accept: (line: string) => boolean): number {
  for (let index = after + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (isContent(line) && accept(line)) return index;
  }
  return lines.length;
}
