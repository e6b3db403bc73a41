import { hasSyncOption } from '../argo/application.ts';
import { applyModeOf } from '../argo/apply-mode.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import type { DeployedCrd } from '../cluster/cluster.ts';
import type { Application } from '../fleet/model.ts';
import { isMisshapen, isPartial, mayLeaveOut } from '../kube/partial.ts';
import { annotationItems, type Resource } from '../kube/resource.ts';
import type { FieldOutcome, InvalidField } from '../kube/validate/index.ts';
import { groupBy } from '../lists.ts';
import { formatPath } from '../yaml/value.ts';
import { isApplied } from './applied.ts';
import { unsendableFields } from './unsendable.ts';
import { isUnsettled } from './unsettled.ts';
import type { Validation } from './validation.ts';

type Partiality = 'partial' | 'maybe-partial';

/** An invalid field, and what the Application's way of applying makes of it. */
export interface FieldVerdict {
  field: InvalidField;
  /**
   * - `partial`: the manifest seems to patch an object, so it is refused only if there is none.
   * - `maybe-partial`: it may as well be meant to make the object.
   * - `unchanged`: the live object has that value already, so it is refused only when it is made anew.
   */
  outcome: Exclude<FieldOutcome, 'accepted'> | Partiality | 'unchanged';
  /** `Server-side apply`: client-side apply would not be refused. */
  refuser: 'Kubernetes' | 'Server-side apply' | 'kubectl';
  /** What defines the kind, unless Kubernetes does. */
  crd?: DeployedCrd;
  /** The names of further fields beside it that are unknown in the same way. */
  siblings?: readonly string[];
}

/**
 * What the cluster does about each invalid field. `wasWhole`: the base had the complete object, so this manifest is no
 * partial patch, and the fields that it lacks are removed.
 */
export function fieldVerdicts(validation: Validation, wasWhole = false): FieldVerdict[] {
  const { resource, application, invalidFields, crd } = validation;
  const { value } = resource;
  const unsent = unsendableFields(value, application.value);
  // SOPS leaves its key beside what it encrypts, so something decrypts the file before it is applied.
  if (invalidFields.length + unsent.length === 0 || 'sops' in value || !isApplied(resource, application)) return [];
  const { serverSide, replace } = applyModeOf(application.value, value, value);
  const mayPatch = resource.name !== '' && !replace && !wasWhole && !isMisshapenOn(validation);
  const partiality = mayPatch ? partialityOf(validation) : undefined;
  const isPatch = mayPatch && saysItPatches(resource, application, invalidFields, serverSide);
  const verdicts = invalidFields.flatMap((field): FieldVerdict[] => {
    const { clientSide = 'refused' } = field;
    const outcome = serverSide ? (field.serverSide ?? 'refused') : clientSide;
    if (outcome === 'accepted' || (isPatch && needsWhole(field)) || isUnsettled(field.judged)) return [];
    if (partiality && needsWhole(field)) return [{ field, outcome: partiality, refuser: 'Kubernetes', crd }];
    const refuser = outcome === 'refused' && clientSide !== 'refused' ? 'Server-side apply' : 'Kubernetes';
    return [{ field, outcome, refuser, crd }];
  });
  const partial = verdicts.find(({ outcome }) => outcome === partiality);
  return [
    ...unsent.map((field): FieldVerdict => ({ field, outcome: 'refused', refuser: 'kubectl' })),
    ...withSiblings(verdicts.filter((each) => each.outcome !== partiality || each === partial)),
  ];
}

/** The faults for which the cluster does not store the resource. */
export function refusedFields(validation: Validation): InvalidField[] {
  return fieldVerdicts(validation).flatMap(({ field, outcome }) => (outcome === 'refused' ? field : []));
}

/** How surely a manifest only sets some fields of an object that something else made. Undefined for a whole one. */
export function partialityOf(validation: Validation): Partiality | undefined {
  const { resource, application, invalidFields, crd, schema } = validation;
  const { value } = resource;
  const { serverSide } = applyModeOf(application.value, value, value);
  if (isMisshapenOn(validation)) return undefined;
  if (isPartial(value, serverSide)) return 'partial';

  const lacking = invalidFields.filter(needsWhole);
  if (!serverSide || !crd || !schema || lacking.length === 0) return undefined;
  return lacking.every(({ path }) => mayLeaveOut(value, schema, path)) ? 'maybe-partial' : undefined;
}

function isMisshapenOn({ invalidFields, version: { isPastKnown } }: Validation): boolean {
  const unknown = invalidFields.filter(
    ({ type, clientSide, mayBeNew }) => type === 'unknown' && clientSide !== 'accepted' && !(mayBeNew && isPastKnown),
  );
  return isMisshapen(
    unknown,
    invalidFields.filter(({ type }) => type === 'missing'),
  );
}

function needsWhole({ type }: InvalidField): boolean {
  return type === 'missing' || type === 'conflict';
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
function saysItPatches(
  { value }: Resource,
  application: Application,
  invalidFields: readonly InvalidField[],
  serverSide: boolean,
): boolean {
  const lacks = (name: string) =>
    invalidFields.some(({ type, path, anyOf }) => type === 'missing' && !anyOf && formatPath(path) === name);
  const lax = 'Validate=false';
  const isLax = hasSyncOption(application.value, lax) || annotationItems(value, syncOptionsAnnotation).includes(lax);
  return lacks('spec.accessModes') || (serverSide && (isLax || lacks('spec.selector')));
}
