import { broughtReleases } from '../../analysis/resource-edits.ts';
import { isLike, validateOnCluster } from '../../analysis/validation.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';

/** A manifest in the values of a chart that was not fetched is in no render, so its own fields are judged. */
export async function* invalidGivenManifests(diff: FleetDiff): AsyncGenerator<Match> {
  for (const { applications, before, after } of broughtReleases(diff)) {
    if (after.kind === valuesKind) continue;
    const faultsOf = async (resource: Resource) =>
      (await validateOnCluster(diff.head, applications.after, resource)).invalidFields;
    const known = before ? await faultsOf(before) : [];
    for (const field of await faultsOf(after)) {
      // A chart may add to the manifest, or print a number for a text.
      if (field.type === 'missing' || hasUnknown(field.judged) || known.some(isLike(field))) continue;
      yield {
        place: placeOf(after.origin, ...field.path),
        identity: [named(`${after.kind} ${after.name}`), fieldName(field.path), field.type],
        severity: 'warning',
        message: `${describePath(after.value, field.path)} of ${describeResource(after)}, which the values hand to a chart, ${field.reason}.`,
        help: field.help,
        applications: [applications.after],
        field: { path: field.path, value: field.judged },
        premises: ['values'],
      };
    }
  }
}
