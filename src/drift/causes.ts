import type { FieldChange } from '../diff/model.ts';
import { type Comparison, isTracking } from './comparison.ts';
import { argoCdManager } from './managers.ts';
import type { Cause } from './model.ts';

/** Why a field differs, when the two sides show it. */
export async function causeOf(
  _comparison: Comparison,
  field: FieldChange,
  manager?: string,
): Promise<Cause | undefined> {
  if (field.type === 'reordered')
    return { cause: 'The cluster has these items in another order.', edit: "Write them in the cluster's order." };
  if (isTracking(field)) {
    return {
      cause:
        'Argo CD tracks this object under another Application, or under none. If two deploy it, remove it from one.',
    };
  }
  if (manager?.startsWith('kubectl'))
    return { cause: 'It was set with kubectl. A sync undoes that; to keep it, write it in Git.' };
  if (manager === argoCdManager && field.type === 'changed')
    return { cause: 'The live value came with a sync: Git has changed since, or an admission webhook rewrote it.' };
  return undefined;
}
