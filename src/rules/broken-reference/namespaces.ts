import { isDestination } from '../../analysis/declared.ts';
import type { BroughtResource } from '../../analysis/resource-edits.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { isPreinstalled, isUncreated } from '../../cluster/namespaces.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Fleet } from '../../fleet/model.ts';
import { referencesOf } from '../../kube/references.ts';
import { textsIn, valuesKind } from '../../kube/release-values.ts';
import { describeResource } from '../../kube/resource.ts';
import { at, pathsTo, stringAt } from '../../yaml/value.ts';

/** The keys under which a selector, a reference or a chart's values name a namespace. */
const namespaceKey = /^(namespaces?|matchNames|kubernetes\.io\/metadata\.name|(k8s:)?io\.kubernetes\.pod\.namespace)$/;

/** The change turns a field from a namespace that Git deploys to, to one of which Git knows nothing. */
export async function* unknownNamespaces(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  if (!before || argoKindOf(after)) return;
  const fields = after.kind === valuesKind ? textsIn(after.value, []) : textsIn(after.value.spec ?? null, ['spec']);
  // A reference to an object there is reported as that.
  const referenced = new Set(referencesOf(after).map(({ target }) => target.namespace));
  for (const { path, text } of fields) {
    const old = stringAt(before.value, ...path);
    if (old === '' || old === text || referenced.has(text) || !/^[a-z\d-]+$/.test(text)) continue;
    if (!namespaceKey.test(String(path.findLast((key) => typeof key === 'string')))) continue;
    // Vault, Nomad and others have namespaces too. That of an object stands beside its name.
    if (path.at(-1) === 'namespace' && at(after.value, ...path.slice(0, -1), 'name') === undefined) continue;
    if (pathsTo(before.value, text).length > 0) continue;
    if (!(await isKnownNamespace(diff.head, old)) || (await isKnownNamespace(diff.head, text))) continue;
    if (isPreinstalled(old) || (await clusterOf(diff.head, applications.after).inNamespace(text)).length > 0) continue;
    referenced.add(text);
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'namespace', text],
      message: `This change makes ${describeResource(after)} name the namespace ${text} in place of ${old}. Nothing in Git creates ${text} or deploys to it.`,
      help: 'Correct the name. If that namespace is made outside Git, suppress this finding.',
      applications: [applications.after],
      resource: after,
      field: { path, value: text },
      premises: ['values', 'merge'],
    };
  }
}

/** Git creates it or deploys to it, or any cluster has it. */
export async function isKnownNamespace(fleet: Fleet, name: string): Promise<boolean> {
  return isDestination(fleet, name) || !(await isUncreated(fleet, name));
}
