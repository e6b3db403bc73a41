import page from '../../../docs/rules/invalid-manifest.md';
import { explainSlip, explainUnknown, explainViolation, type FaultWords } from '../../analysis/schema/words.ts';
import { type WrittenObject, writtenApplication, writtenProject, writtenSet } from '../../analysis/written-objects.ts';
import { inPatch } from '../../appset/origin.ts';
import { patchViolations, schemaViolations, type Violation } from '../../argo/schema-check.ts';
import { fieldFor } from '../../argo/schema-decode.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import type { ApplicationSet, ArgoObject, Fleet } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, sameValue, stringAt } from '../../yaml/value.ts';
import { erasureMatches, isErased } from './erasures.ts';
import { nameMatches } from './names.ts';
import { revisionMatches } from './revisions.ts';
import { specMatches } from './spec.ts';
import { brokenUnreadFiles } from './unread.ts';
import { windowMatches } from './windows.ts';

/** The problems that mean a manifest or values file cannot be read as one. */
const unreadable = ['invalid-yaml', 'invalid-json', 'loose-file-syntax', 'kind-not-served'];

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  severity: 'error',
  page,
  needsBase: 'partly',
  application: (application, { fleet }) => [
    ...writtenApplication(application).flatMap((written) => writtenMatches(written, fleet)),
    ...(isErased(application) ? [] : specMatches(application)),
    ...revisionMatches(application),
  ],
  set: (set, { fleet }) => [...writtenMatches(writtenSet(set), fleet), ...patchMatches(set), ...erasureMatches(set)],
  change: brokenUnreadFiles,
  repository: (fleet, { problems }) => [
    ...problems.failing.filter(({ code }) => unreadable.includes(code)).map(({ match }) => match),
    ...fleet.projects.flatMap((project) => [
      ...writtenMatches(writtenProject(project), fleet),
      ...windowMatches(project),
    ]),
  ],
};

function writtenMatches(written: WrittenObject, { settings }: Fleet): Match[] {
  return [...schemaMatches(written, settings.argocdVersion), ...nameMatches(written)];
}

function schemaMatches({ kind, object, applications }: WrittenObject, version: string | undefined): Match[] {
  const subject = `${kind} ${object.name}`.trim();
  const explained = schemaViolations(kind, object.value, version)
    .filter(({ path }) => !hasUnknown(path.join()) && !hasUnknown(stringAt(object.value, ...path)))
    .map((violation) => ({ violation, ...explainViolation(violation, kind, subject) }));
  const meant = new Set(explained.map((each) => each.meant));
  // The unknown fields of one map are mostly one pasted block, unless they are seen to belong in different places.
  const blockOf = ({ violation, move }: Pick<Explained, 'violation' | 'move'>) => {
    const map = violation.path.slice(0, -1);
    const moved = explained.find((each) => each.move && sameValue(each.violation.path.slice(0, -1), map));
    return JSON.stringify([placeOf(object.origin, ...map), move ?? moved?.move]);
  };
  return joinSlips(explained, subject)
    .filter(({ violation }) => violation.type !== 'missing' || !meant.has(String(violation.path.at(-1))))
    .map(({ violation, move, severity, message, help }) => ({
      place: placeOf(object.origin, ...violation.path),
      identity: [named(subject), violation.type === 'too-new' ? 'unknown' : violation.type, fieldName(violation.path)],
      severity,
      warnsIfNew: violation.type === 'unknown',
      sharedCause: violation.type === 'unknown' && severity !== 'error' ? blockOf({ violation, move }) : undefined,
      message,
      help,
      applications,
      object,
      ...conditionsOf(violation, object),
    }));
}

type Explained = FaultWords & { violation: Violation };

/** One slip of indentation misplaces several fields. They are reported together, at the first. */
function joinSlips(explained: Explained[], subject: string, dropped?: string): Explained[] {
  return groupBy(explained, ({ move, violation }) => JSON.stringify(move ?? violation.path)).flatMap((group) => {
    const [first, second] = group;
    if (!first?.move || !second) return group;
    const names = group.map(({ violation }) => String(violation.path.at(-1)));
    return [{ ...first, ...explainSlip(names, first.move, subject, dropped) }];
  });
}

/** A templatePatch is text to Kubernetes. The set's controller decodes it, and takes field names in any case. */
function patchMatches(set: ApplicationSet): Match[] {
  const subject = `the templatePatch of ApplicationSet ${set.name}`;
  return set.expansion.applications.flatMap(({ patch }, index) => {
    const application = set.applications[index];
    if (!application || !patch) return [];
    const explained = patchViolations(patch).flatMap((violation) => {
      const name = String(violation.path.at(-1));
      if (violation.type !== 'unknown' || name.startsWith('$') || hasUnknown(name)) return [];
      if (fieldFor(violation.parent.struct, name)) return [];
      return [{ violation, ...explainUnknown(violation, 'Application', subject, 'Argo CD silently drops it') }];
    });
    return joinSlips(explained, subject, 'Argo CD silently drops them').map(
      ({ violation, severity, message, help }) => {
        const { file, line, column } = inPatch(set, patch, violation.path);
        const identity = [named(subject), violation.type, fieldName(violation.path)];
        return { severity, message, help, place: { file, line, column }, identity, applications: [application] };
      },
    );
  });
}

/** What must hold for the fault to be there still when the object reaches the cluster. */
function conditionsOf({ type, path }: Violation, object: ArgoObject): Pick<Match, 'premises' | 'written'> {
  const value = at(object.value, ...path);
  const empty = value === null && type !== 'unknown' ? (['empty'] as const) : [];
  const isDirective = type === 'unknown' && String(path.at(-1)).startsWith('$');
  if (type === 'missing' || isDirective) return { premises: ['spec', ...empty] };
  if (type !== 'wrong-type' || typeof value !== 'string') return { premises: empty };
  return { written: { text: value, holder: object } };
}
