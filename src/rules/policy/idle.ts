import { isKindInUse, isPatternInUse } from '../../analysis/declared.ts';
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
      message: `${fault.reason}, so the policy ${policy.name} checks nothing${fault.isPart ? ' of that kind' : ''}.`,
      help: fault.help,
    };
  }
}

interface Fault {
  key: 'application' | 'resource';
  reason: string;
  help: string;
  /** Only one of the pattern's alternatives is at fault. */
  isPart?: boolean;
}

function faultOf({ application, resource = '' }: Policy, fleet: Fleet): Fault | undefined {
  // When only a subfolder is checked, it may be about Applications that were not loaded.
  if (application && fleet.scope === '.' && !isPatternInUse(fleet, application)) {
    const help = 'Correct the pattern; "argo-lookout apps" lists the names.';
    return { key: 'application', reason: `No Application matches ${application}`, help };
  }
  const [pattern = ''] = resource.split('/');
  const common = knownKinds.map((each) => each.kind);
  for (const kind of pattern.replace(/^\{(.*)\}$/, '$1').split(',')) {
    if (!/^[\w. -]+$/.test(kind) || common.includes(kind)) continue;
    const meant = nearest(kind.trim(), common);
    // Any other word with a capital may be a custom kind that nothing has yet.
    if ((!meant && /^[A-Z]\w*$/.test(kind)) || (!kind.includes(' ') && isKindInUse(fleet, kind))) continue;
    const help = meant
      ? `Did you mean ${meant}?`
      : 'Write Kind/name or Kind/namespace/name, with no group and no spaces, and the kind as manifests spell it.';
    const reason = `${kind.trim() === kind ? kind : `"${kind}"`} is no known kind`;
    return { key: 'resource', reason, help, isPart: kind !== pattern };
  }
  return undefined;
}
