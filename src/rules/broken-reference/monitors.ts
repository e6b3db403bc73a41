import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { deployedBy } from '../../cluster/lookup.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { monitorKinds } from '../../kube/controllers/prometheus-operator.ts';
import { podLabelsOf } from '../../kube/pods.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { at, objectAt, sameValue } from '../../yaml/value.ts';
import { pickedBy, selectorOf } from './selections.ts';
import { pickedObject } from './selectors.ts';
import { mayComeUnseen } from './unseen.ts';

/** An edit to a monitor, or to the labels of what it picked, leaves it with nothing to scrape. */
export async function* idleMonitors(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  if (!after || !applications.after) return;
  const isMonitor = factsOf(after).watches !== undefined;
  if (!isMonitor && !losesLabels(before, after)) return;
  const [base, head] = [clusterOf(diff.base, applications.before), clusterOf(diff.head, applications.after)];
  const monitors = isMonitor
    ? [deployedBy(applications.after, after)]
    : (await Promise.all(monitorKinds.map((kind) => head.instancesOf(kind)))).flat();
  for (const { application, resource } of monitors) {
    const [old, selector] = [selectorOf(isMonitor ? before : resource), selectorOf(resource)];
    if (!old || !selector || !old.namespaces.some((each) => isMonitor || each === before.namespace)) continue;
    const picked = (await pickedBy(base, old)).find((each) => isMonitor || each.resource === before);
    if (!picked || (await pickedBy(head, selector)).length > 0) continue;
    // Where the new selector fits the base's Service, it is that which changed.
    if (isMonitor && (await pickedBy(base, selector)).length > 0) continue;
    // With other labels in another namespace, it is meant for something else.
    if (
      isMonitor &&
      !sameValue([...old.namespaces], [...selector.namespaces]) &&
      !sameValue(at(before.value, 'spec', 'selector'), at(after.value, 'spec', 'selector'))
    )
      continue;
    const names = selector.requirements.flatMap(({ values }) => values);
    const [namespace = ''] = selector.namespaces;
    if (await mayComeUnseen(diff, application, { kind: 'Pod', namespace, names }, false)) continue;
    const path = isMonitor ? ['spec', 'selector'] : ['metadata', 'labels'];
    yield {
      place: resourcePlace(diff, applications, edit, { before: path, after: path }),
      identity: [named(`${resource.kind} ${resource.name}`), 'spec.selector'],
      message: `${describeResource(resource)} picked ${describeResource(picked.resource)}. After this change it picks no ${selector.picks} in Git, so it collects no metrics.`,
      help: 'Make its selector and its namespaceSelector fit again.',
      applications: [application],
      resource,
      absent: pickedObject(selector),
      absentFrom: await head.deployingTo(namespace),
      premises: ['absence', 'values', 'merge'],
      isLastResort: true,
    };
  }
}

/** A chart's labels have its version, by which no monitor selects. */
function losesLabels(before: Resource, after: Resource): boolean {
  const [old = {}, now = {}] = [before, after].map(({ kind, value }) =>
    kind === 'Service' ? objectAt(value, 'metadata', 'labels') : podLabelsOf(value),
  );
  return Object.keys(old).some(
    (key) => !/version|chart/.test(key) && (before.namespace !== after.namespace || old[key] !== now[key]),
  );
}
