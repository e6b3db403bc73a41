import { comparedResources, examplesFor } from '../analysis/ignore/effects.ts';
import { jqErrorsOf, updateConsequence } from '../analysis/ignore/jq-errors.ts';
import { stepLabel } from '../analysis/ignore/step-text.ts';
import { destinationOf } from '../argo/application.ts';
import { type ArgocdCm, readArgocdCm } from '../argo/cm/argocd-cm.ts';
import { cmPiecesIn } from '../argo/cm/documents.ts';
import { mergePieces } from '../argo/cm/layer.ts';
import { cmProblems } from '../argo/cm/problems.ts';
import { annotatedRules } from '../argo/ignore-annotation.ts';
import type { IgnoreRule, IgnoreStep } from '../argo/ignore-rule.ts';
import { wordsIn } from '../argo/problem.ts';
import { type Options, UsageError } from '../config/options.ts';
import { referencesTo } from '../findings/application-refs.ts';
import { type Application, type Fleet, isWhole } from '../fleet/model.ts';
import { applyIgnoreRules, ruleMatches } from '../ignore/index.ts';
import { annotation, describeResource, type Resource, toResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { nearest } from '../nearest.ts';
import { type PreviewedResource, type PreviewResult, type Remark, stepPlace } from '../report/preview-result.ts';
import { type Manifest, manifestsIn, readDocuments } from '../yaml/documents.ts';
import { byPlace, placeOf } from '../yaml/origin.ts';
import { at, stringAt } from '../yaml/value.ts';
import { withFleet } from './load.ts';
import { type RuleUse, stepNotes } from './preview-notes.ts';
import { runUnadjusted } from './refusals.ts';

interface UserFile {
  name: string;
  text: string;
}

export interface PreviewOptions extends Options {
  app?: string;
  resource?: UserFile;
  argocdCm?: UserFile;
  updates?: boolean;
}

/** Resources, and the rules that act on them. */
interface Scope {
  application?: Application;
  cms: readonly ArgocdCm[];
  resources: readonly Resource[];
  /** No other resource is of interest, so there is no call for specimens. */
  complete: boolean;
}

/** What the ignore rules hide, in the repository's resources or in those of a file. */
export async function preview(options: PreviewOptions): Promise<PreviewResult> {
  const { app, resource, argocdCm, updates = false } = options;
  const faults: Remark[] = [];
  const objects = resource && objectsIn(resource, faults);
  const givenCm = (version?: string) => argocdCm && cmIn(argocdCm, version, faults);
  if (objects && argocdCm && app === undefined) {
    const scope = { cms: [givenCm() ?? []].flat(), resources: objects.map((each) => toResource(each)), complete: true };
    return previewScopes([scope], { updates, faults, everything: true });
  }
  return withFleet(options, async (fleet) => {
    const cm = givenCm(fleet.settings.argocdVersion);
    const chosen = app === undefined ? undefined : applicationsNamed(fleet, app);
    const found = objects ? givenScopes(fleet, objects, chosen) : renderedScopes(fleet, chosen);
    const scopes = cm ? found.map((scope) => ({ ...scope, cms: [cm] })) : found;
    const refused = objects ? [] : await refusals(fleet, chosen);
    return previewScopes(scopes, { updates, faults: [...faults, ...refused], everything: objects !== undefined });
  });
}

/** Every preview of a fleet. */
export function previewFleet(fleet: Fleet): Promise<PreviewResult> {
  return previewScopes(renderedScopes(fleet), { updates: false, faults: [], everything: false });
}

function manifestsOf({ name, text }: UserFile, faults: Remark[]): Manifest[] {
  const documents = readDocuments({ path: name, text });
  for (const { error } of documents) if (error) faults.push({ ...error.place, message: error.message });
  return documents.flatMap(manifestsIn);
}

function objectsIn(file: UserFile, faults: Remark[]): Manifest[] {
  const manifests = manifestsOf(file, faults);
  const objects = manifests.filter(({ value }) => stringAt(value, 'kind') !== '');
  if (objects.length + faults.length === 0) throw new UsageError(`${file.name} holds no Kubernetes object.`);
  for (const { origin } of manifests.filter((manifest) => !objects.includes(manifest))) {
    faults.push({ ...placeOf(origin), message: 'This object has no kind.' });
  }
  return objects;
}

function cmIn(file: UserFile, version: string | undefined, faults: Remark[]): ArgocdCm {
  const known = faults.length;
  const pieces = manifestsOf(file, faults).flatMap((manifest) => cmPiecesIn(manifest));
  if (pieces.length > 0 || faults.length > known) return readArgocdCm(mergePieces(pieces).entries, version);
  throw new UsageError(
    `${file.name} holds no argocd-cm: expected a ConfigMap of that name, an ArgoCD resource, a kustomization that sets it, or Helm values with configs.cm.`,
  );
}

function applicationsNamed({ declared }: Fleet, name: string): Application[] {
  const named = declared.filter((application) => application.name === name);
  const found = named.length > 0 ? named : declared.filter(({ set }) => set?.name === name);
  if (found.length > 0) return found;
  const guess = nearest(name, new Set(declared.map((application) => application.name)));
  const advice = guess ? `Did you mean "${guess}"?` : '"argo-lookout apps" lists them.';
  throw new UsageError(`No Application is named "${name}". ${advice}`);
}

function globalCms({ installations, settings }: Fleet): ArgocdCm[] {
  return installations.length > 0 ? installations.map(({ cm }) => cm) : [readArgocdCm([], settings.argocdVersion)];
}

function renderedScopes(fleet: Fleet, chosen?: readonly Application[]): Scope[] {
  const scopes = (chosen ?? fleet.declared).map((application) => {
    return {
      application,
      cms: application.cms,
      resources: comparedResources(application),
      complete: isWhole(application),
    };
  });
  // An argocd-cm also acts on Applications that are kept elsewhere.
  return chosen ? scopes : [...scopes, { cms: globalCms(fleet), resources: [], complete: false }];
}

function givenScopes(fleet: Fleet, objects: readonly Manifest[], chosen?: readonly Application[]): Scope[] {
  return objects.flatMap((object): Scope[] => {
    const owners = chosen ?? ownersOf(toResource(object), fleet.declared);
    if (owners.length === 0) return [{ cms: globalCms(fleet), resources: [toResource(object)], complete: true }];
    return owners.map((application) => {
      const resources = [toResource(object, destinationOf(application.value).namespace)];
      return { application, cms: application.cms, resources, complete: true };
    });
  });
}

/** The Applications that an object belongs to, by the best evidence that there is. */
function ownersOf(object: Resource, applications: readonly Application[]): Application[] {
  const [tracked = ''] = annotation(object.value, 'argocd.argoproj.io/tracking-id').split(':');
  const isIn = (namespace: string) => object.namespace === '' || object.namespace === namespace;
  const isSame = ({ group, kind, name, namespace }: Resource) =>
    group === object.group && kind === object.kind && name === object.name && isIn(namespace);
  const evidence: ((application: Application) => boolean)[] = [
    ({ name, namespace }) => tracked === name || tracked === `${namespace}_${name}`,
    ({ resources }) => resources.some(isSame),
    (application) =>
      !isWhole(application) &&
      isIn(destinationOf(application.value).namespace) &&
      application.ignoreRules.some((rule) => ruleMatches(rule, object)),
  ];
  return evidence.map((holds) => applications.filter(holds)).find((owners) => owners.length > 0) ?? [];
}

/** The errors that keep rules or resources out of the preview. */
async function refusals(fleet: Fleet, chosen?: readonly Application[]): Promise<Remark[]> {
  const ids = ['generator-error', 'invalid-manifest', 'render-error'];
  const { findings } = await runUnadjusted(ids, fleet);
  const names = chosen && new Set(chosen.map(({ name }) => name));
  return findings.filter(
    ({ severity, applications }) =>
      severity === 'error' && (!names || applications.some(({ name }) => names.has(name))),
  );
}

interface Mode {
  updates: boolean;
  faults: readonly Remark[];
  /** List even the resources that no written rule matches. */
  everything: boolean;
}

async function previewScopes(scopes: readonly Scope[], { updates, faults, everything }: Mode): Promise<PreviewResult> {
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
  scope: Scope;
  rules: ReadonlySet<IgnoreRule>;
  resources: readonly PreviewedResource[];
}

/** A resource is listed once for each different outcome under the argocd-cms that may apply. */
async function run(scope: Scope, updates: boolean, everything: boolean): Promise<ScopePreview> {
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

type Use = RuleUse & { scope: Scope };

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
