import page from '../../../docs/rules/invalid-resource.md';
import type { FieldVerdict } from '../../analysis/field-verdicts.ts';
import { evidenceOfCrd, validateOnCluster } from '../../analysis/validation.ts';
import { isCustom } from '../../cluster/schemas.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match, Premise } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';
import type { InvalidField } from '../../kube/validate/index.ts';
import { kubernetesVersionOf } from '../../kube/versions.ts';
import { groupBy } from '../../lists.ts';
import { areJoined } from '../../yaml/documents.ts';
import { placeOf } from '../../yaml/origin.ts';
import { aheadOfCrd } from './crd-lag.ts';
import { unparsableFiles } from './embedded.ts';
import { newFlaws } from './flaws.ts';
import { invalidGivenManifests } from './given-manifests.ts';
import { verdictsOver } from './history.ts';
import { withoutNamespace } from './namespace.ts';
import { invalidPatches } from './patches.ts';
import { describeVerdict } from './words.ts';

export const invalidResource: Rule = {
  id: 'invalid-resource',
  severity: 'error',
  page,
  judgesLoneFiles: true,
  needsBase: 'partly',
  async resource({ application, resource }, { fleet, diff }) {
    const verdicts = await verdictsOver(await validateOnCluster(fleet, application, resource), diff);
    const causes = misindentedMaps(verdicts, resource);
    return verdicts.map((verdict) => {
      const match = matchOf(verdict, resource, application, fleet);
      // duplicate-key explains the fields of the other object, but with a warning, which must not replace an error.
      const isOfJoined = verdict.field.type === 'unknown' && areJoined(resource.duplicates ?? []);
      return { ...match, sharedCause: causes.get(verdict), isLastResort: isOfJoined && match.severity !== 'error' };
    });
  },
  application: withoutNamespace,
  async *change(diff) {
    yield* aheadOfCrd(diff);
    yield* unparsableFiles(diff);
    yield* newFlaws(diff);
    yield* invalidPatches(diff);
    yield* invalidGivenManifests(diff);
  },
};

/**
 * A map that lacks something and has fields that it should not have has one fault: a lost line, or a wrong indent. Gives
 * that cause for each verdict on such a map.
 */
function misindentedMaps(verdicts: readonly FieldVerdict[], { origin }: Resource): Map<FieldVerdict, string> {
  const mapOf = ({ field: { type, path } }: FieldVerdict) => (type === 'unknown' ? path.slice(0, -1) : path);
  const holdingUnknown = new Set(
    verdicts.filter(({ field }) => field.type === 'unknown').map((each) => mapOf(each).join()),
  );
  // The fields that slipped out of a key leave it null, and so missing.
  const holderOf = (each: FieldVerdict) => {
    const [own, above] = [mapOf(each), each.field.path.slice(0, -1)];
    return !holdingUnknown.has(own.join()) && each.field.type === 'missing' ? above : own;
  };
  const causes = new Map<FieldVerdict, string>();
  for (const group of groupBy(verdicts, (each) => JSON.stringify(holderOf(each)))) {
    const types = group.map(({ field }) => field.type);
    if (!types.includes('unknown') || !types.includes('missing')) continue;
    const cause = JSON.stringify(placeOf(origin, ...holderOf(group[0])));
    for (const verdict of group) causes.set(verdict, cause);
  }
  return causes;
}

function matchOf(verdict: FieldVerdict, resource: Resource, application: Application, fleet: Fleet): Match {
  const { field, outcome, crd, siblings = [] } = verdict;
  const { kubernetesVersion } = fleet.settings;
  const { minor, known, isPastKnown } = kubernetesVersionOf(kubernetesVersion);
  // A new field or value can resemble a known one.
  const mayBeNew =
    isPastKnown && !isCustom(resource) && !crd && (field.type === 'unknown' || field.mayBeNew !== undefined);
  const isDoubtful = mayBeNew && field.mayBeNew;
  const message = describeVerdict(verdict, resource);
  const isSlight = outcome === 'partial' || isDoubtful;
  const isCertain =
    outcome === 'refused' && !mayBeNew && !field.needsGate && !field.mayBeRelaxed && !field.mayBeAllowed;
  return {
    place: placeOf(resource.origin, ...field.path),
    identity: [named(`${resource.kind} ${resource.name}`), fieldName(field.path), field.type, ...siblings],
    severity: isSlight ? 'notice' : isCertain ? 'error' : 'warning',
    message: `${message}${mayBeNew ? ` Kubernetes ${minor} may differ: ${known} is the newest known.` : ''}${field.mayBeRelaxed ? ' The CRD may be newer than the schema that the settings name.' : ''}`,
    help: isDoubtful && field.type !== 'missing' ? `Check that Kubernetes ${minor} has it.` : field.help,
    related: crd && [{ place: placeOf(crd.resource.origin, 'metadata', 'name'), label: 'the CRD' }],
    applications: [application],
    resource,
    field: { path: field.path, value: field.judged },
    ...(crd && evidenceOfCrd(crd)),
    premises: [
      ...premises[field.type],
      ...(field.judged === '' ? (['empty'] as const) : []),
      // Two Applications need not read the same revision.
      ...(crd && crd.application !== application ? (['merge'] as const) : []),
    ],
  };
}

const premises: Record<InvalidField['type'], readonly Premise[]> = {
  unknown: [],
  type: ['values'],
  value: ['values'],
  key: ['values'],
  repeated: ['values'],
  missing: ['empty', 'absence'],
  conflict: ['values', 'absence'],
  size: ['values'],
  unsendable: ['spec'],
};
