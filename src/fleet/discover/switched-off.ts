import { posix } from 'node:path';
import type { Assumption } from '../../argo/assumption.ts';
import { matchGlob } from '../../argo/glob.ts';
import { append } from '../../lists.ts';
import { kustomizationNames } from '../../render/index.ts';
import { ancestorsOf, isWithin } from '../../repo/repo.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { Hierarchy } from '../follow/hierarchy.ts';

const shelfName = /^[._]*(archived?|attic|deprecated|disabled|graveyard|retired|unused)$/i;
/** These two count only at the top: further down, such a folder may be a cluster's or an Application's own. */
const retiredFolder = /^[._]*(legacy|old|obsolete|backups?)(?=\/)/i;
const sampleFolder = /^(docs?|examples?|samples?|tests|testdata)(?=\/)/i;

/** People switch an Application off, delete what it deployed, and keep its file. Gives the roots that show signs of that. */
export function switchedOffRoots(hierarchies: readonly Hierarchy[], context: Context): Map<Hierarchy, Assumption> {
  const signs = [
    onShelf(hierarchies, context),
    exported,
    commentedOut(context),
    excluded(hierarchies),
    unlisted(hierarchies, context),
  ];
  return new Map(
    hierarchies.flatMap((hierarchy) => {
      const reason = signs.map((sign) => sign(hierarchy)).find(Boolean);
      const { path, reads } = hierarchy.root;
      const file = reads.find((each) => isWithin(each, path) && context.repo.kind(each) === 'file') ?? path;
      return reason ? [[hierarchy, switchedOff(path, file, reason)]] : [];
    }),
  );
}

export function switchedOff(path: string, file: string, reason: string): Assumption {
  return {
    kind: 'switched-off',
    place: () => ({ file, line: 1, column: 1 }),
    detail: `${path} is taken to be switched off, because ${reason}.`,
    remedy:
      'If it is applied by hand, name it under roots in the settings; if not, delete it or list it under exclude.',
  };
}

/** The folder of a path whose name says that nothing in it is deployed. */
export function shelfOf(path: string): string | undefined {
  const topFolder = retiredFolder.exec(path) ?? sampleFolder.exec(path);
  return path.split('/').find((name) => shelfName.test(name)) ?? topFolder?.[0];
}

type Sign = (hierarchy: Hierarchy) => string | undefined;

function onShelf(hierarchies: readonly Hierarchy[], { survey }: Context): Sign {
  const pathOf = ({ root }: Hierarchy) => (root.kind === 'kustomization' ? `${root.path}/` : root.path);
  const live = hierarchies.filter((hierarchy) => !shelfOf(pathOf(hierarchy)));
  // The manual may hold the very file that bootstraps the cluster.
  const isOnlyWayTo = (path: string) =>
    survey.objects.has(path) && !shelfOf(path) && !live.some(({ reads }) => reads.has(path));
  const bootstraps = (hierarchy: Hierarchy) =>
    sampleFolder.test(pathOf(hierarchy)) &&
    hierarchy.applications.some(({ parent }) => parent) &&
    [...hierarchy.reads].some(isOnlyWayTo);
  return (hierarchy) => {
    const shelf = live.length === 0 || bootstraps(hierarchy) ? undefined : shelfOf(pathOf(hierarchy));
    return shelf && `it lies in a folder named ${shelf}`;
  };
}

/** The saved output of `kubectl get`. */
function exported({ root: { kind, resources } }: Hierarchy): string | undefined {
  const areLive = resources.every(({ value }) => at(value, 'metadata', 'uid') && at(value, 'status'));
  return kind === 'file' && resources.length > 0 && areLive
    ? 'it is a copy of objects in a cluster, with their uid and status'
    : undefined;
}

function commentedOut({ repo, survey }: Context): Sign {
  const lists = new Map<string, string>();
  for (const file of survey.kustomizations) {
    for (const line of repo.readable(file)?.text.split('\n') ?? []) {
      const entry = /^#[#\s]*- +["']?([\w./-]+)/.exec(line.trim())?.[1];
      if (entry) lists.set(posix.join(posix.dirname(file), entry, '.'), file);
    }
  }
  return ({ root }) => (lists.has(root.path) ? `it is commented out in ${lists.get(root.path)}` : undefined);
}

/** A root that excludes its own file is not switched off by that. */
function excluded(hierarchies: readonly Hierarchy[]): Sign {
  const exclusions = hierarchies.flatMap((hierarchy) =>
    hierarchy.applications.flatMap(({ name, sources }) =>
      sources.flatMap(({ local, value }) => {
        const [folder, glob] = [posix.join(stringAt(value, 'path'), '.'), stringAt(value, 'directory', 'exclude')];
        return local && glob ? [{ hierarchy, name, folder, glob }] : [];
      }),
    ),
  );
  return (hierarchy) => {
    const { path } = hierarchy.root;
    const matching = exclusions.filter(
      ({ folder, glob }) => isWithin(path, folder) && matchGlob(glob, posix.relative(`/${folder}`, `/${path}`)),
    );
    const [first] = matching;
    return first && matching.every((each) => each.hierarchy !== hierarchy)
      ? `Application ${first.name} excludes it`
      : undefined;
  };
}

/** A root that deploys no Application itself, among those that a kustomization lists, beside it or one folder down. */
function unlisted(hierarchies: readonly Hierarchy[], { survey }: Context): Sign {
  const deployed = new Set(hierarchies.flatMap(({ root, reads }) => [...reads].filter((path) => path !== root.path)));
  const [beside, oneDown] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const path of survey.objects) {
    if (!deployed.has(path)) continue;
    append(beside, posix.dirname(path), path);
    append(oneDown, posix.join(path, '../..'), path);
  }
  const listIn = (folder: string) =>
    kustomizationNames.map((name) => posix.join(folder, name)).find((each) => deployed.has(each));
  return ({ root, sets, applications, reads }) => {
    if (root.kind === 'chart' || sets.length > 0 || applications.some(({ parent }) => parent)) return undefined;
    const folder = ancestorsOf(root.path).find(listIn);
    const list = folder && listIn(folder);
    if (!list || reads.has(list)) return undefined;
    const own = root.kind === 'file' ? posix.dirname(root.path) : root.path;
    const listed = hierarchies.find((other) => other.reads.has(list))?.reads;
    const peers = [
      root.kind === 'file' ? beside.get(folder) : [],
      own !== folder && posix.dirname(own) === folder ? oneDown.get(folder) : [],
    ];
    const isList = peers.some((paths = []) => paths.filter((path) => listed?.has(path)).length > 1);
    return isList ? `${list} does not list it` : undefined;
  };
}
