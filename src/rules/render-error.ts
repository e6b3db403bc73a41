import page from '../../docs/rules/render-error.md';
import { ownerOf } from '../analysis/owner.ts';
import { brokenTemplates } from '../diff/broken-templates.ts';
import type { FleetDiff } from '../diff/model.ts';
import type { WeighedProblems } from '../findings/doubt/weighed.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { StatedProblem } from '../findings/problems.ts';
import type { Rule } from '../findings/rule.ts';
import { runsTemplates } from '../render/mentions.ts';
import { type Place, placeOf, samePlace } from '../yaml/origin.ts';
import { at, pathsTo, stringAt } from '../yaml/value.ts';

export const renderError: Rule = {
  id: 'render-error',
  severity: 'error',
  page,
  judgesLoneFiles: true,
  change: (diff, { problems }) => [...withdrawnHelm(diff), ...unrenderedTemplates(diff, problems)],
  repository: (_, { problems }) =>
    problems.failing
      .filter(({ owner, cause }) => owner.of !== 'set' && cause !== 'limit')
      .filter(({ owner, cause }) => owner.of !== 'repository' || cause === 'files')
      .map((problem) => ({
        ...problem.match,
        place: listElementOf(problem) ?? problem.place,
        alsoAt: [problem.place],
      })),
};

/** A missing path that stands whole in a list generator is mended there, and not in the template. */
function listElementOf({ owner, code, place }: StatedProblem): Place | undefined {
  if (code !== 'path-missing' || owner.of !== 'source') return undefined;
  const [{ set }, path] = [owner.application, stringAt(owner.source.value, 'path')];
  if (!set || !samePlace(placeOf(owner.source.origin, 'path'), place)) return undefined;
  if (path === '' || pathsTo(at(set.value, 'spec', 'template'), path).length > 0) return undefined;
  const generators = ['spec', 'generators'];
  const [element, ...others] = pathsTo(at(set.value, ...generators), path, generators).filter((keys) =>
    keys.includes('elements'),
  );
  return element && others.length === 0 ? placeOf(set.origin, ...element) : undefined;
}

/** The change takes `--enable-helm` out of Git along with the rest of argocd-cm, so no render shows that it is missing. */
function* withdrawnHelm({ compared }: FleetDiff): Iterable<Match> {
  for (const { before, after } of compared) {
    const hadOption = before.sources.some(({ plan }) => plan.request.buildOptions?.includes('--enable-helm'));
    const source = after.sources.find(
      ({ tool, plan }) => tool === 'kustomize' && plan.request.buildOptions === undefined && runsTemplates(plan),
    );
    if (!hadOption || !source) continue;
    yield {
      place: placeOf(source.origin, 'path'),
      identity: [named(ownerOf(after)), 'enable-helm'],
      severity: 'warning',
      message: `After this change nothing in Git gives kustomize.buildOptions --enable-helm, without which Argo CD cannot build ${ownerOf(after)}.`,
      help: 'Keep the option. If it is set outside Git from now on, suppress this finding.',
      sharedCause: 'enable-helm',
      applications: [after],
      premises: ['spec'],
    };
  }
}

/** A template of a chart that nothing renders here, or that fails earlier for lack of values. */
function unrenderedTemplates(diff: FleetDiff, { failing }: WeighedProblems): Match[] {
  return brokenTemplates(diff)
    .filter(({ file }) => !failing.some(({ place }) => place.file === file))
    .map((place) => ({
      place,
      identity: ['template', place.file],
      severity: 'warning',
      message: `After this change ${place.file} is no valid Go template, so its chart will not render.`,
      help: 'Check its braces, and that each if, range, with and define has one end.',
    }));
}
