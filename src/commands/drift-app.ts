import { respect } from '../analysis/ignore/respect.ts';
import { ownerOf } from '../analysis/owner.ts';
import { hasSyncOption } from '../argo/application.ts';
import { clusterOf } from '../cluster/cluster.ts';
import { deployedBy } from '../cluster/lookup.ts';
import type { Options } from '../config/options.ts';
import { changedFields } from '../diff/fields.ts';
import type { InGit } from '../drift/explain.ts';
import type { Taker } from '../drift/model.ts';
import type { ObjectPair } from '../drift/pairs.ts';
import { type Application, appliedResources, type Fleet, renderAll } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { placeOf } from '../yaml/origin.ts';
import { listAt } from '../yaml/value.ts';
import { withLoader } from './load.ts';
import { applicationsCalled } from './named.ts';

export type InRepository = (pair: ObjectPair) => Promise<InGit | undefined>;

/**
 * Runs the callback with what the Applications of that name know of each object. Others are rendered only to find a
 * CRD.
 */
export function withApplication<T>(
  name: string,
  options: Options,
  use: (inGit: InRepository) => Promise<T>,
): Promise<T> {
  return withLoader(options, async (loader) => {
    const fleet = await loader.head(true);
    const applications = await renderAll(applicationsCalled(name, fleet.applications));
    return use(async (pair) => {
      const [best] = applications.map((each) => candidateOf(each, pair)).sort((a, b) => a.distance - b.distance);
      return best && inGitOf(fleet, best.application, best.manifest);
    });
  });
}

/** One name can occur in several roots. The Application whose manifest is most like the target is meant. */
function candidateOf(application: Application, { target = {}, ...id }: ObjectPair) {
  const manifest = appliedResources(application).find(
    ({ group, kind, name, namespace }) =>
      group === id.group && kind === id.kind && name === id.name && (namespace === id.namespace || !id.namespace),
  );
  const distance = manifest ? changedFields(manifest.value, target).length : Number.MAX_SAFE_INTEGER;
  return { application, manifest, distance };
}

async function inGitOf(fleet: Fleet, application: Application, manifest?: Resource): Promise<InGit> {
  const taker = takerOf(application);
  if (!manifest) return { taker };
  const [definition] = await clusterOf(fleet, application).crdsFor(deployedBy(application, manifest));
  const version = definition?.crd.versions.find(
    ({ name }) => `${manifest.group}/${name}` === manifest.value.apiVersion,
  );
  const neighbours = application.resources.filter(({ namespace }) => namespace === manifest.namespace);
  return { taker, manifest, schema: version?.schema, neighbours };
}

function takerOf(application: Application): Taker {
  return {
    owner: ownerOf(application),
    isSet: application.set !== undefined,
    place: placeOf(application.origin, 'spec', 'ignoreDifferences'),
    reach: application.set?.applications.length ?? 1,
    hasRules: listAt(application.value, 'spec', 'ignoreDifferences').length > 0,
    respectsRules: hasSyncOption(application.value, respect),
  };
}
