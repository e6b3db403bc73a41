// Plays one merge on the cluster, and says what became of its Applications and objects.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Spoiled, workFor } from './cluster.js';
import { root } from './files.js';
import { publish } from './git.js';
import { gitHost, manifest, word } from './resources.js';

const refreshKey = 'argocd.argoproj.io/refresh';

/** Argo CD stores a definition without its false and empty values. */
function withoutZeros(value) {
  if (typeof value !== 'object' || !value) return value || undefined;
  const entries = Object.entries(value).map(([key, each]) => [key, withoutZeros(each)]);
  const filled = entries.filter(([, each]) => each !== undefined);
  return filled.length ? Object.fromEntries(filled) : undefined;
}

const definitionsOf = (applications) =>
  Object.fromEntries(
    applications.map(({ metadata, spec }) => [metadata.name, withoutZeros([spec, metadata.finalizers])]),
  );
/** Self-heal repeats a sync for as long as a difference remains, which can be for ever. */
const isSyncing = ({ operation }) => operation && !(operation.sync.autoHealAttemptsCount > 1);
const hasCondition = (app, type) => app.status?.conditions?.some((each) => each.type === type);

/**
 * `order` lists folders of the repository: the Application that reads each gets to see the merge, and comes to rest,
 * before the next. `name` takes the place of the scenario's word in everything that reaches the cluster.
 */
