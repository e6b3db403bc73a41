import { posix } from 'node:path';
import { isExcluded } from '../config/paths.ts';
import { holdsChart } from '../render/index.ts';
import { ancestorsOf } from '../repo/repo.ts';
import { syntaxErrorIn } from '../template/index.ts';
import { type Place, placeAt } from '../yaml/origin.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff } from './model.ts';

/** Where the change makes a chart's template that parsed one that does not. No values can mend that. */
export function brokenTemplates(diff: FleetDiff): Place[] {
  const { base, head } = diff;
  const errorIn = (text: string) => syntaxErrorIn(text, () => true);
  const isTemplate = (path: string) =>
    ancestorsOf(path).some(
      (folder) => posix.basename(folder) === 'templates' && holdsChart(head.repo, posix.dirname(folder)),
    );
  return [...editedPaths(diff)].flatMap((path) => {
    const file =
      /\.(ya?ml|tpl)$/.test(path) && isTemplate(path) && !isExcluded(head.settings, path) && head.repo.readable(path);
    const error = file && errorIn(file.text);
    return error && base.repo.kind(path) === 'file' && !errorIn(base.repo.text(path))
      ? placeAt(file, error.offset)
      : [];
  });
}
