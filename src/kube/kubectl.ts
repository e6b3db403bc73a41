import { type Json, type JsonObject, type KeyPath, listAt, stringAt, stringsAt } from '../yaml/value.ts';
import { pluralOf } from './kinds.ts';
import { containersOf, wordPathsOf } from './pods.ts';
import { builtInApis } from './table.ts';

/** What a command of kubectl asks of the API server, at the least. */
export interface Request {
  /** Its first words: `kubectl rollout status`. */
  command: string;
  /** Any one of these will do. */
  verbs: readonly string[];
  /** As a role names it: `deployments`, `pods/exec`. */
  resource: string;
  path: KeyPath;
}

/** The verbs that each command needs, and the part of the object that it needs them on. */
const commands: Readonly<Record<string, { verbs: readonly string[]; part?: string }>> = {
  annotate: { verbs: ['patch'] },
  create: { verbs: ['create'] },
  delete: { verbs: ['delete'] },
  get: { verbs: ['get', 'list'] },
  label: { verbs: ['patch'] },
  patch: { verbs: ['patch'] },
  'rollout restart': { verbs: ['patch'] },
  'rollout status': { verbs: ['watch'] },
  scale: { verbs: ['patch', 'update'], part: '/scale' },
  wait: { verbs: ['list', 'watch'] },
};

const shortNames: Readonly<Record<string, string>> = {
  cm: 'configmap',
  crd: 'customresourcedefinition',
  deploy: 'deployment',
  ds: 'daemonset',
  ns: 'namespace',
  po: 'pod',
  pv: 'persistentvolume',
  pvc: 'persistentvolumeclaim',
  sa: 'serviceaccount',
  sts: 'statefulset',
  svc: 'service',
};

/** A flag, with its value where that is a word of its own. */
const flag = /(?<=\s)(?:(?:-[nlo]|--(?:namespace|selector|for|timeout|replicas))\s+\S+|--?\w\S*)/g;
const call = new RegExp(`(?<![\\w"'-])(kubectl|oc) +(${Object.keys(commands).join('|')}) +([a-z]+)(?![\\w.,-])`, 'g');

/** Such a command goes to another cluster or runs as another user, sends nothing, or may fail. */
const aside = /--(kubeconfig|context|server|token|as|dry-run|local|subresource)\b|\becho [^$]*(kubectl|oc) |\|\|/;

/** A comment, or a text in which no command runs. */
const prose = /"[^"$]*"|'[^']*'|(^|\s)#.*/g;

/** The requests for built-in kinds in the commands and arguments of a workload's containers. */
export function requestsOf(workload: JsonObject): Request[] {
  const text = JSON.stringify(workload);
  if (!/\b(kubectl|oc)\b/.test(text) || /kube.?config/i.test(text)) return [];
  return containersOf(workload).flatMap(({ path: container }) =>
    wordPathsOf(workload, container).flatMap((path) =>
      stringAt(workload, ...path)
        .replaceAll('\\\n', ' ')
        .split('\n')
        .filter((line) => line.length < 1000 && !aside.test(line))
        .flatMap((line) => [...line.replace(prose, ' _').replace(flag, '').matchAll(call)])
        .flatMap(([, program, name = '', word = '']): Request | [] => {
          const { verbs = [], part = '' } = commands[name] ?? {};
          const type = Object.hasOwn(shortNames, word) ? shortNames[word] : word;
          const api = builtInApis.find(({ kind }) => [kind.toLowerCase(), pluralOf(kind)].includes(type ?? ''));
          return api ? { command: `${program} ${name}`, verbs, resource: pluralOf(api.kind) + part, path } : [];
        }),
    ),
  );
}

/** Whether a role grants it for some object. */
export function allows(role: JsonObject, { verbs, resource }: Request): boolean {
  const lists = (rule: Json, field: string, wanted: readonly string[]) =>
    stringsAt(rule, field).some((each) => each.includes('*') || wanted.includes(each));
  return listAt(role, 'rules').some((rule) => lists(rule, 'resources', [resource]) && lists(rule, 'verbs', verbs));
}
