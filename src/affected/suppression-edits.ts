import { editedPaths, hunksOf } from '../diff/hunks.ts';
import type { Counterparts } from '../diff/model.ts';
import { suppressorsOf } from '../findings/suppressions.ts';
import type { Fleet } from '../fleet/model.ts';

/** The edited files in which a suppression comment may now cover other lines than it did. */
export function filesWithEditedSuppressions(pairs: Counterparts): string[] {
  const { base, head } = pairs;
  const hasComment = (file: string) => [base, head].some(({ repo }) => repo.text(file).includes('argo-lookout:'));
  const touches = (fleet: Fleet, file: string, first: number, count: number) => {
    const comments = suppressorsOf(fleet).filter(({ kind, place }) => kind === 'comment' && place.file === file);
    const lines = Array.from({ length: count + 1 }, (_, index) => first + index - 1);
    return comments.some((each) =>
      lines.some((line) => line === each.place.line || each.covers({ file, line, column: 1 }, undefined, undefined)),
    );
  };
  return [...editedPaths(pairs)]
    .filter((file) => /(\.ya?ml|\.tpl|Kustomization)$/.test(file) && hasComment(file))
    .filter(
      (file) =>
        head.repo.text(file) === '' ||
        hunksOf(pairs, file).some(
          ({ baseLine, removed, headLine, added }) =>
            touches(base, file, baseLine, removed.length) || touches(head, file, headLine, added.length),
        ),
    );
}
