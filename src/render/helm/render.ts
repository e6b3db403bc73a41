import { isDnsSubdomain } from '../../kube/selector.ts';
import { Memo } from '../../memo.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { type Json, type JsonObject, stringsAt } from '../../yaml/value.ts';
import { apisAskedFor, apiVersionsOf, type ClusterForCharts, clusterForCharts } from '../cluster-apis.ts';
import { textOf } from '../fields.ts';
import type { Build, RenderRequest, UnplacedProblem } from '../model.ts';
import { faultIn, isManifest } from '../objects.ts';
import type { SourceJob, SourceTool, ToolPlan } from '../plan.ts';
import { causeOf } from '../problems.ts';
import type { Downloads } from '../remote/downloads.ts';
import { documentsOf, interruption, unlessFetched, unlessLeftOut, unlessMasked } from '../run/outcome.ts';
import type { Job, Runner, ToolOutcome } from '../run/runner.ts';
import { inputOf } from '../run/tool-input.ts';
import type { Tool } from '../run/tools.ts';
import { kubeVersionIn } from '../settings.ts';
import { Stage } from '../stage.ts';
import type { RenderSubject } from '../subject.ts';
import { failed, inSource, withAssumption } from '../unplaced.ts';
import { secondOutput, volatileIn } from '../volatile.ts';
import { findTemplate, readsOfChart, sourceChart, stageChart } from './chart.ts';
import { explainHelm, keyAboveMissingValue, missingHelper, refusedOutput } from './errors.ts';
import { majorOf } from './major.ts';
import type { Chart, ChartInput, Values } from './model.ts';
import { helmManifests, outputsOf } from './origin.ts';
import { inBoth, isDisabled, withUnknownsEmpty } from './switches.ts';
import { callsLookup, reaches, usesTrait } from './traits.ts';
import { valueUseOf } from './value-use.ts';
import { inlineValuesFile, parameterArgs, stageFileParameters, stageValueFiles, valuesOf } from './values.ts';

/** A chart and its values, staged. Only the release's name and namespace are still open. */
interface StagedChart extends ChartInput {
  stage: Stage;
  flags: Flags;
  /** The directory, the values and the flags. */
  settings: string;
}

/** What Applications with equal values share. */
interface SharedPlan {
  offline: StagedChart;
  reads: string[];
  /** With what has to be downloaded. */
  complete(): Promise<StagedChart>;
}

interface Flags {
  own: string[];
  cluster: ClusterForCharts;
}

interface Release {
  name: string;
  namespace: string;
}

const anyRelease = 'release-name';

export function isReleaseName(name: string): boolean {
  return name.length <= 53 && isDnsSubdomain(name);
}

export class HelmTool implements SourceTool {
  private readonly plans = new Memo<Memo<SharedPlan>>();
  private readonly builds = new Memo<Promise<Build>>();

  constructor(
    private readonly runner: Runner,
    private readonly downloads: Downloads | undefined,
  ) {}

  plan({ tree, directory, block, request }: SourceJob): ToolPlan {
    const [values, flags] = [valuesOf(block, directory, request), flagsOf(block, request)];
    const settings = JSON.stringify([directory, values, flags]);
    const { offline, reads, complete } = this.plans
      .get(request.repo, '', () => new Memo())
      .get(tree.repo, settings, () =>
        this.share((stage) => {
          stage.fetched = tree.entry;
          const trees = { chart: tree, checkout: { repo: request.repo } };
          const valueFiles = stageValueFiles(stage, trees, values);
          stageFileParameters(stage, trees, values);
          const isOff = (dependency: Json, chart: Chart) => isDisabled(dependency, { chart, values, valueFiles });
          const chart = stageChart(stage, tree, directory, sourceChart, inSource('path'), isOff);
          stage.write(inlineValuesFile, values.inline.text);
          return { stage, chart, values, valueFiles, flags, settings };
        }),
      );
    const release = {
      name: textOf(block.releaseName) || request.application.name || anyRelease,
      namespace: textOf(block.namespace) || request.application.destinationNamespace,
    };
    const build = async () => {
      const staged = await complete();
      const seen = asSeenBy(staged, release);
      return this.builds.get(staged, JSON.stringify(seen), async () => ({
        ...(await this.render(staged, seen)),
        assumptions: staged.stage.assumptions,
        skippedChecks: block.skipSchemaValidation === true ? [] : staged.stage.skippedChecks,
        chart: staged,
        askedApis: namesApis(flags) ? [] : apisAskedFor(staged.stage, JSON.stringify(values)),
      }));
    };
    const planned = offline.stage.wantsDownloads ? release : asSeenBy(offline, release);
    return { stages: [offline.stage], settings: `${settings}${JSON.stringify(planned)}`, reads, build };
  }

