export { literalTemplate } from './application.ts';
export { clusterOf } from './clusters.ts';
export { expand } from './expand.ts';
export type { Cluster, Expansion, Generated } from './model.ts';
