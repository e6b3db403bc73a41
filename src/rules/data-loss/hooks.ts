import { holdsData } from '../../analysis/stored-data.ts';
import { hookPath, isDeletedAtEverySync, isHook } from '../../argo/hooks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { isSystemNamespace } from '../../diff/removal.ts';
import { pairResources, startsSync } from '../../diff/resources.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';

/** Hooks that hold data lose it at every sync, whatever the change. */
export function hooksWithData(application: Application, protect: readonly string[]): Resource[] {
  return application.resources.filter(
    (resource) =>
      isDeletedAtEverySync(resource.value) &&
      holdsData(resource, protect) &&
      !isSystemNamespace(resource) &&
      !isScratch(application, resource),
  );
}

export function* hookMatches(
  application: Application,
  resource: Resource,
  diff: FleetDiff | undefined,
): Iterable<Match> {
  const match: Match = {
    place: placeOf(resource.origin, ...hookPath(resource.value)),
    identity: [named(`${resource.kind} ${resource.name}`), 'hook'],
    severity: 'warning',
    message: `${describeResource(resource)} is a hook, so Argo CD deletes it, with all that it holds, at every sync.`,
    help: 'Take the hook annotations off the object, and order it with a sync wave.',
    applications: [application],
    resource,
    premises: ['deployment'],
  };
  yield match;
  // The finding above is an old one by now, yet this merge loses the data.
  if (diff && runsAgain(diff, application, resource)) {
    const message = `This change has Application ${application.name} sync, which deletes the hook ${describeResource(resource)} with all that it holds.`;
    yield { ...match, identity: [...match.identity, 'synced'], message, premises: ['deployment', 'merge'] };
  }
}

function runsAgain({ changes }: FleetDiff, application: Application, hook: Resource): boolean {
  const { before, resources = [] } = changes.find(({ after }) => after === application) ?? {};
  const old = before && pairResources({ before, after: application }).before.get(hook);
  return old !== undefined && isDeletedAtEverySync(old.value) && startsSync(resources);
}

/** Only the Jobs and Pods of hooks mount it, so its data is not meant to outlast the sync. */
function isScratch({ resources }: Application, claim: Resource): boolean {
  const users = resources.filter((each) =>
    referencesOf(each).some(({ target }) => resourceKey(target) === resourceKey(claim)),
  );
  return users.length > 0 && users.every(({ kind, value }) => ['Job', 'Pod'].includes(kind) && isHook(value));
}
