import { knownDestinations } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { destinationOf } from '../../argo/application.ts';
import { makesNamespace } from '../../cluster/namespaces.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { forcedNamespace } from '../../fleet/files/forced-namespace.ts';
import type { Application } from '../../fleet/model.ts';
import { isSlip } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';

const fields = ['name', 'server', 'namespace'] as const;

/** The change sends an Application to a cluster or namespace that is new to Git, and a slip away from one that it has. */
export function* mistypedDestinations({ base, head, changes }: FleetDiff): Generator<Match> {
  const moved = changes.flatMap(({ before, after }) => {
    const [old, now] = [before && destinationOf(before.value), after && destinationOf(after.value)];
    return after && fields.some((field) => old?.[field] !== now?.[field]) ? after : [];
  });
  if (moved.length === 0) return;
  const [earlier, others] = [knownDestinations(base, new Set()), knownDestinations(head, new Set(moved))];
  for (const application of moved)
    for (const field of fields) {
      const text = destinationOf(application.value)[field];
      const known = [...others[field], ...(field === 'namespace' ? ownNamespaces(application) : [])];
      if (earlier[field].has(text) || known.includes(text) || isUnsettled(text)) continue;
      const meant = known.find((each) => isSlip(each, text));
      if (!meant) continue;
      const [noun, consequence] =
        field === 'namespace' ? ['namespace', ''] : ['cluster', ' Argo CD does not sync to a cluster that it lacks.'];
      yield {
        place: placeOf(application.origin, 'spec', 'destination', field),
        identity: [named(ownerOf(application)), 'destination', field],
        message: `${ownerOf(application)} deploys to the ${noun} ${text}, which nothing else in Git names.${consequence}`,
        help: `Did you mean ${meant}?`,
        applications: [application],
        premises: ['spec', 'values'],
        field: { path: ['spec', 'destination', field], value: text },
      };
    }
}

function ownNamespaces({ resources }: Application): string[] {
  return resources.flatMap((each) => (makesNamespace(each) ? each.name : []));
}

/** A kustomization's namespace and the destination agreed, and the change edits only one of them. */
export function* partedNamespaces({ base, head, changes }: FleetDiff): Generator<Match> {
  for (const { before, after } of changes) {
    const [old, now] = [before && forcedNamespace(base, before), after && forcedNamespace(head, after)];
    if (!before || !after || !old || !now || old.name !== destinationOf(before.value).namespace) continue;
    const { namespace } = destinationOf(after.value);
    if (now.name === namespace || namespace === '' || isUnsettled([now.name, namespace])) continue;
    yield {
      place: now.name === old.name ? placeOf(after.origin, 'spec', 'destination', 'namespace') : now.place,
      identity: [named(ownerOf(after)), 'destination', 'kustomization'],
      message: `The destination namespace of ${ownerOf(after)} is ${namespace}, but its kustomization puts the resources in ${now.name}. Before this change the two agreed.`,
      help: 'Write the same namespace in both places.',
      applications: [after],
      premises: ['spec', 'values', 'merge'],
    };
  }
}
