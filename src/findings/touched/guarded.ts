import { editedPaths } from '../../diff/hunks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import type { Application } from '../../fleet/model.ts';
import { describeResource, resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import { addedResources, guardAssumption } from '../doubt/guards.ts';
import type { Gap } from './gap.ts';

/**
 * No rule sees a resource that a chart renders only for an API that Git does not show. That counts when the change
 * takes it away, or edits its template.
 */
export function guardedEdits(diff: FleetDiff): Gap[] {
  return diff.compared.flatMap(({ before, after }) => {
    const [old, now] = [guardedIn(before), guardedIn(after)];
    if (old.length + now.length === 0 || after.sources.some(({ problems }) => problems.length > 0)) return [];
    const kept = new Set([...after.resources, ...now.map(({ resource }) => resource)].map(resourceKey));
    const removed = old.find(({ resource }) => !kept.has(resourceKey(resource)));
    const edited = now.find(
      ({ resource, source }) =>
        !old.some((each) => sameValue(each.resource.value, resource.value)) &&
        !before.resources.some((each) => resourceKey(each) === resourceKey(resource)) &&
        source.local &&
        editedPaths(diff).has(placeOf(resource.origin).file),
    );
    const found = removed ?? edited;
    if (!found) return [];
    const { detail, remedy } = guardAssumption(found.source);
    return {
      place: placeOf((edited && !removed ? edited.resource : (after.sources[0] ?? after)).origin),
      identity: ['guarded', found.resource.kind],
      message: `This change ${removed ? 'takes away' : 'edits'} ${describeResource(found.resource)}, which the chart renders only for some clusters. ${detail}.`,
      help: remedy,
      applications: [after],
    };
  });
}

function guardedIn(application: Application) {
  return application.sources.flatMap((source) =>
    source.withUnknownApis ? addedResources(application, source).map((resource) => ({ source, resource })) : [],
  );
}
