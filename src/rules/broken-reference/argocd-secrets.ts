import type { BroughtResource } from '../../analysis/resource-edits.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { secretMadeFrom } from '../../kube/secret-makers.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { type KeyPath, stringAt } from '../../yaml/value.ts';

const label = 'app.kubernetes.io/part-of';

/** The change brings a Secret that argocd-cm names as `$name:key`, without the label by which Argo CD finds it. */
export function* unlabelledSecrets(diff: FleetDiff, brought: BroughtResource): Iterable<Match> {
  const { applications, before, after } = brought;
  const labels = labelsPath(after);
  if (!labels || isLabelled(after, labels) || after.namespace !== (applications.after.namespace || 'argocd')) return;
  const { name } = secretMadeFrom(after) ?? after;
  // Argo CD's own Secret has the label from its installation.
  if (name === 'argocd-secret') return;
  const naming = (cms: typeof applications.after.cms) =>
    cms
      .flatMap(({ entries }) => [...entries.values()])
      .find(({ value }) => value.split('\n').some((line) => line.split('#')[0]?.includes(`$${name}:`)));
  const entry = naming(applications.after.cms);
  if (!entry || (before && !isLabelled(before, labels) && naming(applications.before?.cms ?? []))) return;
  yield {
    place: resourcePlace(diff, applications, brought, { before: [...labels, label], after: labels }),
    identity: [named(`Secret ${name}`), label],
    message: `${entry.key} in argocd-cm takes a value from Secret ${name}, but ${describeResource(after)} does not give it the label ${label}: argocd. Argo CD reads no Secret without that, so the value stays unresolved.`,
    help: `Add ${label}: argocd to ${labels.join('.')}.`,
    related: [{ place: placeOf(entry.origin), label: 'argocd-cm' }],
    applications: [applications.after],
    resource: after,
    field: { path: labels, value: name },
    premises: ['values', 'merge'],
  };
}

/** Where a resource has the labels of the Secret that it is, or that it makes whole. */
function labelsPath(resource: Resource): KeyPath | undefined {
  if (resource.group === '' && resource.kind === 'Secret') return ['metadata', 'labels'];
  const { template, writes } = factsOf(resource).secret ?? {};
  return template && writes?.(resource.value, '') !== false ? [...template, 'metadata', 'labels'] : undefined;
}

/** Some controllers copy the resource's own labels to the Secret. */
function isLabelled({ value }: Resource, labels: KeyPath): boolean {
  return [labels, ['metadata', 'labels']]
    .map((path) => stringAt(value, ...path, label))
    .some((text) => text === 'argocd' || hasUnknown(text));
}
