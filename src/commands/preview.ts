import type { Options } from '../config/options.ts';
import { type Application, type Fleet, renderAll } from '../fleet/model.ts';
import { toResource } from '../kube/resource.ts';
import type { PreviewResult, Remark } from '../report/preview-result.ts';
import { withFleet } from './load.ts';
import { applicationsCalled } from './named.ts';
import { cmIn, objectsIn, type UserFile } from './preview-files.ts';
import { previewScopes } from './preview-run.ts';
import { allScopes, givenScopes, renderedScope } from './preview-scopes.ts';
import { runUnadjusted } from './unadjusted.ts';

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
    const all = await renderAll(fleet.declared);
    const chosen = app === undefined ? undefined : applicationsOrMembers(app, all);
    const found = objects
      ? givenScopes(fleet, objects, { all, chosen })
      : chosen
        ? chosen.map(renderedScope)
        : allScopes(fleet, all);
    const scopes = cm ? found.map((scope) => ({ ...scope, cms: [cm] })) : found;
    const refused = objects ? [] : await blockingErrors(fleet, chosen);
    return previewScopes(scopes, { updates, faults: [...faults, ...refused], everything: objects !== undefined });
  });
}

/** Every preview of these Applications, and of the argocd-cms. */
export function previewFleet(fleet: Fleet, applications: readonly Application[]): Promise<PreviewResult> {
  return previewScopes(allScopes(fleet, applications), { updates: false, faults: [], everything: false });
}

function applicationsOrMembers(name: string, all: readonly Application[]): Application[] {
  const members = all.some((each) => each.name === name) ? [] : all.filter(({ set }) => set?.name === name);
  return members.length > 0 ? members : applicationsCalled(name, all);
}

/** The errors that keep rules or resources out of the preview. */
async function blockingErrors(fleet: Fleet, chosen?: readonly Application[]): Promise<Remark[]> {
  const ids = ['generator-error', 'invalid-manifest', 'render-error'];
  const { findings } = await runUnadjusted(ids, fleet);
  const names = chosen && new Set(chosen.map(({ name }) => name));
  return findings.filter(
    ({ severity, applications }) =>
      severity === 'error' && (!names || applications.some(({ name }) => names.has(name))),
  );
}
