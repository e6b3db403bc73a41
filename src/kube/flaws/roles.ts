import { stringAt, stringsAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { pathsLike } from '../controllers/reading.ts';
import type { Resource } from '../resource.ts';
import { builtInApis } from '../table.ts';

/** A role's rule names a built-in resource under one group, which is not the one that serves it. */
export function misgroupedRules({ group: own, value: role }: Resource): Flaw[] {
  if (own !== 'rbac.authorization.k8s.io') return [];
  return pathsLike(role, 'rules.*.resources.*').flatMap((path) => {
    const [name, [group, other]] = [stringAt(role, ...path), stringsAt(role, ...path.slice(0, -2), 'apiGroups')];
    const groups = builtInApis
      .filter(({ kind }) => [`${kind}s`, `${kind}es`].some((each) => each.toLowerCase() === name))
      .map((each) => each.group);
    if (group === undefined || other !== undefined || groups.length === 0 || groups.includes(group)) return [];
    if (!['', 'apps', 'batch', 'v1', 'core'].includes(group)) return [];
    return {
      path,
      problem: `names ${name} in the API group "${group}", which has none. That grants nothing.`,
      help: `Put it in a rule with the group "${groups[0]}".`,
    };
  });
}
