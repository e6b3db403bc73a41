import { Memo, once } from '../../memo.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { type Json, type JsonObject, objectAt, stringsAt } from '../../yaml/value.ts';
import { isManifest } from '../directory.ts';
import { textOf } from '../fields.ts';
import type { Build, RenderRequest, Tree, UnplacedProblem } from '../model.ts';
import { causeOf } from '../problems.ts';
import type { Downloads } from '../remote/downloads.ts';
import { documentsOf, interruption, unlessFetched, unlessLeftOut, unlessMasked } from '../run/outcome.ts';
import type { Outcome, Runner } from '../run/runner.ts';
import type { Tool } from '../run/tools.ts';
import { Stage } from '../stage.ts';
import type { RenderSubject } from '../subject.ts';
import { failed, inSource, yamlProblem } from '../unplaced.ts';
import { defaultApiVersions, defaultKubeVersion } from './capabilities.ts';
import { type Chart, chartsIn, codeOf, readsOfChart, sourceChart, stageChart } from './chart.ts';
import { explainHelm, missingHelper, withoutKind } from './errors.ts';
import { helmManifests, outputsOf } from './origin.ts';
import { inBoth, isDisabled, switchedOff } from './switches.ts';
import {
  parameterArgs,
  stageFileParameters,
  stageValueFiles,
  type ValueFile,
  type Values,
  valuesOf,
} from './values.ts';

/** A chart and its values, staged. Only the release's name and namespace are still open. */
interface Plan {
  stage: Stage;
  chart: Chart;
  values: Values;
  valueFiles: ValueFile[];
  flags: string[];
  reads: string[];
  /** Whether any template can see the release's name, and its namespace. */
  seesName: boolean;
  seesNamespace: boolean;
  builds: Map<string, Promise<Build>>;
}

