import { application, deployment, hpa, repoURL } from '../support/manifests.ts';

export const settings = { '.argo-lookout.yaml': { repoUrls: [repoURL] } };

export const selfHealing = { automated: { prune: true, selfHeal: true }, syncOptions: ['CreateNamespace=true'] };

/** An autoscaled service with no finding. */
export function service(name) {
  return {
    [`apps/${name}.yaml`]: application(name, { syncPolicy: selfHealing }),
    [`${name}/deployment.yaml`]: deployment(name),
    [`${name}/hpa.yaml`]: hpa(name),
  };
}

/** Gives a service one error, hpa-replicas, on line 6 of its Deployment. */
export function pinned(name, replicas = 3) {
  return { [`${name}/deployment.yaml`]: deployment(name, { replicas }) };
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** One clean service, and one whose error is there before any change. */
export const shop = { ...settings, ...service('web'), ...service('legacy'), ...pinned('legacy') };

/** Each finding as `file`, with ` (old)` when the base has it too. */
export function filesOf({ report }) {
  return report.findings.map((finding) => `${finding.file}${finding.new === false ? ' (old)' : ''}`).sort();
}
