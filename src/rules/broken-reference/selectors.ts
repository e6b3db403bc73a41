import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../../cluster/lookup.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { podLabelsOf, podTemplatePath } from '../../kube/pods.ts';
import { type PodSelector, podSelectorOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describeRequirements, type Requirement, satisfies } from '../../kube/selector.ts';
import { once } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import { mayComeUnseen } from './unseen.ts';

/** The change removes or relabels the last pods that a selector picks. */
export async function* removedPods(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before } = edit;
  const labels = podLabelsOf(before.value);
  const stays =
    edit.after?.namespace === before.namespace && applications.after?.cluster === applications.before.cluster;
  const after = stays ? edit.after : undefined;
  // A workload that loses its containers is refused, so its pods stay as they are.
  if (!labels || (after && sameValue(labels, podLabelsOf(after.value) ?? labels))) return;
  for (const { selector, ...user } of selectorsAmong(
    await clusterOn(diff, 'after', applications.before).inNamespace(before.namespace),
  )) {
    const { resource } = user;
    if (!selects(selector, before) || !(await selectsNothing(diff, user, selector, true))) continue;
    const unmet = after && selector.requirements.find((each) => !selects({ ...selector, requirements: [each] }, after));
    const path = unmet && [...(podTemplatePath(before.value) ?? []), 'metadata', 'labels', unmet.key];
    const cause = after ? `relabels the pods of` : 'takes away';
    yield {
      ...(await matchOf(diff, user, selector)),
      place: resourcePlace(diff, applications, edit, path && { before: path, after: path }),
      message: `This change ${cause} ${describeResource(before)}, so ${describeFault(resource, selector)}`,
      help: after
        ? 'Keep the label, or change the selector as well.'
        : `Keep it, or remove the ${resource.kind} as well.`,
      related: [{ place: placeOf(resource.origin, ...selector.path), label: describeResource(resource) }],
    };
  }
}

/** The change edits or moves a selector that picked pods, so that it picks none. */
export async function* editedSelector(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const [old, selector] = [podSelectorOf(before), after && podSelectorOf(after)];
  if (!old || !selector || !after || !applications.after) return;
  const oldTerms = old.requirements.map((each) => describeRequirements([each]));
  const hasMoved = before.namespace !== after.namespace;
  const added = selector.requirements.find((each) => !oldTerms.includes(describeRequirements([each])));
  const path = added?.path ?? (hasMoved ? ['metadata', 'namespace'] : undefined);
  if (!path) return;
  const base = clusterOf(diff.base, applications.before);
  // Where the new selector fits the base's pods, it is they that changed.
  if ((await podsFor(base, old, before)).length === 0 || (await podsFor(base, selector, after)).length > 0) return;
  // Pods that leave too are reported as that, or are meant to come from elsewhere.
  if (!added && (await podsFor(clusterOf(diff.head, applications.after), old, before)).length === 0) return;
  const user = deployedBy(applications.after, after);
  if (!(await selectsNothing(diff, user, selector, false))) return;
  yield {
    ...(await matchOf(diff, user, selector)),
    place: resourcePlace(diff, applications, edit, { before: path, after: path }),
    message: `After this change ${describeFault(after, selector)} ${added ? `It selected pods by ${describeRequirements(old.requirements)}.` : `Its pods are in the namespace ${before.namespace}.`}`,
    help: added
      ? 'Correct the selector, or give the pods that label. If they get it outside Git, suppress this finding.'
      : 'Put the two in one namespace.',
  };
}

const selectorsByList = new WeakMap<readonly Deployed[], (Deployed & { selector: PodSelector })[]>();

function selectorsAmong(deployed: readonly Deployed[]): readonly (Deployed & { selector: PodSelector })[] {
  return once(selectorsByList, deployed, () =>
    deployed.flatMap((each) => {
      const selector = podSelectorOf(each.resource);
      return selector ? { ...each, selector } : [];
    }),
  );
}

/** The workloads in the namespace of `owner` whose pods the selector picks, or may. */
export async function podsFor(cluster: Cluster, selector: PodSelector, owner: Resource): Promise<Resource[]> {
  return (await cluster.inNamespace(owner.namespace)).flatMap(({ resource }) =>
    selects(selector, resource) ? resource : [],
  );
}

async function selectsNothing(
  diff: FleetDiff,
  { application, resource }: Deployed,
  selector: PodSelector,
  wasInGit: boolean,
) {
  const { namespace } = resource;
  if ((await podsFor(clusterOf(diff.head, application), selector, resource)).length > 0) return false;
  const names = selector.requirements.flatMap(({ values }) => values);
  return !(await mayComeUnseen(diff, application, { kind: 'Pod', namespace, names }, wasInGit));
}

async function matchOf(diff: FleetDiff, { application, resource }: Deployed, selector: PodSelector) {
  return {
    identity: [named(`${resource.kind} ${resource.name}`), 'spec.selector'],
    applications: [application],
    resource,
    absentFrom: await clusterOf(diff.head, application).deployingTo(resource.namespace),
    absent: pickedObject(selector),
    heldOnBase: true,
    premises: ['absence', 'values', 'merge'],
  } satisfies Partial<Match>;
}

/** A chart labels its pods and Services with the words that it also names them by. */
export function pickedObject({ requirements }: Pick<PodSelector, 'requirements'>): Match['absent'] {
  return { kind: 'Pod', name: requirements.flatMap(({ values }) => values).join('-') };
}

function describeFault(resource: Resource, { requirements }: PodSelector): string {
  const consequence = resource.kind === 'Service' ? 'It will have no endpoints.' : 'It will protect nothing.';
  return `no pod in Git has the labels that ${describeResource(resource)} selects (${describeRequirements(requirements)}). ${consequence}`;
}

/** Controllers give pods these labels, so no template has them. */
const addedLabel =
  /^(statefulset\.kubernetes\.io\/|apps\.kubernetes\.io\/|batch\.kubernetes\.io\/|job-name$|controller-|(rollouts-)?pod-template-hash$)/;

/** Those that a pod template can show. */
export function writtenRequirements(requirements: readonly Requirement[]): Requirement[] {
  return requirements.filter(({ key }) => !addedLabel.test(key));
}

/** Whether the selector picks the pods of this workload, or may. */
export function selects({ requirements }: PodSelector, workload: Resource): boolean {
  const labels = podLabelsOf(workload.value);
  if (!labels) return false;
  return (
    satisfies(writtenRequirements(requirements), (key) => (Object.hasOwn(labels, key) ? labels[key] : undefined)) !==
    false
  );
}
