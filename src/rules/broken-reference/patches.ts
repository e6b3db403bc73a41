import type { ApplicationChange, FleetDiff } from '../../diff/model.ts';
import type { Match } from '../../findings/match.ts';
import { type PatchTarget, patchTargetsOf } from '../../fleet/files/patch-targets.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { isSlip } from '../../nearest.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue, stringAt } from '../../yaml/value.ts';

/** Kustomize says nothing of a patch whose target picks no resource. */
export function* idlePatches({ base, head, compared, changes }: FleetDiff): Generator<Match> {
  const changeOf = new Map(changes.map((change) => [change.after, change]));
  const added = changes.flatMap(({ before, after }) => (after && !before ? { before, after } : []));
  for (const { before, after } of [...compared, ...added]) {
    const olds = before ? targetsIn(base, before) : [];
    const targets = targetsIn(head, after);
    for (const target of targets) {
      if (after.resources.some(target.selects)) continue;
      const old = olds.find((each) => each.list === target.list && sameValue(each.value, target.value));
      const replaced = olds.filter(
        (each) => each.list === target.list && !targets.some((now) => sameValue(now.value, each.value)),
      );
      const meant = old
        ? successorOf(old, changeOf.get(after))
        : (after.resources.find((each) => isMeant(target, each)) ??
          after.resources.find(
            (each) => each.kind === stringAt(target.value, 'kind') && replaced.some(({ selects }) => selects(each)),
          ));
      if (!meant) continue;
      const [kind, name] = [stringAt(target.value, 'kind'), stringAt(target.value, 'name')];
      yield {
        place: placeOf(target.origin, name ? 'name' : 'kind'),
        identity: ['patch', kind, name],
        message: `After this change the patch for ${[kind, name].filter(Boolean).join(' ') || 'this target'} matches no resource, so Kustomize skips it in silence.`,
        help: `If it is meant for ${describeResource(meant)} (${stringAt(meant.value, 'apiVersion')}), correct its target. Otherwise remove it.`,
        related: [{ place: placeOf(meant.origin, 'metadata', 'name'), label: describeResource(meant) }],
        applications: [after],
        resource: meant,
        premises: old ? ['absence', 'values', 'merge'] : ['values', 'merge'],
      };
    }
  }
}

function targetsIn({ repo }: Fleet, { sources }: Application): PatchTarget[] {
  return sources.flatMap((source) => patchTargetsOf(repo, source));
}

/** The resource that replaces one that the patch targeted. With none, the patch is merely left over. */
function successorOf(old: PatchTarget, change: ApplicationChange | undefined): Resource | undefined {
  const lost = change?.resources.find(({ before }) => before && old.selects(before));
  const created = change?.resources.flatMap(({ action, resource }) => (action === 'create' ? resource : [])) ?? [];
  return (
    lost && (lost.after ?? created.find(({ kind, name }) => kind === lost.resource.kind || name === lost.resource.name))
  );
}

function isMeant(target: PatchTarget, resource: Resource): boolean {
  const [kind, name] = [stringAt(target.value, 'kind'), stringAt(target.value, 'name')];
  const names = target.namesOf(resource);
  if (name !== '' && names.includes(name)) return kind === resource.kind || isSlip(kind, resource.kind);
  return name === '' ? isSlip(kind, resource.kind) : kind === resource.kind && names.some((each) => isSlip(each, name));
}
