import page from '../../../docs/rules/duplicate-key.md';
import { writtenApplication, writtenProject, writtenSet } from '../../analysis/written-objects.ts';
import type { Rule } from '../../findings/rule.ts';
import { repeatedKeysOf } from '../../fleet/repeated-keys.ts';
import type { Place } from '../../yaml/origin.ts';
import { argocdCmMatches } from './argocd-cm.ts';
import { fileMatches, joinedObjects, unreadValueMatches } from './files.ts';
import { inlineValueMatches } from './inline-values.ts';
import { matchesOf } from './matches.ts';

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  severity: 'error',
  page,
  judgesLoneFiles: true,
  needsBase: 'partly',
  change: (diff) => [...unreadValueMatches(diff), ...joinedObjects(diff)],
  line(all, { fleet }) {
    const written = [
      ...all.flatMap(writtenApplication),
      ...fleet.sets.map(writtenSet),
      ...fleet.projects.map(writtenProject),
    ];
    const ofArgoCd = [
      ...written.flatMap(({ kind, object, applications }) =>
        matchesOf(object.duplicates, `${kind} ${object.name}`, applications),
      ),
      ...all.flatMap((application) => inlineValueMatches(application, fleet.repo)),
      ...fleet.installations.flatMap(argocdCmMatches),
    ];
    const reported = new Set(ofArgoCd.map(({ place }) => lineOf(place)));
    return [
      ...ofArgoCd,
      ...repeatedKeysOf(fleet, all)
        .flatMap(fileMatches)
        .filter(({ place }) => !reported.has(lineOf(place))),
    ];
  },
};

function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}