const validRelease = /^(?=.{1,53}$)[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/;

export class HelmRenderer {
  private readonly plans = new Memo<Memo<Promise<Plan>>>();

  constructor(
    private readonly runner: Runner,
    private readonly downloads: Downloads | undefined,
  ) {}

  async build(tree: Tree, directory: string, helm: JsonObject, request: RenderRequest): Promise<Build> {
    const [values, flags] = [valuesOf(helm, directory, request), flagsOf(helm)];
    const plan = await this.plans
      .get(request.repo, '', () => new Memo())
      .get(tree.repo, JSON.stringify([directory, values, flags]), () =>
        this.plan(tree, { repo: request.repo }, directory, values, flags),
      );
    const name = textOf(helm.releaseName) || request.application.name;
    const release = plan.seesName || !validRelease.test(name) ? name || 'release-name' : 'release-name';
    const namespace = plan.seesNamespace ? textOf(helm.namespace) || request.application.destinationNamespace : '';
    return once(plan.builds, `${release}\0${namespace}`, () => this.render(plan, release, namespace));
  }

  /** The value files in the checkout of a source whose chart is out of reach, and what fails under any chart. */
  valueFilesOf(request: RenderRequest, directory: string): Pick<Build, 'reads' | 'problems'> {
    const stage = new Stage();
    const values = valuesOf(objectAt(request.source.value, 'helm'), directory, request);
    const files = stageValueFiles(stage, { chart: undefined, checkout: { repo: request.repo } }, values);
    const broken = files.flatMap(({ file }) => readDocuments(file)[0]?.error ?? []).map(yamlProblem);
    return {
      reads: [...stage.reads],
      problems: [...stage.problems.filter((problem) => causeOf(problem) !== 'unseen'), ...broken],
    };
  }

  private async plan(tree: Tree, checkout: Tree, directory: string, values: Values, flags: string[]): Promise<Plan> {
    const [stage, { chart, valueFiles }] = await Stage.gather(this.downloads, (each) => {
      each.fetched = tree.entry;
      const trees = { chart: tree, checkout };
      const files = stageValueFiles(each, trees, values);
      stageFileParameters(each, trees, values);
      const isOff = (dependency: Json, parent: Chart) =>
        isDisabled(dependency, { chart: parent, values, valueFiles: files });
      return { chart: stageChart(each, tree, directory, sourceChart, inSource('path'), isOff), valueFiles: files };
    });
    const code = [
      ...chartsIn(chart).flatMap(codeOf),
      ...valueFiles.map(({ file }) => file.text),
      JSON.stringify(values),
    ];
    const sees = (pattern: RegExp) => values.fileParameters.length > 0 || code.some((text) => pattern.test(text));
    const parameterFiles = values.fileParameters.map(({ file }) => file.path).filter((path) => stage.reads.has(path));
    const own = valueFiles.flatMap((each) => (each.tree.entry ? [] : [each.file.path]));
    return {
      stage,
      chart,
      values,
      valueFiles,
      flags,
      reads: [...new Set([...readsOfChart(chart), ...parameterFiles, ...own].reverse())].reverse(),
      seesName: sees(/\bRelease\b(?!\.(Namespace|Service|Revision|Is))/),
      seesNamespace: sees(/\bRelease\b(?!\.(Name|Service|Revision|IsInstall|IsUpgrade)\b)/),
      builds: new Map(),
    };
  }

  private async render(plan: Plan, release: string, namespace: string): Promise<Build> {
    const { stage, chart, values, reads } = plan;
    const subject: RenderSubject = chart.tree.entry
      ? { type: 'packaged-chart', name: chart.names[0] ?? '' }
      : { type: 'chart', name: chart.directory };
    if (stage.blocked) return failed(stage.problems, reads);
    // Helm would run such a name as a template, with functions that read the environment and look up hosts.
    if (release.includes('{{')) {
      const place = inSource('helm', 'releaseName');
      return failed([{ code: 'release-name-unsafe', arguments: { release }, place }], reads);
    }
    const helm = await this.runner.tools.find('helm');
    if (!helm) return failed([{ code: 'helm-not-installed', arguments: { subject }, place: inSource('path') }], reads);
    const identity = [`--name-template=${release}`, `--namespace=${namespace || 'default'}`];
    const outcome = await this.template(helm, plan, values, identity);
    if (outcome.status !== 'done') {
      const problem = interruption(outcome, subject) ?? refusalOf(outcome, subject, plan);
      return failed([...stage.problems, problem], reads);
    }
    const { documents, problems } = documentsOf(outcome.text, subject);
    const all = outputsOf(documents);
    const off = switchedOff(values);
    const without = off && (await this.template(helm, plan, off, identity));
    const certain = without?.status === 'done' ? inBoth(all, outputsOf(parseDocuments(without.text))) : all;
    if (certain.length < all.length)
      problems.push({ code: 'unknown-value', arguments: { part: 'output', subject }, place: inSource('helm') });
    const manifests = helmManifests(
      certain.filter(({ document }) => isManifest(document.value)),
      plan,
    );
    const stray = certain.find(({ document }) => !document.error && !isManifest(document.value));
    if (stray) problems.push(withDoubts(withoutKind(stray, subject, plan), outcome, stage));
    return { manifests, problems: [...stage.problems, ...problems], reads };
  }

  private template(
    tool: Tool,
    { stage, valueFiles, flags }: Plan,
    values: Values,
    identity: string[],
  ): Promise<Outcome> {
    const files = new Map(stage.files).set('values/inline.yaml', values.inline.text);
    const args = (folder: string) => [
      'template',
      `${folder}/${sourceChart}`,
      ...identity,
      ...flags,
      ...(flags.some((flag) => flag.startsWith('--api-versions')) ? [] : [`--api-versions=${defaultApiVersions}`]),
      ...valueFiles.map(({ staged }) => `--values=${folder}/${staged}`),
      `--values=${folder}/values/inline.yaml`,
      ...parameterArgs(values.parameters),
      ...values.fileParameters.map(({ name }, index) => `--set-file=${name}=${folder}/files/${index}`),
    ];
    return this.runner.run({ tool, args, files });
  }
}

function refusalOf(outcome: Outcome, subject: RenderSubject, plan: Plan): UnplacedProblem {
  const problem = explainHelm(outcome.text, subject, plan);
  const helper = plan.stage.leftOut && missingHelper(outcome.text);
  if (helper) return { code: 'helper-not-fetched', arguments: { subject, helper }, place: problem.place };
  return causeOf(problem) === 'values' ? withDoubts(problem, outcome, plan.stage) : problem;
}

/** A dependency brings default values with it, so whatever depends on values may depend on that too. */
function withDoubts(problem: UnplacedProblem, outcome: Outcome, stage: Stage): UnplacedProblem {
  return unlessFetched(unlessMasked(unlessLeftOut(problem, stage), outcome, 'helm'), stage);
}

/** Every value is joined to its flag, so none can be taken for a flag itself. */
function flagsOf(helm: JsonObject): string[] {
  return [
    `--kube-version=${textOf(helm.kubeVersion) || defaultKubeVersion}`,
    ...stringsAt(helm, 'apiVersions').map((version) => `--api-versions=${version}`),
    ...(helm.skipCrds === true ? [] : ['--include-crds']),
    ...(helm.skipTests === true ? ['--skip-tests'] : []),
    ...(helm.skipSchemaValidation === true ? ['--skip-schema-validation'] : []),
  ];
}
