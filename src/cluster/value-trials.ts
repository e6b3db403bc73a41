import type { Application, Fleet, Source } from '../fleet/model.ts';
import { without } from '../ignore/paths.ts';
import type { Rendering } from '../render/index.ts';
import { type Json, type JsonObject, listAt, objectAt, sameValue } from '../yaml/value.ts';
import { rendersOf } from './load.ts';

/** One value that a source gives its chart. */
export interface GivenValue {
  path: readonly string[];
  value: Json;
}

/**
 * Whether any of these values reaches the render. Templates can get at a value in too many ways to tell that from their
 * text, so the chart is rendered once more with other values in their place.
 */
export async function reachRender(
  fleet: Fleet,
  application: Application,
  source: Source,
  values: readonly GivenValue[],
): Promise<boolean> {
  const renders = rendersOf(fleet);
  const { request } = source.plan;
  const helm = objectAt(request.source.value, 'helm');
  const parameters = [...listAt(helm, 'parameters'), ...values.map(otherThan)];
  const value = { ...request.source.value, helm: { ...helm, parameters } };
  const plan = renders.renderer.plan({ ...request, source: { ...request.source, value }, isTrial: true });
  const trial = await renders.renderer.render(plan, await renders.apisOf(application));
  return trial.problems.length > source.problems.length || differs(source, trial);
}

function otherThan({ path, value }: GivenValue): JsonObject {
  const name = path.map((key) => key.replace(/[.,=[\\]/g, '\\$&')).join('.');
  if (typeof value === 'string') return { name, value: 'other', forceString: true };
  if (typeof value === 'object') return { name, value: listAt(value).length > 0 ? 'null' : '{other}' };
  return { name, value: String(typeof value === 'number' ? Math.trunc(value) + 1 : !value) };
}

/** Fields that differ at every render, such as random passwords, are left out of the comparison. */
function differs({ manifests, volatile }: Rendering, trial: Rendering): boolean {
  if (manifests.length !== trial.manifests.length) return true;
  return manifests.some(({ value }, index) => {
    const paths = volatile.get(value)?.paths ?? [];
    return !sameValue(without(value, paths), without(trial.manifests[index]?.value ?? null, paths));
  });
}
