import { isExcluded } from '../config/paths.ts';
import { shelfOf } from '../fleet/discover/switched-off.ts';
import { filesSpelling } from '../fleet/files/written.ts';
import { isQuotableLine } from '../kube/secrecy/source-lines.ts';
import { isSlip } from '../nearest.ts';
import type { Repo } from '../repo/repo.ts';
import type { Place } from '../yaml/origin.ts';
import { editedPaths, hunksOf, placeIn } from './hunks.ts';
import type { FleetDiff } from './model.ts';
import { isDeployable } from './unread.ts';

/** A word of an edited line that is a slip away from the one which it replaces. */
export interface Respelling {
  place: Place;
  old: string;
  word: string;
  /** The other files that still have the old word. */
  others: readonly string[];
}

/** A key or a value that stands by itself, or in a list: no word of a sentence or a script. */
const wholeWord = /(?<=^[\s-]*["']?|[:,[] *["']?)[A-Za-z][\w./-]{3,80}(?=["']?(:\s|:$|\s*$|\s+#|[,\]]))/g;

/**
 * Where the change respells a word that Git still has elsewhere as one that it had nowhere. This needs no render, so
 * it reaches the files that none holds.
 */
export function respellings(diff: FleetDiff): Respelling[] {
  const { base, head } = diff;
  const wordsIn = (lines: readonly string[]) =>
    lines.flatMap((line) => (/^\s*#/.test(line) || line.length > 300 ? [] : (line.match(wholeWord) ?? [])));
  return editedManifests(diff)
    .filter((path) => isDeployable(head.repo, path))
    .flatMap((path) =>
      hunksOf(diff, path).flatMap((hunk) => {
        const [olds, words] = [wordsIn(hunk.removed), wordsIn(hunk.added)];
        const gone = olds.length > 50 ? [] : olds.filter((each) => !words.includes(each));
        return hunk.added.flatMap((line, offset) =>
          (gone.length > 0 ? wordsIn([line]) : []).flatMap((word): Respelling | [] => {
            const old = gone.find((each) => isRespelt(each, word));
            if (!old || !isShown(head.repo, path, hunk.headLine + offset)) return [];
            if (!isShown(base.repo, path, hunk.baseLine + hunk.removed.findIndex((each) => each.includes(old))))
              return [];
            const forms = [{ old, word }, ...differingPart(old, word)].map((form) => ({
              ...form,
              others: filesWith(base.repo, form.word).length > 0 ? [] : filesWith(head.repo, form.old),
            }));
            const found = forms.find(({ others }) => others.length > 0);
            return found ? { place: placeIn(diff, hunk, offset), ...found } : [];
          }),
        );
      }),
    );
}

/** The edited YAML files, less those that are hidden, excluded or put aside. */
export function editedManifests(diff: FleetDiff): string[] {
  return [...editedPaths(diff)].filter(
    (path) => /^[^.].*\.ya?ml$/.test(path) && !isExcluded(diff.head.settings, path) && !shelfOf(path),
  );
}

/** A finding may quote from that line. */
export function isShown(repo: Repo, path: string, line: number): boolean {
  const file = repo.readable(path);
  return file !== undefined && isQuotableLine(file, line - 1);
}

/**
 * By one letter of a longer word. Another separator or case is mostly meant, and so is a plural, unless it ends a longer
 * name. Short words, and names with a digit, come in series: gcr.io and ghcr.io, t3.large and t3.xlarge.
 */
function isRespelt(old: string, word: string): boolean {
  const [olds = [], words = []] = [old, word].map((each) => each.toLowerCase().split(/[-_./]/));
  const [a, b] = [olds.join(''), words.join('')];
  const isPlural = (`${a}s` === b || a === `${b}s`) && !/[-.]/.test(old);
  const isLong = olds.some((part) => part.length > 4 && !words.includes(part));
  return a !== b && !isPlural && isLong && !/\d/.test(a) && isSlip(old, word);
}

/** Of a key such as `certificateRefs`, Git may have only the part that is respelt. */
function differingPart(old: string, word: string): Pick<Respelling, 'old' | 'word'>[] {
  const [olds = [], words = []] = [old, word].map((each) => each.split(/(?<=[a-z])(?=[A-Z])/));
  return (olds.length > 1 && olds.length === words.length ? olds : []).flatMap((part, index) => {
    const other = words[index] ?? '';
    return /^[A-Za-z]{6,}$/.test(part) && isRespelt(part, other) ? { old: part, word: other } : [];
  });
}

function filesWith(repo: Repo, word: string): string[] {
  const pattern = new RegExp(`^[^#\\n]*(?<![\\w-])${word.replaceAll('.', '\\.')}(?![\\w-])`, 'm');
  return filesSpelling(repo, word).filter((path) => pattern.test(repo.text(path)));
}
