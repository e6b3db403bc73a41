import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import type { PlannedApplication } from '../../fleet/model.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at } from '../../yaml/value.ts';

export const respect = 'RespectIgnoreDifferences=true';

/** Certainly lacks the option: none of its sync options is unknown. */
export function lacksRespect({ value }: PlannedApplication): boolean {
  return !hasSyncOption(value, respect) && !hasUnknown(at(value, ...syncOptionsPath));
}
