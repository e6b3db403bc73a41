import { at, type JsonObject, type KeyPath, stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, Placed } from './controller.ts';
import { itemPaths, ownName, pathsLike } from './reading.ts';

export const argoCd: Controller = {
  common: { 'argoproj.io': 'Application ApplicationSet AppProject ArgoCD' },
  features: [
    {
      installedAs: ['argo-cd', 'argocd'],
      kinds: ['networking.k8s.io/Ingress', 'gateway.networking.k8s.io/HTTPRoute', 'traefik.io/IngressRoute'],
      askedBy: plainHttpToServer,
      setting: () => /server\\*\.insecure|^ *insecure:|--insecure\b(?!-)|SERVER_INSECURE|kind: BackendTLSPolicy/m,
      use: () => "sends plain HTTP to Argo CD's server",
      lack: 'sets server.insecure. The server will redirect each request to HTTPS, without end.',
      help: 'Set server.insecure: "true" in argocd-cmd-params-cm, or pass TLS on to the server.',
    },
  ],
  kinds: {
    '/ConfigMap': { flaws: unlabelledSettings },
    'argoproj.io/Application': { isPassive: true, makesCrd },
    'argoproj.io/ApplicationSet': { isPassive: true },
    'argoproj.io/AppProject': { isPassive: true, flaws: projectFlaws },
  },
};

/** Both ports of the Service lead to one of the pods, so a route may also speak TLS to port 80. */
function plainHttpToServer({ value }: Placed): { path: KeyPath } | undefined {
  if (/passthrough|(protocol|scheme)":"(https|grpcs)|serversTransport/i.test(JSON.stringify(value))) return undefined;
  return ['rules.*.http.paths.*.backend.service', 'rules.*.backendRefs.*', 'routes.*.services.*']
    .flatMap((each) => pathsLike(value, `spec.${each}.port`))
    .map((path) => ({ path }))
    .find(
      ({ path }) =>
        stringAt(value, ...path.slice(0, -1), 'name').endsWith('argocd-server') &&
        /\b(80|http)\b/.test(JSON.stringify(at(value, ...path))),
    );
}

/** Argo CD sees only the ConfigMaps with its label. A manifest that never had it may be applied over one that has. */
function unlabelledSettings({ value }: Placed, before?: Placed): Flaw[] {
  const path = ['metadata', 'labels', 'app.kubernetes.io/part-of'];
  const isSettings = /^argocd-(rbac-)?cm$/.test(stringAt(value, ...ownName));
  if (!isSettings || stringAt(before?.value, ...path) !== 'argocd' || stringAt(value, ...path) === 'argocd') return [];
  return [
    {
      path,
      problem: 'loses the label app.kubernetes.io/part-of: argocd. Argo CD will no longer find it.',
      help: 'Keep the label.',
    },
  ];
}

function projectFlaws({ value }: Placed): Flaw[] {
  const clusterless = itemPaths(value, 'spec', 'destinations')
    .filter((path) => stringAt(value, ...path, 'server') + stringAt(value, ...path, 'name') === '')
    .map((path) => ({
      path,
      problem: `has a destination for the namespace ${stringAt(value, ...path, 'namespace')} with neither server nor name. It allows nothing.`,
      help: 'Add the cluster, or "*" for any.',
    }));
  const foreign = pathsLike(value, 'spec.roles.*.policies.*').flatMap((path) => {
    const own = `proj:${stringAt(value, ...ownName)}:${stringAt(value, ...path.slice(0, -2), 'name')}`;
    const subject =
      stringAt(value, ...path)
        .split(',')[1]
        ?.trim() ?? own;
    if (subject === own || !/^[\w:.-]+$/.test(subject)) return [];
    return {
      path,
      problem: `has a policy for ${subject} in the role ${own}. That role does not get it.`,
      help: `Write ${own}.`,
    };
  });
  return [...clusterless, ...foreign];
}

/** A chart is named like the group of its CRDs: cert-manager brings cert-manager.io. */
function makesCrd(value: JsonObject, { group }: { group: string }): false | 'perhaps' {
  const charts = ['spec.source.chart', 'spec.sources.*.chart'].flatMap((each) => pathsLike(value, each));
  return charts.some((path) => group.split('.').at(-2) === stringAt(value, ...path)) && 'perhaps';
}
