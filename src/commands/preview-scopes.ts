import { destinationOf } from '../argo/application.ts';
import { type ArgocdCm, readArgocdCm } from '../argo/cm/argocd-cm.ts';
import { type Application, comparedResources, type Fleet, isWhole } from '../fleet/model.ts';
import { ruleMatches } from '../ignore/index.ts';
import { annotation, type Resource, toResource } from '../kube/resource.ts';
import type { Manifest } from '../yaml/documents.ts';

/** Resources, and the rules that act on them. */
export interface PreviewScope {
  application?: Application;
  cms: readonly ArgocdCm[];
  resources: readonly Resource[];
  /** No other resource is of interest, so there is no call for specimens. */
  complete: boolean;
}

export function renderedScope(application: Application): PreviewScope {
  return {
    application,
    cms: application.cms,
    resources: comparedResources(application),
    complete: isWhole(application),
  };
}

/** An argocd-cm also acts on Applications that are kept elsewhere. */
export function allScopes(fleet: Fleet, applications: readonly Application[]): PreviewScope[] {
  return [...applications.map(renderedScope), { cms: globalCms(fleet), resources: [], complete: false }];
}

export function givenScopes(
  fleet: Fleet,
  objects: readonly Manifest[],
  { all, chosen }: { all: readonly Application[]; chosen?: readonly Application[] },
): PreviewScope[] {
  return objects.flatMap((object): PreviewScope[] => {
    const owners = chosen ?? ownersOf(toResource(object), all);
    if (owners.length === 0) return [{ cms: globalCms(fleet), resources: [toResource(object)], complete: true }];
    return owners.map((application) => {
      const resources = [toResource(object, destinationOf(application.value).namespace)];
      return { application, cms: application.cms, resources, complete: true };
    });
  });
}

function globalCms({ installations, settings }: Fleet): ArgocdCm[] {
  return installations.length > 0 ? installations.map(({ cm }) => cm) : [readArgocdCm([], settings.argocdVersion)];
}

/** The Applications that an object belongs to, by the best evidence that there is. */
function ownersOf(object: Resource, applications: readonly Application[]): Application[] {
  const [tracked = ''] = annotation(object.value, 'argocd.argoproj.io/tracking-id').split(':');
  const isIn = (namespace: string) => object.namespace === '' || object.namespace === namespace;
  const isSame = ({ group, kind, name, namespace }: Resource) =>
    group === object.group && kind === object.kind && name === object.name && isIn(namespace);
  const evidence: ((application: Application) => boolean)[] = [
    ({ name, namespace }) => tracked === name || tracked === `${namespace}_${name}`,
    ({ resources }) => resources.some(isSame),
    (application) =>
      !isWhole(application) &&
      isIn(destinationOf(application.value).namespace) &&
      application.ignoreRules.some((rule) => ruleMatches(rule, object)),
  ];
  return evidence.map((holds) => applications.filter(holds)).find((owners) => owners.length > 0) ?? [];
}
