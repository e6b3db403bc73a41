import type { DeployedCrd } from '../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../cluster/lookup.ts';
import { definitionOf, isCustom } from '../cluster/schemas.ts';
import type { Match } from '../findings/match.ts';
import { type Application, type Fleet, sourceOf } from '../fleet/model.ts';
import { hasOwnServer } from '../kube/controllers/index.ts';
import { objectSchema } from '../kube/crds.ts';
import type { Resource } from '../kube/resource.ts';
import type { Schema } from '../kube/schema.ts';
import { servedApi } from '../kube/served.ts';
import { type InvalidField, validate } from '../kube/validate/index.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { formatPath, stringAt } from '../yaml/value.ts';

/** A resource, and what is wrong with it by the schema that its cluster has for it. */
export interface Validation extends Deployed {
  version: ReturnType<typeof kubernetesVersionOf>;
  invalidFields: readonly InvalidField[];
  crd?: DeployedCrd;
  schema?: Schema;
}

export async function validateOnCluster(
  fleet: Fleet,
  application: Application,
  resource: Resource,
): Promise<Validation> {
  const { value, kind, group } = resource;
  const deployed = deployedBy(application, resource);
  const version = kubernetesVersionOf(fleet.settings.kubernetesVersion);
  const apiVersion = stringAt(value, 'apiVersion');
  const api = servedApi(apiVersion, kind, version);
  if (api)
    return { version, invalidFields: validate(value, api.schema, version.known), schema: api.schema, ...deployed };
  const definition = await definitionOf(fleet, deployed);
  if (definition.type === 'schema') {
    const { schema } = definition;
    const invalidFields = validate(value, schema, version.known).flatMap(inOlderSchema);
    return { version, invalidFields, schema, ...deployed };
  }
  const crds = definition.type === 'crds' ? definition.crds : [];
  // No cluster has Kustomize's own kinds, which is reported as that.
  if (crds.length === 0 && isCustom(resource) && group !== 'kustomize.config.k8s.io')
    return { version, invalidFields: metadataFaultsOf(resource, version.known), ...deployed };
  const schemas = crds.map(
    ({ crd }) => crd.versions.find(({ name, served }) => served && `${group}/${name}` === apiVersion)?.schema,
  );
  const [first = [], ...others] = schemas.map((schema) => (schema ? validate(value, schema, version.known) : []));
  const invalidFields = first.filter((field) => others.every((each) => each.some(isLike(field))));
  return { version, invalidFields, crd: crds[0], schema: schemas[0], ...deployed };
}

const anyObject = objectSchema(undefined);

/** Every kind has the same metadata, but one that no CRD defines may allow other names, as OpenShift's own do. */
function metadataFaultsOf({ group, value }: Resource, version: string): InvalidField[] {
  const faults = validate(value, anyObject, version).filter(({ path }) => path[0] === 'metadata');
  return faults.flatMap((field) => {
    if (field.type !== 'value' || formatPath(field.path) !== 'metadata.name') return field;
    return hasOwnServer(group) ? [] : { ...field, mayBeAllowed: true as const };
  });
}

/**
 * Keeps what still holds if the schema is older than the operator. Newer versions add fields and relax rules, but do
 * not change a type or add a field that looks like a typo of another.
 */
function inOlderSchema(field: InvalidField): InvalidField | [] {
  if (field.type === 'unknown') return field.meant && field.meant.at(-1) !== field.path.at(-1) ? field : [];
  return field.type === 'type' ? field : { ...field, mayBeRelaxed: true };
}

/** What a match that goes by this CRD was concluded from. */
export function evidenceOfCrd(crd: DeployedCrd): Pick<Match, 'reliesOn' | 'neighbours'> {
  const source = crd.application && sourceOf(crd.application, crd.resource);
  return { reliesOn: source && [source], neighbours: [crd] };
}

export function isLike(field: InvalidField): (other: InvalidField) => boolean {
  return (other) => other.type === field.type && formatPath(other.path) === formatPath(field.path);
}
