import { once } from '../memo.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, objectAt, stringAt } from '../yaml/value.ts';
import { addressesIn } from './addresses.ts';
import { asksForCertificates } from './controllers/cert-manager.ts';
import type { NameField, WorkloadReference } from './controllers/controller.ts';
import { factsOf } from './controllers/index.ts';
import { itemPaths, parseKind, pathsLike } from './controllers/reading.ts';
import { isClusterScoped } from './kinds.ts';
import { containersOf, podSpecPath, wordPathsOf } from './pods.ts';
import type { PartType, Reference } from './reference.ts';
import { valuesKind } from './release-values.ts';
import { groupOf, type Resource, type ResourceId } from './resource.ts';
import { quotableAt } from './secrets.ts';
import { type Requirement, requirementsOf } from './selector.ts';
import { settingSourcesOf } from './setting-sources.ts';
import { valueReferencesOf } from './value-references.ts';

/** A resource picks pods of its namespace by their labels. */
export interface PodSelector {
  path: KeyPath;
  /** Never empty. Their paths count from the top of the resource. */
  requirements: readonly Requirement[];
}

const referencesByRelease = new WeakMap<Resource, Reference[]>();

/** Every object that a resource names: in its pods and settings, and in the fields that kube/controllers lists for its kind. */
export function referencesOf(resource: Resource): Reference[] {
  const find = () => [...namedBy(resource)].filter(({ target }) => target.name !== '');
  // A release's values may be long, and it is asked about once for each name that it holds.
  return resource.kind === valuesKind ? once(referencesByRelease, resource, find) : find();
}

/** The selector of a Service or a PodDisruptionBudget, unless it is empty or not used. */
export function podSelectorOf({ group, kind, value }: Resource): PodSelector | undefined {
  const path = ['spec', 'selector'];
  let requirements: Requirement[] = [];
  if (group === 'policy' && kind === 'PodDisruptionBudget')
    requirements = requirementsOf(at(value, ...path)).map((each) => ({ ...each, path: [...path, ...each.path] }));
  if (group === '' && kind === 'Service' && stringAt(value, 'spec', 'type') !== 'ExternalName') {
    const labels = requirementsOf({ matchLabels: objectAt(value, ...path) });
    requirements = labels.map((each) => ({ ...each, path: [...path, each.key] }));
  }
  return requirements.length > 0 ? { path, requirements } : undefined;
}

function* namedBy(resource: Resource): Iterable<Reference> {
  yield* resource.kind === valuesKind ? valueReferencesOf(resource) : namedInFields(resource);
  for (const { path, port, ...service } of addressesIn(resource)) {
    const part = port === undefined ? undefined : ({ type: 'port', value: port, path, isDialled: true } as const);
    yield { use: 'address', target: { group: '', kind: 'Service', ...service }, path, part, optional: false };
  }
}

function* namedInFields(resource: Resource): Iterable<Reference> {
  const { names = [], target, usualNamespace } = factsOf(resource);
  for (const field of names) yield* namedIn(resource, field);
  if (target) yield scaleReference(resource, target);
  const isIngress = resource.group === 'networking.k8s.io' && resource.kind === 'Ingress';
  yield* isIngress ? ingressReferences(resource) : podReferences(resource);
  for (const { kind, path } of settingSourcesOf(resource)) {
    const reference = named(resource, 'setting', kind, ...path, 'name');
    const namespace = usualNamespace ?? (stringAt(resource.value, ...path, 'namespace') || resource.namespace);
    const part = partAt(resource.value, 'key', ...path, 'key');
    if (namespace !== '') yield { ...reference, target: { ...reference.target, namespace }, alternatives: [], part };
  }
}

/** A reference to a core kind in the resource's own namespace. `optional` stands beside the name. */
function named({ value, namespace }: Resource, use: Reference['use'], kind: string, ...path: KeyPath): Reference {
  const optional = at(value, ...path.slice(0, -1), 'optional') === true;
  const target = { group: '', kind, namespace, name: stringAt(value, ...path) };
  return { use, target, alternatives: kind === 'ConfigMap' ? [{ ...target, kind: 'Secret' }] : [], path, optional };
}

function partAt(value: JsonObject, type: PartType, ...path: KeyPath): Reference['part'] {
  const found: Json | undefined = at(value, ...path);
  return typeof found === 'string' || typeof found === 'number' ? { type, value: found, path } : undefined;
}

