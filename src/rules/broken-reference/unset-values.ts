import { twinOf } from '../../diff/inputs.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { newUnsetReads } from '../../diff/unset-values.ts';
import type { Match } from '../../findings/match.ts';

/** After the change a template prints a field that nothing sets, where Helm puts nothing and says nothing. */
export function* unsetValues(diff: FleetDiff): Generator<Match> {
  for (const { before, after } of diff.changes)
    for (const source of after?.sources ?? []) {
      if (!after || source.manifests.length === 0) continue;
      for (const { chain, place } of newUnsetReads(diff, before && twinOf(source, after, before), source)) {
        const [field, isValue] = [`.${chain.join('.')}`, chain[0] === 'Values'];
        yield {
          place,
          identity: ['unset', field],
          message: `After this change the template prints ${field}, which ${isValue ? 'none of its values sets' : "is none of Helm's built-in objects"}, so that text is left empty.`,
          help: isValue
            ? "Correct the name, or set it. If it may be empty, write it in the chart's values.yaml."
            : `A value is under .Values. If the braces are for another program, keep them from Helm: {{ \`{{ ${field} }}\` }}.`,
          applications: [after],
          premises: isValue ? ['empty', 'merge'] : ['merge'],
          reliesOn: [source],
          isLastResort: true,
        };
      }
    }
}
