import page from '../../docs/rules/broad-ignore.md';
import { type Breadth, breadthOf } from '../analysis/ignore/breadth.ts';
import {
  type MatchedResource,
  matchedExamples,
  matchedResources,
  previewOf,
  type Sample,
  type WrittenIgnoreRule,
  writtenIgnoreRules,
} from '../analysis/ignore/effects.ts';
import { remedyFor, stepText } from '../analysis/ignore/step-text.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { severities } from '../config/settings.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { applyStep } from '../ignore/index.ts';
import { trustsArgoCd } from '../ignore/managers.ts';
import { podSpecPath } from '../kube/pods.ts';
import { describeResource } from '../kube/resource.ts';
import { placeOf } from '../yaml/origin.ts';

export const broadIgnore: Rule = {
  id: 'broad-ignore',
  severity: 'warning',
  page,
  async *line(applications, { fleet }) {
    const matches = writtenIgnoreRules(fleet, applications).flatMap((written) => {
      const targets = [...matchedResources(written), ...matchedExamples(written)];
      return written.rule.steps.map((step) =>
        trustsArgoCd(step) ? managerMatch(written, step) : stepMatch(written.rule, step, targets),
      );
    });
    yield* (await Promise.all(matches)).flat();
  },
};

function identityOf({ group, kind }: IgnoreRule, { type, text }: IgnoreStep): string[] {
  return [group, kind, type, text];
}

function managerMatch({ rule, applications }: WrittenIgnoreRule, step: IgnoreStep): Match[] {
  const message =
    'The manager argocd-controller is Argo CD itself, which owns every field that Git sets. Ignoring it hides changes made in Git: the Application stays Synced and no automated sync starts.';
  const help = 'Name the controller that edits the field instead, such as kube-controller-manager for an autoscaler.';
  return [{ place: placeOf(step.origin), identity: identityOf(rule, step), message, help, applications }];
}

/** One report for a step, in the words of its worst effect. Rendered resources come before specimens. */
async function stepMatch(rule: IgnoreRule, step: IgnoreStep, targets: readonly MatchedResource[]): Promise<Match[]> {
  const verdicts = await Promise.all(targets.map(({ sample }) => breadthOf(rule, step, sample)));
  const found = targets.flatMap((target, index) => (verdicts[index] ? [{ ...target, ...verdicts[index] }] : []));
  const [worst] = found.toSorted((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
  if (!worst) return [];
  const { sample, what } = worst;
  // A chart that was not fetched often has no Secret, or one whose data it generates or a person fills in.
  const mayHideNothing = what === 'data' && sample.kind === 'Secret' && sample.example && rule.scope === 'application';
  const severity = mayHideNothing ? 'notice' : worst.severity;
  const { hidden } = await applyStep(rule, step, sample);
  const [lost, consequence, help] = wordsFor(what, sample);
  return [
    {
      place: placeOf(step.origin),
      identity: identityOf(rule, step),
      severity,
      message: `${stepText(step)} hides ${lost} of ${subjectOf(rule, worst)}. ${consequence}`,
      help: remedyFor(rule, help),
      applications: found.flatMap((each) => each.applications),
      preview: previewOf(sample, hidden),
    },
  ];
}

function subjectOf(rule: IgnoreRule, { sample, what }: MatchedResource & Breadth): string {
  if (rule.name !== '' || what === 'only') return describeResource(sample);
  const kind = sample.example && sample.kind.includes('Example') ? 'resource that it matches' : sample.kind;
  const every = `every ${kind}${rule.namespace && ` in ${rule.namespace}`}`;
  if (rule.scope === 'argocd-cm') return `${every}, in every Application`;
  return sample.example || what === 'data' ? `${every} that the Application deploys` : describeResource(sample);
}

const unseen = (change: string) =>
  `${change} in Git leaves the Application Synced and starts no automated sync, and an edit in the cluster is not reverted.`;

function wordsFor(what: Breadth['what'], { value }: Sample): [lost: string, consequence: string, help: string] {
  const pod = podSpecPath(value);
  const byName = pod && `.${pod.join('.')}.containers[] | select(.name == "sidecar") | .image`;
  const narrow = `Ignore only the fields that something else changes.${byName ? ` For one container's image, use ${byName} as a jq expression.` : ''}`;
  const change = unseen(pod ? 'A new image' : 'A change');
  switch (what) {
    case 'object':
      return ['the whole', change, narrow];
    case 'spec':
      return ['the whole spec', change, narrow];
    case 'template':
      return ['the whole pod template', change, narrow];
    case 'containers':
      return ['whole containers', change, narrow];
    case 'images':
      return ['container images', change, `${narrow} If an image updater owns them, suppress this finding.`];
    case 'only':
      return ['the image of the only container', change, 'Keep the rule only if something else sets this image.'];
    case 'triggered':
      return ['container images', change, 'Keep the rule only if an OpenShift image trigger sets these images.'];
    case 'rbac':
      return [
        'the RBAC rules',
        unseen('A permission changed'),
        'Remove the rule. If the role is aggregated, limit the rule to it with name, or with select(.aggregationRule) | .rules.',
      ];
    case 'webhooks':
      return ['whole webhooks', change, 'Ignore only what is injected, as in .webhooks[]?.clientConfig.caBundle.'];
    case 'schema':
      return [
        'the schema',
        unseen('A CRD upgrade'),
        'Ignore only what is injected, such as /spec/conversion/webhook/clientConfig/caBundle.',
      ];
    case 'data':
      return [
        'all the data',
        change,
        'Limit the rule to one object with name in its Application, or ignore single keys.',
      ];
  }
}
