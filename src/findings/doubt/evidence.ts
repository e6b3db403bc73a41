import { assumptionsOfFailure, isGuess } from '../../appset/assumptions.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { isFragment } from '../../argo/objects.ts';
import { mayBeFilledIn, placeholderAssumptions, scaffoldAssumptions } from '../../argo/placeholder.ts';
import { mayReleaseMake, unfetchedReleasesOf } from '../../fleet/files/unfetched-releases.ts';
import {
  type ArgoObject,
  type Fleet,
  isRendered,
  omissionsOf,
  type PlannedApplication,
  type Source,
  sourceOf,
} from '../../fleet/model.ts';
import { repoKey } from '../../repo/identity.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Match, Premise } from '../match.ts';
import { asUnchecked, type Doubt, doubtsOf, doubtsOnFinding } from './classes.ts';
import { fieldDecidedByApis, onlyWithApis, onlyWithoutApis, targetOnlyWithApis } from './guards.ts';
import { assumptionsOfDeletion, assumptionsOfEdit } from './stand-ins.ts';

/**
 * The doubts that bear on a match, for one of its Applications. `application` is undefined for a match that has none.
 */
export function doubtsOn(match: Match, application: PlannedApplication | undefined, fleet: Fleet): Doubt[] {
  const { premises = [], reliesOn = [], rows, object, edit, deletion } = match;
  const ofRows = rows ? assumptionsOfFailure(rows.faulty, rows.total) : [];
  const all: readonly Premise[] = ofRows.length > 0 ? [...premises, 'values', 'existence'] : premises;
  const carried = [...ofRows, ...reliesOn.flatMap(({ assumptions }) => assumptions)];
  const own = object?.assumptions ?? assumptionsBehind(match, application, fleet);
  const ofComparison = [
    ...(edit ? assumptionsOfEdit(edit) : []),
    ...(application ? ofOtherRoots(match, application) : []),
    ...ofOtherUrls(match),
    ...(deletion ? assumptionsOfDeletion(deletion.diff, deletion.start) : []),
  ];
  return [
    ...inOwnText(match, application).flatMap(doubtsOf).map(asUnchecked),
    ...doubtsOnFinding([...carried, ...own], all).flatMap((doubt) => narrowed(doubt, match, all)),
    ...doubtsOnFinding(missingParts(match, application), all).map(
      (doubt): Doubt => (isSeenWhole(match, application) ? { ...doubt, effect: 'notice' } : doubt),
    ),
    ...[...ofComparison, ...decidedByGuards(match, application)].flatMap(doubtsOf),
  ];
}

/**
 * A match about a resource inherits the assumptions of that resource's source. One about the Application inherits only
 * the Application's, unless it claims what the merge does.
 */
function assumptionsBehind(
  { resource, premises, place }: Match,
  application: PlannedApplication | undefined,
  fleet: Fleet,
) {
  if (!application) return fleet.fileAssumptions.get(place.file) ?? [];
  const source = resource && isRendered(application) && sourceOf(application, resource);
  if (source) return source.assumptions;
  const sources = premises?.includes('merge') ? application.sources : [];
  return [application, ...sources].flatMap(({ assumptions }) => assumptions);
}

/** A neighbour from another root is only assumed to be on the same cluster. */
function ofOtherRoots({ neighbours = [] }: Match, { argocd }: PlannedApplication): Assumption[] {
  const other = neighbours.find((each) => each.argocd !== argocd);
  const remedy = 'If both are applied to one cluster, deploy them from one bootstrap manifest.';
  return other ? [{ kind: 'other-root', place: () => placeOf(other.resource.origin, 'metadata', 'name'), remedy }] : [];
}

/** Neighbours come from one file, but by different URLs, of which one is only inferred to mean this repository. */
function ofOtherUrls({ neighbours = [] }: Match): Assumption[] {
  const sources = neighbours.flatMap(
    ({ application, resource }) => (application && sourceOf(application, resource)) || [],
  );
  const urls = new Set(sources.map(({ value }) => repoKey(stringAt(value, 'repoURL'))));
  if (urls.size < 2 || new Set(neighbours.map(({ resource }) => placeOf(resource.origin).file)).size > 1) return [];
  const inferred = sources.flatMap(({ assumptions }) => assumptions).find(({ kind }) => kind === 'inferred-url');
  return inferred ? [{ ...inferred, kind: 'other-url' }] : [];
}

/** Assumptions about the faulty text itself: it is a placeholder, or depends on APIs that Git does not show. */
function inOwnText(match: Match, application: PlannedApplication | undefined): Assumption[] {
  const { written, object, field, resource, place } = match;
  return [
    ...(written ? placeholderAssumptions(written.text, () => place, written.holder) : []),
    ...(object && 'expansion' in object ? scaffoldAssumptions(object, () => place) : []),
    ...(field && resource && application && isRendered(application)
      ? fieldDecidedByApis(application, resource, field.path)
      : []),
  ];
}

