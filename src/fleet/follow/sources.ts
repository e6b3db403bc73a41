import type { Generated } from '../../appset/index.ts';
import { destinationOf, lentPath, sourcesOf } from '../../argo/application.ts';
import type { Problem } from '../../argo/problem.ts';
import type { Rendering } from '../../render/index.ts';
import { localityOf } from '../../repo/identity.ts';
import { originOf } from '../../yaml/origin.ts';
import { type JsonObject, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import { allowingForValues } from '../discover/build-root.ts';
import type { Application, ApplicationSet, Source } from '../model.ts';
import { allowingForGaps, blanksHelp } from './blank-values.ts';

/** Renders every source of an Application. */
export function renderSources(
  owner: Application,
  { repo, renderer, buildOptions, identity }: Context,
): Promise<Source[]> {
  const { value, origin, name, guessed, set } = owner;
  const siblings = sourcesOf(value).map((source) => {
    const url = stringAt(source.value, 'repoURL');
    const isChart = stringAt(source.value, 'chart') !== '';
    const locality = isChart ? 'elsewhere' : localityOf(identity, url, stringAt(source.value, 'targetRevision'));
    const multiple = source.path[1] === 'sources';
    return {
      value: source.value,
      origin: originOf(origin, ...source.path),
      local: locality !== 'elsewhere',
      locality,
      multiple,
    };
  });
  const project = stringAt(value, 'spec', 'project');
  const application = { name, project, destinationNamespace: destinationOf(value).namespace };
  return Promise.all(
    siblings.map(async (source) => {
      const rendering = await renderer.render({
        repo,
        source,
        siblings,
        multiple: source.multiple,
        application,
        buildOptions,
        isCheckout: (url, revision) => localityOf(identity, url, revision) === 'here',
      });
      const valueFiles = stringsAt(source.value, 'helm', 'valueFiles');
      const lenders = siblings.filter(({ value }) => valueFiles.some((file) => lentPath(value, file) !== undefined));
      const assumed = [source, ...lenders].some(({ locality }) => locality === 'assumed');
      const problems = rendering.problems
        .map((problem) => allowingForGaps(problem, source.value, owner))
        .map((problem) => excused(problem, rendering, assumed, guessed))
        .map((problem) =>
          owner.lacksValues && rendering.tool === 'helm' ? allowingForValues(problem, blanksHelp(owner)) : problem,
        )
        .map((problem) =>
          guessed && rendering.tool === 'helm' && problem.kind === 'error' && isFitted(source.value, set)
            ? allowingForValues(problem, fittedHelp)
            : problem,
        );
      return { ...rendering, problems, value: source.value, origin: source.origin, local: source.local, assumed };
    }),
  );
}

const fittedHelp =
  'The path has a part that is not in the repository and this chart only fits it, so it may never get these values.';

/** Whether a generated source's path was found by trying the directories that fit its unknown part. */
function isFitted(source: JsonObject, set: ApplicationSet | undefined): boolean {
  const path = stringAt(source, 'path');
  const names = (draft: Generated) => sourcesOf(draft.value).some(({ value }) => stringAt(value, 'path') === path);
  return set !== undefined && !set.expansion.drafts.some(names);
}

/** A failure that may come from our own assumption is not the user's fault. */
function excused(problem: Problem, { reads }: Rendering, assumed: boolean, guessed: boolean): Problem {
  if (problem.kind === 'unchecked' || problem.kind === 'limit') return problem;
  if (assumed) {
    const help =
      'The source names another revision or an unconfirmed URL, so it may work there. Check that revision, or confirm the URL with repoUrls in the settings.';
    return { ...problem, kind: 'unchecked', help };
  }
  if (!guessed || reads.includes(problem.place.file)) return problem;
  const help =
    'The Application was generated from a stand-in or from files at another revision, so it may not exist. The clusters and repoUrls settings can settle that.';
  return { ...problem, kind: 'unchecked', help };
}