  private share(walk: (stage: Stage) => StagedChart): SharedPlan {
    const offline = walk(new Stage());
    const { stage, chart, values, valueFiles } = offline;
    // A value file that cannot be used is read all the same, and so is a vendored archive.
    const named = [...values.fileParameters.map(({ file }) => file), ...values.files].map(({ path }) => path);
    const others = [...stage.reads].filter((path) => named.includes(path) || path.endsWith('.tgz'));
    const own = valueFiles.flatMap((each) => (each.tree.entry ? [] : [each.file.path]));
    return {
      offline,
      reads: [...new Set([...readsOfChart(chart), ...others, ...own].reverse())].reverse(),
      complete: stage.completion(this.downloads, offline, walk),
    };
  }

  private async render(staged: StagedChart, release: Release): Promise<Build> {
    const { stage, chart, values } = staged;
    const subject: RenderSubject = chart.tree.entry
      ? { type: 'packaged-chart', name: chart.names[0] ?? '' }
      : { type: 'chart', name: chart.directory };
    if (stage.blocked) return failed(stage.problems);
    // Helm would run such a name as a template, with functions that read the environment and look up hosts.
    if (release.name.includes('{{')) {
      const place = inSource('helm', 'releaseName');
      return failed([{ code: 'release-name-unsafe', arguments: { release: release.name }, place }]);
    }
    const helm = await this.runner.tools.find('helm');
    if (!helm) return failed([{ code: 'helm-not-installed', arguments: { subject }, place: inSource('path') }]);
    const job = templateJob(helm, staged, values, release);
    const outcome = await this.runner.run(job);
    if (outcome.status !== 'done') {
      const problem = interruption(outcome, subject, stage) ?? refusalOf(outcome, subject, staged, release);
      return { ...failed([...stage.problems, problem]), helmMajor: majorOf(helm) };
    }
    const { documents, problems } = documentsOf(outcome.text, subject, this.runner.cache);
    const all = outputsOf(documents);
    const off = withUnknownsEmpty(values);
    const without = off && (await this.runner.run(templateJob(helm, staged, off, release)));
    const certain = without?.status === 'done' ? inBoth(all, outputsOf(parseDocuments(without.text))) : all;
    if (certain.length < all.length)
      problems.push({ code: 'unknown-value', arguments: { part: 'output', subject }, place: inSource('helm') });
    const manifests = helmManifests(
      certain.filter(({ document }) => isManifest(document.value)),
      staged,
    );
    const invalid = certain.find(
      ({ document }) => !document.error && (!isManifest(document.value) || faultIn(document.value)),
    );
    if (invalid) problems.push(withDoubts(refusedOutput(invalid, subject, staged), outcome, stage));
    const second = staged.flags.cluster.isTrial
      ? undefined
      : await secondOutput(this.runner, job, stage, staged.settings);
    const volatile = volatileIn(documents, second === outcome.text ? undefined : second, (document) =>
      looksUp(chart, all.find((output) => output.document === document)?.template ?? ''),
    );
    return { manifests, problems: [...stage.problems, ...problems], volatile, helmMajor: majorOf(helm) };
  }
}

