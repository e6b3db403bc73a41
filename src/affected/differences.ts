import { applicationsNamed } from '../analysis/declared.ts';
import { destinationOf, hasSyncOption } from '../argo/application.ts';
import { matchGlob } from '../argo/glob.ts';
import { namespaceConcern } from '../cluster/concerns.ts';
import { residentOf, signaturesOf } from '../cluster/identity.ts';
import { rendersOf } from '../cluster/load.ts';
import { declaredNamespaces } from '../cluster/namespaces.ts';
import type { Counterparts, Pair } from '../diff/model.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import { readCrd } from '../kube/crds.ts';
import { append, inOnlyOne } from '../lists.ts';
import { editsBetween } from '../repo/edits.ts';
import { ChangedUnits } from './changed-units.ts';
import { altersEveryVerdict } from './fleet-wide.ts';
import { areJudgedAlike, arePlannedAlike, differencesBetween } from './likeness.ts';
import { filesWriting } from './sharers.ts';
import { filesWithEditedSuppressions, isSilencedByPlace } from './suppression-edits.ts';

/** The units whose inputs differ, as far as that shows without a render. */
export function changedUnitsOf(pairs: Counterparts): ChangedUnits {
  const { base, head } = pairs;
  const units = new ChangedUnits(pairs);
  const addAll = (applications: readonly PlannedApplication[]) => units.addAll(applications, true);
  if (altersEveryVerdict(pairs)) {
    addAll([...base.declared, ...head.declared]);
    return units;
  }
  const edited = editedApplications(pairs);
  for (const { before, after } of edited) {
    if (before) units.add(before, isSilencedByPlace(base, before));
    if (after) units.add(after, isSilencedByPlace(head, after));
  }
  for (const file of filesWithEditedSuppressions(pairs))
    addAll([...units.sharers.before.of(file), ...units.sharers.after.of(file)]);
  // A finding about a missing project suggests one with a similar name, so it depends on the list of projects.
  if (inOnlyOne(...both(pairs, ({ projects }) => projects.map(({ name }) => name))).length > 0)
    addAll(head.declared.filter(({ project }) => project.candidates.length === 0));
  addAll(withOtherNeighbours(pairs, edited));
  for (const namespace of inOnlyOne(...both(pairs, (fleet) => declaredNamespaces(fleet).keys())))
    units.tell(namespaceConcern(namespace));
  for (const pair of edited) noteEdit(units, pairs, pair);
  noteByHand(units, pairs);
  return units;
}

function both<T>({ base, head }: Counterparts, read: (fleet: Fleet) => T): [T, T] {
  return [read(base), read(head)];
}

function editedApplications({ base, head, pairs }: Counterparts): Partial<Pair<PlannedApplication>>[] {
  const edits = editsBetween(head.repo, base.repo);
  // Settings can exclude or suppress by path, so it matters where a manifest stands.
  const mayHaveMoved =
    head.settings.exclude.length + head.settings.suppress.length > 0 && edits.unsharedFiles.length > 0;
  const isMoved = ({ before, after }: Pair<PlannedApplication>) =>
    mayHaveMoved && before.origin !== after.origin && String(filesWriting(before)) !== String(filesWriting(after));
  const paired = new Set(pairs.flatMap(({ before, after }) => [before, after]));
  return [
    ...pairs.filter((pair) => !areJudgedAlike(pair) || !arePlannedAlike(pair, edits) || isMoved(pair)),
    ...base.declared.flatMap((before) => (paired.has(before) ? [] : { before })),
    ...head.declared.flatMap((after) => (paired.has(after) ? [] : { after })),
  ];
}

/**
 * A finding on a shared file can depend on who shares it. When an Application starts or stops using a file, one of the
 * others that use it is checked too: if its findings differ, `checkAffected` adds the rest.
 */
function noteEdit(
  units: ChangedUnits,
  pairs: Counterparts,
  { before, after }: Partial<Pair<PlannedApplication>>,
): void {
  const filesOf = (each: PlannedApplication | undefined) =>
    each ? [...each.sources.flatMap(({ reads }) => reads), ...(before && after ? [] : filesWriting(each))] : [];
  const groups = inOnlyOne(filesOf(before), filesOf(after)).map((file) => units.sharers.after.of(file));
  for (const { application: pattern } of before && after ? [] : pairs.head.settings.expect)
    if (matchGlob(pattern, (after ?? before)?.name ?? '')) groups.push(applicationsNamed(pairs.head, pattern));
  for (const group of groups) {
    const other = group.find((each) => pairs.applications.before.has(each) && each !== after);
    if (other) units.add(other, false);
  }
  // `CreateNamespace=true` works only if the project allows Namespaces, so another project can change what exists.
  if (
    before &&
    after &&
    before.project !== after.project &&
    !areJudgedAlike({ before, after }) &&
    hasSyncOption(after.value, 'CreateNamespace=true') &&
    [before, after].some(({ project }) => project.candidates.length > 0)
  )
    units.tell(namespaceConcern(destinationOf(after.value).namespace));
}

/**
 * The Applications of roots that start or stop sharing a cluster, because the change makes them define the same
 * Application or ends that. See `areAlternatives` in cluster/identity.ts.
 */
function withOtherNeighbours(
  { base, head, pairs }: Counterparts,
  editedOnes: readonly Partial<Pair<PlannedApplication>>[],
): PlannedApplication[] {
  const residents = new Map(pairs.map(({ after }) => [after.argocd, after]));
  if (residents.size < 2) return [];
  const edited = new Set(
    editedOnes.flatMap(({ before, after }) =>
      inOnlyOne(before ? signaturesOf(before) : [], after ? signaturesOf(after) : []).concat(
        before && after && before.argocd !== after.argocd ? signaturesOf(after) : [],
      ),
    ),
  );
  const holders = new Map<string, PlannedApplication[]>();
  for (const each of edited.size > 0 ? [...base.declared, ...head.declared] : [])
    for (const signature of signaturesOf(each)) if (edited.has(signature)) append(holders, signature, each);
  const flipped = new Set<string>();
  for (const group of holders.values()) {
    const staying = [...new Set(group.flatMap(({ argocd }) => residents.get(argocd) ?? []))];
    for (const a of staying)
      for (const b of staying) {
        const [old, now] = [base, head].map((fleet) =>
          rendersOf(fleet).identity.areNeighbours(a, { ...b, cluster: a.cluster }),
        );
        if (old !== now) flipped.add(a.argocd);
      }
  }
  return head.declared.filter(({ argocd }) => flipped.has(argocd));
}

/**
 * Rules also look at the resources of roots and at CRDs that nothing deploys, so edits to those are differences too.
 */
function noteByHand(units: ChangedUnits, { base, head }: Counterparts): void {
  const holdersOf = ({ roots, unreached }: Fleet) =>
    new Map(
      roots.map((root, index) => [
        root.path,
        {
          root,
          resources:
            index === 0
              ? [
                  ...root.resources,
                  ...unreached.flatMap(({ resources }) => resources.filter(({ value }) => readCrd(value))),
                ]
              : root.resources,
        },
      ]),
    );
  const holders = { before: holdersOf(base), after: holdersOf(head) };
  for (const path of new Set([...holders.before.keys(), ...holders.after.keys()])) {
    const [old, now] = [holders.before.get(path), holders.after.get(path)];
    const root = (now ?? old)?.root;
    for (const each of differencesBetween(old?.resources ?? [], now?.resources ?? []))
      if (root) units.noteDifference(residentOf(root), each);
  }
}
