import page from '../../docs/rules/app-removed.md';
import { comparedResources } from '../analysis/ignore/effects.ts';
import { automationOf, destinationOf, sourceAddresses } from '../argo/application.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { diffFleets } from '../diff/index.ts';
import type { FleetDiff } from '../diff/model.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { type Application, type ApplicationSet, isStandIn, isWhole } from '../fleet/model.ts';
import { annotationItems } from '../kube/resource.ts';
import { plural } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';
import { canonical, stringAt, stringsAt } from '../yaml/value.ts';

type Lost = [Application, ...Application[]];

const finalizer = /^resources-finalizer\.argocd\.argoproj\.io(\/(foreground|background))?$/;

export const appRemoved: Rule = {
  id: 'app-removed',
  severity: 'warning',
  page,
  needsBase: true,
  *check(fleet, base) {
    if (!base) return;
    const pairs = diffFleets(base, fleet);
    const losing = new Set(pairs.applications.removed.filter(takesResources));
    for (const old of base.sets) {
      const set = pairs.sets.after.get(old);
      const names = new Set(set?.applications.map(({ name }) => name));
      const [first, ...others] = old.applications.filter((each) => losing.has(each) && !names.has(each.name));
      if (!first) continue;
      const match = set ? dropped(set, [first, ...others], pairs) : setDeleted(old, [first, ...others], pairs);
      if (match) yield match;
    }
  },
};

/** The live Application is the base's, so it is the base's finalizer that counts. */
function takesResources(application: Application): boolean {
  const isKept = ({ value }: Application['resources'][number]) => hasOption(value, 'Delete=false');
  return (
    stringsAt(application.value, 'metadata', 'finalizers').some((name) => finalizer.test(name)) &&
    !(isWhole(application) && comparedResources(application).every(isKept))
  );
}

function hasOption(value: Application['value'], option: string): boolean {
  return annotationItems(value, syncOptionsAnnotation).includes(option);
}

function dropped(set: ApplicationSet, lost: Lost, pairs: FleetDiff): Match | undefined {
  if (['create-only', 'create-update'].includes(stringAt(set.value, 'spec', 'syncPolicy', 'applicationsSync')))
    return undefined;
  const added = new Set(pairs.applications.added);
  const successors = new Map(
    set.applications.filter((each) => added.has(each)).map((each) => [deployment(each), each]),
  );
  const renamed = lost.filter((each) => successors.has(deployment(each)));
  const successor = renamed[0] && successors.get(deployment(renamed[0]));
  const what =
    renamed.length === lost.length && successor
      ? `renames ${named(lost)} of ApplicationSet ${set.name} (${lost[0].name} becomes ${successor.name}). Argo CD will delete the old`
      : `drops ${named(lost)} from ApplicationSet ${set.name}. Argo CD will delete the`;
  return {
    ...common(set, lost),
    place: placeOf(set.origin, 'spec', ...(renamed.length > 0 ? ['template', 'metadata', 'name'] : ['generators'])),
    message: `This change ${what} ${plural(lost.length, 'Application')}, and ${consequence(lost)}.`,
  };
}

/** A set that is applied by hand stays in the cluster when its file goes, so only one with a parent is reported. */
function setDeleted(old: ApplicationSet, lost: Lost, pairs: FleetDiff): Match | undefined {
  const parent = old.parent && pairs.applications.after.get(old.parent);
  if (!parent || hasOption(old.value, 'Prune=false')) return undefined;
  const when = automationOf(parent.value).prune
    ? `Application ${parent.name} will prune it`
    : `When Application ${parent.name} is synced with pruning, it goes`;
  return {
    ...common(old, lost),
    place: placeOf(parent.sources[0]?.origin ?? parent.origin),
    message: `This change deletes ApplicationSet ${old.name}. ${when}, along with ${named(lost)}, and ${consequence(lost)}.`,
  };
}

function common(set: ApplicationSet, lost: Lost): Omit<Match, 'place' | 'message'> {
  return {
    identity: [set.name],
    // That an Application made from a stand-in exists is only likely.
    severity: lost.every(isStandIn) ? 'notice' : 'warning',
    help: "If the resources should go, nothing needs doing. To keep them, first merge preserveResourcesOnDeletion: true in the set's own syncPolicy, with no finalizer in its template, and check that the live Applications have lost theirs.",
    applications: lost,
  };
}

/** What an Application deploys, and where. */
function deployment({ value }: Application): string {
  return canonical([destinationOf(value).cluster, sourceAddresses(value)]);
}

function named(lost: Lost): string {
  const names = lost
    .slice(0, 3)
    .map(({ name }) => name)
    .join(', ');
  return lost.length === 1
    ? `Application ${names}`
    : `${lost.length} Applications (${names}${lost.length > 3 ? ' and others' : ''})`;
}

function consequence(lost: Lost): string {
  const kinds = new Set(
    lost.flatMap((each) =>
      each.resources.filter(({ value }) => !hasOption(value, 'Delete=false')).map(({ kind }) => kind),
    ),
  );
  const precious = ['Namespace', 'PersistentVolumeClaim', 'CustomResourceDefinition'].filter((kind) => kinds.has(kind));
  const including = precious.length > 0 ? `, including every ${precious.join(' and ')}` : '';
  return `${lost.length > 1 ? 'their finalizers will delete what they deploy' : 'its finalizer will delete what it deploys'}${including}`;
}
