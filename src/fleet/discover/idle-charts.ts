import { posix } from 'node:path';
import { argoKindOf } from '../../argo/objects.ts';
import { toResource } from '../../kube/resource.ts';
import { chartReads } from '../../render/index.ts';
import { placeAt } from '../../yaml/origin.ts';
import type { Context } from '../context.ts';
import type { Hierarchy } from '../follow/hierarchy.ts';
import type { DiscoveryProblem } from '../problems.ts';
import type { Candidate } from './candidates.ts';

/** A chart whose templates make Applications only from values that we do not have must not pass in silence. */
export function idleCharts(
  candidates: readonly Candidate[],
  hierarchies: readonly Hierarchy[],
  { repo, survey }: Context,
): DiscoveryProblem[] {
  const charts = new Set(
    candidates.flatMap(({ kind, target, declared }) => (kind === 'chart' && !declared ? target : [])),
  );
  if (charts.size === 0) return [];
  const renderings = hierarchies.flatMap(({ root, followed }) => [
    { ...root, manifests: root.resources },
    ...followed.flatMap(({ sources }) => sources.filter(({ tool }) => tool !== 'directory')),
  ]);
  return [...charts].flatMap((directory): DiscoveryProblem[] => {
    const uses = renderings.filter(({ reads }) => reads.includes(posix.join(directory, 'Chart.yaml')));
    // The chart makes Argo CD objects, makes none with values that are known to be real, or has a failure that is
    // reported.
    const isAccountedFor = uses.some(
      ({ manifests, problems, assumptions, reads }) =>
        manifests.some((manifest) => argoKindOf(toResource(manifest))) ||
        problems.length + assumptions.length === 0 ||
        problems.some(({ place }) => reads.includes(place.file)),
    );
    if (isAccountedFor) return [];
    const templates = chartReads(repo, directory).filter((path) => survey.objects.has(path));
    for (const file of templates.flatMap((path) => repo.readable(path) ?? [])) {
      const offset = file.text.search(/^kind: ["']?Application/m);
      if (offset >= 0) return [{ code: 'chart-makes-nothing', arguments: { directory }, place: placeAt(file, offset) }];
    }
    return [];
  });
}
