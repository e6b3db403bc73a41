import { lentPath, sourceValues } from '../argo/application.ts';
import { type Requirement, satisfies } from '../kube/selector.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown, knownParts, replaceUnknown, unknown } from '../template/unknown.ts';
import { at, isObject, type Json, type JsonObject, stringAt, stringsAt } from '../yaml/value.ts';
import { assuming, isStandInRow } from './assumptions.ts';
import type { Expander } from './expander.ts';
import { fitsPath, fittings, hasLiteralDirectory } from './fit.ts';
import type { ExpansionContext, Generated } from './model.ts';
import type { Listing } from './reads.ts';
import { type Binding, bind } from './rows.ts';

export interface Draft {
  application: Generated;
  /** What selectors ask of its unknown values. */
  conditions: readonly Requirement[];
}

/** A path of this repository that an Application reads. */
interface Read {
  path: string;
  kind: 'file' | 'directory';
}

/** Past this many ways to fill in one stand-in, its paths stay unknown. */
const mostVariants = 2000;
/** Keeps the search for a stand-in's real twin from growing with the square of the fleet. A miss only keeps it. */
const mostComparisons = 200;

/** Tries the unknown parts of stand-ins' paths against the repository, and drops the stand-ins that add nothing. */
export function resolveStandIns(expander: Expander, drafts: readonly Draft[]): Generated[] {
  const { context } = expander;
  const all = drafts.map(({ application }) => application);
  if (!all.some(isStandInRow)) return all;
  const isCovered = coveredBy(all.filter((application) => !isStandInRow(application)));
  const fit = fitter(context);
  const known = new Set(context.clusters.map(({ name }) => name));
  // Whether a known cluster gets an Application is for its own labels to say.
  const isOfKnownCluster = (binding: Binding) =>
    ['name', 'nameNormalized'].some((key) => known.has(binding.get(unknown(key)) ?? ''));
  let room = context.budget - all.length;
  const resolved = drafts.flatMap(({ application, conditions }) => {
    if (!isStandInRow(application)) return application;
    const admitted = (read: Read) => fit(read).filter((binding) => admits(conditions, binding));
    const variants = variantsOf(
      application.value,
      context,
      Math.min(mostVariants, room + 1),
      admitted,
      (binding) => application.cluster === 'any' && isOfKnownCluster(binding),
    );
    room -= variants.length - 1;
    for (const read of readsOf(application.value, context)) expander.list(listingOf(read));
    const fitted = assuming(application, expander.assume('fitted-path', ['spec', 'template', 'spec']));
    return variants
      .filter((value) => !lacksPath(value, context) && !isCovered(value))
      .map((value) => (value === application.value ? application : { ...fitted, value }));
  });
  // With nothing else to show for the set, its stand-ins remain, and are reported as not checked.
  return resolved.length > 0 ? resolved : all;
}

function listingOf({ path, kind }: Read): Listing {
  const pattern = replaceUnknown(path, () => '*');
  return { of: kind === 'file' ? 'files' : 'directories', pattern, matches: (other) => fitsPath(path, other) };
}

function fitter({ repo }: ExpansionContext): (read: Read) => Binding[] {
  const known = new Map<string, Binding[]>();
  return ({ path, kind }) => {
    return once(known, `${kind} ${path}`, () => fittings(repo, path, kind));
  };
}

function admits(conditions: readonly Requirement[], binding: Binding): boolean {
  return satisfies(conditions, (key) => binding.get(unknown(key)) ?? unknown(key)) !== false;
}

function variantsOf(
  application: JsonObject,
  context: ExpansionContext,
  most: number,
  fit: (read: Read) => Binding[],
  isTaken: (binding: Binding) => boolean,
): JsonObject[] {
  const done: JsonObject[] = [];
  const pending = [application];
  for (let value = pending.pop(); value; value = pending.pop()) {
    const bindings = readsOf(value, context)
      .filter(isWorthTrying)
      .map(fit)
      .find((found) => found.length > 0);
    if (!bindings) done.push(value);
    else if (done.length + pending.length + bindings.length > most) return [application];
    else for (const binding of bindings.toReversed()) if (!isTaken(binding)) pending.push(bind(value, binding));
  }
  return done;
}

function isWorthTrying({ path, kind }: Read): boolean {
  if (!hasUnknown(path) || !hasLiteralDirectory(path)) return false;
  // A value file whose whole name is unknown would fit every file beside it.
  return kind === 'directory' || !path.endsWith('⟫') || !knownParts(path).at(-2)?.endsWith('/');
}

function lacksPath(application: JsonObject, context: ExpansionContext): boolean {
  return readsOf(application, context).some(
    (read) =>
      read.kind === 'directory' &&
      (hasUnknown(read.path) ? isWorthTrying(read) : context.repo.kind(read.path) === 'missing'),
  );
}

/** The directories of the local sources first, then their value files. */
function readsOf(application: JsonObject, { locality }: ExpansionContext): Read[] {
  const sources = sourceValues(application);
  const local = sources.filter((source) => {
    const repoURL = stringAt(source, 'repoURL');
    return (
      !hasUnknown(repoURL) &&
      !stringAt(source, 'chart') &&
      locality(repoURL, stringAt(source, 'targetRevision')) !== 'elsewhere'
    );
  });
  const directories = local.map((source) => stringAt(source, 'path')).filter(Boolean);
  const files = sources.flatMap((source) =>
    stringsAt(source, 'helm', 'valueFiles').flatMap((file) => {
      const [lent] = local.flatMap((other) => lentPath(other, file) ?? []);
      if (lent !== undefined) return lent;
      if (file.startsWith('$') || !local.includes(source) || hasUnknown(stringAt(source, 'path'))) return [];
      return file.startsWith('/') ? file : `${stringAt(source, 'path')}/${file}`;
    }),
  );
  return [
    ...directories.map((path): Read => ({ path, kind: 'directory' })),
    ...files.map((path): Read => ({ path, kind: 'file' })),
  ];
}

/** Whether a real Application has the same sources as a stand-in, as far as those are known. */
function coveredBy(real: readonly Generated[]): (application: JsonObject) => boolean {
  const where = (list: JsonObject[]) => list.map((source) => stringAt(source, 'path')).join('\n');
  const byPaths = new Map<string, JsonObject[][]>();
  for (const { value } of real) {
    const list = sourceValues(value);
    append(byPaths, where(list), list);
  }
  return (application) => {
    const list = sourceValues(application);
    return (
      byPaths
        .get(where(list))
        ?.slice(0, mostComparisons)
        .some((other) => couldEqual(list, other)) ?? false
    );
  };
}

function couldEqual(vague: Json | undefined, known: Json | undefined): boolean {
  if (vague === known) return true;
  if (typeof vague === 'string' && typeof known === 'string')
    return hasUnknown(vague) && knownParts(vague).every((part) => known.includes(part));
  if (Array.isArray(vague) && Array.isArray(known))
    return vague.length === known.length && vague.every((item, index) => couldEqual(item, known[index]));
  if (!isObject(vague) || !isObject(known)) return false;
  return Object.keys({ ...vague, ...known }).every((key) => couldEqual(at(vague, key), at(known, key)));
}
