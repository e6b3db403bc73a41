import page from '../../../docs/rules/policy.md';
import { serverSideApply } from '../../analysis/drift/mode.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { aboutSet } from '../../analysis/sets/sets.ts';
import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { droppedDemandAdvice } from '../../config/in-force.ts';
import { named } from '../../findings/identity.ts';
import type { Rule } from '../../findings/rule.ts';
import { serverSideDiffAdvice } from '../../fixes/server-side.ts';
import { mayTurnOn, syncOptionFix } from '../../fixes/sync-option.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at } from '../../yaml/value.ts';
import { missingLabels } from './cluster-labels.ts';
import { forbiddenByHand, forbiddenFields } from './forbidden.ts';
import { idlePolicies } from './idle.ts';

export const policy: Rule = {
  id: 'policy',
  severity: 'error',
  page,
  async *application(application, context) {
    const { fleet } = context;
    yield* await forbiddenFields({ application }, context);
    for (const option of fleet.settings.require.syncOptions) {
      const isDropped = !fleet.writtenSettings.require.syncOptions.includes(option);

      const { value, origin } = application;
      if (hasSyncOption(value, option) || hasUnknown(at(value, ...syncOptionsPath))) continue;
      yield {
        place: placeOf(origin, ...syncOptionsPath),
        identity: [named(ownerOf(application)), option],
        message: `${ownerOf(application)} lacks the sync option ${option}, which the settings require.`,
        help: isDropped
          ? droppedDemandAdvice
          : `Add ${option} to syncPolicy.syncOptions.${option === serverSideApply ? serverSideDiffAdvice(fleet, application) : ''}`,
        applications: [application],
        premises: ['spec'],
        fix:
          !isDropped && (await mayTurnOn(fleet, application, option)) ? syncOptionFix(application, option) : undefined,
      };
    }
  },
  resource: forbiddenFields,
  repository: async (fleet, context) => [...idlePolicies(fleet), ...(await forbiddenByHand(context))],
  set: aboutSet((set, { fleet }) => [...missingLabels(set, fleet)]),
};
