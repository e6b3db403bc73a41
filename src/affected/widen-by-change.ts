import { posix } from 'node:path';
import { catalogOf } from '../analysis/kinds.ts';
import { createdNamespaces } from '../analysis/namespaces.ts';
import { matchGlob } from '../argo/glob.ts';
import { argoKindOf } from '../argo/objects.ts';
import { editedPaths, hunksOf } from '../diff/hunks.ts';
import type { FleetDiff } from '../diff/model.ts';
import { suppressorsOf } from '../findings/suppressions.ts';
import { groupsAskedBy } from '../fleet/cluster-apis.ts';
import { type Application, type Fleet, isSkipped } from '../fleet/model.ts';
import { readCrd } from '../kube/crds.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import type { Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { canonical, type JsonObject, stringAt } from '../yaml/value.ts';
import { aspects, outsideOf, policyOf } from './aspects.ts';
import { type Edit, editsOf } from './edits.ts';
import type { Reach } from './reach.ts';
import { apiWord, claimWord, crdWord, syncOrderWord, word } from './words.ts';

/** Asks for all without which a new finding, or a part of the diff, could be missed. */
export async function widenByChange(reach: Reach, diff: FleetDiff): Promise<void> {
  if (editsSettings(diff) || editsSuppression(diff)) return reach.anywhere();
  // A chart's render depends on the APIs that its neighbours bring.
  for (const application of [...diff.base.applications, ...diff.head.applications])
    for (const group of groupsAskedBy(application)) reach.onCluster(application, apiWord, word(group));
  if (reach.names.size > 0) return;
  const edits = editsOf(diff);
  const sides = edits.flatMap(sidesOf);
  for (const application of sides) reach.add(application);
  // The rest is told from the renders of these.
  if (sides.some(isSkipped)) return;
  for (const edit of edits) {
    await widenByAspects(reach, edit, diff);
    widenByCustomResources(reach, edit);
  }
  for (const { before, resources } of diff.changes)
    if (before && resources.some(({ removal }) => removal)) reach.onCluster(before);
  for (const { application: pattern } of diff.head.settings.expect) {
    const matches = ({ name }: Application) => matchGlob(pattern, name);
    if (sides.some(matches)) reach.where(['expect', pattern], matches);
  }
  widenByFleet(reach, diff);
  for (const file of filesWithoutEffect(diff)) reach.readingFrom(posix.dirname(file));
}

function sidesOf({ before, after }: Edit): Application[] {
  return [before, after].filter((side) => side !== undefined);
}

function editsSettings({ base, head }: FleetDiff): boolean {
  return JSON.stringify(base.writtenSettings) !== JSON.stringify(head.writtenSettings);
}

/** A comment may stand in any file, and silence a finding of any Application. */
function editsSuppression(diff: FleetDiff): boolean {
  const { base, head } = diff;
  const hasComment = (file: string) => [base, head].some(({ repo }) => repo.text(file).includes('argo-lookout:'));
  const touches = (fleet: Fleet, file: string, first: number, count: number) => {
    const comments = suppressorsOf(fleet).filter(({ kind, place }) => kind === 'comment' && place.file === file);
    const lines = Array.from({ length: count + 1 }, (_, index) => first + index - 1);
    return comments.some((each) =>
      lines.some((line) => line === each.place.line || each.covers({ file, line, column: 1 }, undefined, undefined)),
    );
  };
  return [...editedPaths(diff)]
    .filter((file) => /(\.ya?ml|\.tpl|Kustomization)$/.test(file) && hasComment(file))
    .some(
      (file) =>
        head.repo.text(file) === '' ||
        hunksOf(diff, file).some(
          ({ baseLine, removed, headLine, added }) =>
            touches(base, file, baseLine, removed.length) || touches(head, file, headLine, added.length),
        ),
    );
}

async function widenByAspects(reach: Reach, { before, after }: Edit, { base, head }: FleetDiff): Promise<void> {
  for (const { of, widen } of aspects) {
    const [old, now] = [before ? await of(before, base) : [], after ? await of(after, head) : []];
    if (JSON.stringify(old) === JSON.stringify(now)) continue;
    if (before) widen(reach, before, base);
    if (after) widen(reach, after, head);
  }
}

