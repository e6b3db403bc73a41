import { admitsNamespace } from '../../argo/project/refusals.ts';
import { once } from '../../memo.ts';
import type { Fleet } from '../model.ts';

const known = new WeakMap<Fleet, string[]>();

/** The setting in argocd-cmd-params-cm, its flag, and its variable. */
const setting = /application[._-]namespaces["']?(?::|=|\s+value:) *["']?([^\n"'#]*)/gi;

/** Whether its name, or anything in Git, says that an Argo CD runs in the namespace or takes Applications from it. */
export function mayBeWatched(fleet: Fleet, namespace: string): boolean {
  return /argo(?!-?(workflow|rollout|event))|gitops/.test(namespace) || isShownWatched(fleet, namespace);
}

/** The same, whatever its name. */
export function isShownWatched(fleet: Fleet, namespace: string): boolean {
  const { repo, projects } = fleet;
  const patterns = once(known, fleet, () => {
    const texts = repo.files.filter((path) => /\.(ya?ml|tf|env)$/.test(path)).map((path) => repo.text(path));
    // The operator and the projects have a list, which is not worth reading here.
    if (texts.some((text) => /^ *sourceNamespaces:(?!\s+(description|items|type):)/m.test(text))) return ['*'];
    const lists = texts.flatMap((text) => [...text.matchAll(setting)].map(([, list = '']) => list));
    return lists.flatMap((list) => (/[{|>$]/.test(list) ? '*' : (list.match(/[^\s,]+/g) ?? [])));
  });
  return (
    projects.some((each) => each.namespace === namespace) ||
    patterns.some((pattern) => admitsNamespace(pattern, namespace))
  );
}
