import type { ResourceId } from '../../kube/resource.ts';
import type { Repo } from '../../repo/repo.ts';
import { linesOf } from '../../text.ts';
import { instructions } from './unlisted.ts';

/** Terraform and Ansible write an object out, where a script, a workflow or a page has kubectl create it. */
const provisioner = /\.tf$|(^|\/)(ansible|playbooks?|tasks)\/.*\.ya?ml$/;

/** The files that make the Secret outside Argo CD. */
export function scriptsMaking(
  repo: Repo,
  { kind, namespace, names }: Omit<ResourceId, 'group' | 'name'> & { names: readonly string[] },
): string[] {
  const makes = (path: string) => {
    const text = repo.text(path);
    if (!names.some((name) => text.includes(name))) return false;
    return (provisioner.test(path) ? writtenSecrets(text) : createdSecrets(text)).some(
      (each) => names.includes(each.name) && [namespace, undefined].includes(each.namespace),
    );
  };
  return kind === 'Secret'
    ? repo.files.filter((path) => (provisioner.test(path) || instructions.test(path)) && makes(path))
    : [];
}

/** The namespace is absent where the file leaves it to a variable or to the caller. */
interface MadeSecret {
  name: string;
  namespace?: string;
}

function writtenSecrets(text: string): MadeSecret[] {
  return Array.from(text.matchAll(/(?:kind: Secret|"kubernetes_secret)(?=(.{0,300}))/gs), ([, head = '']) => ({
    name: /\bname *[:=] *["']?([\w.-]*)/.exec(head)?.[1] ?? '',
    namespace: /\bnamespace *[:=] *["']?([a-z\d-]+)["']?\s/.exec(head)?.[1],
  }));
}

/** One that is piped on to kubeseal or sops, or into a file, is for Git. */
function createdSecrets(text: string): MadeSecret[] {
  return linesOf(text.replace(/\\\r?\n/g, ' '))
    .filter((command) => command.includes('create secret') && !/kubeseal|sops|> *[\w./-]+\.ya?ml/.test(command))
    .map((command) => ({
      name: /create secret +[\w-]+ +["']?([\w.-]+)/.exec(command)?.[1] ?? '',
      namespace: / (?:-n|--namespace)[ =]+["']?([a-z\d-]+)/.exec(command)?.[1],
    }));
}
