import type { Options } from '../config/options.ts';
import { renderAll } from '../fleet/model.ts';
import type { AppsResult } from '../report/apps.ts';
import { withFleet } from './load.ts';
import { runUnadjusted } from './unadjusted.ts';

/** The rules whose errors mean that Argo CD will not create an Application as it is written. */
const refusingRules = [
  'duplicate-name',
  'generator-collision',
  'generator-error',
  'invalid-manifest',
  'limit-exceeded',
  'render-error',
];

/** Every Application, written or generated, and what keeps others from being created. */
export function apps(options: Options): Promise<AppsResult> {
  return withFleet(options, async (fleet) => {
    const { findings, unchecked } = await runUnadjusted(refusingRules, fleet);
    return {
      applications: await renderAll(fleet.applications),
      // An Application whose own source does not render is created all the same.
      errors: findings.filter(
        ({ rule, severity, applications }) =>
          severity === 'error' && (rule !== 'render-error' || applications.length === 0),
      ),
      unchecked: unchecked.filter(({ hidesApplications }) => hidesApplications),
    };
  });
}
