import { dropsServerConfig } from '../../argo/cm/chart-values.ts';
import type { Match } from '../../findings/match.ts';
import type { Fleet } from '../../fleet/model.ts';
import { type Located, placeOf } from '../../yaml/origin.ts';
import { objectAt } from '../../yaml/value.ts';

/** Ignore rules that an upgrade of the argo-cd chart left behind in `server.config`. */
export function retiredIgnoreRules({ argoCdChartValues }: Fleet): Match[] {
  return argoCdChartValues
    .filter(({ version }) => dropsServerConfig(version))
    .flatMap(({ layers, version }) => layers.flatMap((layer) => matchesIn(layer, version)));
}

function matchesIn({ value, origin }: Located, version: string): Match[] {
  return Object.entries(objectAt(value, 'server', 'config'))
    .filter((entry) => /ignoreDifferences|ignoreResourceUpdates\b/.test(JSON.stringify(entry)))
    .map(([key]) => ({
      place: placeOf(origin, 'server', 'config', key),
      identity: ['server.config', key],
      message: `The argo-cd chart ${version} does not read server.config, so ${key} never reaches argocd-cm. Nothing is ignored.`,
      help: 'Move it to configs.cm, which replaced server.config in version 6 of the chart.',
    }));
}
