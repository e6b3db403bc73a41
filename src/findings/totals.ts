import { type Fleet, isRendered, isStandIn, type PlannedApplication } from '../fleet/model.ts';
import type { Finding } from './finding.ts';

/** Stand-ins and their sources are left out; findings are counted whether new or not. */
export interface Summary {
  applications: number;
  sources: number;
  rendered: number;
  errors: number;
  warnings: number;
  notices: number;
  suppressed: number;
}

/** How much of the fleet the verdict rests on. It counts every source of every Application, stand-ins too. */
export interface Coverage {
  standIns: number;
  sources: number;
  /** In full. */
  rendered: number;
  /** Those of the rendered ones that rest on an assumption. */
  assumed: number;
}

export function totalsOf(fleet: Fleet, findings: readonly Finding[], suppressed: number): Summary {
  const applications = fleet.applications.filter((application) => !isStandIn(application));
  const { sources, rendered } = coverageOf(applications);
  const count = (wanted: string) => findings.filter(({ severity }) => severity === wanted).length;
  return {
    applications: applications.length,
    sources,
    rendered,
    errors: count('error'),
    warnings: count('warning'),
    notices: count('notice'),
    suppressed,
  };
}

export function coverageOf(applications: readonly PlannedApplication[]): Coverage {
  const sources = applications
    .filter(isRendered)
    .flatMap((application) => application.sources)
    .filter(({ tool }) => tool !== 'none');
  const rendered = sources.filter(({ problems }) => problems.length === 0);
  return {
    standIns: applications.filter(isStandIn).length,
    sources: sources.length,
    rendered: rendered.length,
    assumed: rendered.filter(({ assumptions }) => assumptions.length > 0).length,
  };
}
