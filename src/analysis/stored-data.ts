import { matchGlob } from '../argo/glob.ts';
import type { Resource } from '../kube/resource.ts';
import { listAt, stringAt } from '../yaml/value.ts';

/** Storage itself, and the objects for which an operator runs a database, a queue or a store. */
const stateful = new Set([
  '/Namespace',
  '/PersistentVolume',
  '/PersistentVolumeClaim',
  'acid.zalan.do/postgresql',
  'cassandra.datastax.com/CassandraDatacenter',
  'ceph.rook.io/CephCluster',
  'clickhouse.altinity.com/ClickHouseInstallation',
  'crdb.cockroachlabs.com/CrdbCluster',
  'elasticsearch.k8s.elastic.co/Elasticsearch',
  'k8s.mariadb.com/MariaDB',
  'k8ssandra.io/K8ssandraCluster',
  'kafka.strimzi.io/Kafka',
  'kafka.strimzi.io/KafkaTopic',
  'mongodbcommunity.mongodb.com/MongoDBCommunity',
  'mysql.oracle.com/InnoDBCluster',
  'opensearch.opster.io/OpenSearchCluster',
  'pgv2.percona.com/PerconaPGCluster',
  'pingcap.com/TidbCluster',
  'postgres-operator.crunchydata.com/PostgresCluster',
  'postgresql.cnpg.io/Cluster',
  'psmdb.percona.com/PerconaServerMongoDB',
  'pxc.percona.com/PerconaXtraDBCluster',
  'rabbitmq.com/RabbitmqCluster',
  'rds.services.k8s.aws/DBCluster',
  'rds.services.k8s.aws/DBInstance',
  'scylla.scylladb.com/ScyllaCluster',
  'sql.cnrm.cloud.google.com/SQLInstance',
  'stackgres.io/SGCluster',
]);

/** `protect` holds patterns of the form `group/Kind`; one without a group means the core group. */
export function holdsData(resource: Resource, protect: readonly string[]): boolean {
  const { group, kind } = resource;
  const isProtected = (pattern: string) => {
    const [kinds = '', groups = ''] = pattern.split('/').reverse();
    return matchGlob(kinds, kind) && matchGlob(groups, group);
  };
  return stateful.has(`${group}/${kind}`) || deletesItsClaims(resource) || protect.some(isProtected);
}

export function isOperated({ group, kind }: Resource): boolean {
  return group !== '' && stateful.has(`${group}/${kind}`);
}

/** By default a StatefulSet's claims outlive it. */
export function deletesItsClaims({ group, kind, value }: Resource): boolean {
  return (
    `${group}/${kind}` === 'apps/StatefulSet' &&
    listAt(value, 'spec', 'volumeClaimTemplates').length > 0 &&
    stringAt(value, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete'
  );
}
