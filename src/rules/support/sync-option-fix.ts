import type { Application } from '../../fleet/model.ts';
import { addSyncOption } from './fixes.ts';
import type { Fix } from './rule.ts';

export function syncOptionFix(application: Application, option: string): Fix | undefined {
  const edits = addSyncOption(application, option);
  return edits && { description: `add ${option}`, edits };
}
