import { applyModeOf } from '../../argo/apply-mode.ts';
import { type Project, withoutBuiltIn } from '../../argo/project/project.ts';
import type { Application, ArgoObject, Fleet } from '../../fleet/model.ts';
import { at } from '../../yaml/value.ts';

/**
 * The Application under its project as the sync leaves it. A manifest for `default` keeps the lists that it leaves out,
 * unless it is sent with `Replace=true`, or the base stated them: applying removes what was applied before.
 */
export function underAppliedProject(application: Application, base: Fleet | undefined): Application {
  const { project } = application;
  if (project.name !== 'default') return application;
  const before = base?.projects.filter(({ name }) => name === project.name) ?? [];
  const applied = (candidate: Project<ArgoObject>) => {
    const { value, parent, root } = candidate.definition;
    const isReplaced = parent !== undefined && applyModeOf(parent.value, value, value).replace;
    const earlier = before.filter((each) => each.root.path === root.path && each.parent?.name === parent?.name);
    const wasStated = (list: string) => earlier.some((each) => at(each.value, 'spec', list) !== undefined);
    return withoutBuiltIn(candidate, (list) => isReplaced || wasStated(list));
  };
  return { ...application, project: { ...project, candidates: project.candidates.map(applied) } };
}