/** The resource, or what it refers to, is rendered or not depending on a `.Capabilities` test in the chart. */
function decidedByGuards(
  { resource, deletion, premises }: Match,
  application: PlannedApplication | undefined,
): Assumption[] {
  if (deletion) {
    const { diff, start } = deletion;
    const after = diff.applications.after.get(start.application);
    return after && isRendered(after) && start.resource ? onlyWithApis(after, start.resource) : [];
  }
  if (!resource || !application || !isRendered(application) || !application.resources.includes(resource)) return [];
  return [
    ...onlyWithoutApis(application, resource),
    ...(premises?.includes('absence') ? targetOnlyWithApis(application, resource) : []),
  ];
}

/** Drops a doubt that cannot explain this match, and makes the match unchecked where the doubt explains it fully. */
function narrowed(doubt: Doubt, { field, heldOnBase, resource }: Match, premises: readonly Premise[]): Doubt[] {
  const { assumption, of } = doubt;
  const isBlank = premises.includes('empty');
  if (of === 'values') {
    if (assumption.isMarked) return [];
    if (isBlank || (field && mayBeFilledIn(field.value))) return [asUnchecked(doubt)];
    // The faulty field holds no blank or placeholder, so the doubt does not apply. A guessed row is the exception, as
    // its made-up values look real.
    return field && !isGuess({ assumptions: [assumption] }) ? [] : [doubt];
  }
  if (of === 'partial' && assumption.kind === 'plugin' && heldOnBase) return [{ ...doubt, effect: 'notice' }];
  // A parent's patches edit the Application, and seldom reach what it renders.
  if (of === 'partial' && assumption.kind === 'unpatched' && (heldOnBase || (field && resource)))
    return [{ ...doubt, effect: 'notice' }];
  if (of === 'stand-in' && isBlank) return [asUnchecked(doubt)];
  // The real cluster behind a stand-in gets the same resources, so only claims about its name or existence are in
  // doubt.
  if (assumption.kind === 'stand-in' && !premises.includes('existence')) return [];
  // An Application that is named after a guessed folder may not exist at all.
  return [assumption.kind === 'fitted-path' && premises.includes('existence') ? asUnchecked(doubt) : doubt];
}

/** For a match that says something is absent: the unrendered parts that could hold it. */
function missingParts(
  { premises = [], absentFrom = [], absent, heldOnBase, object }: Match,
  application?: PlannedApplication,
): Assumption[] {
  const searched = premises.includes('absence') && application && !object ? [application, ...absentFrom] : [];
  const subject = object ?? application;
  return [
    ...searched.filter((each) => mayHoldMore(each, absent, heldOnBase)).map(partlyRendered),
    ...(subject && premises.includes('spec') ? asFragment(subject) : []),
  ];
}

/**
 * These missing parts would only add resources. They could alter other resources only through a replacement, or a
 * dependency's default values.
 */
const additions = ['chart-not-fetched', 'git-not-fetched', 'kustomize-plugin'];

/** The fault lies within one resource, of which no part is likely to be missing. */
function isSeenWhole({ field, resource }: Match, application: PlannedApplication | undefined): boolean {
  const source = field && resource && application && isRendered(application) && sourceOf(application, resource);
  return !!source && omissionsOf(source).every(({ code }) => additions.includes(code));
}

/** A chart from a chart repository hardly ever holds a Namespace, or an object whose name has nothing to do with it. */
function mayHoldMore(application: PlannedApplication, absent: Match['absent'], heldOnBase = false): boolean {
  if (!isRendered(application) || application.sources.length === 0) return true;
  // A folder that is checked by itself, or an Application that is left out, is seen without its real neighbours.
  const lacksNeighbours = application.assumptions.some(
    ({ kind, isLeftOut }) => isLeftOut || (kind === 'made-up' && !heldOnBase),
  );
  if (absent?.name && lacksNeighbours) return true;
  const isRuledOut = (source: Source) => {
    if (!absent?.name) return absent?.kind === 'Namespace';
    const releases = unfetchedReleasesOf(application).filter((each) => each.source === source);
    const wanted = { ...absent, name: absent.name };
    return (
      releases.length >= omissionsOf(source).filter(({ code }) => code === 'chart-not-fetched').length &&
      !releases.some((each) => mayReleaseMake(each, wanted))
    );
  };
  return application.sources.some((source) =>
    omissionsOf(source).some((problem) => {
      if (problem.code === 'chart-not-fetched') return !isRuledOut(source);
      // People encrypt Secrets with it, and seldom anything but settings besides.
      if (problem.code === 'kustomize-plugin' && at(problem.arguments, 'kind') === 'ksops')
        return !absent || ['Secret', 'ConfigMap'].includes(absent.kind);
      return problem.code !== 'plugin' || !heldOnBase || source.manifests.length === 0;
    }),
  );
}

function partlyRendered({ origin }: PlannedApplication): Assumption {
  return { kind: 'unrendered-part', place: () => placeOf(origin, 'spec'), remedy: 'Have all of its sources rendered.' };
}

function asFragment(object: ArgoObject | PlannedApplication): Assumption[] {
  const { root, parent, value, origin } = ('set' in object && object.set) || object;
  if (root.kind !== 'file' || parent || !isFragment(value)) return [];
  const remedy = 'Name what it patches under roots in the settings.';
  return [{ kind: 'fragment', place: () => placeOf(origin), remedy }];
}