/** Its CRD says what is valid and which scope it has. Its operator may mount a claim that a sync waits for. */
function widenByCustomResources(reach: Reach, edit: Edit): void {
  const { before, after } = edit;
  const isCustom = (resource: Resource) => !isBuiltIn(resource.group, resource.kind) && !argoKindOf(resource);
  const [old, now] = [before, after].map((side) => side?.resources.filter(isCustom) ?? []) as [Resource[], Resource[]];
  const isJudgedAlike = before && after && policyOf(before) === policyOf(after);
  const edited = isJudgedAlike ? differing(old, now, ({ value }) => canonical(value)) : [...old, ...now];
  for (const group of new Set(edited.map((each) => each.group))) reach.anywhere(crdWord, word(group));
  if (edited.length > 0) for (const side of sidesOf(edit)) reach.onCluster(side, claimWord, syncOrderWord);
}

/** What rules know of the fleet as a whole: its namespaces, kinds and CRDs, and what is applied by hand. */
function widenByFleet(reach: Reach, { base, head }: FleetDiff): void {
  const changed = <T>(itemsOf: (fleet: Fleet) => readonly T[], keyOf: (item: T) => string) =>
    differing(itemsOf(base), itemsOf(head), keyOf);
  if (changed((fleet) => [...createdNamespaces(fleet)], String).length > 0) reach.anywhere();
  const customKinds = (fleet: Fleet) => [...catalogOf(fleet).values()].filter(({ seen, builtIn }) => seen && !builtIn);
  for (const { group, kind } of changed(customKinds, (each) => `${each.group}/${each.kind}`))
    reach.anywhere(word(group), word(kind));
  for (const { value } of changed(apiServicesOf, ({ value }) => canonical(value)))
    reach.anywhere(/APIVersions/, word(stringAt(value, 'spec', 'group')));
  for (const { value } of editedCrds(base, head)) reach.anywhere(word(readCrd(value)?.group ?? ''));
  const byHand = ({ roots }: Fleet) =>
    roots.flatMap(({ path, resources }) =>
      resources.filter((each) => !argoKindOf(each)).map((resource) => ({ path, resource })),
    );
  if (changed(byHand, ({ path, resource }) => `${path} ${outsideOf(resource, new Set())}`).length > 0)
    reach.anywhere(syncOrderWord);
}

function apiServicesOf({ roots, applications }: Fleet): Resource[] {
  return [...roots, ...applications].flatMap(({ resources }) => resources.filter(({ kind }) => kind === 'APIService'));
}

function editedCrds(base: Fleet, head: Fleet): Resource[] {
  // Equal renders share their values, and a CRD is large.
  const texts = new Map<JsonObject, number>();
  const numbers = new Map<string, number>();
  const numberOf = (value: JsonObject) => once(texts, value, () => once(numbers, canonical(value), () => numbers.size));
  const crdsOf = ({ roots, applications, unreached }: Fleet) =>
    [
      ...roots.map(({ path, resources }) => ({ holder: path, resources })),
      ...applications.map(({ name, resources }) => ({ holder: name, resources })),
      ...unreached.map(({ directory, resources }) => ({ holder: directory, resources })),
    ].flatMap(({ holder, resources }) =>
      resources.filter(({ value }) => readCrd(value)).map((crd) => ({ holder, crd })),
    );
  return differing(crdsOf(base), crdsOf(head), ({ holder, crd }) => `${holder} ${numberOf(crd.value)}`).map(
    ({ crd }) => crd,
  );
}

/** The diff calls such a file idle only if all that reads from its folder was rendered. */
function filesWithoutEffect(diff: FleetDiff): string[] {
  const changed = diff.changes.flatMap(sidesOf);
  const effective = new Set(changed.flatMap(({ sources }) => sources.flatMap(({ reads }) => reads)));
  return [...editedPaths(diff)].filter(
    (file) => /\/.*\.(ya?ml|json|tpl)$/.test(file) && !effective.has(file) && diff.head.repo.kind(file) === 'file',
  );
}

/** The items of either list whose key the other lacks. */
function differing<T>(old: readonly T[], now: readonly T[], keyOf: (item: T) => string): T[] {
  const [oldKeys, keys] = [new Set(old.map(keyOf)), new Set(now.map(keyOf))];
  return [...old.filter((item) => !keys.has(keyOf(item))), ...now.filter((item) => !oldKeys.has(keyOf(item)))];
}
