import { destinationOf } from '../../argo/application.ts';
import { usualHomes } from '../../argo/project/lookup.ts';
import type { RenderPlan } from '../../render/index.ts';
import type { Survey } from '../discover/survey.ts';
import type { Application } from '../model.ts';

/** For what the survey does not read: inline values, archives, excluded files, templates under other names. */
const argoWords =
  /kind\\?["']?:[^\n,]{0,80}\b(Application(Set)?|AppProject|ArgoCD)\b|argocd-cm|argocd\.argoproj\.io\/secret-type/;
/** The name of Argo CD, but not as that of an annotation. */
const argoName = /argo-?cd(?!\.argoproj)|app-of-app/i;

/**
 * Whether a source may yield Argo CD objects, argocd-cm or the Secrets that register clusters and repositories.
 * Of a remote part only its name and its destination can tell.
 */
export function mayConfigureArgoCd({ value, namespace }: Application, plan: RenderPlan, survey: Survey): boolean {
  const isMarked = (path: string) => survey.objects.has(path) || survey.cmFiles.has(path) || survey.clusters.has(path);
  if (plan.reads.some(isMarked) || plan.mentions(argoWords)) return true;
  if (!plan.hasRemotePart) return false;
  return ['', namespace, ...usualHomes].includes(destinationOf(value).namespace) || plan.mentions(argoName);
}
