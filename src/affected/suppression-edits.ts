import { coversPath } from '../config/paths.ts';
import { editedPaths, hunksOf } from '../diff/hunks.ts';
import type { Counterparts } from '../diff/model.ts';
import { mayHaveComments, suppressorsOf, takesComments } from '../findings/suppressions.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import { filesWriting } from './sharers.ts';

/** The edited files in which a suppression comment may now cover other lines than it did. */
export function filesWithEditedSuppressions(pairs: Counterparts): string[] {
  const { base, head } = pairs;
  const hasComment = (file: string) => [base, head].some(({ repo }) => mayHaveComments(repo.text(file)));
  const touches = (fleet: Fleet, file: string, first: number, count: number) => {
    const comments = suppressorsOf(fleet).filter(({ kind, place }) => kind === 'comment' && place.file === file);
    const lines = Array.from({ length: count + 1 }, (_, index) => first + index - 1);
    return comments.some((each) =>
      lines.some((line) => line === each.place.line || each.covers({ file, line, column: 1 }, undefined, undefined)),
    );
  };
  return [...editedPaths(pairs)]
    .filter((file) => takesComments(file) && hasComment(file))
    .filter(
      (file) =>
        head.repo.text(file) === '' ||
        hunksOf(pairs, file).some(
          ({ baseLine, removed, headLine, added }) =>
            touches(base, file, baseLine, removed.length) || touches(head, file, headLine, added.length),
        ),
    );
}

/**
 * Whether `exclude` or a suppression covers one of the Application's files. An unchanged resource can then gain or lose
 * a finding merely because a field moves to another file, so all of its resources must be checked.
 */
export function isSilencedByPlace({ repo, settings }: Fleet, application: PlannedApplication): boolean {
  const patterns = [...settings.exclude, ...settings.suppress.flatMap(({ path }) => path ?? [])];
  const reads = application.sources.flatMap((source) => source.reads);
  return (
    reads.some((file) => takesComments(file) && mayHaveComments(repo.text(file))) ||
    patterns.some((pattern) => [...reads, ...filesWriting(application)].some((file) => coversPath(pattern, file)))
  );
}
