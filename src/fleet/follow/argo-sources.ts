import { destinationOf } from '../../argo/application.ts';
import { usualHomes } from '../../argo/project/lookup.ts';
import type { RenderPlan } from '../../render/index.ts';
import { stringAt } from '../../yaml/value.ts';
import type { Survey } from '../discover/survey.ts';
import type { Application } from '../model.ts';

/** These are also looked for where the survey does not read: in inline values, archives and excluded files. */
const argoWords =
  /kind\\?["']?:[^\n,]{0,80}\b(Application(Set)?|AppProject|ArgoCD)\b|argocd-cm|argocd\.argoproj\.io\/secret-type/;
const argoName = /argo-?cd|app-of-app/i;

/**
 * Whether a source may yield Argo CD objects, argocd-cm or the Secrets that register clusters and repositories.
 * Of a remote part only its name and its destination can tell.
 */
export function mayConfigureArgoCd({ value, namespace }: Application, plan: RenderPlan, survey: Survey): boolean {
  // Only the checkout was surveyed.
  if (plan.request.source.pinned) return true;
  if (plan.reads.some((path) => survey.objects.has(path)) || plan.mentions(argoWords) || plan.namesRemote(argoName))
    return true;
  const isAtHome = ['', namespace, ...usualHomes].includes(destinationOf(value).namespace);
  return plan.fetches && (isAtHome || argoName.test(stringAt(plan.request.source.value, 'path')));
}
