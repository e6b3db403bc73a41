import page from '../../docs/rules/missing-server-side-apply.md';
import { isApplied } from '../analysis/applied.ts';
import { serverSideApply as serverSide } from '../analysis/drift/mode.ts';
import { ownerOf } from '../analysis/owner.ts';
import { hasSyncOption, syncOptionsPath } from '../argo/application.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { serverSideDiffAdvice, serverSideFix } from '../fixes/server-side.ts';
import type { Application } from '../fleet/model.ts';
import { annotationItems, describeResource, type Resource } from '../kube/resource.ts';
import { labelText } from '../kube/selector.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, type JsonObject, objectAt } from '../yaml/value.ts';

/** What Kubernetes allows for all the annotations of one object. */
const annotationLimit = 262_144;

export const missingServerSideApply: Rule = {
  id: 'missing-server-side-apply',
  severity: 'error',
  page,
  async *application(application, { fleet }) {
    const tooLarge = application.resources.filter(
      (resource) => annotationBytes(resource.value) > annotationLimit && isAppliedClientSide(resource, application),
    );
    const [first] = tooLarge;
    if (!first || hasUnknown(at(application.value, ...syncOptionsPath))) return;
    const others = tooLarge.length > 1 ? `, as do ${tooLarge.length - 1} more` : '';
    const optedOut = hasSyncOption(application.value, serverSide);
    const isDeclined = optedOut || hasSyncOption(application.value, 'ServerSideApply=false');
    yield {
      place: optedOut
        ? placeOf(first.origin, 'metadata', 'annotations', syncOptionsAnnotation)
        : placeOf(application.origin, ...syncOptionsPath),
      identity: [named(ownerOf(application))],
      message: `${describeResource(first)} needs ${annotationBytes(first.value)} bytes of annotations under client-side apply, past the ${annotationLimit} that Kubernetes allows${others}. Every sync fails with "annotations: Too long".`,
      help: optedOut
        ? 'Remove ServerSideApply=false from its annotation.'
        : `Annotate the ${first.kind} with ${syncOptionsAnnotation}: ${serverSide}. Where you cannot, add that option to syncPolicy.syncOptions.${serverSideDiffAdvice(fleet, application)}`,
      related: tooLarge
        .slice(0, 3)
        .map((resource) => ({ place: placeOf(resource.origin, 'kind'), label: describeResource(resource) })),
      applications: [application],
      resource: first,
      premises: ['spec'],
      fix: isDeclined ? undefined : await serverSideFix(fleet, application, tooLarge),
    };
  },
};

function isAppliedClientSide(resource: Resource, application: Application): boolean {
  const own = annotationItems(resource.value, syncOptionsAnnotation);
  const has = (option: string) => own.includes(option) || hasSyncOption(application.value, option);
  if (!isApplied(resource, application) || has('Replace=true')) return false;
  return !has(serverSide) || own.includes('ServerSideApply=false');
}

const bytesByValue = new WeakMap<JsonObject, number>();

/** The object's own annotations and its copy in last-applied-configuration, where Go writes `<`, `>` and `&` as six bytes. */
function annotationBytes(value: JsonObject): number {
  return once(bytesByValue, value, () => {
    const copy = JSON.stringify(value).replace(/[<>&]/g, '\\u0000');
    const own = Object.entries(objectAt(value, 'metadata', 'annotations'))
      .flat()
      .map(labelText)
      .join('');
    return Buffer.byteLength(`kubectl.kubernetes.io/last-applied-configuration${copy}\n${own}`);
  });
}
