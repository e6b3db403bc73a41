import { type JsonObject, type KeyPath, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { pathsLike } from '../controllers/reading.ts';
import { pluralOf } from '../kinds.ts';
import type { Resource } from '../resource.ts';
import { builtInApis } from '../table.ts';

/** A rule of a role can match no request. */
export function idleRules({ group, value: role }: Resource): Flaw[] {
  if (group !== 'rbac.authorization.k8s.io') return [];
  return pathsLike(role, 'rules.*.resources.*').flatMap((path) => misgrouped(role, path) ?? singular(role, path) ?? []);
}

function groupsBeside(role: JsonObject, resource: KeyPath): string[] {
  return stringsAt(role, ...resource.slice(0, -2), 'apiGroups');
}

/** It names a built-in resource under one group, which is not the one that serves it. */
function misgrouped(role: JsonObject, path: KeyPath): Flaw | undefined {
  const [name, [group, other]] = [stringAt(role, ...path), groupsBeside(role, path)];
  const groups = builtInApis.filter(({ kind }) => pluralOf(kind) === name).map((each) => each.group);
  if (group === undefined || other !== undefined || groups.length === 0 || groups.includes(group)) return undefined;
  if (!['', 'apps', 'batch', 'v1', 'core'].includes(group)) return undefined;
  return {
    path,
    problem: `names ${name} in the API group "${group}", which has none. That grants nothing.`,
    help: `Put it in a rule with the group "${groups[0]}".`,
  };
}

/** It names a built-in resource by its kind. */
function singular(role: JsonObject, path: KeyPath): Flaw | undefined {
  const name = stringAt(role, ...path);
  const api = builtInApis.find(
    ({ group, kind }) =>
      kind.toLowerCase() === name.toLowerCase() &&
      groupsBeside(role, path).some((each) => each === group || each === '*'),
  );
  if (!api || stringsAt(role, ...path.slice(0, -1)).includes(pluralOf(api.kind))) return undefined;
  return {
    path,
    problem: `names ${name}, which is no resource. That grants nothing.`,
    help: `Write ${pluralOf(api.kind)}.`,
  };
}