function* podReferences(resource: Resource): Generator<Reference> {
  const { value } = resource;
  const pod = podSpecPath(value);
  if (!pod) return;
  const account = stringAt(value, ...pod, 'serviceAccountName') ? 'serviceAccountName' : 'serviceAccount';
  yield named(resource, 'account', 'ServiceAccount', ...pod, account);
  yield* namedIn(resource, {
    use: 'class',
    at: [...pod, 'priorityClassName'].join('.'),
    kinds: ['scheduling.k8s.io/PriorityClass'],
  });
  for (const path of itemPaths(value, ...pod, 'imagePullSecrets'))
    yield {
      ...named(resource, 'pull-secret', 'Secret', ...path, 'name'),
      part: { type: 'key', value: '.dockerconfigjson', older: '.dockercfg', path: [...path, 'name'] },
    };
  for (const { path } of containersOf(value)) yield* environmentReferences(resource, path);
  // A StatefulSet's claim template takes the place of a volume with its name.
  const templates = listAt(value, 'spec', 'volumeClaimTemplates').map((claim) => stringAt(claim, 'metadata', 'name'));
  for (const path of itemPaths(value, ...pod, 'volumes'))
    if (!templates.includes(stringAt(value, ...path, 'name'))) yield* volumeReferences(resource, path);
}

function* environmentReferences(resource: Resource, container: KeyPath): Generator<Reference> {
  const { value } = resource;
  for (const path of itemPaths(value, ...container, 'envFrom')) {
    yield named(resource, 'environment', 'ConfigMap', ...path, 'configMapRef', 'name');
    yield named(resource, 'environment', 'Secret', ...path, 'secretRef', 'name');
  }
  for (const path of itemPaths(value, ...container, 'env')) {
    for (const [field, kind] of Object.entries({ configMapKeyRef: 'ConfigMap', secretKeyRef: 'Secret' })) {
      const from = [...path, 'valueFrom', field];
      if (at(value, ...from))
        yield { ...named(resource, 'environment', kind, ...from, 'name'), part: partAt(value, 'key', ...from, 'key') };
    }
  }
}

function* volumeReferences(resource: Resource, volume: KeyPath): Generator<Reference> {
  yield named(resource, 'volume', 'PersistentVolumeClaim', ...volume, 'persistentVolumeClaim', 'claimName');
  yield* mountedFiles(resource, 'ConfigMap', [...volume, 'configMap'], 'name');
  yield* mountedFiles(resource, 'Secret', [...volume, 'secret'], 'secretName');
  for (const source of itemPaths(resource.value, ...volume, 'projected', 'sources')) {
    yield* mountedFiles(resource, 'ConfigMap', [...source, 'configMap'], 'name');
    yield* mountedFiles(resource, 'Secret', [...source, 'secret'], 'name');
  }
}

function mountedFiles(resource: Resource, kind: string, source: KeyPath, nameField: string): Reference[] {
  const whole = named(resource, 'volume', kind, ...source, nameField);
  const items = itemPaths(resource.value, ...source, 'items');
  if (items.length > 0) return items.map((item) => ({ ...whole, part: partAt(resource.value, 'key', ...item, 'key') }));
  // Only a volume has a name, so the sources of a projected one have no mounts here.
  const volume = stringAt(resource.value, ...source.slice(0, -1), 'name');
  const subPaths = subPathsOf(resource.value, volume);
  return [
    whole,
    ...subPaths.map((path): Reference => ({ ...whole, use: 'file', part: partAt(resource.value, 'key', ...path) })),
    ...filesReadFrom(resource.value, volume).map((part): Reference => ({ ...whole, use: 'file', part })),
  ];
}

/** The fields by which containers mount a single file of the volume. */
function subPathsOf(value: JsonObject, volume: string): KeyPath[] {
  return containersOf(value)
    .flatMap(({ path }) => itemPaths(value, ...path, 'volumeMounts'))
    .filter(
      (mount) =>
        stringAt(value, ...mount, 'name') === volume && /^\.?[\w-][\w.-]*$/.test(stringAt(value, ...mount, 'subPath')),
    )
    .map((mount) => [...mount, 'subPath']);
}

