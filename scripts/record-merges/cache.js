// Argo CD compares with a cache of the cluster, which lags on a busy machine. This finds out when it has caught up.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { root } from './files.js';
import { publish } from './git.js';
import { manifest, set } from './resources.js';

/**
 * Gives a function that resolves once the cache holds all that happened before the call. It makes a ConfigMap that
 * belongs to an empty Application, and waits until that lists it.
 */
export async function watchCache({ cluster, gitFolder, gitUrl }) {
  const name = `cache-${process.pid}`;
  await publish(join(gitFolder, `${name}.git`), { 'apps/.gitkeep': '' });
  const fields = { 'metadata/name': name, 'spec/source/repoURL': `${gitUrl}/${name}.git`, 'spec/syncPolicy': null };
  await cluster.create(set(structuredClone(root), fields));
  await cluster.until('the cache is loaded', () => cluster.named(name).some(({ status }) => status?.sync));

  const inTurn = pLimit(1);
  let [count, previous, waiting] = [0];
  async function mark() {
    waiting = undefined;
    const marker = manifest('v1', 'ConfigMap', `${name}-${count++}`);
    const annotations = { 'argocd.argoproj.io/tracking-id': `${name}:/ConfigMap:argocd/${marker.metadata.name}` };
    Object.assign(marker.metadata, { namespace: 'argocd', annotations });
    if (previous) await cluster.remove(previous);
    previous = await cluster.create(marker);
    const lists = ({ status }) => status.resources?.some((each) => each.name === marker.metadata.name);
    await cluster.until('the cache has caught up', () => cluster.named(name).some(lists));
  }
  return () => (waiting ??= inTurn(mark));
}
