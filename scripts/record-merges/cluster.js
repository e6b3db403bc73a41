// The cluster, through `kubectl proxy`: calls, a watched copy of some kinds, and a stand-in for the missing nodes.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { argo, claim, keyOf } from './resources.js';

/** The scenario is of no use as a recording. */
export class Spoiled extends Error {}

/** Only a scenario that is stuck waits this long. */
const patienceMs = 240_000;

const watched = {
  Application: argo,
  Namespace: 'v1',
  [claim]: 'v1',
  ReplicaSet: 'apps/v1',
  StatefulSet: 'apps/v1',
  Job: 'batch/v1',
};

function pathOf({ apiVersion, kind, metadata: { namespace, name } = {} }) {
  const plural = kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's');
  const steps = [
    apiVersion === 'v1' ? 'api' : 'apis',
    apiVersion,
    namespace && `namespaces/${namespace}`,
    plural,
    name,
  ];
  return `/${steps.filter(Boolean).join('/')}`;
}

/** The patch by which a cluster with nodes would bind or release a claim, make pods ready or complete a Job. */
export function workFor({ kind, metadata, spec, status }) {
  if (kind === claim && metadata.deletionTimestamp) {
    const finalizers = metadata.finalizers?.filter((each) => each !== 'kubernetes.io/pvc-protection');
    return finalizers?.length === metadata.finalizers?.length ? undefined : { metadata: { finalizers } };
  }
  if (kind === claim && !spec.volumeName) return { spec: { volumeName: `pvc-${metadata.uid}` } };
  if (kind === claim && status.phase !== 'Bound')
    return { status: { phase: 'Bound', capacity: spec.resources.requests } };
  if (['ReplicaSet', 'StatefulSet'].includes(kind) && status.observedGeneration !== metadata.generation) {
    const { replicas } = spec;
    const updated = kind === 'StatefulSet' && { updatedReplicas: replicas };
    const ready = { replicas, readyReplicas: replicas, availableReplicas: replicas, ...updated };
    return { status: { observedGeneration: metadata.generation, ...ready } };
  }
  if (kind === 'Job' && !status.completionTime) {
    const time = metadata.creationTimestamp;
    const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({ type, status: 'True' }));
    return { status: { startTime: time, completionTime: time, succeeded: 1, conditions } };
  }
  return undefined;
}

export async function connect() {
  const folder = mkdtempSync(join(tmpdir(), 'record-merges-'));
  const socketPath = join(folder, 'socket');
  const proxy = spawn('kubectl', ['proxy', `--unix-socket=${socketPath}`], { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => {
    proxy.kill();
    rmSync(folder, { recursive: true });
  });
  await once(proxy.stdout, 'data');

  async function send(method, path, body) {
    const headers = { 'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json' };
    const sent = request({ socketPath, method, path, headers, agent: false });
    return (await once(sent.end(body && JSON.stringify(body)), 'response'))[0];
  }

  /** Gives nothing if the object is absent, or is there already, or has just changed. */
  async function call(method, path, body) {
    const response = await send(method, path, body);
    const reply = await text(response);
    if ([404, 409].includes(response.statusCode)) return undefined;
    if (response.statusCode >= 300) throw new Spoiled(`${method} ${path}: ${reply}`);
    return JSON.parse(reply);
  }

  const patch = (object, body) => call('PATCH', pathOf(object) + (body.status ? '/status' : ''), body);
  const objects = new Map();
  const events = new EventEmitter().setMaxListeners(0);

  async function watch(kind, apiVersion) {
    const input = await send(
      'GET',
      `${pathOf({ apiVersion, kind })}?watch=true&resourceVersion=0&timeoutSeconds=86400`,
    );
    for await (const line of createInterface({ input })) {
      const { type, object } = JSON.parse(line);
      if (type === 'ERROR') throw new Error(object.message);
      if (type === 'DELETED') objects.delete(keyOf(object));
      else objects.set(keyOf(object), object);
      events.emit('change', object);
      const work = type !== 'DELETED' && workFor(object);
      if (!work) continue;
      const metadata = { ...work.metadata, resourceVersion: object.metadata.resourceVersion };
      await patch(object, { ...work, metadata }).catch((error) => console.error(error.message));
    }
    throw new Error(`The watch of ${kind} has ended.`);
  }
  for (const [kind, apiVersion] of Object.entries(watched)) void watch(kind, apiVersion);

  return {
    events,
    patch,
    get: (object) => call('GET', pathOf(object)),
    create: (object) => call('POST', pathOf({ ...object, metadata: { namespace: object.metadata.namespace } }), object),
    remove: (object) => call('DELETE', pathOf(object)),
    /** The watched objects that have this word in their namespace or name. */
    named: (word) => [...objects].filter(([key]) => key.includes(word)).map(([, object]) => object),
    async until(what, holds) {
      const signal = AbortSignal.timeout(patienceMs);
      while (!holds()) {
        await once(events, 'change', { signal }).catch(() => {
          throw new Spoiled(`gave up waiting until ${what}`);
        });
      }
    },
  };
}
