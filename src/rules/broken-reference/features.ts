import { broughtResources, type ResourceEdit } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../../cluster/lookup.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import { editedPaths } from '../../diff/hunks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { isSetAnywhere, isSetIn } from '../../fleet/files/settings.ts';
import type { Feature } from '../../kube/controllers/controller.ts';
import { controllers } from '../../kube/controllers/index.ts';
import { parseKind } from '../../kube/controllers/reading.ts';
import { describeResource } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';

const features = controllers.flatMap((controller) => controller.features ?? []);

/** A resource needs a feature that its controller has off. The change brings the need, or takes the setting away. */
export async function* switchedOffFeatures(diff: FleetDiff, edits: readonly ResourceEdit[]): AsyncGenerator<Match> {
  const brought = broughtResources(diff, edits).map(({ applications, after }) => deployedBy(applications.after, after));
  for (const feature of features) {
    const users = [...brought, ...(await besideLostSetting(diff, feature))].flatMap((user) => {
      const { group, kind } = user.resource;
      const asked = feature.kinds.includes(`${group}/${kind}`) && feature.askedBy(user.resource);
      return asked ? { ...user, path: asked.path, name: asked.name ?? '' } : [];
    });
    for (const [{ application, resource, path, name }] of groupBy(users, (user) => user.name)) {
      if (isSetAnywhere(diff.head, feature.setting(name))) continue;
      const isLost = isSetAnywhere(diff.base, feature.setting(name));
      if (!isLost && !(await isNewNeed(diff, feature, deployedBy(application, resource), name))) continue;
      yield {
        place: placeOf(resource.origin, ...path),
        identity: [named(`${resource.kind} ${resource.name}`), 'feature', path.join('.')],
        message: `${describeResource(resource)} ${feature.use(name)}, but ${isLost ? 'after this change ' : ''}nothing in Git ${feature.lack}`,
        help: `${feature.help} If that is set outside Git, suppress this finding.`,
        applications: [application],
        resource,
        premises: ['values', 'merge'],
      };
    }
  }
}

async function askersOn(cluster: Cluster, { kinds }: Feature): Promise<Deployed[]> {
  return (await Promise.all(kinds.map((kind) => cluster.instancesOf(parseKind(kind))))).flat();
}

/** What may ask for the feature on the clusters of the edited Applications, if an edited file no longer has the setting. */
async function besideLostSetting(diff: FleetDiff, feature: Feature): Promise<Deployed[]> {
  const setting = feature.setting('');
  const isLost = (path: string) => isSetIn(diff.base, path, setting) && !isSetIn(diff.head, path, setting);
  if (![...editedPaths(diff)].some(isLost)) return [];
  const clusters = new Set(diff.changes.flatMap(({ after }) => (after ? clusterOf(diff.head, after) : [])));
  return (await Promise.all([...clusters].map((cluster) => askersOn(cluster, feature)))).flat();
}

/** Git installs the controller. Had the base asked for the feature too, that would show it to be on in some other way. */
async function isNewNeed(diff: FleetDiff, feature: Feature, { application }: Deployed, name: string): Promise<boolean> {
  const { installedAs, askedBy } = feature;
  const head = clusterOf(diff.head, application);
  const installers = await Promise.all((installedAs ?? []).map((each) => head.installersOf(each)));
  if (installedAs && installers.flat().length === 0) return false;
  const earlier = await askersOn(clusterOn(diff, 'before', application), feature);
  return !earlier.map(({ resource }) => askedBy(resource)).some((asked) => asked && (asked.name ?? '') === name);
}
