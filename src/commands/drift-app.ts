import { respect } from '../analysis/ignore/respect.ts';
import { ownerOf } from '../analysis/owner.ts';
import { hasSyncOption } from '../argo/application.ts';
import type { Options } from '../config/options.ts';
import { changedFields } from '../diff/fields.ts';
import type { InGit } from '../drift/explain.ts';
import type { Taker } from '../drift/model.ts';
import type { ObjectPair } from '../drift/pairs.ts';
import { type Application, appliedResources, renderAll } from '../fleet/model.ts';
import { placeOf } from '../yaml/origin.ts';
import { withLoader } from './load.ts';
import { applicationsCalled } from './named.ts';

/** Renders only the Applications of that name, and lends what they tell of each object. */
export function withApplication<T>(
  name: string,
  options: Options,
  use: (inGit: (pair: ObjectPair) => InGit | undefined) => Promise<T>,
): Promise<T> {
  return withLoader(options, async (loader) => {
    const fleet = await loader.head(true);
    const applications = await renderAll(applicationsCalled(name, fleet.applications));
    return use((pair) => likeliest(applications, pair));
  });
}

/** One name can occur in several roots. The one whose manifest is most like the target is taken. */
function likeliest(applications: readonly Application[], { target = {}, ...id }: ObjectPair): InGit | undefined {
  const candidates = applications.map((application) => {
    const manifest = appliedResources(application).find(
      ({ group, kind, name, namespace }) =>
        group === id.group && kind === id.kind && name === id.name && (namespace === id.namespace || !id.namespace),
    );
    const distance = manifest ? changedFields(manifest.value, target).length : Number.MAX_SAFE_INTEGER;
    return { application, manifest, distance };
  });
  const [best] = candidates.sort((a, b) => a.distance - b.distance);
  return best && { taker: takerOf(best.application), manifest: best.manifest };
}

function takerOf(application: Application): Taker {
  return {
    owner: ownerOf(application),
    isSet: application.set !== undefined,
    place: placeOf(application.origin, 'spec', 'ignoreDifferences'),
    reach: application.set?.applications.length ?? 1,
    respectsRules: hasSyncOption(application.value, respect),
  };
}
