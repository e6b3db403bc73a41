export { literalTemplate } from './application.ts';
export { expand } from './expand.ts';
export type { Cluster, Expansion, Generated } from './model.ts';
