import page from '../../../docs/rules/invalid-manifest.md';
import { isFilledLater, mayBePartial, mayLackValues } from '../../analysis/schema/faults.ts';
import { type Explanation, explainFault, explainSlip, explainUnknown } from '../../analysis/schema/words.ts';
import { fieldName, type WrittenObject, writtenObjects } from '../../analysis/written-objects.ts';
import { inPatch } from '../../appset/origin.ts';
import { restsOn } from '../../argo/assumption.ts';
import { patchFaults, type SchemaFault, schemaFaults } from '../../argo/schema-check.ts';
import { fieldFor } from '../../argo/schema-decode.ts';
import type { Match, Rule } from '../../findings/rule.ts';
import type { ApplicationSet, ArgoObject } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, isObject, type JsonObject, listAt, objectAt } from '../../yaml/value.ts';
import { erasureMatches, isErased } from './erasures.ts';
import { nameMatches } from './names.ts';
import { specMatches } from './spec.ts';

/** The problems that mean a manifest or values file cannot be read as one. */
const unreadable = ['invalid-yaml', 'invalid-json', 'loose-file-syntax', 'kind-not-served'];

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  severity: 'error',
  page,
  check: (fleet, _base, { problems }) => [
    ...problems.failing.filter(({ code }) => unreadable.includes(code)).map(({ match }) => match),
    ...writtenObjects(fleet).flatMap((written) => [
      ...schemaMatches(written, fleet.settings.argocdVersion),
      ...nameMatches(written),
    ]),
    ...fleet.sets.flatMap((set) => [...patchMatches(set), ...erasureMatches(set)]),
    ...fleet.declared.filter((application) => !isErased(application)).flatMap(specMatches),
  ],
};

function schemaMatches({ kind, object, applications }: WrittenObject, version: string | undefined): Match[] {
  const subject = `${kind} ${object.name}`.trim();
  const explained = schemaFaults(kind, object.value, version)
    .filter((fault) => isCertain(fault, object) && !isOptionMap(fault, object))
    .filter((fault) => restsOn(object, 'unpatched') || !emptiesSelector(fault))
    .map((fault) => ({ fault, ...explainFault(fault, kind, subject) }));
  const meant = new Set(explained.map((each) => each.meant));
  return joinSlips(explained, subject)
    .filter(({ fault }) => fault.type !== 'missing' || !meant.has(String(fault.path.at(-1))))
    .map(({ fault, severity, message, help }) => ({
      place: placeOf(object.origin, ...fault.path),
      identity: [subject, fault.type === 'too-new' ? 'unknown' : fault.type, fieldName(fault.path)],
      severity,
      message,
      help,
      applications,
    }));
}

type Explained = Explanation & { fault: SchemaFault };

/** One slip of indentation misplaces several fields. They are reported together, at the first. */
function joinSlips(explained: Explained[], subject: string, dropped?: string): Explained[] {
  return groupBy(explained, ({ move, fault }) => JSON.stringify(move ?? fault.path)).flatMap((group) => {
    const [first, second] = group;
    if (!first?.move || !second) return group;
    const names = group.map(({ fault }) => String(fault.path.at(-1)));
    return [{ ...first, ...explainSlip(names, first.move, subject, dropped) }];
  });
}

/** A templatePatch is text to Kubernetes. The set's controller decodes it, and takes field names in any case. */
function patchMatches(set: ApplicationSet): Match[] {
  const subject = `the templatePatch of ApplicationSet ${set.name}`;
  return set.expansion.applications.flatMap(({ patch = {} }, index) => {
    const application = set.applications[index];
    if (!application) return [];
    const explained = patchFaults(patch).flatMap((fault) => {
      const name = String(fault.path.at(-1));
      if (fault.type !== 'unknown' || name.startsWith('$') || hasUnknown(name)) return [];
      if (fieldFor(fault.parent.struct, name)) return [];
      return [{ fault, ...explainUnknown(fault, 'Application', subject, 'Argo CD drops it without a word') }];
    });
    return joinSlips(explained, subject, 'Argo CD drops them without a word').map(
      ({ fault, severity, message, help }) => {
        const { file, line, column } = inPatch(set, patch, fault.path);
        const identity = [subject, fault.type, fieldName(fault.path)];
        return { severity, message, help, place: { file, line, column }, identity, applications: [application] };
      },
    );
  });
}

/** Whether the fault will still be there when the object reaches the cluster. */
function isCertain(fault: SchemaFault, object: ArgoObject): boolean {
  const value = at(object.value, ...fault.path);
  const key = String(fault.path.at(-1));
  if (hasUnknown(fault.path.join())) return false;
  if (value === null && mayLackValues(object) && fault.type !== 'unknown') return false;
  if (fault.type === 'missing') return !mayBePartial(object);
  if (fault.type === 'unknown') return !(key.startsWith('$') && mayBePartial(object));
  return typeof value !== 'string' || !(hasUnknown(value) || isFilledLater(value, object));
}

/** Sync options written as a map are invalid-sync-option's finding. */
function isOptionMap({ type, path }: SchemaFault, { value }: ArgoObject): boolean {
  const inOptions = path.slice(-2).includes('syncOptions') && !path.includes('generators');
  return type !== 'unknown' && inOptions && isObject(at(value, ...path));
}

/** A misplaced cluster selector that becomes an empty one is empty-cluster-selector's finding. */
function emptiesSelector(fault: SchemaFault): boolean {
  if (fault.type !== 'unknown') return false;
  const { struct, value, path } = fault.parent;
  const isEmpty = (selector: JsonObject) =>
    Object.keys(objectAt(selector, 'matchLabels')).length + listAt(selector, 'matchExpressions').length === 0;
  if (struct.name === 'Selector' && path.at(-2) === 'clusters') return isEmpty(value);
  const isRequirement = ['matchLabels', 'matchExpressions'].includes(String(fault.path.at(-1)));
  return struct.name === 'ClusterGenerator' && isRequirement && isEmpty(objectAt(value, 'selector'));
}