/** The files that a container's arguments and variables name in a folder where it mounts the whole volume. */
function filesReadFrom(value: JsonObject, volume: string): NonNullable<Reference['part']>[] {
  return containersOf(value).flatMap(({ container, path: own }) => {
    const mounts = listAt(container, 'volumeMounts');
    const folders = mounts
      .filter((each) => stringAt(each, 'name') === volume && !at(each, 'subPath'))
      .map((each) => stringAt(each, 'mountPath').replace(/\/?$/, '/'));
    return (folders.length > 0 ? wordPathsOf(value, own) : []).flatMap((path) => {
      const [, file = '', folder = '', key = ''] =
        /^(?:-[\w.-]+=)?((\/[\w./-]*\/)(\w[\w.-]*\.\w+))$/.exec(stringAt(value, ...path)) ?? [];
      const isMounted = mounts.some((each) => [file, `${file}/`].includes(stringAt(each, 'mountPath')));
      return folders.includes(folder) && !isMounted && quotableAt(value, path)
        ? { type: 'key' as const, value: key, path }
        : [];
    });
  });
}

function* ingressReferences(resource: Resource): Generator<Reference> {
  const { value } = resource;
  // ingress-nginx also finds a Service's port by its target.
  const signs = [stringAt(value, 'spec', 'ingressClassName'), objectAt(value, 'metadata', 'annotations')];
  const mayBeTarget = JSON.stringify(signs).includes('nginx');
  const routed = itemPaths(value, 'spec', 'rules').flatMap((rule) => itemPaths(value, ...rule, 'http', 'paths'));
  for (const backend of [['spec', 'defaultBackend'], ...routed.map((path) => [...path, 'backend'])]) {
    const port = [...backend, 'service', 'port'];
    const part = partAt(value, 'port', ...port, 'number') ?? partAt(value, 'port', ...port, 'name');
    // The AWS load balancer controller reads such a backend from an annotation; there is no Service.
    if (part?.value !== 'use-annotation')
      yield {
        ...named(resource, 'backend', 'Service', ...backend, 'service', 'name'),
        part: part && { ...part, mayBeTarget },
      };
  }
}

function* namedIn({ value, namespace: own }: Resource, field: NameField): Iterable<Reference> {
  for (const found of pathsLike(value, field.at)) {
    const path = field.key ? [...found, field.key] : found;
    const beside = (key: string) =>
      field.key || path.at(-1) === 'name'
        ? stringAt(value, ...path.slice(0, -1), field.key ? `${field.key}-${key}` : key)
        : '';
    const written = field.read
      ? field.read(stringAt(value, ...path))
      : { name: stringAt(value, ...path), namespace: '' };
    if (!written) continue;
    const options = field.kinds.map((each): ResourceId => {
      const { group, kind } = parseKind(each);
      const namespace = isClusterScoped(group, kind) ? '' : written.namespace || beside('namespace') || own;
      return { group, kind, namespace, name: written.name };
    });
    const target = options.find(
      ({ group, kind }) => [kind, ''].includes(beside('kind')) && [group, ''].includes(beside('group')),
    );
    // An account with no namespace in a ClusterRoleBinding names nothing: the binding is invalid.
    if (!target || (field.use === 'subject' && target.namespace === '')) continue;
    const port = field.port?.(path, value);
    const alternatives = options.filter((each) => each !== target);
    const part =
      (port && partAt(value, 'port', ...port)) ??
      (field.part && partAt(value, field.part.type, ...path.slice(0, -1), field.part.field)) ??
      (field.needsKey ? ({ type: 'key', value: field.needsKey, path } as const) : undefined);
    const optional =
      field.use === 'certificate' ? asksForCertificates(value) : at(value, ...path.slice(0, -1), 'optional') === true;
    yield { use: field.use, target, alternatives, path, part, optional };
  }
}

const scaledKinds = [
  { group: 'apps', kind: 'Deployment' },
  { group: 'apps', kind: 'StatefulSet' },
  { group: 'argoproj.io', kind: 'Rollout' },
];

function scaleReference({ value, namespace }: Resource, { field, defaults }: WorkloadReference): Reference {
  const text = (name: string) => stringAt(value, 'spec', field, name);
  const group = groupOf(text('apiVersion') || 'apps/v1');
  const target = { group, kind: text('kind') || (defaults?.kind ?? ''), namespace, name: text('name') };
  const alternatives = scaledKinds.flatMap((each) =>
    each.kind === target.kind && each.group === group ? [] : { ...target, ...each },
  );
  return { use: 'scale', target, alternatives, path: ['spec', field, 'name'], optional: false };
}