/** What no template can see is left blank, so that Applications which differ only in that share a render. */
function asSeenBy({ stage, settings, values }: StagedChart, { name, namespace }: Release): Release {
  const sees = (trait: 'seesName' | 'seesNamespace') =>
    values.fileParameters.length > 0 || usesTrait(stage, settings, trait);
  return {
    name: sees('seesName') || !isReleaseName(name) ? name : anyRelease,
    namespace: sees('seesNamespace') ? namespace : '',
  };
}

function templateJob(tool: Tool, { stage, valueFiles, flags }: StagedChart, values: Values, release: Release): Job {
  const files = new Map(stage.files).set(inlineValuesFile, values.inline.text);
  const args = (folder: string) => [
    'template',
    `${folder}/${sourceChart}`,
    `--name-template=${release.name}`,
    `--namespace=${release.namespace || 'default'}`,
    ...flags.own,
    ...(namesApis(flags) ? [] : [`--api-versions=${apiVersionsOf(flags.cluster)}`]),
    ...valueFiles.map(({ staged }) => `--values=${folder}/${staged}`),
    `--values=${folder}/${inlineValuesFile}`,
    ...parameterArgs(values.parameters),
    ...values.fileParameters.map(({ name }, index) => `--set-file=${name}=${escaped(folder)}/files/${index}`),
  ];
  return { tool, args, files };
}

function namesApis({ own }: Flags): boolean {
  return own.some((flag) => flag.startsWith('--api-versions'));
}

/** Helm reads the path in `--set-file` as it reads any value, so a backslash escapes and a comma ends it. */
function escaped(folder: string): string {
  return folder.replace(/[\\,]/g, '\\$&');
}

function looksUp(top: Chart, template: string): boolean {
  const { chart, path } = findTemplate(top, template);
  const file = chart.tree.repo.readable(path);
  return file !== undefined && reaches([file], top, callsLookup);
}

function refusalOf(
  outcome: ToolOutcome,
  subject: RenderSubject,
  staged: StagedChart,
  release: Release,
): UnplacedProblem {
  const flags = JSON.stringify({ release, flags: staged.flags, parameters: staged.values.parameters });
  const given = inputOf(staged.stage, (path) => path.startsWith('files/'), flags);
  const problem = explainHelm(outcome.text, subject, staged, given);
  const helper = staged.stage.leftOut && missingHelper(outcome.text);
  if (helper) return { code: 'helper-not-fetched', arguments: { subject, helper }, place: problem.place };
  const dependency = staged.stage.leftOut && keyAboveMissingValue(outcome.text);
  if (dependency && valueUseOf(staged.chart).dependencies.has(dependency))
    return { code: 'default-not-fetched', arguments: { subject, dependency }, place: problem.place };
  return causeOf(problem) === 'values' ? withDoubts(problem, outcome, staged.stage) : problem;
}

/** A dependency brings default values with it, so whatever depends on values may depend on that too. */
function withDoubts(problem: UnplacedProblem, outcome: ToolOutcome, stage: Stage): UnplacedProblem {
  const [encrypted] = stage.assumptions;
  const partial = unlessFetched(unlessLeftOut(problem, stage), stage);
  return encrypted ? withAssumption(partial, encrypted) : unlessMasked(partial, outcome, 'helm');
}

/** Every value is joined to its flag, so none can be taken for a flag itself. */
function flagsOf(helm: JsonObject, request: RenderRequest): Flags {
  const cluster = clusterForCharts(request);
  const own = [
    `--kube-version=${kubeVersionIn(helm) ?? cluster.kubernetes}`,
    ...stringsAt(helm, 'apiVersions').map((version) => `--api-versions=${version}`),
    ...(helm.skipCrds === true ? [] : ['--include-crds']),
    ...(helm.skipTests === true ? ['--skip-tests'] : []),
    ...(helm.skipSchemaValidation === true ? ['--skip-schema-validation'] : []),
  ];
  return { own, cluster };
}
