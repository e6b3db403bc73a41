import page from '../../docs/rules/missing-skip-dry-run.md';
import { isApplied } from '../analysis/applied.ts';
import { hasSyncOption } from '../argo/application.ts';
import { compareSteps, syncStepOf } from '../argo/hooks.ts';
import { syncOptions, syncOptionsAnnotation } from '../argo/sync-options.ts';
import { isAtLeast } from '../argo/version.ts';
import { clusterOf } from '../cluster/cluster.ts';
import { deployedBy } from '../cluster/lookup.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule, RuleContext } from '../findings/rule.ts';
import { addAnnotationItem } from '../fixes/edits.ts';
import { type Application, appliedResources } from '../fleet/model.ts';
import { factsOf } from '../kube/controllers/index.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { annotationItems, describeResource, type Resource, resourceKey } from '../kube/resource.ts';
import { placeOf } from '../yaml/origin.ts';

const option = 'SkipDryRunOnMissingResource=true';

export const missingSkipDryRun: Rule = {
  id: 'missing-skip-dry-run',
  severity: 'warning',
  page,
  application(application, context) {
    const makers = appliedResources(application).filter((resource) => factsOf(resource).makesCrd);
    const isHonoured = isAtLeast(context.fleet.settings.argocdVersion, syncOptions.get(option)?.application ?? '');
    if (makers.length === 0 || (isHonoured && hasSyncOption(application.value, option))) return [];
    return unknownKinds(application, makers, context);
  },
};

async function* unknownKinds(
  application: Application,
  makers: readonly Resource[],
  { fleet, diff }: RuleContext,
): AsyncGenerator<Match> {
  for (const resource of appliedResources(application)) {
    if (
      isBuiltIn(resource.group, resource.kind) ||
      annotationItems(resource.value, syncOptionsAnnotation).includes(option)
    )
      continue;
    const verdictOf = (maker: Resource) => maker !== resource && factsOf(maker).makesCrd?.(maker.value, resource);
    const maker = makers.find((each) => verdictOf(each) === true) ?? makers.find(verdictOf);
    if (!maker || !isApplied(resource, application)) continue;
    if ((await clusterOf(fleet, application).crdsFor(deployedBy(application, resource))).length > 0) continue;
    const before = await diff?.applications.before.get(application)?.rendered();
    const isThere = before?.resources.some((each) => resourceKey(each) === resourceKey(maker)) === true;
    const warnsIfNew = before?.resources.some((each) => resourceKey(each) === resourceKey(resource));
    yield { ...matchOf(application, resource, maker, { isCertain: verdictOf(maker) === true, isThere }), warnsIfNew };
  }
}

/** `isThere`: the base deploys the maker already, so its cluster has the CRD. */
function matchOf(
  application: Application,
  resource: Resource,
  maker: Resource,
  { isCertain, isThere }: Record<'isCertain' | 'isThere', boolean>,
): Match {
  const edits = addAnnotationItem(resource, syncOptionsAnnotation, option);
  const [own, makers] = [syncStepOf(resource.value), syncStepOf(maker.value)];
  const order =
    own && makers && compareSteps(makers, own) < 0
      ? ''
      : ` Give it a later sync wave than the ${maker.kind} too, so that it needs no retry.`;
  return {
    place: placeOf(resource.origin, 'kind'),
    identity: [named(`${resource.kind} ${resource.name}`)],
    severity: isCertain && !isThere ? 'warning' : 'notice',
    message: `The CRD of ${describeResource(resource)} ${isCertain ? 'comes' : 'seems to come'} only with ${maker.kind} ${maker.name}, which the same sync applies. On a cluster that lacks it, the dry run fails without ${option}, and nothing is applied, not even the ${maker.kind}.`,
    help: `Annotate the ${resource.kind} with ${syncOptionsAnnotation}: ${option}.${order}`,
    related: [{ place: placeOf(maker.origin, 'metadata', 'name'), label: describeResource(maker) }],
    // A hint is worth one look, however many resources it is about.
    sharedCause: isCertain ? undefined : `${application.name} ${resourceKey(maker)}`,
    applications: [application],
    resource,
    premises: ['spec'],
    fix: edits && { description: `annotate it with ${option}`, edits },
  };
}
