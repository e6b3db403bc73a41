import page from '../../docs/rules/manual-prune.md';
import { ownerOf } from '../analysis/owner.ts';
import { automationOf } from '../argo/application.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { placeOf } from '../yaml/origin.ts';

export const manualPrune: Rule = {
  id: 'manual-prune',
  severity: 'off',
  page,
  *application(application) {
    const { automated, prune } = automationOf(application.value);
    if (!automated || prune) return;
    yield {
      place: placeOf(application.origin, 'spec', 'syncPolicy', 'automated', 'prune'),
      identity: [named(ownerOf(application))],
      message: `${ownerOf(application)} syncs automatically but does not prune: what is deleted from Git keeps running, and the Application stays OutOfSync.`,
      help: 'Add prune: true under automated. That at once deletes everything already removed from Git, so first look at what the Application lists for pruning. Protect single resources with the Prune=false annotation.',
      applications: [application],
      premises: ['spec'],
    };
  },
};
