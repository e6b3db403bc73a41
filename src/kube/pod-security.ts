import { at, formatPath, type Json, type JsonObject, type KeyPath, stringAt, stringsAt } from '../yaml/value.ts';
import { pathsLike } from './controllers/reading.ts';
import { containersOf, podSpecPath } from './pods.ts';

type Level = 'baseline' | 'restricted';

/** The level that a Namespace enforces, unless that allows everything. */
export function levelOf(namespace: JsonObject): Level | undefined {
  const level = stringAt(namespace, 'metadata', 'labels', 'pod-security.kubernetes.io/enforce');
  return level === 'baseline' || level === 'restricted' ? level : undefined;
}

const usualCapability =
  /^(AUDIT_WRITE|CHOWN|DAC_OVERRIDE|FOWNER|FSETID|KILL|MKNOD|NET_BIND_SERVICE|SET(FCAP|GID|PCAP|UID)|SYS_CHROOT)$/;

const inContainers = (field: string) => ['containers', 'initContainers'].map((list) => `${list}.*.${field}`);
const forbiddenByBaseline = [
  ...['hostNetwork', 'hostPID', 'hostIPC', 'volumes.*.hostPath'],
  ...['securityContext.privileged', 'ports.*.hostPort'].flatMap(inContainers),
];

/** What `restricted` wants of each container. The pod's own securityContext counts for those that it has too. */
const demands: readonly { field: KeyPath; wanted: string; isMet(value: Json | undefined): boolean }[] = [
  { field: ['allowPrivilegeEscalation'], wanted: 'false', isMet: (value) => value === false },
  { field: ['capabilities', 'drop'], wanted: '[ALL]', isMet: (value) => stringsAt(value).includes('ALL') },
  { field: ['runAsNonRoot'], wanted: 'true', isMet: (value) => value === true },
  {
    field: ['seccompProfile', 'type'],
    wanted: 'RuntimeDefault',
    isMet: (value) => value === 'RuntimeDefault' || value === 'Localhost',
  },
];

/** The first of the common ways in which a workload's pods break the level. */
export function violationOf(workload: JsonObject, level: Level): { path: KeyPath; reason: string } | undefined {
  const pod = podSpecPath(workload) ?? [];
  const find = (patterns: readonly string[]) =>
    patterns.flatMap((each) => pathsLike(workload, [...pod, each].join('.')));
  const set = find(forbiddenByBaseline).find((path) => at(workload, ...path));
  if (set) return { path: set, reason: `has ${formatPath(set.slice(pod.length))}` };
  const allowed = level === 'baseline' ? usualCapability : /^NET_BIND_SERVICE$/;
  const added = find(inContainers('securityContext.capabilities.add.*')).find(
    (path) => !allowed.test(stringAt(workload, ...path)),
  );
  if (added) return { path: added, reason: `adds the capability ${stringAt(workload, ...added)}` };
  for (const { container, path } of level === 'restricted' ? containersOf(workload) : []) {
    const unmet = demands.find(
      ({ field, isMet }) =>
        !isMet(at(container, 'securityContext', ...field) ?? at(workload, ...pod, 'securityContext', ...field)),
    );
    // A container without an image is part of a patch.
    if (unmet && at(container, 'image'))
      return {
        path: [...path, 'securityContext', ...unmet.field],
        reason: `lacks ${unmet.field.join('.')}: ${unmet.wanted} for the container ${stringAt(container, 'name')}`,
      };
  }
  return undefined;
}
