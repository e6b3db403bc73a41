import type { Controller, KindFacts } from './controller.ts';

const store = { holdsData: true } as const;
const ofCluster: KindFacts = {
  names: [{ use: 'database', at: 'spec.cluster.name', kinds: ['postgresql.cnpg.io/Cluster'] }],
};

/** Operators that run a database, a queue or a store. */
export const databases: Controller = {
  common: { 'kafka.strimzi.io': 'Kafka KafkaNodePool KafkaTopic KafkaUser' },
  kinds: {
    'acid.zalan.do/postgresql': store,
    'cassandra.datastax.com/CassandraDatacenter': store,
    'ceph.rook.io/CephCluster': store,
    'clickhouse.altinity.com/ClickHouseInstallation': store,
    'crdb.cockroachlabs.com/CrdbCluster': store,
    'elasticsearch.k8s.elastic.co/Elasticsearch': store,
    'k8s.mariadb.com/MariaDB': store,
    'k8ssandra.io/K8ssandraCluster': store,
    'kafka.strimzi.io/Kafka': store,
    'kafka.strimzi.io/KafkaTopic': store,
    'mongodbcommunity.mongodb.com/MongoDBCommunity': store,
    'mysql.oracle.com/InnoDBCluster': store,
    'opensearch.opster.io/OpenSearchCluster': store,
    'pgv2.percona.com/PerconaPGCluster': store,
    'pingcap.com/TidbCluster': store,
    'postgres-operator.crunchydata.com/PostgresCluster': store,
    'postgresql.cnpg.io/Cluster': { ...store, scalePath: ['spec', 'instances'] },
    'postgresql.cnpg.io/Database': ofCluster,
    'postgresql.cnpg.io/ScheduledBackup': ofCluster,
    'psmdb.percona.com/PerconaServerMongoDB': store,
    'pxc.percona.com/PerconaXtraDBCluster': store,
    'rabbitmq.com/RabbitmqCluster': store,
    'rds.services.k8s.aws/DBCluster': store,
    'rds.services.k8s.aws/DBInstance': store,
    'scylla.scylladb.com/ScyllaCluster': store,
    'sql.cnrm.cloud.google.com/SQLInstance': store,
    'stackgres.io/SGCluster': store,
  },
};
