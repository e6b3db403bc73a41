import { at } from '../../yaml/value.ts';
import type { Controller, KindFacts } from './controller.ts';

const store = { holdsData: true } as const;
const servedAs = (...serviceSuffixes: string[]): KindFacts => ({ ...store, serviceSuffixes });

/** Operators that run a database, a queue or a store. */
export const databases: Controller = {
  common: { 'kafka.strimzi.io': 'Kafka KafkaNodePool KafkaTopic KafkaUser' },
  kinds: {
    'acid.zalan.do/postgresql': servedAs('', '-repl', '-config', '-pooler', '-pooler-repl'),
    'cassandra.datastax.com/CassandraDatacenter': store,
    'ceph.rook.io/CephCluster': store,
    'clickhouse.altinity.com/ClickHouseInstallation': store,
    'crdb.cockroachlabs.com/CrdbCluster': store,
    'elasticsearch.k8s.elastic.co/Elasticsearch': {
      ...servedAs('-es-http', '-es-transport'),
      keepsClaims: (value) => at(value, 'spec', 'volumeClaimDeletePolicy') === 'DeleteOnScaledownOnly',
    },
    'k8s.mariadb.com/MariaDB': servedAs('', '-internal', '-primary', '-secondary'),
    'k8ssandra.io/K8ssandraCluster': store,
    'kafka.strimzi.io/Kafka': servedAs('-kafka-bootstrap', '-kafka-brokers'),
    'kafka.strimzi.io/KafkaTopic': store,
    'mongodbcommunity.mongodb.com/MongoDBCommunity': store,
    'mysql.oracle.com/InnoDBCluster': store,
    'opensearch.opster.io/OpenSearchCluster': store,
    'pgv2.percona.com/PerconaPGCluster': store,
    'pingcap.com/TidbCluster': store,
    'postgres-operator.crunchydata.com/PostgresCluster': store,
    'psmdb.percona.com/PerconaServerMongoDB': store,
    'pxc.percona.com/PerconaXtraDBCluster': store,
    'rabbitmq.com/RabbitmqCluster': servedAs('', '-nodes'),
    'rds.services.k8s.aws/DBCluster': store,
    'rds.services.k8s.aws/DBInstance': store,
    'scylla.scylladb.com/ScyllaCluster': store,
    'sql.cnrm.cloud.google.com/SQLInstance': store,
    'stackgres.io/SGCluster': store,
  },
};
