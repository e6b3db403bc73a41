import { examplesFor } from '../analysis/ignore/effects.ts';
import { jqErrorsOf, updateConsequence } from '../analysis/ignore/jq-errors.ts';
import { stepLabel } from '../analysis/ignore/step-text.ts';
import { cmProblems } from '../argo/cm/problems.ts';
import { annotatedRules } from '../argo/ignore-annotation.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { wordsIn } from '../argo/problem.ts';
import { referencesTo } from '../findings/application-refs.ts';
import { applyIgnoreRules, ruleMatches } from '../ignore/index.ts';
import { describeResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { type PreviewedResource, type PreviewResult, type Remark, stepPlace } from '../report/preview-result.ts';
import { byPlace, placeOf } from '../yaml/origin.ts';
import { at } from '../yaml/value.ts';
import { type RuleUse, stepNotes } from './preview-notes.ts';
import type { PreviewScope } from './preview-scopes.ts';

interface Mode {
  updates: boolean;
  faults: readonly Remark[];
  /** List even the resources that no written rule matches. */
  everything: boolean;
}

export async function previewScopes(
  scopes: readonly PreviewScope[],
  { updates, faults, everything }: Mode,
): Promise<PreviewResult> {
  const runs = await Promise.all(scopes.map((scope) => run(scope, updates, everything)));
  const uses = await Promise.all(usesOf(runs).map(withExamples));
  const examples = uses.flatMap(({ resources }) => resources.filter(({ sample }) => sample.example));
  const resources = [...runs.flatMap((each) => each.resources), ...examples];

  const compiled = await Promise.all(uses.map(({ rule }) => jqErrorsOf(rule, updates ? updateConsequence : undefined)));
  const broken = compiled.flat();
  const cms = [...new Set(scopes.flatMap((scope) => scope.cms))];
  const errors = [
    ...faults,
    ...cms
      .flatMap((cm) => cm.errors)
      .map((problem) => ({ ...problem.place, message: wordsIn(cmProblems, problem).message })),
    ...broken.map(({ step, message }) => ({ ...placeOf(step.origin), message })),
    ...resources.flatMap(unreadable),
  ];
  const inert = (updates ? [] : cms.flatMap((cm) => cm.inertManagers)).map(({ step }) => ({
    ...placeOf(step.origin),
    message: `${stepLabel(step)} hides nothing: Argo CD takes managers only from all and from keys that name a group and a kind, such as apps_Deployment or _ConfigMap.`,
  }));
  const notes = [...(await stepNotes(uses, new Set(broken.map(({ step }) => step)))), ...inert];
  return { updates, resources, errors: distinct(errors), notes: distinct(notes) };
}

interface ScopePreview {
  scope: PreviewScope;
  rules: ReadonlySet<IgnoreRule>;
  resources: readonly PreviewedResource[];
}

/** A resource is listed once for each different outcome under the argocd-cms that may apply. */
async function run(scope: PreviewScope, updates: boolean, everything: boolean): Promise<ScopePreview> {
  const ruleSets = scope.cms.map((cm) =>
    updates
      ? cm.updateRules
      : [...(scope.application?.ignoreRules ?? []), ...annotatedRules(scope.resources, cm), ...cm.ignoreRules],
  );
  const written = new Set(ruleSets.flat().filter((rule) => rule.scope !== 'implicit'));
  const [application] = referencesTo(scope.application ? [scope.application] : []);
  const wanted = scope.resources.filter((each) => everything || [...written].some((rule) => ruleMatches(rule, each)));
  const listed = wanted.map(async (sample) => {
    const outcomes = await Promise.all(ruleSets.map((rules) => applyIgnoreRules(rules, sample)));
    const groups = groupBy(outcomes, ({ hidden, failures }) =>
      outcomes.length > 1 ? JSON.stringify([...hidden, ...failures].map(stepPlace)) : '',
    );
    return groups.map(([outcome]) => ({ application, sample, outcome }));
  });
  return { scope, rules: written, resources: (await Promise.all(listed)).flat() };
}

type Use = RuleUse & { scope: PreviewScope };

function usesOf(runs: readonly ScopePreview[]): Use[] {
  const uses = new Map<IgnoreRule, Use & { resources: PreviewedResource[] }>();
  for (const { scope, rules, resources } of runs) {
    for (const rule of rules) {
      const use = once(uses, rule, () => ({ rule, scope, resources: [], partial: false }));
      for (const resource of resources) if (ruleMatches(rule, resource.sample)) use.resources.push(resource);
      use.partial ||= !scope.complete;
    }
  }
  return [...uses.values()];
}

/** A rule with no rendered resource is shown on specimens: for each step, the first where it hides or hits a limit. */
async function withExamples(use: Use): Promise<RuleUse> {
  const { rule, scope, partial, resources } = use;
  if (!partial || resources.length > 0) return use;
  const [application] = referencesTo(rule.scope === 'application' && scope.application ? [scope.application] : []);
  const tried = await Promise.all(
    examplesFor(rule).map(async (sample) => ({ application, sample, outcome: await applyIgnoreRules([rule], sample) })),
  );
  const showing = (step: IgnoreStep) =>
    tried.find(({ outcome: { hidden, failures } }) =>
      [...hidden, ...failures.filter(({ limit }) => limit)].some((entry) => entry.step === step),
    ) ?? [];
  return { ...use, resources: [...new Set(rule.steps.flatMap(showing))] };
}

function unreadable({ sample, outcome }: PreviewedResource): Remark[] {
  const culprit = outcome.hidden.find(({ path }) => path.length === 0 || (path.length === 1 && path[0] === 'kind'));
  if (!culprit || at(outcome.result, 'kind') !== undefined) return [];
  const what = culprit.path.length === 0 ? 'all' : 'the kind';
  const message = `${stepLabel(culprit.step)} removes ${what} of ${describeResource(sample)}, so Argo CD cannot read the result.`;
  return [{ ...placeOf(culprit.step.origin), message }];
}

function distinct(remarks: readonly Remark[]): Remark[] {
  const groups = groupBy(remarks, ({ file, line, message }) => `${file}:${line}:${message}`);
  return groups.map(([{ file, line, message }]) => ({ file, line, message })).sort(byPlace);
}
