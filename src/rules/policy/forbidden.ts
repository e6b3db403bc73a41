import { appliedByHand } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { droppedDemandAdvice } from '../../config/in-force.ts';
import type { Policy } from '../../config/settings.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { matchesApplication, matchesResource } from '../../findings/patterns.ts';
import type { RuleContext } from '../../findings/rule.ts';
import { takesComments } from '../../findings/suppressions.ts';
import type { Application, ArgoObject } from '../../fleet/model.ts';
import { selectFields } from '../../ignore/index.ts';
import { describeResource, type Resource, toResource } from '../../kube/resource.ts';
import { describePath, holdsSecret, mask, quotableAt } from '../../kube/secrets.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';

/** What a policy is run on: an Application, one of its resources, or an Argo CD object that is applied by hand. */
type Subject =
  | { application: Application; resource?: Resource; object?: undefined }
  | { application?: undefined; resource: Resource; object: ArgoObject };

/** What the `policies` setting forbids in it. */
export function forbiddenFields(subject: Subject, context: RuleContext): Promise<Match[]> | [] {
  const { application, resource } = subject;
  const applying = context.fleet.settings.policies.filter(
    (policy) =>
      (resource ? policy.resource && matchesResource(policy.resource, resource) : !policy.resource) &&
      (!policy.application || (application && matchesApplication(policy.application, application))),
  );
  if (applying.length === 0) return [];
  return Promise.all(applying.map((policy) => breaches(policy, subject, context))).then((all) => all.flat());
}

/** The same for the projects, sets and Applications that no Application deploys. */
export async function forbiddenByHand(context: RuleContext): Promise<Match[]> {
  if (context.fleet.settings.policies.length === 0) return [];
  const matches = appliedByHand(context.fleet).map((object) =>
    forbiddenFields({ object, resource: toResource(object) }, context),
  );
  return (await Promise.all(matches)).flat();
}

async function breaches(policy: Policy, judged: Subject, { fleet, diff }: RuleContext): Promise<Match[]> {
  const { application, resource, object } = judged;
  const { name, forbid, severity, message } = policy;
  const { value, origin } = object ? object : (resource ?? application);
  const { paths, absent = [], failure } = await selectFields(forbid, value);
  if (paths.length + absent.length === 0 && failure === undefined) return [];
  const subject = describe(judged);
  const owner = named(resource ? `${resource.kind} ${resource.name}` : subject);
  const index = fleet.writtenSettings.policies.indexOf(policy);
  const written = index < 0 ? undefined : fleet.settingsOrigin;
  const common = {
    policy: name,
    severity,
    related: written && [{ place: placeOf(written, 'policies', index, 'forbid'), label: 'the policy' }],
    applications: application ? [application] : [],
    resource,
    object,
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
        isOfChange: diff && editedIn(diff).has(value),
        message: `The policy ${name} fails on ${subject}, which is therefore not checked against it: ${failure}.`,
        help: failure.startsWith('Invalid path expression')
          ? 'It must give fields, and no values that are made from them. Put the test in select(...).'
          : 'Write ? after a step that may fail, as in []? and .image?, and put strings before a test of text.',
        premises: ['values', 'existence'],
      },
    ];
  }
  return [...paths, ...absent].flatMap((path): Match | [] => {
    const found = at(value, ...path) ?? null;
    if (typeof found === 'string' && hasUnknown(found)) return [];
    const shown = found === null ? 'not set' : quotableAt(value, path);
    const field = path.length > 0 ? `${describePath(value, quotablePath(value, path, forbid))} of ${subject}` : subject;
    const place = placeOf(origin, ...path);
    return {
      ...common,
      place,
      identity: [owner, name, fieldName(path), ...itemNames(value, path)],
      message: `${field} ${shown === undefined ? '' : `is ${shown}, which `}breaks the policy ${name}. ${message}`,
      help: written ? exceptionAdvice(name, place.file) : droppedDemandAdvice,
      field: { path, value: found },
      premises: [found === null ? 'empty' : 'values', ...(resource ? [] : (['spec'] as const))],
    };
  });
}

function describe({ application, resource, object }: Subject): string {
  if (object) return describeResource(resource);
  return resource ? describeResource(resource) : ownerOf(application);
}

const editedByDiff = new WeakMap<FleetDiff, Set<JsonObject>>();

/** The Applications and resources that the change adds or edits. */
function editedIn(diff: FleetDiff): ReadonlySet<JsonObject> {
  return once(editedByDiff, diff, () => {
    const edited = diff.changes.flatMap(({ after, fields, resources }) => [
      fields.length > 0 ? after : undefined,
      ...resources.map((each) => each.after),
    ]);
    return new Set(edited.flatMap((each) => (each ? [each.value] : [])));
  });
}

/** A key that neither the object nor the expression has was made from a value, which may be a secret. */
function quotablePath(value: JsonObject, path: KeyPath, expression: string): KeyPath {
  const isKnown = (key: string, depth: number) =>
    expression.includes(key) || at(value, ...path.slice(0, depth + 1)) !== undefined;
  return path.map((key, depth) => (typeof key === 'number' || !holdsSecret(value) || isKnown(key, depth) ? key : mask));
}

function exceptionAdvice(policy: string, file: string): string {
  return takesComments(file)
    ? `If this is an exception, write above the line: # argo-lookout: allow policy/${policy} -- REASON`
    : `If this is an exception, add to suppress in the settings: {rule: policy, policy: "${policy}", path: "${file}", reason: REASON}`;
}

/** They tell the same field of two containers apart. */
function itemNames(value: JsonObject, path: KeyPath): string[] {
  return path.flatMap((key, depth) =>
    typeof key === 'number' ? stringAt(value, ...path.slice(0, depth + 1), 'name') : [],
  );
}
