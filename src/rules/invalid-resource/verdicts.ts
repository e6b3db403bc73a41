import { isApplied } from '../../analysis/applied.ts';
import type { DeployedCrd } from '../../analysis/cluster-crds.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { invalidFieldsOnCluster } from '../../analysis/validation.ts';
import { hasSyncOption } from '../../argo/application.ts';
import { applyModeOf } from '../../argo/apply-mode.ts';
import { syncOptionsAnnotation } from '../../argo/sync-options.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { annotationItems, type Resource } from '../../kube/resource.ts';
import type { InvalidField, Outcome } from '../../kube/validate/index.ts';
import { groupBy } from '../../lists.ts';
import { formatPath } from '../../yaml/value.ts';

/** An invalid field, and what the Application's way of applying makes of it. */
export interface FieldVerdict {
  field: InvalidField;
  outcome: Exclude<Outcome, 'accepted'>;
  /** Client-side apply would not be refused. */
  onlyServerSide: boolean;
  /** What defines the kind, unless Kubernetes does. */
  crd: DeployedCrd | undefined;
  /** The names of further fields beside it that are unknown in the same way. */
  siblings?: readonly string[];
}

export function fieldVerdicts(resource: Resource, application: Application, fleet: Fleet): FieldVerdict[] {
  const { invalidFields, crd } = invalidFieldsOnCluster(resource, application, fleet);
  const { value } = resource;
  // SOPS leaves its key beside what it encrypts, so something decrypts the file before it is applied.
  if (invalidFields.length === 0 || 'sops' in value || !isApplied(resource, application)) return [];
  const { serverSide } = applyModeOf(application.value, value, value);
  const isPart = mayBePart(resource, application, invalidFields, serverSide);
  const verdicts = invalidFields.flatMap((field) => {
    const { clientSide = 'refused' } = field;
    const outcome = serverSide ? (field.serverSide ?? 'refused') : clientSide;
    const needsWhole = field.type === 'missing' || field.type === 'conflict';
    if (outcome === 'accepted' || (isPart && needsWhole) || isUnsettled(field.judged)) return [];
    return { field, outcome, onlyServerSide: outcome === 'refused' && clientSide !== 'refused', crd };
  });
  return withSiblings(verdicts);
}

/** Three or more fields of one map that are unknown in the same way have one cause, such as a block's indentation. */
function withSiblings(verdicts: readonly FieldVerdict[]): FieldVerdict[] {
  const groups = groupBy(verdicts, ({ field: { type, path, reason }, outcome }) =>
    JSON.stringify([type === 'unknown' ? path.slice(0, -1) : path, reason, outcome]),
  );
  return groups.flatMap(([first, ...rest]) =>
    rest.length < 2 ? [first, ...rest] : { ...first, siblings: rest.map(({ field }) => String(field.path.at(-1))) },
  );
}

/**
 * A manifest can set a few fields of an object that something else made. Argo CD's manual does that with server-side
 * apply and Validate=false, and claims are resized that way under any options.
 */
function mayBePart(
  { value }: Resource,
  application: Application,
  invalidFields: readonly InvalidField[],
  serverSide: boolean,
): boolean {
  const lacks = (name: string) =>
    invalidFields.some(({ type, path }) => type === 'missing' && formatPath(path) === name);
  const lax = 'Validate=false';
  const isLax = hasSyncOption(application.value, lax) || annotationItems(value, syncOptionsAnnotation).includes(lax);
  return lacks('spec.accessModes') || (serverSide && (isLax || lacks('spec.selector')));
}
