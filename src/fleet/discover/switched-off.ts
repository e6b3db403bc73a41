import { posix } from 'node:path';
import { matchGlob } from '../../argo/glob.ts';
import { kustomizationNames } from '../../render/index.ts';
import { isWithin } from '../../repo/repo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { Tree } from '../follow/hierarchy.ts';
import type { Fleet, Root } from '../model.ts';

const shelfName = /^[._]*(archived?|attic|deprecated|disabled|graveyard|retired|unused)$/i;
/** Only at the top: further down, such a folder may be an Application's own. */
const sampleFolder = /^(docs?|examples?|samples?|tests|testdata)(?=\/)/i;
const docsFolder = /^docs?\//i;

/** People switch an Application off, delete what it deployed, and keep its file. Says of each root what shows that. */
export function markShelved(trees: readonly Tree[], context: Context): void {
  const signs = [onShelf(trees), exported, commentedOut(context), excluded(trees), unlisted(trees, context)];
  for (const tree of trees) for (const sign of signs) tree.root.shelved ??= sign(tree);
}

/** The files of the documentation that only its own examples read, or that hold an autoscaler which nothing deploys. */
export function illustrations({ roots, applications, unreached }: Fleet): Set<string> {
  const isExample = ({ shelved, path }: Root) => shelved !== undefined && docsFolder.test(path);
  const strays = unreached
    .flatMap(({ directory, resources }) => (docsFolder.test(`${directory}/`) ? resources : []))
    .map(({ origin }) => placeOf(origin).file)
    .filter((path) => docsFolder.test(path));
  if (strays.length === 0 && !roots.some(isExample)) return new Set();
  const readBy = (wanted: (root: Root) => boolean) =>
    [...roots.filter(wanted), ...applications.flatMap(({ root, sources }) => (wanted(root) ? sources : []))].flatMap(
      ({ reads }) => reads.filter((path) => docsFolder.test(path)),
    );
  const deployed = new Set(readBy((root) => !isExample(root)));
  return new Set([...readBy(isExample), ...strays].filter((path) => !deployed.has(path)));
}

type Sign = (tree: Tree) => string | undefined;

function onShelf(trees: readonly Tree[]): Sign {
  const shelfOf = ({ root }: Tree) =>
    root.path.split('/').find((name) => shelfName.test(name)) ?? sampleFolder.exec(root.path)?.[0];
  const isAllThereIs = trees.every(shelfOf);
  return (tree) => {
    const shelf = isAllThereIs ? undefined : shelfOf(tree);
    return shelf && `it lies in a folder named ${shelf}`;
  };
}

/** The saved output of `kubectl get`. */
function exported({ root: { kind, resources } }: Tree): string | undefined {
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
function excluded(trees: readonly Tree[]): Sign {
  const exclusions = trees.flatMap((tree) =>
    tree.applications.flatMap(({ name, sources }) =>
      sources.flatMap(({ local, value }) => {
        const [folder, glob] = [posix.join(stringAt(value, 'path'), '.'), stringAt(value, 'directory', 'exclude')];
        return local && glob ? [{ tree, name, folder, glob }] : [];
      }),
    ),
  );
  return (tree) => {
    const { path } = tree.root;
    const matching = exclusions.filter(
      ({ folder, glob }) => isWithin(path, folder) && matchGlob(glob, posix.relative(`/${folder}`, `/${path}`)),
    );
    const [first] = matching;
    return first && matching.every((each) => each.tree !== tree) ? `Application ${first.name} excludes it` : undefined;
  };
}

/** A file among the Applications that a kustomization lists, when it deploys none itself. */
function unlisted(trees: readonly Tree[], { survey }: Context): Sign {
  const deployed = new Set(trees.flatMap(({ root, reads }) => [...reads].filter((path) => path !== root.path)));
  const listed = new Map<string, number>();
  for (const path of survey.objects) {
    if (deployed.has(path)) listed.set(posix.dirname(path), (listed.get(posix.dirname(path)) ?? 0) + 1);
  }
  const listAbove = (path: string): string | undefined => {
    const folder = posix.dirname(path);
    const file = kustomizationNames.map((name) => posix.join(folder, name)).find((each) => deployed.has(each));
    if (file) return (listed.get(folder) ?? 0) > 1 ? file : undefined;
    return folder === '.' ? undefined : listAbove(folder);
  };
  return ({ root, sets, applications, reads }) => {
    const isLeaf = root.kind === 'file' && sets.length === 0 && applications.every(({ parent }) => !parent);
    const list = isLeaf ? listAbove(root.path) : undefined;
    return list && !reads.has(list) ? `${list} does not list it` : undefined;
  };
}
