import { clusterGeneratorsOf } from '../../analysis/sets/cluster-generators.ts';
import { describeSet } from '../../analysis/sets/sets.ts';
import { droppedDemandAdvice } from '../../config/in-force.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ApplicationSet, Fleet } from '../../fleet/model.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';

/** The cluster generators that do not select on a label of the `require.clusterLabels` setting. */
export function* missingLabels(set: ApplicationSet, { settings, writtenSettings }: Fleet): Iterable<Match> {
  for (const { requirements, postRequirements, role, path, id, spec } of clusterGeneratorsOf(set)) {
    if (role === 'override' || hasUnknown(spec.selector) || requirements.some(({ key }) => key.includes('{{')))
      continue;
    for (const label of settings.require.clusterLabels) {
      if (requirements.some(({ key }) => key === label)) continue;
      if (postRequirements.some(({ key }) => key === `metadata.labels.${label}`)) continue;
      yield {
        place: placeOf(set.origin, ...path, 'selector'),
        identity: [named(describeSet(set)), id, label],
        message: `A cluster generator of ${describeSet(set)} does not select on the label ${label}, which the settings require.`,
        help: writtenSettings.require.clusterLabels.includes(label)
          ? `Add ${label} to the generator's selector, under matchLabels or matchExpressions.`
          : droppedDemandAdvice,
        applications: set.applications,
      };
    }
  }
}
