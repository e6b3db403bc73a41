import { application, setOf } from './manifests.ts';

/** A set that deploys the folder `web` to one cluster for each environment, as `web-<env>`. */
export function setOver(environments, { spec = {}, metadata = {}, set = {} } = {}) {
  const template = {
    metadata: { name: 'web-{{env}}', ...metadata },
    spec: application('web', { destination: { name: '{{env}}', namespace: 'shop' }, ...spec }).spec,
  };
  return setOf(
    { name: 'web', namespace: 'argocd' },
    { generators: [{ list: { elements: environments.map((env) => ({ env })) } }], template, ...set },
  );
}
