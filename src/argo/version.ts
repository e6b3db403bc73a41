import { compareVersions } from '../text.ts';

/** Whether the Argo CD of the `argocdVersion` setting has what came with `since`. Without the setting it is the newest. */
export function isAtLeast(setting: string | undefined, since: string): boolean {
  return setting === undefined || compareVersions(setting, since) >= 0;
}