export async function play({ cluster, caughtUp, gitFolder, gitUrl }, scenario, order, name) {
  const localize = (value) => JSON.parse(JSON.stringify(value).replaceAll(word, name).replaceAll(gitHost, gitUrl));
  const { base, head, mends } = localize(scenario);
  const repository = join(gitFolder, 'platform', `${name}.git`);
  const hasRoot = !isDeepStrictEqual(base.definitions, head.definitions);
  const all = () => cluster.named(name).filter(({ kind }) => kind === 'Application');
  const isRoot = (app) => app.spec.source.path === 'apps';
  const children = () => all().filter((app) => !isRoot(app));

  /** The last finished sync of each Application. Self-heal can start another at any time. */
  const syncs = new Map();
  const noteSync = ({ metadata, status }) => {
    if (status?.operationState?.finishedAt && !['Running', 'Terminating'].includes(status.operationState.phase)) {
      syncs.set(metadata.name, status.operationState);
    }
  };
  const listener = (object) => object.metadata.name.startsWith(name) && noteSync(object);
  const syncMarks = () => JSON.stringify([...syncs].map(([app, { startedAt }]) => [app, startedAt]));

  const busy = (object) =>
    workFor(object) ||
    (['Application', 'Namespace'].includes(object.kind) && object.metadata.deletionTimestamp) ||
    (object.kind === 'Application' &&
      (isSyncing(object) || !object.status?.sync || object.metadata.annotations?.[refreshKey]));
  const rest = () =>
    cluster.until('all is at rest', () => {
      const stuck = all().find((app) => hasCondition(app, 'DeletionError'));
      if (stuck) throw new Spoiled(`${stuck.metadata.name} cannot be deleted`);
      return !cluster.named(name).some(busy);
    });

  /** Argo CD starts the sync that a refresh calls for before it takes the annotation away. */
  async function refresh(applications) {
    if (applications.length > 0) await caughtUp();
    for (const app of applications) {
      const asked = await cluster.patch(app, { metadata: { annotations: { [refreshKey]: 'normal' } } });
      const isBehind = ({ metadata }) =>
        metadata.uid === asked?.metadata.uid &&
        Number(metadata.resourceVersion) < Number(asked.metadata.resourceVersion);
      await cluster.until('the refresh is seen', () => !all().some(isBehind));
    }
    await rest();
  }

  /** Refreshes until no more syncs start. Self-heal may never stop, so three rounds must do. */
  async function settle() {
    for (let round = 0, before; round < 3 && before !== syncMarks(); round++) {
      before = syncMarks();
      await refresh(children());
    }
  }

  async function awaitDefinitions(side) {
    await rest();
    const rootSync = syncs.get(`${name}-root`);
    if (hasRoot && rootSync?.phase !== 'Succeeded') throw new Spoiled(`the root did not sync: ${rootSync?.message}`);
    const wanted = definitionsOf(side.applications);
    await cluster.until('the Applications are as defined', () => isDeepStrictEqual(definitionsOf(children()), wanted));
    await rest();
  }

  async function uids() {
    const found = new Map();
    for (const [key, object] of Object.entries(base.objects)) {
      // An edit can rename the version of a CRD.
      const live =
        (await cluster.get(object)) ??
        (object.kind === 'Widget' &&
          (await cluster.get({ ...object, apiVersion: object.apiVersion.replace(/1$/, '2') })));
      if (live && !live.metadata.deletionTimestamp) found.set(key, live.metadata.uid);
    }
    return found;
  }

  async function deployBase() {
    await publish(repository, base.files);
    const later = head.neededNamespaces.filter((each) => each !== name);
    for (const each of [...base.neededNamespaces, ...later]) await cluster.create(manifest('v1', 'Namespace', each));
    // A root that has nothing to do in the merge would only cost time.
    for (const each of hasRoot ? [localize(root)] : base.definitions) await cluster.create(each);
    await cluster.until('an Application exists', () => all().length > 0);
    await awaitDefinitions(base);
    const isSynced = ({ metadata, status }) =>
      syncs.get(metadata.name)?.phase === 'Succeeded' && (base.shares || status.sync.status === 'Synced');
    if (!children().every(isSynced)) await settle();
    const unsynced = children().find((app) => !isSynced(app));
    if (unsynced && !mends) throw new Spoiled(`the base did not sync: ${syncs.get(unsynced.metadata.name)?.message}`);
  }

  async function merge() {
    await publish(repository, head.files);
    for (const folder of order) {
      await refresh(all().filter((app) => app.spec.source.path === folder));
      if (folder === 'apps') await awaitDefinitions(head);
    }
    if (hasRoot || children().length > 1 || children()[0].status.sync.status !== 'Synced') await settle();
  }

  async function observe(uidsBefore, syncsBefore) {
    const seen = { synced: [], failed: {}, deleted: [], recreated: [], left: [], kept: [] };
    for (const { metadata, status } of children()) {
      const [sync, old] = [syncs.get(metadata.name), syncsBefore.get(metadata.name)];
      const isNew =
        sync && (sync.startedAt !== old?.startedAt || sync.syncResult?.revision !== old.syncResult?.revision);
      if (status.sync.status === 'Unknown')
        seen.failed[metadata.name] = `${status.conditions?.map((each) => each.message)}`;
      else if (isNew && sync.phase !== 'Succeeded') seen.failed[metadata.name] = sync.message;
      else if (isNew) seen.synced.push(metadata.name);
    }
    for (const [app, message] of Object.entries(seen.failed))
      seen.failed[app] = message.replace(/\/dev\/shm\/\d+/g, 'FILE').slice(0, 400);
    if (children().some((app) => hasCondition(app, 'SharedResourceWarning'))) seen.shared = true;
    const now = await uids();
    for (const [key, uid] of uidsBefore) {
      const same = key in head.objects ? 'kept' : 'left';
      seen[now.has(key) ? (now.get(key) === uid ? same : 'recreated') : 'deleted'].push(key);
    }
    return JSON.parse(JSON.stringify(seen).replaceAll(name, word).replaceAll(gitUrl, gitHost));
  }

  /** Removes what would keep the controllers busy. Deleting namespaces and CRDs too would double their work. */
  async function clear() {
    const made = Object.values({ ...base.objects, ...head.objects });
    const ofKind = (kind) => made.filter((each) => each.kind === kind);
    for (const each of [...all().filter(isRoot), ...ofKind('ApplicationSet')]) await cluster.remove(each);
    for (const app of children()) {
      await cluster.patch(app, { metadata: { finalizers: null } });
      await cluster.remove(app);
    }
    for (const each of ofKind('AppProject')) await cluster.remove(each);
    rmSync(repository, { recursive: true, force: true });
  }

  cluster.events.on('change', listener);
  try {
    await deployBase();
    const before = [await uids(), new Map(syncs)];
    await merge();
    return await observe(...before);
  } finally {
    cluster.events.off('change', listener);
    await clear();
  }
}
