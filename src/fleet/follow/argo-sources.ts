import { destinationOf } from '../../argo/application.ts';
import { argocdCmName, isConfigMap, isOperatorResource, paramsCm } from '../../argo/cm/layer.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { usualHomes } from '../../argo/project/lookup.ts';
import { registrationsIn } from '../../argo/project/registry.ts';
import type { Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import type { RenderPlan } from '../../render/index.ts';
import { fieldsTextOf, namesRemote, textsOf } from '../../render/mentions.ts';
import { stringAt } from '../../yaml/value.ts';
import { clusterSecretIn } from '../cluster-secrets.ts';
import { misnamed } from '../discover/loose-files.ts';
import type { Survey } from '../discover/survey.ts';
import type { PlannedApplication } from '../model.ts';

/** These are also looked for where the survey does not read: in inline values, archives and excluded files. */
const argoWords =
  /kind\\?["']?:[^\n,]{0,80}\b(Application(Set)?|AppProject|ArgoCD)\b|argocd-cm|applicationsetcontroller\.|argocd\.argoproj\.io\/secret-type/;
const argoName = /argo-?cd|app-of-app/i;

/**
 * Whether a source may yield Argo CD objects, argocd-cm or the Secrets that register clusters and repositories.
 * Of a remote part only its name and its destination can tell.
 */
export function mayConfigureArgoCd(
  { value, namespace }: PlannedApplication,
  plan: RenderPlan,
  survey: Survey,
): boolean {
  // Only the checkout was surveyed.
  if (plan.request.source.pinned) return true;
  if (speaksOfArgoCd(plan, survey) || namesRemote(plan, argoName)) return true;
  const isAtHome = ['', namespace, ...usualHomes].includes(destinationOf(value).namespace);
  return plan.fetches && (isAtHome || argoName.test(stringAt(plan.request.source.value, 'path')));
}

const answers = new WeakMap<object, boolean>();

function speaksOfArgoCd(plan: RenderPlan, survey: Survey): boolean {
  const texts = textsOf(plan);
  return (
    argoWords.test(fieldsTextOf(plan)) ||
    once(answers, texts, () =>
      texts.some((file) => survey.objects.has(file.path) || once(answers, file, () => argoWords.test(file.text))),
    )
  );
}

/** Loading a fleet takes such a resource into account. */
export function configuresArgoCd(resource: Resource): boolean {
  const { value } = resource;
  return (
    argoKindOf(resource) !== undefined ||
    isOperatorResource(value) ||
    isConfigMap(value, argocdCmName) ||
    isConfigMap(value, paramsCm) ||
    (resource.kind.endsWith('Secret') &&
      (clusterSecretIn(resource) !== undefined || registrationsIn(resource).length > 0)) ||
    misnamed(resource, []).length > 0
  );
}
