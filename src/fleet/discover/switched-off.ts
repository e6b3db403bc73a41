import { posix } from 'node:path';
import type { Assumption } from '../../argo/assumption.ts';
import { matchGlob } from '../../argo/glob.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { tokenIn } from '../../argo/placeholder.ts';
import { append } from '../../lists.ts';
import { kustomizationNames } from '../../render/index.ts';
import { ancestorsOf, isWithin } from '../../repo/repo.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { Hierarchy } from '../follow/hierarchy.ts';
import type { PlannedSource, Root } from '../model.ts';

const shelfName =
  /^[._]*(app(lication)?s[-_.])?(archived?|attic|deprecated|disabled|graveyard|retired|unused)([-_]app(lication)?s)?$/i;
/**
 * These two count only in the repository root. Further down, such a folder may be named after a cluster or an
 * Application.
 */
const retiredFolder = /^[._]*(legacy|old|obsolete)(?=\/)/i;
const sampleFolder = /^(docs?|examples?|samples?|tests|testdata)(?=\/)/i;

/** People switch an Application off, delete what it deployed, and keep its file. Gives the roots that show signs of that. */
export function switchedOffRoots(hierarchies: readonly Hierarchy[], context: Context): Map<Hierarchy, Assumption> {
  const shelved = onShelf(hierarchies, context);
  const omissions = [
    commentedOut(context),
    excluded(hierarchies.filter((hierarchy) => !shelved(hierarchy))),
    unlisted(hierarchies, context),
    unfilled(hierarchies),
  ];
  return new Map(
    hierarchies.flatMap((hierarchy) => {
      const omission = omissions.map((sign) => sign(hierarchy)).find(Boolean);
      const exportSign = exported(hierarchy);
      const reason = shelved(hierarchy) ?? exportSign ?? omission;
      if (!reason) return [];
      const { path, reads } = hierarchy.root;
      const file = reads.find((each) => isWithin(each, path) && context.repo.kind(each) === 'file') ?? path;
      const isLeftOut = omission || shelfName.test(shelfOfRoot(hierarchy.root) ?? '');
      const assumption: Assumption = {
        ...switchedOff(path, file, reason),
        ...(isLeftOut && { isLeftOut: true }),
        ...(exportSign && { isExport: true }),
      };
      return [[hierarchy, assumption]];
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

/** A folder that is named after an Application in it is that Application's own. */
function shelfOfRoot({ kind, path, resources }: Root): string | undefined {
  const shelf = shelfOf(kind === 'kustomization' ? `${path}/` : path);
  return resources.some((resource) => argoKindOf(resource) && resource.name === shelf) ? undefined : shelf;
}

/** An archived root does not take with it what lies outside the archive. That is a root of its own. */
export function isArchivedApartFrom(root: Root, other: Root): boolean {
  const shelf = shelfOfRoot(root);
  return shelf !== undefined && !sampleFolder.test(`${shelf}/`) && !shelfOfRoot(other);
}

function onShelf(hierarchies: readonly Hierarchy[], { survey }: Context): Sign {
  const live = hierarchies.filter(({ root }) => !shelfOfRoot(root));
  const isAllThereIs = live.every(({ applications, sets }) => applications.length + sets.length === 0);
  // The manual or a test may hold the very file that bootstraps the cluster.
  const isOnlyWayTo = (path: string) =>
    survey.objects.has(path) && !shelfOf(path) && !live.some(({ reads }) => reads.has(path));
  const bootstraps = ({ root, reads }: Hierarchy) => sampleFolder.test(`${root.path}/`) && [...reads].some(isOnlyWayTo);
  return (hierarchy) => {
    const shelf = shelfOfRoot(hierarchy.root);
    return shelf && !isAllThereIs && !bootstraps(hierarchy) ? `it lies in a folder named ${shelf}` : undefined;
  };
}

/** The saved output of `kubectl get`. */
function exported({ root: { kind, resources } }: Hierarchy): string | undefined {
  const areLive = resources.every(({ value }) => at(value, 'metadata', 'uid') && at(value, 'status'));
  return kind === 'file' && resources.length > 0 && areLive
    ? 'it is a copy of objects in a cluster, with their uid and status'
    : undefined;
}

/** A root still has a template's token for its URL, while another has the real one. */
function unfilled(hierarchies: readonly Hierarchy[]): Sign {
  const hasToken = ({ value }: PlannedSource) => tokenIn(stringAt(value, 'repoURL')) !== undefined;
  const localSources = ({ applications }: Hierarchy) =>
    applications.flatMap(({ sources }) => sources.filter(({ local }) => local));
  const isTemplate = (hierarchy: Hierarchy) => localSources(hierarchy).every(hasToken);
  const hasFilled = !hierarchies.every(isTemplate);
  return (hierarchy) =>
    hasFilled && localSources(hierarchy).length > 0 && isTemplate(hierarchy)
      ? 'its repoURL is still a placeholder'
      : undefined;
}

/** A root that deploys the kustomization is commented out there only so that it does not manage itself. */
function commentedOut({ repo, survey }: Context): Sign {
  const lists = new Map<string, string>();
  for (const file of survey.kustomizations.filter((each) => !shelfOf(each))) {
    for (const line of repo.readable(file)?.text.split('\n') ?? []) {
      const entry = /^#[#\s]*- +["']?([\w./-]+)["']?\s*($|[#(]|- )/.exec(line.trim())?.[1];
      if (entry) lists.set(posix.join(posix.dirname(file), entry, '.'), file);
    }
  }
  return ({ root, reads }) => {
    const list = lists.get(root.path);
    return list && !reads.has(list) ? `it is commented out in ${list}` : undefined;
  };
}

/** A root that excludes its own file, or the whole folder that it lies in, does so because those are applied by hand. */
function excluded(hierarchies: readonly Hierarchy[]): Sign {
  const exclusions = hierarchies.flatMap((hierarchy) =>
    hierarchy.applications.flatMap(({ name, sources }) =>
      sources.flatMap(({ local, value }) => {
        const glob = stringAt(value, 'directory', 'exclude');
        return local && glob ? [{ hierarchy, name, folder: posix.join(stringAt(value, 'path'), '.'), glob }] : [];
      }),
    ),
  );
  return (hierarchy) => {
    const { path } = hierarchy.root;
    const covers = ({ folder, glob }: (typeof exclusions)[number], file: string) =>
      isWithin(file, folder) && matchGlob(glob, posix.relative(`/${folder}`, `/${file}`));
    const matching = exclusions.filter((each) => covers(each, path));
    const anyBeside = posix.join(path, '..', `any${posix.extname(path)}`);
    const isByHand = matching.some(
      (each) =>
        each.hierarchy === hierarchy ||
        (posix.dirname(each.hierarchy.root.path) === posix.dirname(path) && covers(each, anyBeside)),
    );
    const [first] = matching;
    return first && !isByHand ? `Application ${first.name} excludes it` : undefined;
  };
}

/**
 * Finds roots that a kustomization seems to leave out: it lists their siblings, in its folder or one down. An app of
 * apps is exempt.
 */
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
  return (hierarchy) => {
    const { root, sets, applications, reads } = hierarchy;
    if (root.kind === 'chart' || sets.length > 0 || applications.some(({ parent }) => parent)) return undefined;
    const folder = ancestorsOf(root.path).find(listIn);
    const list = folder && listIn(folder);
    if (!list || reads.has(list)) return undefined;
    const own = root.kind === 'file' ? posix.dirname(root.path) : root.path;
    const listed = hierarchies.find((other) => other.reads.has(list))?.reads;
    const listedOf = (paths: readonly string[] = []) => paths.filter((path) => listed?.has(path));
    // A kustomization in the repository root has everything below it, so that alone shows nothing.
    const listsFiles =
      root.kind === 'file' &&
      (listedOf(beside.get(own)).length > 1 || (folder !== '.' && listedOf(beside.get(folder)).length > 1));
    const listsFolders =
      own !== folder &&
      posix.dirname(own) === folder &&
      new Set(listedOf(oneDown.get(folder)).map(posix.dirname)).size > 1;
    const isLeftOut = (listsFiles || listsFolders) && !holdsNeededProject(hierarchy, hierarchies);
    return isLeftOut ? `${list} does not list it` : undefined;
  };
}

/** The Applications of other roots name a project that only this one defines. Argo CD makes `default` by itself. */
function holdsNeededProject(own: Hierarchy, hierarchies: readonly Hierarchy[]): boolean {
  const others = hierarchies.filter((hierarchy) => hierarchy !== own);
  return own.projects.some(
    ({ name }) =>
      name !== 'default' &&
      others.every(({ projects }) => projects.every((project) => project.name !== name)) &&
      others.some(({ applications }) => applications.some(({ value }) => stringAt(value, 'spec', 'project') === name)),
  );
}
