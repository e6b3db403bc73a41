import { type Options, UsageError } from '../config/options.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { toResource } from '../kube/resource.ts';
import { nearest } from '../nearest.ts';
import type { PreviewResult, Remark } from '../report/preview-result.ts';
import { withFleet } from './load.ts';
import { cmIn, objectsIn, type UserFile } from './preview-files.ts';
import { previewScopes } from './preview-run.ts';
import { givenScopes, renderedScopes } from './preview-scopes.ts';
import { runUnadjusted } from './refusals.ts';

export interface PreviewOptions extends Options {
  app?: string;
  resource?: UserFile;
  argocdCm?: UserFile;
  updates?: boolean;
}

/** What the ignore rules hide, in the repository's resources or in those of a file. */
export async function preview(options: PreviewOptions): Promise<PreviewResult> {
  const { app, resource, argocdCm, updates = false } = options;
  const faults: Remark[] = [];
  const objects = resource && objectsIn(resource, faults);
  const givenCm = (version?: string) => argocdCm && cmIn(argocdCm, version, faults);
  if (objects && argocdCm && app === undefined) {
    const scope = { cms: [givenCm() ?? []].flat(), resources: objects.map((each) => toResource(each)), complete: true };
    return previewScopes([scope], { updates, faults, everything: true });
  }
  return withFleet(options, async (fleet) => {
    const cm = givenCm(fleet.settings.argocdVersion);
    const chosen = app === undefined ? undefined : applicationsNamed(fleet, app);
    const found = objects ? givenScopes(fleet, objects, chosen) : renderedScopes(fleet, chosen);
    const scopes = cm ? found.map((scope) => ({ ...scope, cms: [cm] })) : found;
    const refused = objects ? [] : await refusals(fleet, chosen);
    return previewScopes(scopes, { updates, faults: [...faults, ...refused], everything: objects !== undefined });
  });
}

/** Every preview of a fleet. */
export function previewFleet(fleet: Fleet): Promise<PreviewResult> {
  return previewScopes(renderedScopes(fleet), { updates: false, faults: [], everything: false });
}

function applicationsNamed({ declared }: Fleet, name: string): Application[] {
  const named = declared.filter((application) => application.name === name);
  const found = named.length > 0 ? named : declared.filter(({ set }) => set?.name === name);
  if (found.length > 0) return found;
  const guess = nearest(name, new Set(declared.map((application) => application.name)));
  const advice = guess ? `Did you mean "${guess}"?` : '"argo-lookout apps" lists them.';
  throw new UsageError(`No Application is named "${name}". ${advice}`);
}

/** The errors that keep rules or resources out of the preview. */
async function refusals(fleet: Fleet, chosen?: readonly Application[]): Promise<Remark[]> {
  const ids = ['generator-error', 'invalid-manifest', 'render-error'];
  const { findings } = await runUnadjusted(ids, fleet);
  const names = chosen && new Set(chosen.map(({ name }) => name));
  return findings.filter(
    ({ severity, applications }) =>
      severity === 'error' && (!names || applications.some(({ name }) => names.has(name))),
  );
}
