import { sourcePieces } from '../../argo/cm/chart-values.ts';
import { type CmPiece, mergePieces, paramsCm } from '../../argo/cm/layer.ts';
import { isExcluded } from '../../config/paths.ts';
import { once } from '../../memo.ts';
import { stringAt } from '../../yaml/value.ts';
import { versionsAsked } from '../chart-values.ts';
import type { ApplicationSet, Fleet, Root, Source } from '../model.ts';
import { PieceFinder } from './cm-layers.ts';

const policyKey = 'applicationsetcontroller.policy';
const overrideKey = 'applicationsetcontroller.enable.policy.override';

/** What an argocd-cmd-params-cm tells the ApplicationSet controller. */
interface Controller {
  policy: string;
  allowsOverride: boolean;
  /** Absent when no root deploys the file that says so. */
  root?: Root;
}

const stock: Controller = { policy: 'sync', allowsOverride: true };

/** The policy that a set is under, such as `create-update`; several when the repository does not tell which. */
export function policiesOf(fleet: Fleet, { root, value }: ApplicationSet): string[] {
  const all = once(controllers, fleet, () => controllersIn(fleet));
  const own = all.filter((each) => each.root?.path === root.path);
  const isOnlyOne = all.length > 0 && fleet.installations.length <= 1 && all.every((each) => !each.root);
  const candidates = own.length > 0 ? own : isOnlyOne ? all : [stock, ...all];
  const asked = stringAt(value, 'spec', 'syncPolicy', 'applicationsSync');
  return [...new Set(candidates.map(({ policy, allowsOverride }) => (allowsOverride && asked) || policy))];
}

const controllers = new WeakMap<Fleet, Controller[]>();

function controllersIn({ repo, settings, roots, applications }: Fleet): Controller[] {
  const finder = new PieceFinder(repo, paramsCm);
  const files = new Set(
    repo.files.filter(
      (path) => /\.ya?ml$/.test(path) && !isExcluded(settings, path) && repo.text(path).includes(policyKey),
    ),
  );
  const unread = new Set(files);
  const written = (reads: readonly string[]) => {
    const own = reads.filter((path) => files.has(path));
    for (const path of own) unread.delete(path);
    return own.length > 0 ? finder.inReads(reads) : [];
  };
  const ofSource = (source: Source, root: Root) => {
    // The argo-cd chart set the policy until its version 9.
    const isOld = (version: string) => Number(/^[v~^= ]*(\d+)/.exec(version)?.[1]) < 9;
    const preset = versionsAsked(repo, 'argo-cd', source.reads, source).some(isOld) ? 'sync' : '';
    return controllerOf([...written(source.reads), ...sourcePieces(source, paramsCm)], root, preset);
  };
  return [
    ...roots.flatMap((root) => controllerOf(written(root.reads), root)),
    ...applications.flatMap(({ root, sources }) => sources.flatMap((source) => ofSource(source, root))),
    ...[...unread].flatMap((path) => controllerOf(finder.inReads([path]))),
  ];
}

/** A policy that is spelt out, even the default one, stops sets from choosing their own unless that is allowed again. */
function controllerOf(pieces: readonly CmPiece[], root?: Root, preset = ''): Controller[] {
  const { entries } = mergePieces(pieces);
  const entry = (wanted: string) => entries.find(({ key }) => key === wanted)?.value;
  const isCleared = pieces.some(({ changes }) => changes.some(({ key }) => key === policyKey));
  const policy = entry(policyKey) ?? (isCleared ? '' : preset);
  if (policy === '') return isCleared ? [{ ...stock, root }] : [];
  return [{ policy, allowsOverride: entry(overrideKey)?.toLowerCase() === 'true', root }];
}
