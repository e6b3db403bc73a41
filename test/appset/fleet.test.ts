import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { deployment, hpa, repoURL } from '../support/manifests.ts';
import { applicationSet, clusterSecret, clusters, git, matrix } from './support.ts';

const envs = ['dev', 'stg', 'prod'];
const apps = ['auth', 'blog', 'cart', 'docs', 'mail', 'news', 'shop', 'wiki'];
const secrets = envs.flatMap((env) =>
  [1, 2, 3, 4, 5, 6].map((index) => clusterSecret(`${env}-${index}`, { tier: 'workload', env })),
);

/** Eight applications on eighteen clusters. The prod overlay of `shop` autoscales a Deployment that pins its replicas. */
function repository({ generator = clusters({ tier: 'workload' }), registered = secrets, spec = {} } = {}) {
  const template = {
    name: '{{.path.basename}}-{{.name}}',
    source: { repoURL, path: 'apps/{{.path.basename}}/overlays/{{.metadata.labels.env}}' },
    destination: { server: '{{.server}}', namespace: '{{.path.basename}}' },
    syncPolicy: { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] },
  };
  const files = {
    'argocd/fleet.yaml': applicationSet([matrix(git('directories', 'apps/*'), generator)], template, spec),
  };
  if (registered.length > 0) files['clusters/secrets.yaml'] = registered;
  for (const app of apps) {
    files[`apps/${app}/base/kustomization.yaml`] = { resources: ['deployment.yaml'] };
    files[`apps/${app}/base/deployment.yaml`] = deployment(app, { replicas: 2 });
    for (const env of envs) files[`apps/${app}/overlays/${env}/kustomization.yaml`] = { resources: ['../../base'] };
  }
  return {
    ...files,
    'apps/shop/overlays/prod/kustomization.yaml': { resources: ['../../base', 'hpa.yaml'] },
    'apps/shop/overlays/prod/hpa.yaml': hpa('shop'),
  };
}

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule).sort();

test('144 Applications, and one finding that names the six which it reaches', async () => {
  const { findings, summary } = await checkTree(repository());
  expect(summary.applications).toBe(144);
  expect(findings).toMatchObject([{ rule: 'hpa-replicas', severity: 'error' }]);
  expect(findings[0].applications.map(({ name }) => name)).toEqual(
    [1, 2, 3, 4, 5, 6].map((index) => `shop-prod-${index}`),
  );
});

test('without the Secrets the conflict is still found', async () => {
  const { findings, summary } = await checkTree(repository({ registered: [] }));
  expect(summary.applications).toBe(0);
  expect(findings).toMatchObject([{ rule: 'hpa-replicas', severity: 'error', applications: [{ assumed: true }] }]);
});

test("without the selector the set reaches Argo CD's own cluster, which has no env", async () => {
  const result = await checkTree(repository({ generator: { clusters: {} } }));
  expect(rulesOf(result)).toEqual(['empty-cluster-selector', 'generator-error', 'hpa-replicas']);
});

test('steps on a label that the template lacks take nothing', async () => {
  const steps = envs.map((env) => ({ matchExpressions: [{ key: 'env', operator: 'In', values: [env] }] }));
  const result = await checkTree(repository({ spec: { strategy: { type: 'RollingSync', rollingSync: { steps } } } }));
  expect(rulesOf(result)).toEqual(['hpa-replicas', 'rolling-sync-gap']);
  expect(result.findings.find(({ rule }) => rule === 'rolling-sync-gap').applications).toHaveLength(144);
});
