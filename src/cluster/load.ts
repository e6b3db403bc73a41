import { configuresArgoCd } from '../fleet/follow/argo-sources.ts';
import { type FleetInput, followFleet } from '../fleet/index.ts';
import { type Fleet, renderAll } from '../fleet/model.ts';
import { lineageOf } from '../fleet/offered-apis.ts';
import type { Resource } from '../kube/resource.ts';
import { mostApiRounds, Renders } from './renders.ts';

const rendersByList = new WeakMap<Fleet['declared'], Renders>();

export function rendersOf({ declared }: Fleet): Renders {
  const renders = rendersByList.get(declared);
  if (!renders) throw new Error('This fleet was not made by loadFleet');
  return renders;
}

/** Finds every Application of a repository, and makes each ready to be rendered for its cluster. */
export async function loadFleet(input: FleetInput): Promise<Fleet> {
  const offered = new Map<string, readonly string[]>();
  for (let round = 0; ; round++) {
    const fleet = await followFleet(input, offered);
    const renders = new Renders(fleet, input.renderer, offered);
    rendersByList.set(fleet.declared, renders);
    for (const application of fleet.declared) Object.assign(application, { rendered: () => renders.of(application) });
    const followedWith = fleet.followed.map(({ resources }) => resources);
    await renderAll(input.onDemand ? fleet.followed : fleet.declared);
    // A chart may render an Application or a cluster Secret only if the cluster has some API, and the APIs are known
    // only now. If that changed what a chart gave, load the fleet again with those APIs.
    const misled = fleet.followed.filter(
      ({ resources }, index) => !configureAlike(resources, followedWith[index] ?? []),
    );
    if (misled.length === 0 || round === mostApiRounds) return fleet;
    for (const application of misled) offered.set(lineageOf(application), await renders.apisOf(application));
  }
}

function configureAlike(one: readonly Resource[], other: readonly Resource[]): boolean {
  if (one === other) return true;
  const [these = [], those = []] = [one, other].map((resources) => resources.filter(configuresArgoCd));
  return these.length === those.length && these.every(({ value }, index) => value === those[index]?.value);
}
