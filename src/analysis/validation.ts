import { argoKindOf } from '../argo/objects.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import type { Schema } from '../kube/schema.ts';
import { servedApi } from '../kube/served.ts';
import { type InvalidField, validate } from '../kube/validate/index.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { formatPath, stringAt } from '../yaml/value.ts';
import { crdsFor, type DeployedCrd } from './cluster-crds.ts';

/** What is wrong with a resource by the schema that its cluster has for it. */
export function invalidFieldsOnCluster(
  resource: Resource,
  application: Application,
  fleet: Fleet,
): { invalidFields: readonly InvalidField[]; crd?: DeployedCrd; schema?: Schema } {
  const { value, kind, group } = resource;
  const version = kubernetesVersionOf(fleet.settings.kubernetesVersion);
  const apiVersion = stringAt(value, 'apiVersion');
  const api = servedApi(apiVersion, kind, version);
  if (api) return { invalidFields: validate(value, api.schema, version.known), schema: api.schema };

  const crds = argoKindOf(resource) ? [] : crdsFor(fleet, application, resource);
  const schemas = crds.map(
    ({ crd }) => crd.versions.find(({ name, served }) => served && `${group}/${name}` === apiVersion)?.schema,
  );
  const [invalidFields = [], ...others] = schemas.map((schema) =>
    schema ? validate(value, schema, version.known) : [],
  );
  return {
    invalidFields: invalidFields.filter((field) => others.every((each) => each.some(isLike(field)))),
    crd: crds[0],
    schema: schemas[0],
  };
}

export function isLike(field: InvalidField): (other: InvalidField) => boolean {
  return (other) => other.type === field.type && formatPath(other.path) === formatPath(field.path);
}
