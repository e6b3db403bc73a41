import { at, type JsonObject, objectAt, stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, KindFacts, Placed } from './controller.ts';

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

function flaws({ value }: Placed): Flaw[] {
  const methods = ['initdb', 'recovery', 'pg_basebackup'].filter((each) => at(value, 'spec', 'bootstrap', each));
  const parameters = ['spec', 'postgresql', 'parameters'];
  return [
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

function defines(value: JsonObject) {
  const method = Object.keys(objectAt(value, 'spec', 'bootstrap'))[0] ?? 'initdb';
  const path = ['spec', 'bootstrap', method, 'database'];
  return [stringAt(value, ...path) || 'app', 'postgres'].map((name) => ({ noun: 'database', name, path }));
}
