import type { BroughtResource } from '../../analysis/resource-edits.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { describeResource } from '../../kube/resource.ts';
import { nearest } from '../../nearest.ts';
import { hasUnknown } from '../../template/unknown.ts';

/** The change leaves a resource with a template that reads a key which the resource does not fetch. */
export function* unfetchedKeys(diff: FleetDiff, brought: BroughtResource): Iterable<Match> {
  const { applications, before, after } = brought;
  const { templateKeys } = factsOf(after);
  const [old, now] = [before && templateKeys?.(before.value), templateKeys?.(after.value)];
  if (!now || hasUnknown(now.fetched)) return;
  for (const { value: key, path } of now.read) {
    const wasMissing = old?.read.some((each) => each.value === key) && !old.fetched.includes(key);
    if (now.fetched.includes(key) || wasMissing) continue;
    const meant = nearest(key, now.fetched);
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'template', key],
      message: `After this change the template of ${describeResource(after)} reads .${key}, which it does not fetch. The Secret will not get that value.`,
      help: meant ? `Did you mean ${meant}?` : 'Fetch it under that secretKey, or correct the template.',
      applications: [applications.after],
      resource: after,
      field: { path, value: key },
      premises: ['absence', 'values', 'merge'],
    };
  }
}
