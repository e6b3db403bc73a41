import type { BroughtResource } from '../../analysis/resource-edits.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { containersOf } from '../../kube/pods.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { at, type KeyPath, listAt, stringAt, stringsAt } from '../../yaml/value.ts';

interface Unexpanded {
  /** Tells the faults of one resource apart. */
  key: string;
  path: KeyPath;
  problem: string;
  help: string;
}

/** The change has a container use one of its variables in a way that Kubernetes does not expand. */
export function* unexpandedVariables(diff: FleetDiff, brought: BroughtResource): Iterable<Match> {
  const { applications, before, after } = brought;
  const faultsOf = ({ value }: Resource) =>
    containersOf(value).flatMap((each) => [
      ...earlyUses(each),
      ...bracedValues(each),
      ...shellForms(each),
      ...inProbes(each),
    ]);
  const faults = faultsOf(after);
  const known = before && faults.length > 0 ? faultsOf(before).map(({ problem }) => problem) : [];
  for (const { key, path, problem, help } of faults) {
    if (known.includes(problem)) continue;
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'variable', key],
      message: `In ${describeResource(after)}, ${problem}, so it is not replaced by the value.`,
      help,
      applications: [applications.after],
      resource: after,
      premises: ['values', 'merge'],
    };
  }
}

type Container = ReturnType<typeof containersOf>[number];

/** Kubernetes expands only the variables that are listed earlier. `envFrom` may define any name earlier. */
function earlyUses({ container, path }: Container): Unexpanded[] {
  const variables = listAt(container, 'envFrom').length > 0 ? [] : listAt(container, 'env');
  const names = variables.map((each) => stringAt(each, 'name'));
  return names.flatMap((user, index) =>
    Array.from(stringAt(variables[index], 'value').matchAll(/(?<!\$)\$\(([\w.-]+)\)/g), ([, used = '']) => used)
      .filter((used) => names.indexOf(used) > index)
      .map((used) => ({
        key: user,
        path: [...path, 'env', index, 'value'],
        problem: `the variable ${user} uses $(${used}), which is defined only after it`,
        help: `Move ${used} above ${user}.`,
      })),
  );
}

/** Few programs expand one variable within the URL in another. */
function bracedValues({ container, path }: Container): Unexpanded[] {
  const variables = listAt(container, 'env');
  const names = variables.map((each) => stringAt(each, 'name'));
  return names.flatMap((user, index) => {
    const used = /^[\w+]+:\/\/.*?\$\{(\w+)\}/.exec(stringAt(variables[index], 'value'))?.[1] ?? '';
    if (used === '' || !names.includes(used) || /^(SPRING|QUARKUS|MICRONAUT|OTEL)_/.test(user)) return [];
    return {
      key: user,
      path: [...path, 'env', index, 'value'],
      problem: `the variable ${user} uses \${${used}}, which Kubernetes does not expand`,
      help: `Write $(${used}).`,
    };
  });
}

/** These take their arguments as they are. A shell, and many a server, expands `${NAME}` by itself. */
const plainPrograms =
  /(^|\/)(aws|cloudflared|curl|echo|git|mc|mysql|pg_dump|pg_isready|psql|rclone|redis-cli|restic|wget)$/;

function shellForms({ container, path }: Container): Unexpanded[] {
  const words = ['command', 'args'].flatMap((field) =>
    stringsAt(container, field).map((text, index) => ({ text, path: [...path, field, index] })),
  );
  const isPlain = plainPrograms.test(stringAt(container, 'command', 0));
  // A flag with a dot is mostly a property of a Java program, which expands it.
  const isFlag = (text: string) => /^--[a-z-]+=\$\{\w+\}$/.test(text);
  const mayExpand = words.some(({ text }) => /(sh|java)$|^-\w*c$/.test(text));
  const judged = words.filter(({ text }) => isPlain || (!mayExpand && isFlag(text)));
  const names = listAt(container, 'env').map((each) => stringAt(each, 'name'));
  return judged.flatMap(({ text, path }) =>
    Array.from(text.matchAll(/\$\{?(\w+)/g), ([, used = '']) => used)
      .filter((used) => names.includes(used) || (isFlag(text) && listAt(container, 'envFrom').length > 0))
      .map((used) => ({
        key: used,
        path,
        problem: `a command that no shell runs uses \${${used}}`,
        help: `Write $(${used}), which Kubernetes expands.`,
      })),
  );
}

/** In a probe's command, Kubernetes expands only the variables that have a plain `value`. */
function inProbes({ container, path }: Container): Unexpanded[] {
  const isUnexpanded = (name: string) => {
    const own = listAt(container, 'env').find((each) => stringAt(each, 'name') === name);
    return own ? at(own, 'valueFrom') : listAt(container, 'envFrom').length > 0 && /^[A-Z]+_[A-Z_]+$/.test(name);
  };
  return ['livenessProbe', 'readinessProbe', 'startupProbe'].flatMap((probe) => {
    const command = stringsAt(container, probe, 'exec', 'command');
    const used = Array.from(command.join(' ').matchAll(/\$\((\w+)\)/g), ([, name = '']) => name).find(isUnexpanded);
    if (!used) return [];
    return {
      key: `${probe} ${used}`,
      path: [...path, probe, 'exec', 'command'],
      problem: `the ${probe} uses $(${used}), which has no plain value`,
      help: `Run it through sh -c, and write "$${used}".`,
    };
  });
}
