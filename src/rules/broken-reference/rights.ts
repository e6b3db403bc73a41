import { isUnsettled } from '../../analysis/unsettled.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import { allows, requestsOf } from '../../kube/kubectl.ts';
import type { Reference } from '../../kube/reference.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource, type ResourceId } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import type { Fit, Mismatch } from './mismatch.ts';

/** A pod runs a command of kubectl that none of the roles of its account allows. */
export const rights: Fit = {
  async usersOf(cluster, resource) {
    if (!/^(Cluster)?Role$/.test(resource.kind)) return [];
    const bindings = await cluster.referencesTo(resource);
    const accounts = bindings.flatMap((each) => targetsOf(each.resource, 'subject'));
    return (await Promise.all(accounts.map((account) => cluster.referencesTo(account)))).flat();
  },
  async mismatchesOf(cluster, { resource }) {
    const [account] = targetsOf(resource, 'account');
    const requests = account ? requestsOf(resource.value) : [];
    const roles = account && requests.length > 0 ? await rolesOf(cluster, account) : [];
    const [first] = roles;
    if (!first) return [];
    const refused = requests.filter((request) => !roles.some((role) => allows(role.resource.value, request)));
    if (refused.length === 0 || (await bindsAllAccounts(cluster))) return [];
    return groupBy(refused, ({ command, resource }) => `${command} ${resource}`).map(
      ([{ command, verbs, resource: type, path }]): Mismatch => ({
        key: `${command} ${type}`,
        message: `${describeResource(resource)} runs ${command}, but no role of its ServiceAccount may ${verbs.join(' or ')} ${type}. The command will be refused.`,
        help: `Add that to ${describeResource(first.resource)}.`,
        path,
        other: { ...first, path: ['rules'] },
      }),
    );
  },
};

function targetsOf(resource: Resource, use: Reference['use']): ResourceId[] {
  return referencesOf(resource).flatMap((each) => (each.use === use ? each.target : []));
}

/** None unless Git has the account, and spells out each role that is bound to it. */
async function rolesOf(cluster: Cluster, account: ResourceId): Promise<Deployed[]> {
  if ((await cluster.holdersOf(account)).length === 0) return [];
  const bound = (await cluster.referencesTo(account)).flatMap((each) => targetsOf(each.resource, 'role'));
  const roles = await Promise.all(bound.map((role) => cluster.holdersOf(role)));
  const isSpelt = ({ resource: { value } }: Deployed) => !value.aggregationRule && !isUnsettled(value.rules ?? null);
  return roles.every((holders) => holders.length > 0 && holders.every(isSpelt)) ? roles.flat() : [];
}

/** A role is bound to a group that accounts are in. Which ones is not worked out. */
async function bindsAllAccounts(cluster: Cluster): Promise<boolean> {
  const kinds = ['RoleBinding', 'ClusterRoleBinding'].map((kind) => ({ group: 'rbac.authorization.k8s.io', kind }));
  const bindings = (await Promise.all(kinds.map((kind) => cluster.instancesOf(kind)))).flat();
  return bindings.some(({ resource }) => JSON.stringify(resource.value).includes('"system:serviceaccount'));
}
