import { posix } from 'node:path';
import { ownerOf } from '../../analysis/owner.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Source } from '../../fleet/model.ts';
import { nearest } from '../../nearest.ts';
import { blocksOf, withoutEmptyBlocks } from '../../render/choose-tool.ts';
import { isReleaseName } from '../../render/helm/render.ts';
import type { RemoteName } from '../../render/remote/problems.ts';
import type { Repo } from '../../repo/repo.ts';
import { isConstraint } from '../../template/functions/semver.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { at, stringAt, stringsAt } from '../../yaml/value.ts';

interface Fault {
  /** Argo CD renders the source all the same. */
  isSkipped?: boolean;
  place: Place;
  problem: string;
  help: string;
}

/** The change names a remote chart, or a value file for one, in a way that leads nowhere whatever the server has. */
export function* misaddressedCharts({ base, head, changes }: FleetDiff): Iterable<Match> {
  for (const { before, after } of changes) {
    if (!after) continue;
    const known = before ? faultsOf(base.repo, before).map(({ problem }) => problem) : [];
    for (const { place, problem, help, isSkipped } of faultsOf(head.repo, after).filter(
      (each) => !known.includes(each.problem),
    ))
      yield {
        place,
        identity: [named(ownerOf(after)), 'chart', problem],
        message: `${problem} Argo CD will ${isSkipped ? `render ${ownerOf(after)} without it` : `not be able to render ${ownerOf(after)}`}.`,
        help,
        applications: [after],
        premises: ['values'],
      };
  }
}

function faultsOf(repo: Repo, { sources }: Application): Fault[] {
  return sources.flatMap((source) =>
    source.problems.flatMap((problem) => {
      if (problem.code !== 'chart-not-fetched') return [];
      const isOwn = 'chart' in source.value;
      const words = addressFault(problem.arguments.remote, isOwn);
      return [
        ...(words ? [{ ...words, place: problem.place }] : []),
        ...(isOwn ? [...valueFileFaults(repo, source, sources), ...settingFaults(source)] : []),
      ];
    }),
  );
}

/** `isOwn`: the Application names it. Helm itself, as for a dependency or for Kustomize, adds the name to any URL. */
function addressFault({ url, chart, version }: RemoteName, isOwn: boolean): Omit<Fault, 'place'> | undefined {
  const address = url.replace(/\/+$/, '');
  if (!/^[\w./-]+$/.test(chart) || chart === '.' || isUnsettled(url)) return undefined;
  // A registry has tags of any form too. A branch or a URL in an Application is reported as malformed.
  const isTag = /^https?:/.test(url) ? isOwn && /^[a-z]*$/i.test(version) : /^(\w[\w.+-]*|sha256:\w+)$/.test(version);
  if (version !== '' && !isTag && !version.includes('://') && !isUnsettled(version) && !isConstraint(version))
    return {
      problem: `The version ${version} of the chart ${chart} is neither a version nor a range.`,
      help: 'Write one such as 1.2.3 or 1.x.',
    };
  if (!isOwn && /^https:\/\/github\.com\/[^/]+\/[^/]+$/.test(address))
    return {
      problem: `${address} is a Git repository, and no Helm repository.`,
      help: 'Write the address that helm repo add takes.',
    };
  if (/^https?:/.test(url))
    return chart.includes('/')
      ? {
          problem: `The chart name ${chart} has a repository's name before it, which only helm repo add knows.`,
          help: `Write ${posix.basename(chart)}.`,
        }
      : undefined;
  if (isOwn && url.startsWith('oci://'))
    return nearest(posix.basename(address), [posix.basename(chart)])
      ? undefined
      : {
          problem: `With oci:// before it, repoURL is the address of the chart itself, and ${chart} is not added to it.`,
          help: `Write ${address}/${chart}, or leave out oci://.`,
        };
  return new RegExp(`/(helm|(helm-)?charts)/${chart.replaceAll('.', '\\.')}$`).test(address)
    ? {
        problem: `${address} ends in ${chart}, which Helm adds to it once more.`,
        help: `Write ${posix.dirname(address)}.`,
      }
    : undefined;
}

/** Without `$ref`, a value file is looked for in the chart. A chart may well have a values.yaml or one like it. */
function valueFileFaults(repo: Repo, { value, origin }: Source, all: readonly Source[]): Fault[] {
  return stringsAt(value, 'helm', 'valueFiles').flatMap((file, index) => {
    // Among several sources, the render tells of a `$ref` that none of them has.
    const path = posix.join('.', all.length > 1 ? file : file.replace(/^\$[a-z][\w-]*\//, '../'));
    const isHere = (each: string) => each.includes('/') && repo.kind(each) === 'file';
    const isOutside =
      path.startsWith('../') ||
      isHere(path) ||
      (path.includes('/') && isHere(posix.join(placeOf(origin).file, '..', path)));
    const isSkipped = at(value, 'helm', 'ignoreMissingValueFiles') === true;
    if (!isOutside || /[$:]/.test(path) || (isSkipped && !isHere(path))) return [];
    return {
      isSkipped,
      place: placeOf(origin, 'helm', 'valueFiles', index),
      problem: `The value file ${file} is looked for in the remote chart, and not in this repository.`,
      help: 'Add a source for this repository with ref: values, and start the path with $values/.',
    };
  });
}

function settingFaults({ value, origin }: Source): Fault[] {
  const [first, second] = blocksOf(withoutEmptyBlocks(value));
  const release = stringAt(value, 'helm', 'releaseName');
  if (second)
    return [
      {
        place: placeOf(origin, second),
        problem: `A source has both ${first} and ${second}.`,
        help: 'Keep one of them.',
      },
    ];
  if (release === '' || isUnsettled(release) || isReleaseName(release)) return [];
  const help = 'Use at most 53 lower-case letters, digits and dashes.';
  return [{ place: placeOf(origin, 'helm', 'releaseName'), problem: 'Helm refuses that release name.', help }];
}
