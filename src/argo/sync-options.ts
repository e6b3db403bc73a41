export const syncOptionsAnnotation = 'argocd.argoproj.io/sync-options';
export const compareOptions = 'argocd.argoproj.io/compare-options';

/** Taking Replace=true or Force=true out of Git starts no sync, and the next sync still obeys the live object's annotation. */
export const fromLiveObject = `from the live object too, with kubectl annotate KIND NAME ${syncOptionsAnnotation}-`;

/** Where an option can stand: in an Application's `syncOptions`, or in the annotation on a resource. */
export type OptionSite = 'application' | 'annotation';

/** For each option that does something, the first version that honours it at each site. */
export const syncOptions: ReadonlyMap<string, Partial<Record<OptionSite, string>>> = new Map(
  Object.entries({
    'CreateNamespace=true': { application: '1.7' },
    'RespectIgnoreDifferences=true': { application: '2.3' },
    'ApplyOutOfSyncOnly=true': { application: '2.0' },
    'FailOnSharedResource=true': { application: '2.2' },
    'PrunePropagationPolicy=background': { application: '2.0' },
    'PrunePropagationPolicy=foreground': { application: '2.0' },
    'PrunePropagationPolicy=orphan': { application: '2.0' },
    'PruneLast=true': { application: '2.0', annotation: '2.0' },
    'Validate=false': { application: '1.0', annotation: '1.2' },
    'SkipDryRunOnMissingResource=true': { application: '3.1', annotation: '1.6' },
    'Replace=true': { application: '2.0', annotation: '2.0' },
    'Force=true': { annotation: '2.12' },
    'ServerSideApply=true': { application: '2.5', annotation: '2.5' },
    'ServerSideApply=false': { application: '1.0', annotation: '2.14' },
    'ClientSideApplyMigration=false': { application: '3.1' },
    'Prune=false': { application: '3.4', annotation: '1.1' },
    'Prune=confirm': { application: '3.4', annotation: '2.14' },
    'Delete=false': { application: '3.4', annotation: '2.7' },
    'Delete=confirm': { application: '3.4', annotation: '2.14' },
  }),
);

/** The opposite of a switch: it says what Argo CD does anyway, however it is spelt. */
export function restatesDefault(option: string): boolean {
  const opposite = squeeze(option).replace(/=(true|false)$/, (_, value) => (value === 'true' ? '=false' : '=true'));
  return opposite !== squeeze(option) && respelt(opposite) !== undefined && respelt(option) === undefined;
}

/** The option that differs from this text only in case, spaces and quotes. */
export function respelt(text: string): string | undefined {
  return [...syncOptions.keys()].find((option) => squeeze(option) === squeeze(text));
}

function squeeze(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s"']/g, '')
    .replace(':', '=');
}
