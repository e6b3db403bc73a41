import { destinationOf } from '../argo/application.ts';
import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import type { Project } from '../argo/project/project.ts';
import { destinationRefusal, kindRefusal } from '../argo/project/refusals.ts';
import type { Application } from '../fleet/model.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { annotation, type Resource } from '../kube/resource.ts';
import { compareVersions } from '../text.ts';
import { stringAt } from '../yaml/value.ts';

/** Argo CD does not see a live resource whose kind or namespace the project refuses. */
export function isOutOfBounds({ project: { candidates }, value }: Application, resource: Resource): boolean {
  const { group, kind, namespace } = resource;
  // A custom kind whose CRD is out of sight may be cluster-scoped, although it has been given the destination's namespace.
  const mayBeClusterScoped =
    namespace === '' || (!isBuiltIn(group, kind) && stringAt(resource.value, 'metadata', 'namespace') === '');
  const refuses = (project: Project) => {
    if (namespace !== '' && destinationRefusal(project, destinationOf(value), namespace)) return true;
    const asNamespaced = namespace === '' || kindRefusal(project, resource, 'namespace');
    return asNamespaced && (!mayBeClusterScoped || kindRefusal(project, resource, 'cluster'));
  };
  return candidates.length > 0 && candidates.every(refuses);
}

/**
 * Argo CD leaves its tracking mark off a CRD. One gets it all the same when its manifest has the mark, or has a namespace,
 * which Argo CD 3 strips before it marks the object. `version` is the `argocdVersion` setting.
 */
export function tracksCrd({ name, cms }: Application, { value }: Resource, version = '3'): boolean {
  const isModern = compareVersions(version, '3') >= 0;
  const hasMark = ({ entries }: ArgocdCm) => {
    const setting = (key: string) => entries.get(`application.${key}`)?.value.trim();
    const method = setting('resourceTrackingMethod') || (isModern ? 'annotation' : 'label');
    return method === 'label'
      ? stringAt(value, 'metadata', 'labels', setting('instanceLabelKey') || 'app.kubernetes.io/instance') === name
      : annotation(value, 'argocd.argoproj.io/tracking-id').startsWith(`${name}:`);
  };
  return (isModern && stringAt(value, 'metadata', 'namespace') !== '') || cms.every(hasMark);
}
