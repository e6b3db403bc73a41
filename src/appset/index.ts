export { literalTemplate } from './application.ts';
export { expand } from './expand.ts';
export type { Expansion, Generated, RegisteredCluster } from './model.ts';
