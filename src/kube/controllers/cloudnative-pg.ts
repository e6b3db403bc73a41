import { at, type Json, type JsonObject, type KeyPath, listAt, objectAt, stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, KindFacts, NameField, Placed } from './controller.ts';
import { ownName, pathsLike } from './reading.ts';

const ofCluster: KindFacts = {
  names: [{ use: 'database', at: 'spec.cluster.name', kinds: ['postgresql.cnpg.io/Cluster'] }],
};

export const cloudNativePg: Controller = {
  kinds: {
    'postgresql.cnpg.io/Cluster': {
      holdsData: true,
      scalePath: ['spec', 'instances'],
      serviceSuffixes: ['-rw', '-ro', '-r'],
      names: [
        {
          use: 'setting',
          at: 'spec.plugins.*.parameters.barmanObjectName',
          kinds: ['barmancloud.cnpg.io/ObjectStore'],
        },
        ...['spec.managed.roles.*.passwordSecret.name', 'spec.bootstrap.initdb.secret.name'].map(
          (path): NameField => ({ use: 'setting', at: path, kinds: ['/Secret'], needsKey: 'username' }),
        ),
        { use: 'storage', at: 'spec.storage.storageClass', kinds: ['storage.k8s.io/StorageClass'] },
      ],
      flaws,
      defines,
    },
    'postgresql.cnpg.io/Database': ofCluster,
    'postgresql.cnpg.io/ScheduledBackup': ofCluster,
  },
};

const refused = 'The operator refuses that, so the sync fails.';

function flaws({ value }: Placed, before?: Placed): Flaw[] {
  const methods = ['initdb', 'recovery', 'pg_basebackup'].filter((each) => at(value, 'spec', 'bootstrap', each));
  const parameters = ['spec', 'postgresql', 'parameters'];
  return [
    // Once it runs, people turn its backups on again.
    ...(before && !archivesOf(before.value)[0] ? [] : reusedArchive(value)),
    ...methods.slice(1).map((method) => ({
      path: ['spec', 'bootstrap', method],
      problem: `has the bootstrap methods ${methods.join(' and ')}. ${refused}`,
      help: 'Keep one. A patch removes the other by setting it to null.',
    })),
    ...Object.keys(objectAt(value, ...parameters))
      .filter((key) => key === 'shared_preload_libraries')
      .map((key) => ({
        path: [...parameters, key],
        problem: `sets ${key} among its parameters. ${refused}`,
        help: `List the libraries in spec.postgresql.${key}.`,
      })),
  ];
}

function archivesOf(cluster: JsonObject): KeyPath[] {
  return ['spec.backup.barmanObjectStore', 'spec.plugins.*.parameters'].flatMap((each) => pathsLike(cluster, each));
}

/** A cluster that is recovered from an archive must write to an empty one. Each is kept under a `serverName`. */
function reusedArchive(value: JsonObject): Flaw[] {
  const source = stringAt(value, 'spec', 'bootstrap', 'recovery', 'source');
  const origin = listAt(value, 'spec', 'externalClusters').find((each) => stringAt(each, 'name') === source);
  const archiveOf = (store: Json | undefined, name: string) =>
    store &&
    [
      ...['endpointURL', 'destinationPath', 'barmanObjectName'].map((key) => stringAt(store, key)),
      stringAt(store, 'serverName') || name,
    ].join();
  const read = archiveOf(at(origin, 'barmanObjectStore') ?? at(origin, 'plugin', 'parameters'), source);
  const path = archivesOf(value).find(
    (each) => read && archiveOf(at(value, ...each), stringAt(value, ...ownName)) === read,
  );
  if (!path || at(value, 'metadata', 'annotations', 'cnpg.io/skipEmptyWalArchiveCheck') === 'enabled') return [];
  return [
    {
      path,
      problem:
        'writes its backups to the archive that it is recovered from. The operator will not create it, as that archive is not empty.',
      help: 'Give its backups another serverName.',
      isOfWhole: true,
    },
  ];
}

function defines(value: JsonObject) {
  const method = Object.keys(objectAt(value, 'spec', 'bootstrap'))[0] ?? 'initdb';
  const path = ['spec', 'bootstrap', method, 'database'];
  return [stringAt(value, ...path) || 'app', 'postgres'].map((name) => ({ noun: 'database', name, path }));
}
