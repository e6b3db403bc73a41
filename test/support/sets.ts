import { application } from './manifests.ts';

/** A set that deploys the folder `web` to one cluster for each environment, as `web-<env>`. */
export function setOver(environments, { spec = {}, metadata = {}, set = {} } = {}) {
  const template = {
    metadata: { name: 'web-{{env}}', ...metadata },
    spec: application('web', { destination: { name: '{{env}}', namespace: 'shop' }, ...spec }).spec,
  };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: 'web', namespace: 'argocd' },
    spec: { generators: [{ list: { elements: environments.map((env) => ({ env })) } }], template, ...set },
  };
}
