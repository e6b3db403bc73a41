import { type Options, UsageError } from '../config/options.ts';
import type { ApplicationRef } from '../findings/finding.ts';
import { type Application, isStandIn, isWhole } from '../fleet/model.ts';
import { masked } from '../kube/secrets.ts';
import { nearest } from '../nearest.ts';
import type { ManifestsResult } from '../report/manifests.ts';
import { withFleet } from './load.ts';
import { runUnadjusted } from './refusals.ts';

/** The rules whose errors mean that Argo CD will not create an Application, or not render it. */
const refusals = ['duplicate-name', 'generator-collision', 'generator-error', 'invalid-manifest', 'render-error'];
/** The rules that tell, at any severity, why something is missing from the output. */
const gaps = ['generator-error', 'limit-exceeded', 'render-error'];

/** The resources of every Application, or of those with one name, and why some are missing. */
export function manifests(options: Options & { app?: string }): Promise<ManifestsResult> {
  return withFleet(options, async (fleet) => {
    const { app } = options;
    const chosen = app === undefined ? fleet.applications : named(app, fleet.applications);
    const concerns = ({ applications }: { applications: readonly ApplicationRef[] }) =>
      app === undefined || applications.some(({ name }) => name === app);
    const results = await runUnadjusted([...refusals, ...gaps], fleet);
    const findings = results.findings.filter(concerns);
    const errors = findings.filter(({ rule, severity }) => severity === 'error' && refusals.includes(rule));
    const softened = findings.filter((finding) => gaps.includes(finding.rule) && !errors.includes(finding));
    return {
      applications: chosen.map((application) => ({
        name: application.name,
        root: application.root.path,
        assumed: isStandIn(application) || undefined,
        complete: isWhole(application),
        resources: application.resources.map(({ value }) => masked(value)),
      })),
      errors,
      unchecked: [
        ...softened.map(({ file, line, applications, message, help }) => ({
          file,
          line,
          applications,
          reason: message,
          help,
        })),
        ...results.unchecked.filter(concerns),
      ],
    };
  });
}

function named(name: string, applications: readonly Application[]): Application[] {
  const found = applications.filter((application) => application.name === name);
  if (found.length > 0) return found;
  const guess = nearest(name, new Set(applications.map((application) => application.name)));
  const hint = guess ? `Did you mean ${guess}?` : 'Run "argo-lookout apps" for the list.';
  throw new UsageError(`--app ${name}: there is no such Application. ${hint}`);
}
