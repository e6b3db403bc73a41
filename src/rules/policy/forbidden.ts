import { ownerOf } from '../../analysis/owner.ts';
import { droppedDemandAdvice } from '../../config/in-force.ts';
import type { Policy } from '../../config/settings.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { matchesApplication, matchesResource } from '../../findings/patterns.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { selectFields } from '../../ignore/index.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describePath, quotableAt } from '../../kube/secrets.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';

/** What the `policies` setting forbids in one of the Application's resources, or without one in the Application itself. */
export function forbiddenFields(fleet: Fleet, application: Application, resource?: Resource): Promise<Match[]> | [] {
  const applying = fleet.settings.policies.filter(
    (policy) =>
      (resource ? policy.resource && matchesResource(policy.resource, resource) : !policy.resource) &&
      (!policy.application || matchesApplication(policy.application, application)),
  );
  if (applying.length === 0) return [];
  return Promise.all(applying.map((policy) => breaches(fleet, policy, application, resource))).then((all) =>
    all.flat(),
  );
}

async function breaches(fleet: Fleet, policy: Policy, application: Application, resource?: Resource): Promise<Match[]> {
  const { name, forbid, severity, message } = policy;
  const { value, origin } = resource ?? application;
  const { paths, absent = [], failure } = await selectFields(forbid, value);
  if (paths.length + absent.length === 0 && failure === undefined) return [];
  const subject = resource ? describeResource(resource) : ownerOf(application);
  const owner = named(resource ? `${resource.kind} ${resource.name}` : subject);
  const index = fleet.writtenSettings.policies.indexOf(policy);
  const written = index < 0 ? undefined : fleet.settingsOrigin;
  const common = {
    policy: name,
    severity,
    related: written && [{ place: placeOf(written, 'policies', index, 'forbid'), label: 'the policy' }],
    applications: [application],
    resource,
  };
  // The change that mends or removes a faulty policy must be able to pass.
  if (failure !== undefined && !written) return [];
  if (failure !== undefined) {
    return [
      {
        ...common,
        place: placeOf(origin, 'metadata', 'name'),
        identity: [owner, name, 'fails'],
        sharedCause: name,
        message: `The policy ${name} fails on ${subject}, which is therefore not checked against it: ${failure}.`,
        help: 'Write []? for a list that may be missing, and put strings before a test of text that may be.',
        premises: ['values', 'existence'],
      },
    ];
  }
  return [...paths, ...absent].flatMap((path): Match | [] => {
    const found = at(value, ...path) ?? null;
    if (typeof found === 'string' && hasUnknown(found)) return [];
    const shown = found === null ? 'not set' : quotableAt(value, path);
    const field = path.length > 0 ? `${describePath(value, path)} of ${subject}` : subject;
    return {
      ...common,
      place: placeOf(origin, ...path),
      identity: [owner, name, fieldName(path), ...itemNames(value, path)],
      message: `${field} ${shown === undefined ? '' : `is ${shown}, which `}breaks the policy ${name}. ${message}`,
      help: written
        ? `If this is an exception, write above the line: # argo-lookout: allow policy/${name} -- REASON`
        : droppedDemandAdvice,
      field: { path, value: found },
      premises: [found === null ? 'empty' : 'values', ...(resource ? [] : (['spec'] as const))],
    };
  });
}

/** They tell the same field of two containers apart. */
function itemNames(value: JsonObject, path: KeyPath): string[] {
  return path.flatMap((key, depth) =>
    typeof key === 'number' ? stringAt(value, ...path.slice(0, depth + 1), 'name') : [],
  );
}
