import { isPatternInUse } from '../../analysis/declared.ts';
import type { Policy } from '../../config/settings.ts';
import type { Match } from '../../findings/match.ts';
import type { Fleet } from '../../fleet/model.ts';
import { knownKinds } from '../../kube/kinds.ts';
import { nearest } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';

/** The policies whose patterns cannot match, and which would pass in silence. */
export function* idlePolicies(fleet: Fleet): Iterable<Match> {
  const { writtenSettings, settingsOrigin } = fleet;
  for (const [index, policy] of writtenSettings.policies.entries()) {
    const fault = faultOf(policy, fleet);
    if (!fault || !settingsOrigin) continue;
    yield {
      place: placeOf(settingsOrigin, 'policies', index, fault.key),
      identity: [policy.name, 'idle', fault.key],
      policy: policy.name,
      severity: 'warning',
      message: `${fault.reason}, so the policy ${policy.name} checks nothing.`,
      help: fault.help,
    };
  }
}

function faultOf({ application, resource = '' }: Policy, fleet: Fleet) {
  // With a folder below the top, it may be about Applications that were not loaded.
  if (application && fleet.scope === '.' && !isPatternInUse(fleet, application)) {
    const help = 'Correct the pattern; "argo-lookout apps" lists the names.';
    return { key: 'application', reason: `No Application matches ${application}`, help };
  }
  const [kind = ''] = resource.split('/');
  const kinds = knownKinds.map((each) => each.kind);
  const meant = /^\w+$/.test(kind) ? nearest(kind, kinds) : undefined;
  if (!meant || meant === kind) return undefined;
  return { key: 'resource', reason: `${kind} is no known kind`, help: `Did you mean ${meant}?` };
}
