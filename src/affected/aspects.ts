import { autoscalersIn } from '../analysis/autoscaling/autoscalers.ts';
import { scalePathOf } from '../analysis/autoscaling/scalings.ts';
import { comparedResources, effectsOf } from '../analysis/ignore/effects.ts';
import { destinationOf } from '../argo/application.ts';
import { isHook, syncStepOf } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { givenValuesOf } from '../fleet/files/given-values.ts';
import { type Application, type Fleet, ignoreRuleSetsOf, isWhole } from '../fleet/model.ts';
import { rulesMatching } from '../ignore/index.ts';
import { containersOf, podLabelsOf, podSpecPath } from '../kube/pods.ts';
import { provisionsOf } from '../kube/provisions.ts';
import { podSelectorOf, referencesOf } from '../kube/references.ts';
import { annotation, type Resource, resourceKey } from '../kube/resource.ts';
import { straysOf } from '../rules/lost-value/umbrella.ts';
import { at, canonical, type Json, listAt, objectAt } from '../yaml/value.ts';
import { circumstancesOf, standingOf } from './edits.ts';
import type { Reach } from './reach.ts';
import { autoscalerWord, namespaceWord } from './words.ts';

/** Something of an Application that bears on the findings of others, or that only others can put in its true light. */
interface Aspect {
  /** Data to compare between the sides. An empty list is as good as an absent Application. */
  of(application: Application, fleet: Fleet): readonly unknown[] | Promise<readonly unknown[]>;
  /** What to render when it differs. */
  widen(reach: Reach, application: Application, fleet: Fleet): void;
}

export const aspects: readonly Aspect[] = [
  // shared-resource, broken-reference, sync-deadlock, immutable-change, stray autoscalers, and who adopts a resource.
  {
    of: (application) => {
      const own = new Set(comparedResources(application).map(resourceKey));
      const resources = application.resources.map((resource) => outsideOf(resource, own));
      return [
        standingOf(application),
        isWhole(application),
        destinationOf(application.value).namespace,
        resources.sort(),
      ];
    },
    widen: (reach, application) => reach.onCluster(application),
  },
  // hpa-replicas, hpa-requests and missing-respect-ignore, for an autoscaler of another Application.
  {
    of: async (application, fleet) => {
      const scalable = application.resources.flatMap((resource) => scalableOf(resource, fleet));
      return scalable.length > 0 ? [scalable, policyOf(application), await hiddenIn(application, fleet)] : [];
    },
    widen: (reach, application) => reach.onCluster(application, autoscalerWord),
  },
  // missing-create-namespace and project-violation, for a Namespace that anything else makes.
  {
    of: ({ value, resources }) => [
      destinationOf(value).namespace,
      [...new Set(resources.map(({ namespace }) => namespace))].sort(),
    ],
    widen: (reach) => reach.anywhere(namespaceWord),
  },
  // dead-ignore and missing-respect-ignore judge one written rule or option by all that share it.
  {
    of: async (application, fleet) => {
      const hidden = await hiddenIn(application, fleet);
      const hasRules = hidden.length + application.ignoreRules.length > 0;
      return hasRules ? [hidden, isWhole(application), policyOf(application)] : [];
    },
    widen: (reach, application) => reach.writtenWith(application),
  },
  // lost-value reports a value only when it is lost on every chart that gets it.
  {
    of: (application, fleet) =>
      application.sources.flatMap((source) => [
        ...givenValuesOf(fleet.repo, source).map(({ file, value }) => file ?? Object.keys(value)),
        ...straysOf(fleet, { application, source }).map(({ given, key }) => [given.file, key]),
      ]),
    widen: (reach, application, { repo }) => {
      for (const { file } of application.sources.flatMap((source) => givenValuesOf(repo, source))) {
        if (file === undefined) reach.writtenWith(application);
        else reach.reading(file);
      }
    },
  },
];

/** Any field of these may matter to a claim of another Application, or depend on its class. */
const storageKinds = ['PersistentVolume', 'PersistentVolumeClaim', 'StorageClass'];

/** What others can refer to or collide with, and what it needs of them. `own` are the resources that stand beside it. */
export function outsideOf(resource: Resource, own: ReadonlySet<string>): string {
  const { kind, value } = resource;
  const references = referencesOf(resource);
  const scalesAnother = autoscalersIn([resource]).some(
    ({ target: { group = 'apps', ...target } }) =>
      !own.has(resourceKey({ ...target, group, namespace: resource.namespace })),
  );
  return JSON.stringify([
    provisionsOf(resource).map(({ target, parts }) => [resourceKey(target), parts?.map((part) => part.value).sort()]),
    references.map(({ target, part, optional }) => [resourceKey(target), part?.value, optional]),
    canonical(podLabelsOf(value)),
    podSelectorOf(resource)?.requirements,
    containersOf(value).flatMap(({ container }) => listAt(container, 'ports').map((port) => at(port, 'name'))),
    listAt(value, 'spec', 'ports').map((port) => at(port, 'targetPort')),
    [isHook(value), syncStepOf(value)],
    scalesAnother || storageKinds.includes(kind) ? canonical(value) : '',
  ]);
}

/** The count of a workload, and which requests its containers state. */
function scalableOf(resource: Resource, fleet: Fleet): unknown[] {
  const { kind, value } = resource;
  if (kind === 'LimitRange') return [canonical(value)];
  const [count, pod] = [at(value, ...scalePathOf(fleet, resource)), podSpecPath(value)];
  const options = annotation(value, syncOptionsAnnotation);
  if (count === undefined && !pod && options === '') return [];
  const stated = (holder: Json | undefined) =>
    ['requests', 'limits'].map((field) =>
      Object.entries(objectAt(holder, 'resources', field)).map(([name, amount]) => [name, amount === null]),
    );
  const containers = containersOf(value).map(({ container }) => [
    at(container, 'name'),
    at(container, 'restartPolicy'),
    stated(container),
  ]);
  return [[resourceKey(resource), String(count), options, pod && stated(at(value, ...pod)), containers]];
}

/** How it is compared and synced, whatever its sources are. */
export function policyOf(application: Application): string {
  const { source: _source, sources: _sources, ...spec } = objectAt(application.value, 'spec');
  return `${circumstancesOf(application)}\n${canonical(spec)}`;
}

/** For each resource that a written ignore rule matches, the fields that are hidden and the steps that fail. */
async function hiddenIn(application: Application, fleet: Fleet): Promise<unknown[]> {
  const isWritten = ({ scope }: { scope: string }) => scope !== 'implicit';
  const ruleSets = ignoreRuleSetsOf(application);
  return ((await effectsOf(fleet)).get(application) ?? [])
    .filter(({ resource }) => ruleSets.some((rules) => rulesMatching(rules, resource).some(isWritten)))
    .map(({ resource, outcomes }) => [
      resourceKey(resource),
      outcomes.map(({ hidden, failures }) => [
        hidden.map(({ step, path }) => [step.text, path]),
        failures.map(({ step, message }) => [step.text, message]),
      ]),
    ]);
}
