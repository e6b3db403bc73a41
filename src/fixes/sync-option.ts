import type { Fix } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { addSyncOption } from './edits.ts';

export function syncOptionFix(application: Application, option: string): Fix | undefined {
  const edits = addSyncOption(application, option);
  return edits && { description: `add ${option}`, edits };
}
