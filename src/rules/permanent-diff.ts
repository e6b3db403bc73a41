import page from '../../docs/rules/permanent-diff.md';
import type { Drift } from '../analysis/drift/drift.ts';
import { emptyMetadata } from '../analysis/drift/empty-values.ts';
import { isCustomKind, lastingDriftsOf } from '../analysis/drift/lasting.ts';
import { localDiffModeOf, serverSideApply, serverSideDiff } from '../analysis/drift/mode.ts';
import { visibleDrifts } from '../analysis/drift/visible.ts';
import { describeByParent, describeFields } from '../analysis/drift/words.ts';
import { evidenceOfCrd } from '../analysis/validation.ts';
import { automationOf, hasSyncOption } from '../argo/application.ts';
import { argoKindOf } from '../argo/objects.ts';
import { compareOptions } from '../argo/sync-options.ts';
import { clusterOf, type DeployedCrd } from '../cluster/cluster.ts';
import type { Deployed } from '../cluster/lookup.ts';
import { fieldName, named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { type Remedy, remedyOf } from '../fixes/drift.ts';
import { serverSideDiffFix } from '../fixes/server-side.ts';
import type { Fleet } from '../fleet/model.ts';
import { annotationItems, describeResource, type Resource } from '../kube/resource.ts';
import type { Schema } from '../kube/schema.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, formatPath, type Json } from '../yaml/value.ts';

export const permanentDiff: Rule = {
  id: 'permanent-diff',
  severity: 'warning',
  page,
  resource(deployed, { fleet }) {
    const { resource } = deployed;
    const hasCrd = isCustomKind(resource) && !argoKindOf(resource);
    if (hasCrd && mayShowDefaults(deployed)) return ofCustomResource(fleet, deployed);
    const drifts = hasCrd ? emptyMetadata(resource.value) : lastingDriftsOf(resource.value);
    return drifts.length > 0 ? matchesOf(fleet, deployed, drifts) : [];
  },
};

/** Client-side, a default shows only in the place of a null. Most resources are thus spared the search for their CRD. */
function mayShowDefaults({ application, resource: { value } }: Deployed): boolean {
  return localDiffModeOf(application, value) !== 'client-side' || holdsNull(value);
}

function holdsNull(value: Json): boolean {
  return value === null || (typeof value === 'object' && Object.values(value).some(holdsNull));
}

/** Any of several CRDs may be the one in force, so a field must differ under each. */
async function ofCustomResource(fleet: Fleet, deployed: Deployed): Promise<Match[]> {
  const { application, resource } = deployed;
  const crds = await clusterOf(fleet, application).crdsFor(deployed);
  const [first = lastingDriftsOf(resource.value), ...others] = crds.map((crd) =>
    lastingDriftsOf(resource.value, schemaOf(crd, resource)),
  );
  const isAmong = (all: readonly Drift[], drift: Drift) =>
    all.some(({ path }) => formatPath(path) === formatPath(drift.path));
  const drifts = first.filter((drift) => others.every((each) => isAmong(each, drift)));
  return drifts.length > 0 ? matchesOf(fleet, deployed, drifts, crds[0]) : [];
}

function schemaOf({ crd }: DeployedCrd, { group, value }: Resource): Schema | undefined {
  return crd.versions.find(({ name }) => `${group}/${name}` === value.apiVersion)?.schema;
}

type Drifts = [Drift, ...Drift[]];

/** All the defaults that an object lacks are one finding, and each field that it leaves empty is another. */
async function matchesOf(fleet: Fleet, deployed: Deployed, all: readonly Drift[], crd?: DeployedCrd): Promise<Match[]> {
  const { application, resource } = deployed;
  const faultOf = ({ cause, path }: Drift) => (cause === 'default' ? 'defaults' : String(path.at(-1)));
  return groupBy(await visibleDrifts(fleet, deployed, all), (drift) => `${faultOf(drift)} ${drift.cure}`).map(
    (drifts) => {
      const [first] = drifts;
      const remedy = remedyOf(fleet, deployed, drifts, suitsKind(deployed, first, crd));
      const isByCrd = crd && first.path[0] !== 'metadata';
      const written = at(resource.value, ...first.path);
      return {
        place: placeOf(resource.origin, ...first.path),
        identity: [named(`${resource.kind} ${resource.name}`), resource.kind, faultOf(first)],
        ...(first.cause === 'default'
          ? omittedDefaults(fleet, deployed, drifts, remedy)
          : emptyValues(deployed, drifts, remedy)),
        related: isByCrd ? [{ place: placeOf(crd.resource.origin, 'metadata', 'name'), label: 'the CRD' }] : [],
        applications: [application],
        resource,
        ...(written !== undefined && { field: { path: first.path, value: written } }),
        ...(isByCrd && evidenceOfCrd(crd)),
        premises: written === '' || written === null ? ['spec', 'empty'] : ['spec'],
      };
    },
  );
}

/** Another object of the kind has the same fault, and the rule for it hides no value that anyone would set. */
function suitsKind({ application, resource }: Deployed, { cause, path }: Drift, crd?: DeployedCrd): boolean {
  if (cause === 'filled') return false;
  return application.resources.some(
    (other) =>
      other !== resource &&
      other.kind === resource.kind &&
      lastingDriftsOf(other.value, crd && schemaOf(crd, other)).some(
        (each) => fieldName(each.path) === fieldName(path),
      ),
  );
}

function outcomeFor({ application }: Deployed): string {
  const loop = automationOf(application.value).selfHeal ? ', and self-heal syncs it over and over' : '';
  return `stays OutOfSync for good${loop}`;
}

function emptyValues(deployed: Deployed, drifts: Drifts, remedy: Remedy): Remedy & Pick<Match, 'message'> {
  const { resource } = deployed;
  const [{ reason, modes }] = drifts;
  const when = modes.includes('client-side') ? 'It' : 'Under server-side apply it';
  const message = `${describeResource(resource)} sets ${describeFields(resource, drifts)}, and ${reason}. ${when} ${outcomeFor(deployed)}.`;
  return { ...remedy, message };
}

function omittedDefaults(
  fleet: Fleet,
  deployed: Deployed,
  drifts: Drifts,
  remedy: Remedy,
): Remedy & Pick<Match, 'message'> {
  const { application, resource } = deployed;
  const fields = describeByParent(resource, drifts, ({ path }) => String(path.at(-1)));
  const lead = `${describeResource(resource)} leaves out ${fields}, where the API server fills in a default.`;
  if (drifts.some(({ modes }) => modes.includes('client-side')))
    return { ...remedy, message: `${lead} It ${outcomeFor(deployed)}.` };
  const isDeclined = annotationItems(application.value, compareOptions).includes('ServerSideDiff=false');
  const newer =
    fleet.settings.argocdVersion || isDeclined ? '' : ' Argo CD 3.6 cures that; if you run it, set argocdVersion.';
  const message = `${lead} Under server-side apply without server-side diff it ${outcomeFor(deployed)}.${newer}`;
  // Alone, server-side diff can miss a field that was removed.
  const also = hasSyncOption(application.value, serverSideApply)
    ? ''
    : `, and give it the sync option ${serverSideApply}`;
  const annotate = `the Application with ${compareOptions}: ${serverSideDiff}${also}`;
  if (drifts.some(({ varies }) => varies)) {
    const help = `Annotate ${annotate}. Writing the defaults out works only until a version of the CRD adds another.`;
    return { message, help, fix: serverSideDiffFix(fleet, application) };
  }
  return {
    ...remedy,
    message,
    help: `Annotate ${annotate}. Or ${remedy.help.replace(/^./, (letter) => letter.toLowerCase())}`,
  };
}
