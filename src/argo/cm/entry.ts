import type { Origin } from '../../yaml/origin.ts';

/** One key of argocd-cm's `data`. Its origin is that of the value, and paths go on into the YAML that it holds. */
export interface CmEntry {
  key: string;
  value: string;
  origin: Origin;
}
