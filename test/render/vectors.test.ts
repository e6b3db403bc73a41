import { expect } from 'vitest';
import { manifests } from '../../src/commands/manifests.ts';
import { masked } from '../../src/kube/secrets.ts';
import { testWithTools } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';
import vectors from './vectors.json';

const inOrder = (resources) => {
  const keyOf = ({ kind, metadata }) => `${kind} ${metadata?.namespace} ${metadata?.name}`;
  return resources.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
};

// Recorded from Argo CD 3.4.3 on Kubernetes 1.34.3. Each has a folder of its own, so all are rendered as one fleet.
testWithTools('every source renders as in Argo CD, or is refused as it is there', { timeout: 180_000 }, async () => {
  const directory = writeTree({
    '.argo-lookout.yaml': { roots: ['applications.yaml'], kubernetesVersion: '1.34.3' },
    'applications.yaml': vectors.map(({ application }) => application),
    ...Object.assign({}, ...vectors.map(({ files }) => files)),
  });
  const options = { directory, repoUrls: ['git://127.0.0.1/own.git'], branches: ['main'], cache: false };
  const { applications, errors } = await manifests(options);
  const refused = new Set(errors.flatMap((error) => error.applications.map(({ name }) => name)));
  for (const { name, application, error, resources } of vectors) {
    const found = applications.find((each) => each.name === application.metadata.name);
    const outcome = refused.has(found.name) ? 'refused' : found.complete ? inOrder(found.resources) : 'incomplete';
    expect.soft(outcome, name).toEqual(error ? 'refused' : inOrder(resources.map(masked)));
  }
});
