import { dropsServerConfig } from '../../argo/cm/chart-values.ts';
import type { Match } from '../../findings/rule.ts';
import { chartValues } from '../../fleet/chart-values.ts';
import type { Fleet } from '../../fleet/model.ts';
import { type Located, placeOf } from '../../yaml/origin.ts';
import { objectAt } from '../../yaml/value.ts';

/** Ignore rules that an upgrade of the argo-cd chart left behind in `server.config`. */
export function retiredRules({ repo, applications }: Fleet): Match[] {
  return applications
    .flatMap(({ sources }) => sources.filter(({ tool }) => tool === 'helm' || tool === 'kustomize'))
    .flatMap((source) => chartValues(repo, source, source, 'argo-cd'))
    .filter(({ version }) => dropsServerConfig(version))
    .flatMap(({ layers, version }) => layers.flatMap((layer) => rulesIn(layer, version)));
}

function rulesIn({ value, origin }: Located, version: string): Match[] {
  return Object.entries(objectAt(value, 'server', 'config'))
    .filter((entry) => /ignoreDifferences|ignoreResourceUpdates\b/.test(JSON.stringify(entry)))
    .map(([key]) => ({
      place: placeOf(origin, 'server', 'config', key),
      identity: ['server.config', key],
      message: `The argo-cd chart ${version} does not read server.config, so ${key} never reaches argocd-cm. Nothing is ignored.`,
      help: 'Move it to configs.cm, which replaced server.config in version 6 of the chart.',
    }));
}
