/**
 * Model-labelled places in nine public repositories. `defects` must be reported and `fine` files must be quiet; `either`
 * may get a warning. `others` are further errors and warnings, each read and found true.
 */
const M = 'argo-cd-apps/base/member/infra-deployments';
const K = 'seichi-onp-k8s/manifests/seichi-kubernetes';
const T = 'environments/templates/applications';
const B = 'platform-gitops/bootstrap/templates';

const withRule = ({ findings }, id) => findings.filter(({ rule }) => rule === id);

export const labels = [
  {
    repository: 'redhat-appstudio/infra-deployments',
    defects: [
      ['hpa-replicas', 'components/konflux-kite/base/deployment.yaml:11', 'error'],
      ['dead-ignore', `${M}/konflux-kite/konflux-kite.yaml:54`, 'warning'],
      ['invalid-manifest', `${M}/kueue/kueue.yaml:55`, 'error'],
      ['invalid-manifest', `${M}/konflux-verifications-rd/konflux-verifications-rd.yaml:34`, 'error'],
    ],
    fine: [
      `${M}/enterprise-contract/enterprise-contract.yaml`,
      `${M}/konflux-kite/konflux-kite.yaml`,
      `${M}/knative-eventing/knative-eventing.yaml`,
      'components/knative-eventing/',
      'argo-cd-apps/overlays/',
    ],
    either: ['argo-cd-apps/base/member/optional/helm/rekor/rekor.yaml'],
    others: [
      ['render-error', 'argo-cd-apps/app-of-app-sets/base/all-application-sets.yaml:8', 'error'],
      ['render-error', 'argo-cd-apps/app-of-app-sets/production/change-source-path.yaml:4', 'error'],
      ['sync-loop', 'components/image-rbac-proxy/base/oauth/oauth-secret.yaml:55', 'warning'],
      [
        'permanent-diff',
        'components/release/production/external-secrets/release-service-github-token.yaml:12',
        'warning',
      ],
      ['permanent-diff', 'components/release/staging/external-secrets/release-monitor-secret.yaml:11', 'warning'],
      ['permanent-diff', 'components/release/staging/external-secrets/release-service-github-token.yaml:12', 'warning'],
    ],
    more(report, expect) {
      for (const { applications } of withRule(report, 'render-error'))
        expect(applications.some(({ assumed }) => !assumed)).toBe(true);
    },
  },
  {
    repository: 'lsst-sqre/phalanx',
    defects: [
      ['hpa-replicas', 'applications/herald/templates/deployment.yaml:8', 'warning'],
      ['broad-ignore', `${T}/support/strimzi.yaml:34`, 'warning'],
    ],
    fine: [
      'applications/butler/templates/deployment.yaml',
      `${T}/rsp/nublado.yaml`,
      `${T}/infrastructure/cert-manager.yaml`,
      'tests/data/input/environments/templates/',
    ],
    others: [
      ['shared-resource', 'applications/sasquatch/charts/strimzi-kafka/templates/mirrormaker2.yaml:112', 'warning'],
      ['invalid-resource', 'applications/fastapi-bootcamp/templates/deployment.yaml:79', 'warning'],
      ['invalid-resource', 'applications/love/charts/audio-broadcaster/templates/deployment.yaml:53', 'warning'],
      [
        'invalid-resource',
        'applications/love/charts/love-manager/templates/manager-producers-deployment.yaml:55',
        'warning',
      ],
      ['invalid-resource', 'applications/times-square/values.yaml:70', 'warning'],
      ['invalid-resource', 'applications/times-square/values.yaml:77', 'warning'],
      ['sync-deadlock', 'applications/cm-service/templates/vault-secrets.yaml:5', 'warning'],
      ['sync-deadlock', 'applications/docverse/templates/serviceaccount.yaml:5', 'warning'],
      ['sync-deadlock', 'applications/ook/templates/serviceaccount.yaml:5', 'warning'],
      ['sync-deadlock', 'applications/repertoire/templates/vault-secrets.yaml:5', 'warning'],
      ['sync-deadlock', 'applications/semaphore/templates/vaultsecret.yaml:4', 'warning'],
      ['sync-deadlock', 'applications/times-square/templates/configmap.yaml:4', 'warning'],
      ['sync-deadlock', 'applications/times-square/templates/serviceaccount.yaml:5', 'warning'],
      ['sync-deadlock', 'applications/times-square/templates/vault-secret.yaml:4', 'warning'],
    ],
    more(report, expect) {
      const herald = withRule(report, 'hpa-replicas').find(({ file }) => file.includes('/herald/'));
      expect(herald.applications.map(({ root }) => root)).toEqual([
        'environments/values-idfint.yaml',
        'environments/values-idfprod.yaml',
      ]);
    },
  },
  {
    repository: 'GiganticMinecraft/seichi_infra',
    fine: [
      `${K}/apps/root/apps.yaml`,
      `${K}/apps/seichi-minecraft/mcserver--kagawa/`,
      `${K}/app-templates/minecraft-gateway-bungeecord/`,
      `${K}/apps/cluster-wide-apps/app-of-other-apps/kyverno.yaml`,
    ],
  },
  {
    repository: 'mctlhq/mctl-gitops',
    defects: [['invalid-sync-option', `${B}/observability/monitoring.yaml:518`, 'warning']],
    fine: ['platform-gitops/argocd/templates/argocd-self-managed.yaml', `${B}/bootstrap/applicationset-apps.yaml`],
  },
  {
    repository: 'cterence/homelab-gitops',
    fine: ['argocd-apps/applicationset.yaml', 'k8s-apps/workbench/templates/applicationset.yaml'],
    others: [['sync-loop', 'k8s-apps/workbench/templates/job.yaml:18', 'warning']],
  },
  {
    repository: 'vehagn/homelab',
    fine: ['k8s/infra/controllers/application-set.yaml'],
    more(report, expect) {
      expect(report.unchecked).toContainEqual(
        expect.objectContaining({
          file: 'k8s/infra/controllers/application-set.yaml',
          reason: expect.stringContaining('plugin'),
        }),
      );
    },
  },
  {
    repository: 'gitops-bridge-dev/gitops-bridge-argocd-control-plane-template',
    selfUrl: false,
    fine: ['bootstrap/control-plane/addons/aws/addons-aws-load-balancer-controller-appset.yaml'],
    either: ['bootstrap/control-plane/exclude/bootstrap.yaml', 'hack/exclude/addons-test-appset.yaml'],
  },
  {
    repository: 'Azure-Samples/aks-platform-engineering',
    selfUrl: false,
    defects: [
      ['invalid-manifest', 'gitops/apps/myapp/AKSStoreDemoArgoApp.yaml:17', 'error'],
      [
        'invalid-manifest',
        'backstage/packages/examples/template/content/gitops/apps/myapp/petArgoApp.yaml:17',
        'error',
      ],
      [
        'invalid-manifest',
        'gitops/bootstrap/control-plane/addons/azure/addons-azure-cluster-api-operator.yaml:80',
        'error',
      ],
    ],
    fine: ['gitops/bootstrap/control-plane/addons/azure/addons-cert-manager-appset.yaml'],
    others: [['invalid-manifest', 'gitops/bootstrap/workloads/infra/argo-rollouts.yaml:9', 'error']],
  },
  {
    repository: 'humzamalak/Production-Ready-EKS-Cluster-with-GitOps',
    fine: ['argo-apps/apps/web-app.yaml', 'argo-apps/apps/vault.yaml', 'argo-apps/apps/prometheus.yaml'],
  },
];
