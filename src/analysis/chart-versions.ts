import { posix } from 'node:path';
import type { Pair } from '../diff/model.ts';
import type { VersionChange } from '../diff/printable.ts';
import type { Application } from '../fleet/model.ts';
import type { Chart } from '../render/helm/model.ts';
import { stringAt } from '../yaml/value.ts';

/** The first chart of the Application that goes to another version. */
export function chartUpgradeIn({ before, after }: Pair<Application>): VersionChange | undefined {
  return after.sources
    .map(({ chart }, index) => {
      const old = before.sources[index]?.chart;
      return old && chart && chartUpgrade({ before: old.chart, after: chart.chart });
    })
    .find(Boolean);
}

/** A dependency comes before the chart around it. With a `key` of the values, only the dependency of that name does. */
export function chartUpgrade({ before, after }: Pair<Chart>, key?: string): VersionChange | undefined {
  for (const inner of after.subcharts.filter(({ names }) => key === undefined || names.includes(key))) {
    const old = before.subcharts.find(({ names }) => names[0] === inner.names[0]);
    const upgrade = old && chartUpgrade({ before: old, after: inner });
    if (upgrade) return upgrade;
  }
  const [[name], was, is] = [after.names, versionOf(before), versionOf(after)];
  return name && name === before.names[0] && was && is && was !== is ? { name, before: was, after: is } : undefined;
}

function versionOf({ tree, directory }: Chart): string {
  return stringAt(tree.repo.documents(posix.join(directory, 'Chart.yaml'))[0]?.value, 'version');
}
