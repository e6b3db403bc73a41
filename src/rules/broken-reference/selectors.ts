import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/rule.ts';
import { podLabelsOf, podTemplatePath } from '../../kube/pods.ts';
import { type PodSelector, podSelectorOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { describeRequirements } from '../../kube/selector.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';
import { contentsOf, type Deployed, selects } from './contents.ts';
import type { ResourceEdit } from './edits.ts';
import { mayComeUnseen } from './unseen.ts';

/** The change removes or relabels the last pods that a selector picks. */
export function* removedPods(diff: FleetDiff, edit: ResourceEdit): Generator<Match> {
  const { applications, before } = edit;
  const labels = podLabelsOf(before.value);
  const stays =
    edit.after?.namespace === before.namespace && applications.after?.cluster === applications.before.cluster;
  const after = stays ? edit.after : undefined;
  // A workload that loses its containers is refused, so its pods stay as they are.
  if (!labels || (after && sameValue(labels, podLabelsOf(after.value) ?? labels))) return;
  for (const user of contentsOf(diff.head, applications.before).selectorsIn(before.namespace)) {
    const { resource, selector } = user;
    if (!selects(selector, before) || !selectsNothing(diff, user, selector, true)) continue;
    const unmet = after && selector.requirements.find((each) => !selects({ ...selector, requirements: [each] }, after));
    const path = unmet && [...(podTemplatePath(before.value) ?? []), 'metadata', 'labels', unmet.key];
    const cause = after ? `relabels the pods of` : 'takes away';
    yield {
      ...matchOf(diff, user),
      place: resourcePlace(diff, applications, edit, path && { before: path, after: path }),
      message: `This change ${cause} ${describeResource(before)}, so ${describeFault(resource, selector)}`,
      help: after
        ? 'Keep the label, or change the selector as well.'
        : `Keep it, or remove the ${resource.kind} as well.`,
      related: [{ place: placeOf(resource.origin, ...selector.path), label: describeResource(resource) }],
    };
  }
}

/** The change edits a selector that picked pods into one that picks none. */
export function* editedSelector(diff: FleetDiff, edit: ResourceEdit): Generator<Match> {
  const { applications, before, after } = edit;
  const [old, selector] = [podSelectorOf(before), after && podSelectorOf(after)];
  if (!old || !selector || !after || !applications.after) return;
  const oldTerms = old.requirements.map((each) => describeRequirements([each]));
  const added = selector.requirements.find((each) => !oldTerms.includes(describeRequirements([each])));
  if (!added) return;
  const base = contentsOf(diff.base, applications.before);
  // Where the new selector fits the base's pods, it is they that changed.
  if (!base.hasPodsFor(old, before.namespace) || base.hasPodsFor(selector, after.namespace)) return;
  const user = { application: applications.after, resource: after };
  if (!selectsNothing(diff, user, selector, false)) return;
  yield {
    ...matchOf(diff, user),
    place: resourcePlace(diff, applications, edit, { before: added.path, after: added.path }),
    message: `After this change ${describeFault(after, selector)} It selected pods by ${describeRequirements(old.requirements)}.`,
    help: 'Correct the selector, or give the pods that label. If they get it outside Git, suppress this finding.',
  };
}

function selectsNothing(
  diff: FleetDiff,
  { application, resource }: Deployed,
  selector: PodSelector,
  wasInGit: boolean,
) {
  const { namespace } = resource;
  if (contentsOf(diff.head, application).hasPodsFor(selector, namespace)) return false;
  const names = selector.requirements.flatMap(({ values }) => values);
  return !mayComeUnseen(diff, application, { kind: 'Pod', namespace, names }, wasInGit);
}

function matchOf(diff: FleetDiff, { application, resource }: Deployed) {
  return {
    identity: [named(`${resource.kind} ${resource.name}`), 'spec.selector'],
    applications: [application],
    resource,
    absentFrom: contentsOf(diff.head, application).applicationsIn(resource.namespace),
    premises: ['absence', 'values', 'merge'],
  } satisfies Partial<Match>;
}

function describeFault(resource: Resource, { requirements }: PodSelector): string {
  const consequence = resource.kind === 'Service' ? 'It will have no endpoints.' : 'It will protect nothing.';
  return `no pod in Git has the labels that ${describeResource(resource)} selects (${describeRequirements(requirements)}). ${consequence}`;
}
