import type { Drift } from '../analysis/drift/drift.ts';
import { lastingDriftsOf } from '../analysis/drift/lasting.ts';
import { diffsServerSide, serverSideApply, serverSideDiff } from '../analysis/drift/mode.ts';
import { type RenderedSharers, renderedForAdvice, renderedSharersOf, sharersOf } from '../analysis/sharers.ts';
import { validateOnCluster } from '../analysis/validation.ts';
import { hasSyncOption, syncOptionsPath } from '../argo/application.ts';
import { compareOptions, syncOptionsAnnotation } from '../argo/sync-options.ts';
import { isAtLeast } from '../argo/version.ts';
import type { Fix } from '../findings/match.ts';
import { type Application, type Fleet, isWhole } from '../fleet/model.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { annotationItems, type Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { addAnnotationItem, addSyncOption } from './edits.ts';

const serverSideDiffSince = '2.10';

/** Whether server-side apply, with nothing else, suits every resource that the Application's sync options reach. */
export async function suitsApplication(fleet: Fleet, application: Application): Promise<boolean> {
  const sharers = await renderedSharersOf(fleet, application, syncOptionsPath);
  const settles = (sharer: Application) =>
    diffsServerSide(fleet, sharer) || (isWhole(sharer) && !sharer.resources.some(mayDrift));
  return (
    !(await mayBeRefused(fleet, sharers)) && once(settledBySharers, sharers, () => sharers.rendered.every(settles))
  );
}

/** The same for the annotation of one resource. */
export async function suitsResource(fleet: Fleet, application: Application, resource: Resource): Promise<boolean> {
  return (
    !(await isRefused(fleet, application, resource)) && (diffsServerSide(fleet, application) || !mayDrift(resource))
  );
}

/** Turns on server-side apply for these resources alone or, failing that, for their Application with server-side diff. */
export async function serverSideFix(
  fleet: Fleet,
  application: Application,
  resources: readonly Resource[],
): Promise<Fix | undefined> {
  const edits = await Promise.all(
    resources.map(async (resource) =>
      (await suitsResource(fleet, application, resource))
        ? addAnnotationItem(resource, syncOptionsAnnotation, serverSideApply)
        : undefined,
    ),
  );
  return edits.every((each) => each !== undefined)
    ? { description: `annotate it with ${serverSideApply}`, edits: edits.flat() }
    : applicationFix(fleet, application);
}

async function applicationFix(fleet: Fleet, application: Application): Promise<Fix | undefined> {
  const sharers = sharersOf(fleet, application, syncOptionsPath);
  const option = (await mayBeRefused(fleet, await renderedForAdvice(fleet, sharers)))
    ? undefined
    : addSyncOption(application, serverSideApply);
  if (!option) return undefined;
  if (sharers.every((sharer) => diffsServerSide(fleet, sharer)))
    return { description: `add ${serverSideApply}`, edits: option };
  // Without server-side apply, server-side diff can miss removed fields, so both edits must reach the same Applications.
  const reached = new Set(sharersOf(fleet, application, ['metadata', 'annotations', compareOptions]));
  const isAlike = reached.size === sharers.length && sharers.every((sharer) => reached.has(sharer));
  const isAvailable = isAtLeast(fleet.settings.argocdVersion, serverSideDiffSince);
  const annotation = isAlike && isAvailable && addAnnotationItem(application, compareOptions, serverSideDiff);
  if (!annotation) return undefined;
  return { description: `add ${serverSideApply} and ${serverSideDiff}`, edits: [...annotation, ...option] };
}

/** Turns on server-side diff, if every Application that the annotation reaches applies all of its resources server-side. */
export function serverSideDiffFix(fleet: Fleet, application: Application): Fix | undefined {
  const reached = sharersOf(fleet, application, ['metadata', 'annotations', compareOptions]);
  const isAvailable = isAtLeast(fleet.settings.argocdVersion, serverSideDiffSince);
  const suits = isAvailable && reached.every(({ value }) => hasSyncOption(value, serverSideApply));
  const edits = suits ? addAnnotationItem(application, compareOptions, serverSideDiff) : undefined;
  return edits && { description: `annotate the Application with ${serverSideDiff}`, edits };
}

/** What must go with the option on a whole Application, as a sentence with a space before it. Empty when nothing must. */
export function serverSideDiffAdvice(fleet: Fleet, application: Application): string {
  if (diffsServerSide(fleet, application)) return '';
  return ` With it, annotate the Application with ${compareOptions}: ${serverSideDiff}, or StatefulSets and custom resources can stay OutOfSync before Argo CD 3.6.`;
}

const settledBySharers = new WeakMap<RenderedSharers, boolean>();
const refusedBySharers = new WeakMap<RenderedSharers, Promise<boolean>>();

function mayBeRefused(fleet: Fleet, sharers: RenderedSharers): Promise<boolean> {
  return once(refusedBySharers, sharers, async () => {
    if (sharers.unrendered > 0) return true;
    const verdicts = sharers.rendered.flatMap((sharer) =>
      sharer.resources.map((resource) => isRefused(fleet, sharer, resource)),
    );
    return (await Promise.all(verdicts)).includes(true);
  });
}

/** Server-side apply refuses Force=true, and some mistakes that client-side apply lets pass, such as an unknown field. */
async function isRefused(fleet: Fleet, application: Application, resource: Resource): Promise<boolean> {
  const own = annotationItems(resource.value, syncOptionsAnnotation);
  if (own.includes('Force=true') && !own.includes('Replace=true')) return true;
  return (await validateOnCluster(fleet, application, resource)).invalidFields.some(
    ({ clientSide = 'refused', serverSide = 'refused' }) => serverSide === 'refused' && clientSide !== 'refused',
  );
}

/**
 * Under server-side apply without server-side diff, a default that Git leaves out of a list that is replaced whole is a
 * difference for good. Any custom resource may have one.
 */
function mayDrift({ group, kind, value }: Resource): boolean {
  const startsWithIt = ({ modes }: Drift) => !modes.includes('client-side');
  return !isBuiltIn(group, kind) || lastingDriftsOf(value).some(startsWithIt);
}
