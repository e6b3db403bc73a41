import type { Options } from '../config/options.ts';
import type { ApplicationRef } from '../findings/finding.ts';
import type { Rule } from '../findings/rule.ts';
import { isStandIn, isWhole, renderAll } from '../fleet/model.ts';
import { masked } from '../kube/secrets.ts';
import type { ManifestsResult } from '../report/manifests.ts';
import { invalidResource } from '../rules/invalid-resource/index.ts';
import { isObject, type JsonObject, objectAt } from '../yaml/value.ts';
import { withFleet } from './load.ts';
import { applicationsCalled } from './named.ts';
import { runUnadjusted } from './unadjusted.ts';

/** The rules whose errors mean that Argo CD will not create an Application, or not render it. */
const refusingRules = ['duplicate-name', 'generator-collision', 'generator-error', 'invalid-manifest', 'render-error'];
/** The rules that tell, at any severity, why something is missing from the output. */
const omittingRules = ['generator-error', 'limit-exceeded', 'render-error'];

/** The one fault of a resource for which Argo CD does not even compare an Application. */
const missingNamespace: Rule = { ...invalidResource, resource: undefined };

/** The resources of every Application, or of those with one name, and why some are missing. */
export function manifests(options: Options & { app?: string }): Promise<ManifestsResult> {
  return withFleet(options, async (fleet) => {
    const { app } = options;
    const chosen = await renderAll(
      app === undefined ? fleet.applications : applicationsCalled(app, fleet.applications),
    );
    const concerns = ({ applications }: { applications: readonly ApplicationRef[] }) =>
      app === undefined || applications.some(({ name }) => name === app);
    const results = await runUnadjusted([...refusingRules, ...omittingRules, missingNamespace], fleet);
    const findings = results.findings.filter(concerns);
    const errors = findings.filter(({ rule, severity }) => severity === 'error' && rule !== 'limit-exceeded');
    const softened = findings.filter((finding) => omittingRules.includes(finding.rule) && !errors.includes(finding));
    return {
      applications: chosen.map((application) => ({
        name: application.name,
        root: application.root.path,
        assumed: isStandIn(application) || undefined,
        complete: isWhole(application),
        resources: application.resources.map(({ value }) => masked(withoutTracking(value))),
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

/** What is left once Argo CD has written its tracking id, and that is taken out again. */
function withoutTracking(value: JsonObject): JsonObject {
  const { annotations: written, ...metadata } = objectAt(value, 'metadata');
  if (value.kind === 'CustomResourceDefinition' || !isObject(written ?? {})) return value;
  const { 'argocd.argoproj.io/tracking-id': _, ...annotations } = objectAt(written);
  const isEmpty = Object.keys(annotations).length === 0;
  return { ...value, metadata: isEmpty ? metadata : { ...objectAt(value, 'metadata'), annotations } };
}
