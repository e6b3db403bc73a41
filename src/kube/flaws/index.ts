import type { Flaw } from '../controllers/controller.ts';
import { factsOf } from '../controllers/index.ts';
import type { Resource } from '../resource.ts';
import { idlePolicyLines } from './access-policies.ts';
import { alertFlaws, lateTimeouts } from './alerts.ts';
import { amountFlaws } from './amounts.ts';
import { misspeltChoices } from './choices.ts';
import { lackingCompanions } from './companions.ts';
import { impossibleNames, malformedTexts } from './forms.ts';
import { idleRewrites, ingressValueFlaws, misspeltDomains } from './hosts.ts';
import { danglingInnerNames } from './inner-names.ts';
import { dottedKeys, outdentedKeys } from './layout.ts';
import { misshapenLists } from './lists.ts';
import { idleMetadataKeys } from './metadata-keys.ts';
import { placeholders, roundedNumbers } from './placeholders.ts';
import { strayPodFields } from './pod-parts.ts';
import { podFlaws } from './pods.ts';
import { idleRules } from './roles.ts';
import { unmountedClaims } from './volumes.ts';

const ofAnyKind: readonly ((resource: Resource, before?: Resource) => Flaw[])[] = [
  misshapenLists,
  idleRules,
  idlePolicyLines,
  amountFlaws,
  unmountedClaims,
  placeholders,
  misspeltChoices,
  alertFlaws,
  roundedNumbers,
  misspeltDomains,
  ingressValueFlaws,
  malformedTexts,
  impossibleNames,
  idleMetadataKeys,
  outdentedKeys,
  dottedKeys,
  lackingCompanions,
  strayPodFields,
  idleRewrites,
  lateTimeouts,
  podFlaws,
  danglingInnerNames,
];

/**
 * What is wrong with an object, although no schema at hand shows it. `before` is the object that it replaces.
 * The values of a chart that was not fetched count as an object.
 */
export function flawsOf(resource: Resource, before?: Resource): Flaw[] {
  return [
    ...(factsOf(resource).flaws?.(resource, before) ?? []),
    ...ofAnyKind.flatMap((find) => find(resource, before)),
  ];
}
