import type { Application, Source } from '../../fleet/model.ts';

export interface HelmSource {
  application: Application;
  source: Source;
}

export function helmSources(applications: readonly Application[]): HelmSource[] {
  return applications.flatMap((application) =>
    application.sources.flatMap((source) => (source.tool === 'helm' ? [{ application, source }] : [])),
  );
}
